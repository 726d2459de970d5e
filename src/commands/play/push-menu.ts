import type { Direction, LegalRun, PushRun } from '../../engine/types.ts';
import type { GameView } from '../../game/play/view.ts';
import { ARROWS, MAX_OPTIONS, type Menu, type MenuOption, menu } from '../ui/components.ts';
import type { BoardContext, PageSpan } from './board-context.ts';
import { playControls } from './controls.ts';

const MAX_LINKS = 3;

/** Keeps each box's pushes on one page, unless they do not fit on one. */
function splitIntoPages(runs: readonly LegalRun[], size: number): LegalRun[][] {
  const counts = new Map<number, number>();
  for (const { box } of runs) counts.set(box, (counts.get(box) ?? 0) + 1);

  const pages: LegalRun[][] = [];
  for (const run of runs) {
    const page = pages.at(-1);
    const needed = page?.at(-1)?.box === run.box ? 1 : (counts.get(run.box) as number);
    if (page && page.length + needed <= size) page.push(run);
    else pages.push([run]);
  }
  return pages;
}

/** The runs in order, on pages that each leave room for their links to the others. */
export function paginateRuns(runs: readonly LegalRun[]): LegalRun[][] {
  for (let links = 0; ; links++) {
    const pages = splitIntoPages(runs, MAX_OPTIONS - links);
    if (pages.length - 1 <= links || links === MAX_LINKS) return pages;
  }
}

/** The links on a page or an index. Through the index, any of 500 pages is three choices away. */
export function pageLinks({ first, last }: PageSpan, pages: number): PageSpan[] {
  const all = { first: 0, last: pages - 1 };
  if (first < last) {
    const count = last - first + 1;
    const size = Math.ceil(count / (MAX_OPTIONS - 1));
    const parts = Array.from({ length: Math.ceil(count / size) }, (_, part) => ({
      first: first + part * size,
      last: Math.min(last, first + (part + 1) * size - 1),
    }));
    return count < pages ? [...parts, all] : parts;
  }
  const hasIndex = pages - 1 > MAX_LINKS;
  const others = [...Array(pages).keys()].filter((page) =>
    hasIndex ? Math.abs(page - first) === 1 : page !== first,
  );
  return [...others.map((page) => ({ first: page, last: page })), ...(hasIndex ? [all] : [])];
}

/** An option of the push menu: a push, or a link to other pages. Released values must keep their meaning. */
type PushChoice = { readonly run: PushRun } | { readonly pages: PageSpan };

function formatPushChoice(choice: PushChoice): string {
  if ('pages' in choice) return `pages${choice.pages.first}-${choice.pages.last}`;
  return `${choice.run.box}${choice.run.direction}${choice.run.distance}`;
}

export function parsePushChoice(value: string): PushChoice | undefined {
  const [, first, last] = /^pages(\d{1,9})-(\d{1,9})$/.exec(value) ?? [];
  if (last) return { pages: { first: Number(first), last: Number(last) } };
  const [, box, direction, distance] = /^(\d{1,9})([lurd])(\d{1,9})$/.exec(value) ?? [];
  if (!box) return undefined;
  return { run: { box: Number(box), direction: direction as Direction, distance: Number(distance) } };
}

/** The box that a hint on the board points at, or else the one just pushed, or else the nearest. */
function likelyBox({ hint, legalPushes: runs }: GameView, lastPushed: number | undefined): number {
  if (hint?.kind === 'push') return hint.box;
  const run =
    runs.find(({ box }) => box === lastPushed) ??
    runs.reduce((nearest, next) => (next.moves < nearest.moves ? next : nearest));
  return run.box;
}

/**
 * Lists every legal push by box, direction and distance, so that the order gives no hint of which
 * are good. Without `wanted` pages, the menu opens at the likely box.
 */
export function pushMenu(context: BoardContext, wanted?: PageSpan, lastPushed?: number): Menu {
  const { view, look, text, boxName } = context;
  const words = text.menu;
  const id = playControls.push.id({ game: view.id, revision: view.revision });
  const pages = paginateRuns(
    look === 'image' ? view.legalPushes : view.legalPushes.toSorted((one, other) => one.box - other.box),
  );
  if (pages.length === 0) return menu(id, words.none, []);

  const likely = likelyBox(view, lastPushed);
  const likelyPage = pages.findIndex((runs) => runs.some(({ box }) => box === likely));
  const opening = Math.max(0, likelyPage);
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
      value: formatPushChoice({ run }),
      emoji: ARROWS[run.direction],
      label: words.run(boxName(run.box), run.direction, run.distance),
      description: words.outcome(run.moves, view.level.tiles[run.end] === 'goal'),
    }),
  );
  const links = pageLinks(span, pages.length).map(
    (target): MenuOption => ({
      value: formatPushChoice({ pages: target }),
      emoji: target.first < target.last ? '🗂️' : '📂',
      label: target.last - target.first + 1 === pages.length ? words.all : words.more(boxesOn(target)),
      description: words.pages(target.first + 1, target.last + 1, pages.length),
    }),
  );
  const onPage = pages.length > 1 ? words.onPage(boxesOn(span), span.first + 1, pages.length) : words.choose;
  // Links come first, where a phone shows them without scrolling.
  return menu(id, isIndex ? words.whichBox : onPage, [...links, ...pushes]);
}
