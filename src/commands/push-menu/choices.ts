// The values of the push menu's options. Released values must keep their meaning.

import type { BoxMove, Direction } from '../../engine/types.ts';

/** A range of pages, counted from 0. For one page the menu lists its moves, and for more an index. */
export interface PageSpan {
  readonly first: number;
  readonly last: number;
}

/** A part of the menu. With `goalsOf` it lists the ways of that box to the goals, and else every box's moves. */
export interface MenuPlace {
  readonly pages?: PageSpan;
  readonly goalsOf?: number;
}

export type PushChoice = { readonly move: BoxMove } | { readonly place: MenuPlace };

export function formatPushChoice(choice: PushChoice): string {
  if ('move' in choice) {
    const { move } = choice;
    return 'goal' in move ? `${move.box}to${move.goal}` : `${move.box}${move.direction}${move.distance}`;
  }
  const { pages, goalsOf } = choice.place;
  const span = pages ? `pages${pages.first}-${pages.last}` : '';
  return goalsOf === undefined ? span : `goals${goalsOf}${span}`;
}

export function parsePushChoice(value: string): PushChoice {
  const [, box, way, amount] = /^(\d{1,9})([lurd]|to)(\d{1,9})$/.exec(value) ?? [];
  if (way === 'to') return { move: { box: Number(box), goal: Number(amount) } };
  if (way) return { move: { box: Number(box), direction: way as Direction, distance: Number(amount) } };
  const [, goalsOf, first, last] = /^(?:goals(\d{1,9}))?(?:pages(\d{1,9})-(\d{1,9}))?$/.exec(value) ?? [];
  return {
    place: {
      goalsOf: goalsOf ? Number(goalsOf) : undefined,
      pages: last ? { first: Number(first), last: Number(last) } : undefined,
    },
  };
}
