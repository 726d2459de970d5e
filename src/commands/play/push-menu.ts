import type { GameView } from '../../game/types.ts';
import { ARROWS } from '../pad.ts';
import { makePushChoice } from '../ui/control-id.ts';
import { type Menu, type MenuOption, menu } from '../ui/message.ts';
import type { BoardContext } from './board-context.ts';
import { type PageSpan, pageLinks, paginateRuns } from './push-pages.ts';

/** The box that a hint on the board points at, or else the one just pushed, or else the nearest. */
function likelyBox({ hint, runs }: GameView, lastPushed: number | undefined): number {
  if (hint?.kind === 'push') return hint.box;
  const run =
    runs.find(({ box }) => box === lastPushed) ??
    runs.reduce((nearest, next) => (next.moves < nearest.moves ? next : nearest));
  return run.box;
}

/**
 * Every legal run, in the order of the boxes' names, then of direction and distance. Nothing is
 * left out or moved up for being wise or foolish. With no `wanted` pages, it opens at the likely box.
 */
export function pushMenu(
  context: BoardContext,
  wanted: PageSpan | undefined,
  lastPushed: number | undefined,
): Menu {
  const { view, look, text, boxName } = context;
  const words = text.menu;
  const id = { kind: 'push', game: view.id, revision: view.revision } as const;
  const pages = paginateRuns(
    look === 'image' ? view.runs : view.runs.toSorted((one, other) => one.box - other.box),
  );
  if (pages.length === 0) return menu(id, view.win ? words.won : words.none, []);

  const likely = likelyBox(view, lastPushed);
  const opening = Math.max(
    0,
    pages.findIndex((runs) => runs.some(({ box }) => box === likely)),
  );
  const span = wanted && wanted.last < pages.length ? wanted : { first: opening, last: opening };
  const isIndex = span.first < span.last;
  const runs = (isIndex ? undefined : pages[span.first]) ?? [];

  const boxesOn = ({ first, last }: PageSpan): string => {
    const [from = '', to = ''] = [pages[first]?.[0], pages[last]?.at(-1)].map(
      (run) => run && boxName(run.box),
    );
    return from === to ? from : words.span(from, to);
  };
  const pushes = runs.map(
    (run): MenuOption => ({
      value: makePushChoice({ run }),
      emoji: ARROWS[run.direction],
      label: words.run(boxName(run.box), run.direction, run.distance),
      description: words.outcome(run.moves, view.level.tiles[run.end] === 'goal'),
    }),
  );
  const links = pageLinks(span, pages.length).map(
    (target): MenuOption => ({
      value: makePushChoice({ pages: target }),
      emoji: target.first < target.last ? '🗂️' : '📂',
      label: target.last - target.first + 1 === pages.length ? words.all : words.more(boxesOn(target)),
      description: words.pages(target.first + 1, target.last + 1, pages.length),
    }),
  );
  const onPage = pages.length > 1 ? words.onPage(boxesOn(span), span.first + 1, pages.length) : words.choose;
  // The links lead, where a phone shows them without scrolling.
  return menu(id, isIndex ? words.whichBox : onPage, [...links, ...pushes]);
}
