// The rules of a race. All of it is pure.

import type { RaceSource } from '../../model/levels.ts';
import type { Race, Racer } from '../../model/races.ts';
import type { RaceOutcome } from '../../model/scores.ts';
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

/** Only a racer's first win counts. It must be in time by Discord's clock and by the bot's. */
export function decideFinish(
  race: Race | undefined,
  source: RaceSource,
  lurd: string,
  { user, request, at, stampedAt }: Actor,
): { win?: RaceWin; outcome: RaceOutcome } {
  const racer = race && findRacer(race, user);
  if (racer?.finish) return { outcome: { ms: racer.finish.ms } };
  const ms = Math.max(0, stampedAt - source.stampedAt);
  if (!racer || racer.hasQuit || findStage(race, at) !== 'running' || ms > RACE_MS) return { outcome: {} };
  return { win: { race: race.id, user, finish: { ms, request, lurd } }, outcome: { ms } };
}
