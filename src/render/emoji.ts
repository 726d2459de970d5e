import { rowsOf } from '../engine/rules.ts';
import type { Level, Position, Square } from '../engine/types.ts';

/** Each is one code point that is an emoji by default, so every client draws it square. */
export const EMOJI: Readonly<Record<Square, string>> = {
  outside: '⬛',
  floor: '⬛',
  wall: '🟦',
  goal: '⭐',
  box: '📦',
  boxOnGoal: '✅',
  player: '🙂',
  playerOnGoal: '🤩',
};

export function drawEmoji(level: Level, position: Position): string {
  return rowsOf(level, position)
    .map((row) => row.map((square) => EMOJI[square]).join(''))
    .join('\n');
}
