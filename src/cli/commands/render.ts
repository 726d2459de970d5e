import { extname } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import english from '../../commands/languages/en.ts';
import { findSavedSolution } from '../../engine/collection.ts';
import { parseTypedMoves } from '../../engine/moves/typed-moves.ts';
import { initialPlay, walk } from '../../engine/play.ts';
import { isWon } from '../../engine/rules.ts';
import type { Level, PlayState } from '../../engine/types.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { DEFAULT_MAX_BYTES, drawReplay, listReplaySprites } from '../../render/replay.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme, THEME_NAMES } from '../../render/themes.ts';
import { UsageError } from '../usage-error.ts';
import { loadEntries, selectEntry } from './level-file.ts';
import { print, writeOut } from './output.ts';

/** Steps after a win are dropped, and a blocked step is an error. */
async function playMoves(level: Level, typed: string): Promise<{ play: PlayState; lurd: string }> {
  if (typed.trim() === '') return { play: initialPlay(level), lurd: '' };
  const moves = parseTypedMoves(typed);
  if ('problem' in moves) {
    const { typingProblemText } = await import('../../commands/play/typing.ts');
    throw new UsageError(`Cannot use --moves. ${typingProblemText(moves.problem, english, String)}`);
  }
  const { directions } = moves;
  const taken = walk(level, initialPlay(level), directions);
  const next = directions[taken.lurd.length];
  if (next && !isWon(level, taken.play))
    throw new UsageError(
      `Cannot use --moves. ${english.typing.blocked(taken.lurd.length + 1, directions.length, next)}`,
    );
  return taken;
}

export const command = new Command('render')
  .description('draw a level of a file')
  .argument('<FILE>')
  .option('--out <x.png>', 'the position after the moves; or --out x.gif, the moves as an animation')
  .option('--level <N>', 'level N, counting from 1 (default 1)', '1')
  .option('--moves <LURD>', "the moves; for a GIF, the level's Solution line by default")
  .option('--theme <NAME>', 'warehouse (default), night or contrast')
  .action(async (file, { out, moves, ...flags }) => {
    const format = extname(out ?? '').toLowerCase();
    if (!out || (format !== '.png' && format !== '.gif'))
      throw new UsageError('render needs --out with a name that ends in .png or .gif.');
    const theme = getTheme(flags.theme);
    if (flags.theme !== undefined && flags.theme !== theme.name)
      throw new UsageError(`--theme takes one of ${THEME_NAMES.join(', ')}.`);

    const entry = selectEntry(loadEntries(file), flags.level, file);
    const { number, level: parsed } = entry;
    if (!parsed.ok)
      throw new UsageError(`Level ${number} of ${file} is refused, as ${parsed.fault.message}.`);
    const level = parsed.value;
    const line = moves ?? (format === '.gif' ? findSavedSolution(entry) : '');
    if (line === undefined)
      throw new UsageError(
        `A GIF needs --moves, since level ${number} has no Solution line that wins. sokoban-bot solve finds some.`,
      );
    const { play, lurd } = await playMoves(level, line);

    const { canvasError } = await import('../../render/canvas.ts');
    if (canvasError) throw new UsageError(`${canvasError} sokoban-bot doctor says how to fix it.`);
    const { loadBitmaps } = await import('../../render/raster/atlas.ts');
    const { drawPng } = await import('../../render/raster/png.ts');
    const replay = { level, lurd, theme: theme.name, maxBytes: DEFAULT_MAX_BYTES, opensOnEnd: false };
    const bytes =
      format === '.png'
        ? drawPng(boardPicture(createScene(level, play, lurd), theme))
        : drawReplay(replay, loadBitmaps(theme, listReplaySprites(replay)));
    if (!bytes) throw new UsageError('Not even the first and last frame fit in 10 MiB.');
    writeOut(out, bytes);
    const state = `${lurd.length} move${lurd.length === 1 ? '' : 's'}${isWon(level, play) ? ', solved' : ''}`;
    print(`Wrote ${out}: level ${number}, ${state}, ${Math.ceil(bytes.length / 1000)} KB.`);
  });
