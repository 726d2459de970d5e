import type { GoalRoute } from '../../engine/types.ts';
import type { BoardContext, BoardData } from '../play/board-context.ts';
import { playControls } from '../play/controls.ts';
import { ARROWS, MAX_OPTIONS, type Menu, type MenuOption, menu } from '../ui/components.ts';
import { formatPushChoice, type PageSpan } from './choices.ts';
import { type ListedMove, pickLikelyMoves } from './likely-moves.ts';
import { MAX_DIRECT_OPTIONS, paginate, splitSpan } from './pages.ts';

/** A box alone stands for its ways to the goals, where there are too many to list. */
type Entry = ListedMove | { readonly box: number };

const isMove = (entry: Entry): entry is ListedMove => 'moves' in entry;

/** By box: its runs by direction and distance, then its goals by number. So the order gives no hint of which are good. */
function listEntries({ view: { legalPushes, goalRoutes }, look }: BoardContext): Entry[] {
  const byBox = new Map<number, Entry[]>();
  for (const run of legalPushes) {
    const entries = byBox.get(run.box) ?? [];
    byBox.set(run.box, entries);
    entries.push(run);
  }
  if (goalRoutes && legalPushes.length + goalRoutes.length <= MAX_DIRECT_OPTIONS)
    for (const route of goalRoutes) byBox.get(route.box)?.push(route);
  else
    for (const box of goalRoutes ? new Set(goalRoutes.map((route) => route.box)) : byBox.keys())
      byBox.get(box)?.push({ box });
  const boxes = look === 'image' ? [...byBox] : [...byBox].sort(([one], [other]) => one - other);
  return ([] as Entry[]).concat(...boxes.map(([, entries]) => entries));
}

function entryLabel({ text: { menu: words }, boxName, goalName }: BoardContext, entry: Entry): string {
  const box = boxName(entry.box);
  if (!isMove(entry)) return words.toAnyGoal(box);
  return 'goal' in entry
    ? words.route(box, goalName(entry.goal))
    : words.run(box, entry.direction, entry.distance);
}

function entryOption(context: BoardContext, entry: Entry): MenuOption {
  const { view, text, goalName } = context;
  const label = entryLabel(context, entry);
  if (!isMove(entry))
    return { value: formatPushChoice({ place: { goalsOf: entry.box } }), emoji: '📂', label };
  const value = formatPushChoice({ move: entry });
  if ('goal' in entry) return { value, emoji: '🎯', label, description: text.counted.moves(entry.moves) };
  const goal = view.level.tiles[entry.end] === 'goal' ? goalName(entry.end) : undefined;
  return { value, emoji: ARROWS[entry.direction], label, description: text.menu.outcome(entry.moves, goal) };
}

interface Listing {
  readonly entries: readonly Entry[];
  /** Present in the list of one box's ways to the goals. */
  readonly goalsOf?: number;
}

/** The menu opens with a link to every page, and fills its other places with the likeliest moves. */
function listOptions(
  context: BoardContext,
  { entries, goalsOf }: Listing,
  wanted: PageSpan | undefined,
  lastPushed: number | undefined,
): { placeholder?: string; options: MenuOption[] } {
  const { view, text, boxName } = context;
  const words = text.menu;
  const toOption = (entry: Entry): MenuOption => entryOption(context, entry);
  // A span that covers every page, or more, is the opening menu.
  const back = {
    value: formatPushChoice({ place: { pages: { first: 0, last: 999_999 } } }),
    emoji: '🗂️',
    label: words.all,
  };
  const fixed = goalsOf === undefined ? [] : [back];
  const room = MAX_OPTIONS - fixed.length;
  if (entries.length <= room) return { options: [...fixed, ...entries.map(toOption)] };

  const pages = paginate(entries);
  const ends = ({ first, last }: PageSpan): Entry[] => [pages[first]?.[0], pages[last]?.at(-1)] as Entry[];
  const boxesOn = (span: PageSpan): string =>
    [...new Set(ends(span).map(({ box }) => boxName(box)))].join('–');
  const toLink = (span: PageSpan): MenuOption => ({
    value: formatPushChoice({ place: { pages: span, goalsOf } }),
    emoji: '📂',
    label: words.more(boxesOn(span)),
    description: ends(span)
      .map((entry) => entryLabel(context, entry))
      .join(' … '),
  });
  if (wanted && wanted.last < pages.length && wanted.first <= wanted.last) {
    const options =
      wanted.first === wanted.last
        ? (pages[wanted.first] ?? []).map(toOption)
        : splitSpan(wanted, MAX_OPTIONS - 1).map(toLink);
    return { placeholder: words.chooseAmong(boxesOn(wanted)), options: [back, ...options] };
  }
  const links = splitSpan({ first: 0, last: pages.length - 1 }, room).map(toLink);
  const likely = pickLikelyMoves(view, entries.filter(isMove), room - links.length, lastPushed);
  // The shorter list comes first, so that a phone shows the start of both with little scrolling.
  const lists = [links, likely.map(toOption)].sort((one, other) => one.length - other.length);
  return { options: [...fixed, ...lists.flat()] };
}

function describeGoalList(
  { text, boxName }: BoardContext,
  box: number,
  routes: readonly GoalRoute[],
): string {
  return (routes.length > 0 ? text.menu.toAnyGoal : text.menu.noGoal)(boxName(box));
}

/** `lastPushed` is the square of the box that the last action moved. */
export function pushMenu(context: BoardContext, { pages, goalList }: BoardData, lastPushed?: number): Menu {
  const { view, text } = context;
  const id = playControls.push.id({ game: view.id, revision: view.revision });
  if (view.legalPushes.length === 0) return menu(id, text.menu.none, []);
  const listing = goalList
    ? { entries: goalList.routes, goalsOf: goalList.box }
    : { entries: listEntries(context) };
  const { placeholder, options } = listOptions(context, listing, pages, lastPushed);
  return menu(
    id,
    goalList ? describeGoalList(context, goalList.box, goalList.routes) : (placeholder ?? text.menu.choose),
    options,
  );
}
