import type { Level, Position, Square } from '../engine/types.ts';
import { type Face, facesOf, forMarkedBoxes, type Mark, type Marks } from './marks.ts';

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

/** A square holds one emoji, so a marked box does not show whether it is on a goal. */
export const MARK_EMOJI: Readonly<Record<Mark, string>> = {
  dead: '❌',
  hint: '🎁',
  l: '⏪',
  u: '⏫',
  r: '⏩',
  d: '⏬',
};

const FACES: Readonly<Record<Face, string>> = { ...EMOJI, ...forMarkedBoxes((_, mark) => MARK_EMOJI[mark]) };

export function drawEmoji(level: Level, position: Position, marks?: Marks): string {
  return facesOf(level, position, marks)
    .map((face, square) => (square > 0 && square % level.width === 0 ? `\n${FACES[face]}` : FACES[face]))
    .join('');
}
