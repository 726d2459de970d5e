import type { Direction, LegalRun } from '../../engine/types.ts';
import { makePushChoice } from '../control-ids.ts';
import { type Menu, type MenuOption, menu } from '../message.ts';
import { linksFrom, pagesOf } from './push-pages.ts';
import type { Telling } from './telling.ts';

export const ARROWS: Readonly<Record<Direction, string>> = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };

/**
 * Every legal run, in the order of the boxes' names, then of direction and distance. Nothing is
 * left out or moved up for being wise or foolish. With no `wanted` page, it opens at `lastPushed`.
 */
export function pushMenu(telling: Telling, wanted: number | undefined, lastPushed: number | undefined): Menu {
  const { view, shown, text, boxAt } = telling;
  const words = text.menu;
  const id = { kind: 'push', game: view.id, revision: view.revision } as const;
  const pages = pagesOf(
    shown === 'image' ? view.runs : view.runs.toSorted((one, other) => one.box - other.box),
  );
  const opening = pages.findIndex((runs) => runs.some(({ box }) => box === lastPushed));
  const page = Math.max(0, Math.min(wanted ?? opening, pages.length - 1));
  const runs = pages[page];
  if (!runs) return menu(id, view.win ? words.won : words.none, []);

  const spanOf = (onPage: readonly LegalRun[] = []): string => {
    const [first = '', last = ''] = [onPage[0], onPage.at(-1)].map((run) => run && boxAt(run.box));
    return first === last ? first : words.span(first, last);
  };
  const pushes = runs.map(
    (run): MenuOption => ({
      value: makePushChoice({ run }),
      emoji: ARROWS[run.direction],
      label: words.run(boxAt(run.box), run.direction, run.distance),
      description: words.outcome(run.moves, view.level.tiles[run.end] === 'goal'),
    }),
  );
  const links = linksFrom(page, pages.length).map(
    (target): MenuOption => ({
      value: makePushChoice({ page: target }),
      emoji: '📂',
      label: words.more(spanOf(pages[target])),
      description: words.page(target + 1, pages.length),
    }),
  );
  const placeholder = pages.length > 1 ? words.onPage(spanOf(runs), page + 1, pages.length) : words.choose;
  // The links lead, where a phone shows them without scrolling.
  return menu(id, placeholder, [...links, ...pushes]);
}
