import type { EventSolve, EventTotals, ServerEvent } from '../../model/events.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { RankingPage } from '../../model/scores.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import type { Names } from '../names.ts';
import { drawPublicReplay } from '../play/replays.ts';
import type { Services } from '../services.ts';
import type { EventPack } from './event-levels.ts';

const PLACES = 3;
const REPLAYS = 3;
const ENTRANTS_AT_ONCE = 200;

interface BestSolve extends EventSolve {
  readonly user: string;
}

export interface BestReplay extends BestSolve {
  readonly record: LevelRecord;
  /** Absent if it could not be drawn. */
  readonly gif: Buffer | undefined;
}

export interface Podium {
  readonly top: RankingPage<EventTotals>;
  readonly replays: readonly BestReplay[];
  readonly names: Names;
}

/** Each level's shortest solve, and of equally short ones the first. It reads every entrant, once for an event. */
async function loadBestSolves(
  store: Store,
  scope: Scope,
  { id }: ServerEvent,
): Promise<Map<string, BestSolve>> {
  const bests = new Map<string, BestSolve>();
  const compare = async ({ user }: { user: string }): Promise<void> => {
    for (const [level, solve] of await store.events.loadSolves(scope, id, user)) {
      const best = bests.get(level);
      if (!best || (solve.lurd.length - best.lurd.length || solve.at - best.at) < 0)
        bests.set(level, { ...solve, user });
    }
  };
  for (let page = 1; ; page++) {
    const { rows, pages } = await store.rankings.loadEvent(scope, {
      page,
      size: ENTRANTS_AT_ONCE,
      viewer: '',
    });
    await Promise.all(rows.map(compare));
    if (page >= pages) return bests;
  }
}

/** The replays are the best solves of the levels that took the most moves. */
export async function loadPodium(
  services: Services,
  scope: Scope,
  event: ServerEvent,
  pack: EventPack,
): Promise<Podium> {
  const { store } = services;
  const top = await store.rankings.loadEvent(scope, { page: 1, size: PLACES, viewer: '' });
  const bests = await loadBestSolves(store, scope, event);
  const chosen = [...bests]
    .flatMap(([level, solve]) =>
      pack.levels
        .filter(({ id }) => id === level)
        .slice(0, 1)
        .map((record) => ({ ...solve, record })),
    )
    .sort((one, other) => other.lurd.length - one.lurd.length)
    .slice(0, REPLAYS)
    .sort((one, other) => one.record.number - other.record.number);
  const replays: BestReplay[] = [];
  for (const best of chosen)
    replays.push({ ...best, gif: await drawPublicReplay(services, scope, best.record, best.lurd) });
  const users = [...top.rows, ...replays].map(({ user }) => user);
  return { top, replays, names: await store.names.load(scope, users) };
}
