// What a racer can do once the race has started.

import type { Race, Racer } from '../../model/races.ts';
import { type Scope, scopeOwner } from '../../store/keys.ts';
import { type Context, createContext } from '../context.ts';
import { newId } from '../ids.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { startGame } from '../play/start.ts';
import { Refused } from '../refusal.ts';
import { checkWritten } from '../request-queue.ts';
import type { Services } from '../services.ts';
import { loadRace, queuedInRace } from './lobby.ts';
import { findRacer, findStage, listFinishers } from './rules.ts';

async function loadOwnRace(context: Context, id: string): Promise<Race> {
  const race = await loadRace(context, id);
  const racer = findRacer(race, context.actor.user);
  if (findStage(race, context.actor.at) !== 'running') throw new Refused({ code: 'race-over' });
  if (!racer) throw new Refused({ code: 'race-started' });
  if (racer.finish) throw new Refused({ code: 'race-finished' });
  return race;
}

/** Opens the caller's board, or the one that they have. */
export async function openRaceBoard(context: Context, id: string): Promise<StartedGame> {
  return startGame(context, { level: (await loadOwnRace(context, id)).level });
}

/** `openRaceBoard`, for a racer who asks. They are then sent no other. */
export async function fetchRaceBoard(context: Context, id: string): Promise<StartedGame> {
  const { store, origin } = context;
  const board = await openRaceBoard(context, id);
  await store.races.saveGame(origin.scope, id, origin.user, board.view.id);
  return board;
}

/** The others need no longer wait for the caller. */
export const quitRace = queuedInRace(async (context, id): Promise<void> => {
  const { store, origin } = context;
  checkWritten(await store.races.quit(origin.scope, await loadOwnRace(context, id), origin.user));
});

/** The caller's place, from 1. */
export async function loadPlace({ store, origin }: Context, id: string): Promise<number | undefined> {
  const race = await store.races.load(origin.scope, id);
  return (race && listFinishers(race).findIndex(({ user }) => user === origin.user) + 1) || undefined;
}

/** A request in a racer's name, for the board that they get without asking. */
export function createRacerContext(
  services: Services,
  scope: Scope,
  { setup }: Race,
  { user, locale, name }: Racer & { readonly name: string },
  at: number,
): Context {
  const place = { server: scopeOwner(scope), channel: setup.channel };
  const rights = { isModerator: false, isManager: false, hasRole: () => false, canShow: () => true };
  return createContext(services, {
    user,
    name,
    locale,
    request: newId(),
    at,
    stampedAt: at,
    ...place,
    ...rights,
  });
}
