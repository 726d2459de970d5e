// Opening a race, joining it and starting it. A `token` is what can later send the caller their board.

import type { LevelRecord } from '../../model/levels.ts';
import type { Race, RaceMessage, RaceSetup } from '../../model/races.ts';
import type { Joining } from '../../store/races/race-store.ts';
import type { Context } from '../context.ts';
import { shortHash } from '../ids.ts';
import { RACE } from '../levels/catalogue.ts';
import { withIndexedUser } from '../privacy/index-user.ts';
import { AlreadyHandled, Refused } from '../refusal.ts';
import { checkWritten, queued, retryOnConflict } from '../request-queue.ts';
import { findDeadline, findRacer, findStage, MAX_RACERS, MIN_RACERS, RACE_MS } from './rules.ts';

/** A lobby that has had no message for this long was never posted. */
const POSTING_MS = 10_000;

export type LobbyRequest = Pick<RaceSetup, 'difficulty' | 'canDraw' | 'seesChannel'> & {
  readonly token: string;
};

/** `queued`, for a function whose first argument after the context is a race's id. */
export const queuedInRace = <Args extends unknown[], T>(
  work: (context: Context, id: string, ...args: Args) => Promise<T>,
) => queued<Context, [string, ...Args], T>(work, (...[id]) => id);

export async function loadRace({ store, origin }: Context, id: string): Promise<Race> {
  const race = await store.races.load(origin.scope, id);
  if (race?.setup.channel !== origin.channel) throw new Refused({ code: 'race-over' });
  return race;
}

async function loadLobby(context: Context, id: string): Promise<Race> {
  const race = await loadRace(context, id);
  const stage = findStage(race, context.actor.at);
  if (stage !== 'lobby') throw new Refused({ code: stage === 'over' ? 'race-over' : 'race-started' });
  return race;
}

const toJoining = ({ actor }: Context, token: string): Joining => ({
  user: actor.user,
  joinedAt: actor.at,
  locale: actor.locale,
  token,
});

/** A player has one board in a channel, and so is in one race there. Joining a lobby leaves any other. */
async function switchTo(context: Context, id: string): Promise<void> {
  const { store, origin, actor } = context;
  const last = await store.races.loadLatest(origin);
  const racer = last && last.id !== id && findRacer(last, actor.user);
  if (racer && !racer.finish && !racer.hasQuit) {
    const stage = findStage(last, actor.at);
    if (stage === 'running') throw new Refused({ code: 'race-busy' });
    if (stage === 'lobby') checkWritten(await store.races.leave(origin.scope, last, actor.user));
  }
  await withIndexedUser(context, () => store.races.saveLatest(origin, id));
}

/** The caller is its first racer. */
export async function openLobby(context: Context, { token, ...wanted }: LobbyRequest): Promise<Race> {
  const { store, randomLevels, origin, actor } = context;
  if (actor.server === undefined) throw new Refused({ code: 'race-alone' });
  const id = shortHash(origin.request);
  const setup = { ...wanted, channel: actor.channel, locale: actor.locale, openedAt: actor.at };
  await retryOnConflict(() => switchTo(context, id));
  store.schedule.saveBehind({ scope: origin.scope, kind: 'race', id }, 0);
  const status = await store.races.open(origin.scope, id, setup, toJoining(context, token));
  if (status === 'conflict') throw new AlreadyHandled();
  // The level should be ready by the time that the racers are.
  void randomLevels.refill();
  return loadRace(context, id);
}

async function join(context: Context, race: Race, token: string): Promise<void> {
  const { store, origin } = context;
  if (findRacer(race, origin.user)) throw new Refused({ code: 'race-joined' });
  if (race.racers.length >= MAX_RACERS) throw new Refused({ code: 'race-full', most: MAX_RACERS });
  await switchTo(context, race.id);
  checkWritten(await store.races.join(origin.scope, race, toJoining(context, token)));
}

export const joinLobby = queuedInRace(async (context, id, token: string) =>
  join(context, await loadLobby(context, id), token),
);

export const leaveLobby = queuedInRace(async (context, id): Promise<void> => {
  const { store, origin } = context;
  const race = await loadLobby(context, id);
  if (!findRacer(race, origin.user)) throw new Refused({ code: 'not-racing' });
  checkWritten(await store.races.leave(origin.scope, race, origin.user));
});

async function loadStartable(context: Context, id: string): Promise<Race> {
  const race = await loadLobby(context, id);
  if (!findRacer(race, context.actor.user)) throw new Refused({ code: 'not-racing' });
  if (race.racers.length < MIN_RACERS) throw new Refused({ code: 'too-few-racers' });
  return race;
}

/** The level keeps nothing of its seed, with which a racer could open it elsewhere and take hints. */
const saveStart = queuedInRace(
  async (context, id, { id: levelId, rows, par }: LevelRecord, now: () => number) => {
    const { store, origin, actor } = context;
    const race = await loadStartable(context, id);
    const at = now();
    const times = { stampedAt: actor.stampedAt + at - actor.at, endsAt: at + RACE_MS };
    const source = { kind: 'race', race: id, difficulty: race.setup.difficulty, ...times } as const;
    checkWritten(
      await store.races.start(origin.scope, race, { id: levelId, rows, par, pack: RACE, number: 0, source }),
    );
  },
);

/** Any racer may start it. The clock starts once the level is there, which can take seconds. */
export async function startRace(context: Context, id: string, now: () => number): Promise<void> {
  const { difficulty } = (await loadStartable(context, id)).setup;
  await saveStart(context, id, await context.randomLevels.take({ difficulty }, context.origin.scope), now);
}

/** The first press opens a lobby, and later ones join it. It works after the race itself has been forgotten. */
export const openRematch = queuedInRace(
  async (context, id, request: LobbyRequest): Promise<{ lobby: Race; isNew: boolean }> => {
    const { store, origin, actor } = context;
    const old = await store.races.load(origin.scope, id);
    const next = old?.rematch ? await store.races.load(origin.scope, old.rematch) : undefined;
    for (const race of [old, next])
      if (race && findStage(race, actor.at) === 'running')
        throw new Refused({ code: 'race-running', until: findDeadline(race) });

    if (
      next &&
      findStage(next, actor.at) === 'lobby' &&
      (next.message || actor.at - next.setup.openedAt < POSTING_MS)
    ) {
      await join(context, next, request.token);
      return { lobby: next, isNew: false };
    }
    if (old) checkWritten(await store.races.saveRematch(origin.scope, old, shortHash(origin.request)));
    return { lobby: await openLobby(context, request), isNew: true };
  },
);

/** Lets the race edit its public message with the token of the caller's request. */
export const saveRaceMessage = (
  { store, origin, actor }: Context,
  id: string,
  message: Omit<RaceMessage, 'at'>,
): Promise<void> => store.races.saveMessage(origin.scope, id, { ...message, at: actor.at });
