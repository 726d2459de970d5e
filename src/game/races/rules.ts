// The rules of a race. All of it is pure.

import type { RaceSource } from '../../model/levels.ts';
import type { Race, Racer } from '../../model/races.ts';
import type { RaceOutcome, Solve } from '../../model/scores.ts';
import type { RaceWin } from '../../store/races/race-store.ts';
import type { Actor } from '../context.ts';

export const MIN_RACERS = 2;
export const MAX_RACERS = 10;
/** Both are well within the 15 minutes of the tokens that send the boards and edit the public message. */
export const LOBBY_MS = 10 * 60_000;
export const RACE_MS = 10 * 60_000;

export const findDeadline = ({ setup, level }: Race): number =>
  level?.source.endsAt ?? setup.openedAt + LOBBY_MS;

export const findRacer = ({ racers }: Race, user: string): Racer | undefined =>
  racers.find((racer) => racer.user === user);

export function findStage(race: Race, now: number): 'lobby' | 'running' | 'over' {
  const isDone = ({ finish, hasQuit }: Racer): boolean => finish !== undefined || hasQuit;
  if (race.isClosed || now >= findDeadline(race) || race.racers.every(isDone)) return 'over';
  return race.level ? 'running' : 'lobby';
}

/** Those who have finished, by when Discord stamped the winning press. No two share a place. */
export function listFinishers({ racers }: Race): (Racer & Required<Pick<Racer, 'finish'>>)[] {
  return racers
    .flatMap(({ finish, ...racer }) => (finish ? { ...racer, finish } : []))
    .sort(
      ({ finish: one }, { finish: other }) =>
        one.ms - other.ms || Number(BigInt(one.request) - BigInt(other.request)),
    );
}

/** Those who have not finished: the most boxes on goals first, and those who gave up last. */
export const listUnfinished = ({ racers }: Race): Racer[] =>
  racers
    .filter(({ finish }) => !finish)
    .sort(
      (one, other) => Number(one.hasQuit) - Number(other.hasQuit) || (other.placed ?? 0) - (one.placed ?? 0),
    );

export const findBestRival = (race: Race, user: string): Racer | undefined =>
  [...listFinishers(race), ...listUnfinished(race)].find((racer) => racer.user !== user && !racer.hasQuit);

/** Only a racer's first win counts. It must be in time by Discord's clock and by the bot's. */
export function decideFinish(
  race: Race | undefined,
  source: RaceSource,
  { lurd, hinted }: Pick<Solve, 'lurd' | 'hinted'>,
  { user, request, at, stampedAt }: Actor,
): { win?: RaceWin; outcome: RaceOutcome } {
  const racer = race && findRacer(race, user);
  if (racer?.finish) return { outcome: { ms: racer.finish.ms } };
  const ms = Math.max(0, stampedAt - source.stampedAt);
  if (!racer || racer.hasQuit || findStage(race, at) !== 'running' || ms > RACE_MS) return { outcome: {} };
  // The editor can hold a copy of the level, and gives hints.
  if (hinted) return { outcome: { hinted } };
  return { win: { race: race.id, user, finish: { ms, request, lurd } }, outcome: { ms } };
}
