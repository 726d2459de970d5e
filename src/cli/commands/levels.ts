import { existsSync, rmSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { type AddedPack, addedPacksFolder, loadAddedPacks } from '../../game/levels/added-packs.ts';
import { normalise } from '../../game/text.ts';
import { loadEnvironment } from '../env-file.ts';
import { parseSettings, type Settings } from '../settings.ts';
import { UsageError } from '../usage-error.ts';
import { addPacks, CLASSIC } from './levels/add.ts';
import { classicTermsFile } from './levels/classic.ts';
import { FILE_ERRORS, print, warn } from './output.ts';

const USAGE = 'Use levels add classic, levels add FILE or FOLDER, levels list, or levels remove PACK.';
const RESTART = 'If the bot is running, restart it.';

interface Flags {
  readonly name?: string;
  readonly json?: true;
}

function printPack({ name, from, levels }: AddedPack, { json }: Flags, lead = ''): void {
  const playable = levels.filter((level) => 'rows' in level);
  const solved = playable.filter(({ solution }) => solution !== undefined).length;
  const authors = [...new Set(playable.flatMap(({ author }) => author ?? []))];
  const [main, other] = authors;
  const credit = main ? ` by ${main}${other ? ' and others' : ''}` : '';
  if (json) console.log(JSON.stringify({ name, levels: playable.length, solved, authors, from }));
  else print(`${lead}${name}: ${playable.length} level${playable.length === 1 ? '' : 's'}${credit}`);
}

async function add(settings: Settings, words: readonly string[], flags: Flags): Promise<void> {
  const sources = words.map((word) => (/^classics?$/i.test(word) && !existsSync(word) ? CLASSIC : word));
  if (sources.length === 0) throw new UsageError('levels add needs classic, a file or a folder.');
  if (sources.includes(CLASSIC) && flags.name !== undefined)
    throw new UsageError('--name is for one pack, and the classics are several.');
  if (sources.includes(CLASSIC)) warn('Downloading cavepacker-data with apt…');
  const additions = await addPacks(settings, sources, flags.name);
  for (const { pack, wasThere } of additions) printPack(pack, flags, wasThere ? 'Already added: ' : 'Added ');
  if (flags.json) return;
  if (sources.includes(CLASSIC))
    print(`These levels belong to their authors, whose terms are in ${classicTermsFile(settings.dataDir)}`);
  const first = additions.find(({ wasThere }) => !wasThere)?.pack;
  if (first) print(`Play with /sokoban start level:${first.name}. ${RESTART}`);
}

function list({ dataDir }: Settings, words: readonly string[], flags: Flags): void {
  if (words.length > 0) throw new UsageError(USAGE);
  const packs = loadAddedPacks(dataDir, warn);
  for (const pack of packs) printPack(pack, flags);
  if (packs.length === 0 && !flags.json)
    print('No packs have been added. Try: sokoban-bot levels add classic');
}

/** A name with spaces needs no quotes. */
function remove({ dataDir }: Settings, words: readonly string[], flags: Flags): void {
  if (words.length === 0)
    throw new UsageError("levels remove needs a pack's name, or classic for all of those.");
  const key = normalise(words.join(' '));
  const packs = loadAddedPacks(dataDir, warn);
  const removed = packs.filter(({ name, from }) => (key === CLASSIC ? from : normalise(name)) === key);
  if (removed.length === 0)
    throw new UsageError(`No added pack is named "${words.join(' ')}". sokoban-bot levels list shows them.`);
  for (const pack of removed) {
    rmSync(pack.file);
    printPack(pack, flags, 'Removed ');
  }
  if (packs.every((pack) => pack.from !== CLASSIC || removed.includes(pack)))
    rmSync(classicTermsFile(dataDir), { force: true });
  if (!flags.json) print(`Games and scores are kept. ${RESTART}`);
}

const ACTIONS = new Map(Object.entries({ add, list, remove }));

/** Exits with 1 if a file adds nothing. */
export const command = new Command('levels')
  .description('add classic, add FILE or FOLDER, list, or remove PACK: the packs kept in DATA_DIR')
  .argument('[ACTION...]')
  .option('--name <NAME>', "a name for the added pack (default: the file's)")
  .option('--json', 'print one object for each pack')
  .action(async ([name = '', ...words], flags) => {
    const action = ACTIONS.get(name);
    if (!action) throw new UsageError(USAGE);
    const settings = parseSettings(loadEnvironment('.env', process.env, warn));
    try {
      await action(settings, words, flags);
    } catch (error) {
      const reason = FILE_ERRORS[(error as NodeJS.ErrnoException).code ?? ''];
      throw reason
        ? new UsageError(`Cannot use ${addedPacksFolder(settings.dataDir)} (DATA_DIR): ${reason}.`)
        : error;
    }
  });
