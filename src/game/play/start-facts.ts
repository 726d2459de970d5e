// What a start reads before it knows its level. It is one round trip, and begins the next.

import type { Preferences, ServerSettings } from '../../model/settings.ts';
import type { Help } from '../../store/accounts/user-store.ts';
import type { GameDetails, LoadedGame } from '../../store/games/game-store.ts';
import type { Seats } from '../../store/games/seat-store.ts';
import type { ShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { loadRunningEvent, type RunningEvent } from '../events/running-event.ts';
import { loadHelp } from '../hints/marks.ts';
import type { Catalogue, Progress } from '../levels/catalogue.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { loadListedGame, loadShelves } from './load.ts';

/** Reads each game once. A start asks early for all that it may need, so that the reads share a round trip. */
export class GameReader {
  private readonly reads = new Map<string, { game: Promise<LoadedGame>; details: Promise<GameDetails> }>();

  constructor(private readonly context: Context) {}

  /** A read that fails is reported only to whoever waits for it. */
  read(id: string): { game: Promise<LoadedGame>; details: Promise<GameDetails> } {
    const { store, origin } = this.context;
    const reads = this.reads.get(id) ?? {
      game: loadListedGame(this.context, id),
      details: store.games.loadDetails(origin.scope, id),
    };
    void Promise.allSettled([reads.game, reads.details]);
    this.reads.set(id, reads);
    return reads;
  }
}

/** They may be a little old, since the write is refused if a seat or a game has changed. */
export interface StartFacts {
  /** With the server's packs. */
  readonly catalogue: Catalogue;
  readonly progress: Progress;
  readonly preferences: Preferences;
  readonly help: ReadonlyMap<string, Help>;
  readonly settings: ServerSettings;
  readonly event: RunningEvent | undefined;
  readonly seats: Seats;
  readonly shelved: readonly ShelfEntry[];
  readonly reader: GameReader;
}

export async function loadStartFacts(context: Context): Promise<StartFacts> {
  const { store, origin } = context;
  const [{ catalogue }, progress, preferences, help, settings, event, seats, shelved] = await Promise.all([
    withServerPacks(context),
    loadProgress(context),
    store.users.loadPreferences(origin.user),
    loadHelp(context),
    store.servers.loadSettings(origin.scope),
    loadRunningEvent(store, origin.scope, context.actor.at),
    store.seats.loadSeats(origin),
    loadShelves(context),
  ]);
  const reader = new GameReader(context);
  for (const id of seats.seated) reader.read(id);
  return { catalogue, progress, preferences, help, settings, event, seats, shelved, reader };
}
