// A button outlives the release that drew it, so an id, once in use, keeps its meaning.
import type { HintStep, Look, Mode, Move } from '../game/types.ts';

export const MOVES = {
  left: 'l',
  up: 'u',
  right: 'r',
  down: 'd',
  undo: 'undo',
  redo: 'redo',
  restart: 'restart',
  replay: 'restart',
  back: 'back',
  rewind: 'rewind',
} as const satisfies Record<string, Move>;

export type Control = keyof typeof MOVES | Look | 'next' | `hint-${HintStep}`;

export type ButtonId =
  | { readonly kind: 'board'; readonly control: Control; readonly game: string; readonly revision: number }
  | { readonly kind: 'open'; readonly mode: Mode; readonly level: string }
  | { readonly kind: 'ranks'; readonly page: number; readonly viewer: string };

const BOARD = new RegExp(
  `^sokoban:(${Object.keys(MOVES).join('|')}|image|emoji|next|hint-(?:box|way|push)):([\\w-]{1,32}):(\\d{1,15})$`,
);
const OPEN = /^sokoban:open:(together|solo|private):(.+)$/;
const RANKS = /^sokoban:ranks:(\d{1,9}):(\d+)$/;

export function makeButtonId(id: ButtonId): string {
  switch (id.kind) {
    case 'board':
      return `sokoban:${id.control}:${id.game}:${id.revision}`;
    case 'open':
      return `sokoban:open:${id.mode}:${id.level}`;
    case 'ranks':
      return `sokoban:ranks:${id.page}:${id.viewer}`;
  }
}

export function parseButtonId(text: string): ButtonId | undefined {
  const [, control, game, revision] = BOARD.exec(text) ?? [];
  if (game) return { kind: 'board', control: control as Control, game, revision: Number(revision) };
  const [, mode, level] = OPEN.exec(text) ?? [];
  if (level) return { kind: 'open', mode: mode as Mode, level };
  const [, page, viewer] = RANKS.exec(text) ?? [];
  return viewer ? { kind: 'ranks', page: Number(page), viewer } : undefined;
}
