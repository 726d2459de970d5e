// Which levels an event has, and which of them a player plays next.

import type { ServerEvent } from '../../model/events.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Scope } from '../../store/keys.ts';
import type { Context } from '../context.ts';
import { loadHelp } from '../hints/marks.ts';
import { Refused } from '../refusal.ts';
import { isUnbeatable } from '../scores/scoring.ts';
import type { Services } from '../services.ts';

export interface EventPack {
  /** Absent if the pack has gone since. */
  readonly name: string | undefined;
  readonly levels: readonly LevelRecord[];
}

type Span = readonly [first: number, last: number];

/** Reads `1-10`, `7`, or a list of those such as `1-5, 9`. */
export function parseRange(text: string): Span[] | undefined {
  const parts = text
    .normalize('NFKC')
    .replace(/\s*(?:[-‐‑–—−~]|\.\.+|to|到|至)\s*/gi, '-')
    .split(/[\s,;、]+/)
    .filter(Boolean);
  const spans = parts.map((part): Span => {
    const [, first, last = first] = /^(\d{1,9})(?:-(\d{1,9}))?$/.exec(part) ?? [];
    return [Number(first), Number(last)];
  });
  return spans.length > 0 && spans.every(([first, last]) => first <= last) ? spans : undefined;
}

/** The levels with these numbers. Both ends of each span must be within the pack. */
export function selectRange(
  levels: readonly LevelRecord[],
  text: string,
): { levels: LevelRecord[]; range: string } {
  const [first, last] = [levels[0]?.number ?? 1, levels.at(-1)?.number ?? 1];
  const spans = parseRange(text);
  if (!spans || spans.some(([from, to]) => from < first || to > last))
    throw new Refused({ code: 'bad-range', text, first, last });
  return {
    levels: levels.filter(({ number }) => spans.some(([from, to]) => from <= number && number <= to)),
    range: spans.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(', '),
  };
}

export async function loadEventPack(
  { store, catalogue, serverPacks }: Services,
  scope: Scope,
  { id, pack }: ServerEvent,
): Promise<EventPack> {
  const [ids, [own]] = await Promise.all([
    store.events.loadLevelIds(scope, id),
    'id' in pack ? serverPacks.load(scope, { only: (header) => header.id === pack.id }) : [],
  ]);
  const all = 'id' in pack ? (own?.published.levels ?? []) : catalogue.packLevels(pack.name);
  return {
    name: 'id' in pack ? own?.header.name : pack.name,
    levels: all.filter((level) => ids.has(level.id)),
  };
}

/**
 * The first unsolved level, looking on from `after` if that is given. With none left, the one furthest over par.
 * Levels that can gain the caller nothing are left out: those solved at a proven par, and those that they had help on.
 */
export async function findNextEventLevel(
  context: Context,
  event: ServerEvent,
  after?: string,
): Promise<LevelRecord> {
  const { store, catalogue, origin } = context;
  const [{ levels }, solves, help] = await Promise.all([
    loadEventPack(context, origin.scope, event),
    store.events.loadSolves(origin.scope, event.id, origin.user),
    loadHelp(context),
  ]);
  if (levels.length === 0) throw new Refused({ code: 'pack-gone' });
  const moves = ({ id }: LevelRecord): number => solves.get(id)?.lurd.length ?? Infinity;
  const excess = (level: LevelRecord): number => moves(level) - (catalogue.solutions.par(level)?.moves ?? 0);
  const from = levels.findIndex(({ id }) => id === after) + 1;
  const open = [...levels.slice(from), ...levels.slice(0, from)].filter(
    (level) =>
      level.id !== after &&
      !help.has(level.id) &&
      !isUnbeatable(moves(level), catalogue.solutions.par(level)),
  );
  const next =
    open.find(({ id }) => !solves.has(id)) ?? open.sort((one, other) => excess(other) - excess(one))[0];
  if (!next) throw new Refused({ code: 'event-done', hasHelp: levels.some(({ id }) => help.has(id)) });
  return next;
}
