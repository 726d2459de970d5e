import { extname } from 'node:path';
import english from '../../commands/languages/en.ts';
import { typingProblemText } from '../../commands/play/typing-problem.ts';
import { findSavedSolution } from '../../engine/collection.ts';
import { parseTypedMoves } from '../../engine/moves/typed-moves.ts';
import { initialPlay, walk } from '../../engine/play.ts';
import { isWon } from '../../engine/rules.ts';
import type { Level, PlayState } from '../../engine/types.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { loadBitmaps } from '../../render/raster/atlas.ts';
import { drawPng } from '../../render/raster/png.ts';
import { DEFAULT_MAX_BYTES, drawReplay, listReplaySprites } from '../../render/replay.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme, THEME_NAMES } from '../../render/themes.ts';
import { createLog, UsageError } from '../server/log.ts';
import { entriesOf, entryAt } from './level-file.ts';
import { writeOut } from './output.ts';

export interface RenderFlags {
  readonly level?: string;
  readonly moves?: string;
  readonly out?: string;
  readonly theme?: string;
}

/** The steps that are taken. Those after a win are dropped, and a blocked one is an error. */
function played(level: Level, typed: string): { play: PlayState; lurd: string } {
  if (typed.trim() === '') return { play: initialPlay(level), lurd: '' };
  const moves = parseTypedMoves(typed);
  if ('problem' in moves)
    throw new UsageError(`Cannot use --moves. ${typingProblemText(moves.problem, english, String)}`);
  const { directions } = moves;
  const taken = walk(level, initialPlay(level), directions);
  const next = directions[taken.lurd.length];
  if (next && !isWon(level, taken.play))
    throw new UsageError(
      `Cannot use --moves. ${english.typing.blocked(taken.lurd.length + 1, directions.length, next)}`,
    );
  return taken;
}

/** Writes the position after some moves as a PNG, or the moves themselves as a GIF. */
export function renderFile(file: string, flags: RenderFlags): number {
  const { level: wanted = '1', moves, out } = flags;
  const format = extname(out ?? '').toLowerCase();
  if (!out || (format !== '.png' && format !== '.gif'))
    throw new UsageError('render needs --out with a name that ends in .png or .gif.');
  const theme = getTheme(flags.theme);
  if (flags.theme !== undefined && flags.theme !== theme.name)
    throw new UsageError(`--theme takes one of ${THEME_NAMES.join(', ')}.`);

  const entry = entryAt(entriesOf(file), wanted, file);
  const { number, level: read } = entry;
  if (!read.ok) throw new UsageError(`Level ${number} of ${file} is refused, as ${read.fault.message}.`);
  const level = read.value;
  const line = moves ?? (format === '.gif' ? findSavedSolution(entry) : '');
  if (line === undefined)
    throw new UsageError(
      `A GIF needs --moves, since level ${number} has no Solution line that wins. sokoban-bot solve finds some.`,
    );
  const { play, lurd } = played(level, line);

  const replay = { level, lurd, theme: theme.name, maxBytes: DEFAULT_MAX_BYTES, opensOnEnd: false };
  const bytes =
    format === '.png'
      ? drawPng(boardPicture(createScene(level, play, lurd), theme))
      : drawReplay(replay, loadBitmaps(theme, listReplaySprites(replay)));
  if (!bytes) throw new UsageError('Not even the first and last frame fit in 10 MiB.');
  writeOut(out, bytes);
  const state = `${lurd.length} move${lurd.length === 1 ? '' : 's'}${isWon(level, play) ? ', solved' : ''}`;
  createLog([]).info(`Wrote ${out}: level ${number}, ${state}, ${Math.ceil(bytes.length / 1000)} KB.`);
  return 0;
}
