// A race as the channel sees it. It is read from the racers' games, so a move costs a race nothing.

import { countPlacedBoxes } from '../../engine/rules.ts';
import type { Race, Racer } from '../../model/races.ts';
import { unlessDamaged } from '../../store/games/game-records.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import type { Names } from '../names.ts';
import { drawPublicReplay } from '../play/replays.ts';
import { checkWritten, retryOnConflict } from '../request-queue.ts';
import type { Services } from '../services.ts';
import { findStage, listFinishers } from './rules.ts';

export interface RaceProgress {
  /** After the start, each racer has `placed`. */
  readonly race: Race;
  readonly names: Names;
}

async function withPlaced(store: Store, scope: Scope, race: Race): Promise<Race> {
  if (!race.level || race.isClosed) return race;
  const level = parseStoredLevel(race.level);
  const load = async (racer: Racer): Promise<Racer> => {
    const { game, finish } = racer;
    const state = game && !finish ? await unlessDamaged(() => store.games.loadState(scope, game)) : undefined;
    return { ...racer, placed: countPlacedBoxes(level, state?.play ?? level.start) };
  };
  return { ...race, racers: await Promise.all(race.racers.map(load)) };
}

/** Closes the race if it is over. Returns nothing if it has been forgotten. */
export function advanceRace(
  store: Store,
  scope: Scope,
  id: string,
  now: number,
): Promise<RaceProgress | undefined> {
  return retryOnConflict(async () => {
    const stored = await store.races.load(scope, id);
    if (!stored) return undefined;
    const users = stored.racers.map(({ user }) => user);
    const [race, names] = await Promise.all([
      withPlaced(store, scope, stored),
      store.names.load(scope, users),
    ]);
    const isClosed = findStage(race, now) === 'over';
    if (isClosed && !race.isClosed)
      checkWritten(await store.races.close(scope, race, listFinishers(race)[0]?.user));
    return { race: { ...race, isClosed }, names };
  });
}

/** For a race that is over. Its result is shown without one, if it must be. */
export async function drawWinnersReplay(
  services: Services,
  scope: Scope,
  race: Race,
): Promise<Buffer | undefined> {
  const lurd = listFinishers(race)[0]?.finish.lurd;
  return race.isClosed && race.level && race.setup.canDraw && lurd
    ? drawPublicReplay(services, scope, race.level, lurd)
    : undefined;
}
