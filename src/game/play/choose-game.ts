import { initialPlay } from '../../engine/play.ts';
import type { Game } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { ChallengeTarget } from '../../model/scores.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import { FORMAT_VERSION } from '../../store/format.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { type ShelfEntry, seatName, shelfSlot } from '../../store/games/seats.ts';
import type { Actor, Context } from '../context.ts';
import { newId } from '../ids.ts';
import type { Progress } from '../levels/catalogue.ts';
import { levelKind } from '../levels/level-kinds.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { Refused } from '../refusal.ts';
import { levelReference, loadListedGame, loadSeatedGames, mayPlay } from './load.ts';

const PROTECTED_MS = 10 * 60_000;

/** A level to play. `text` names it in the offer of a private board. */
export interface LevelTarget {
  readonly record: LevelRecord;
  readonly text: string;
}

export interface StartRequest extends Preferences {
  readonly mode?: Mode;
  readonly target: LevelTarget | undefined;
  readonly progress: Progress;
  readonly rival?: ChallengeTarget;
  /** Whether a level or a mode was named. Only then may a moderator replace a game that others are playing. */
  readonly isExplicit: boolean;
}

interface ChosenGame {
  readonly game: Game;
  /** The game that has the seat now. */
  readonly current: LoadedGame | undefined;
  readonly isNew?: boolean;
  readonly discard?: string;
}

export function toTarget({ catalogue }: Context, record: LevelRecord, game = ''): LevelTarget {
  return { record, text: levelReference(catalogue, game, record) };
}

/** Whether others are playing a game that the caller has not moved in. */
function isProtected({ state, setup, userActedAt }: LoadedGame, now: number): boolean {
  if (state.win || userActedAt || setup.mode === 'private') return false;
  return state.run !== undefined && now - state.run.lastAt < PROTECTED_MS;
}

/** With no mode named, the caller's solo game of the level is also resumed, if it is the one they left last. */
function findShelved(
  shelf: readonly ShelfEntry[],
  level: string,
  user: string,
  mode?: Mode,
): ShelfEntry | undefined {
  const ownedBy = (owner?: string): ShelfEntry | undefined =>
    shelf.find((entry) => entry.level.id === level && entry.owner === owner);
  const [shared, own] = [ownedBy(undefined), ownedBy(user)];
  if (mode) return mode === 'together' ? shared : own;
  const leftAt = (entry?: ShelfEntry): number => (entry && !entry.won && entry.moves > 0 ? entry.at : 0);
  return leftAt(own) > leftAt(shared) ? own : shared;
}

function newGame(
  actor: Actor,
  record: LevelRecord,
  mode: Mode,
  { look = 'image', theme }: Preferences,
): Game {
  const { channel, user: starter, at: startedAt } = actor;
  return {
    id: newId(),
    setup: { version: FORMAT_VERSION, channel, level: record, mode, starter, startedAt, intro: false, theme },
    state: { revision: 0, play: initialPlay(parseStoredLevel(record)), historyMoves: 0 },
    look,
    lastDone: undefined,
    lastUndone: undefined,
  };
}

/** Whether a game is deleted, not shelved, when `next` takes its seat. */
export function isDeletedFor({ id, setup, state }: Game, next: Game): boolean {
  const { keeps } = levelKind(setup.level);
  if (id === next.id || keeps === 'all') return false;
  const isOldTestPlay = setup.level.source?.kind === 'draft' && next.setup.level.source?.kind === 'draft';
  return state.win !== undefined || (keeps === 'unwon-with-moves' && state.revision === 0) || isOldTestPlay;
}

/** Decides which game the caller gets: the one in the seat, one from the shelf, or a new one. */
export async function chooseGame(context: Context, request: StartRequest): Promise<ChosenGame> {
  const { store, catalogue, actor, origin } = context;
  const { mode, target: named } = request;
  const seated = await loadSeatedGames(context);
  const seat = seatName({ mode: mode ?? 'together', starter: actor.user });
  const current = seated.find((game) => seatName(game.setup) === seat);
  const open = (named || mode ? [current] : seated).find(
    (game) =>
      game &&
      !game.state.win &&
      mayPlay(context, game) &&
      (!named || named.record.id === game.setup.level.id),
  );
  if (open && (!mode || mode === open.setup.mode)) {
    // The same board may since have been published, or may now be asked for as a ranked level.
    const level = open.setup.level.source && named ? named.record : open.setup.level;
    return { game: { ...open, setup: { ...open.setup, level } }, current: open };
  }

  const own = open?.setup.starter === actor.user ? open : undefined;
  const target = named ?? toTarget(context, own?.setup.level ?? catalogue.nextFor(request.progress), own?.id);
  if (current && isProtected(current, actor.at) && !(actor.isModerator && request.isExplicit))
    throw new Refused({ code: 'channel-busy', level: target.text });

  const shelved = findShelved(await store.games.loadShelf(origin, seat), target.record.id, actor.user, mode);
  const preferences = await store.users.loadPreferences(actor.user);
  const kept = shelved && !shelved.won ? await loadListedGame(context, shelved.game) : undefined;
  // A shelved game with no moves gives way to the caller's open game.
  if (kept && !(own && kept.state.revision === 0)) {
    const theme = preferences.theme ?? kept.setup.theme;
    const setup = { ...kept.setup, level: target.record, starter: actor.user, theme };
    return { game: { ...kept, look: preferences.look ?? kept.look, setup }, current };
  }
  // A starter may open their game to friends, or close it, and keep the position.
  if (own && mode)
    return { game: { ...own, setup: { ...own.setup, mode } }, current, discard: shelved?.game };

  const game = newGame(actor, target.record, mode ?? 'together', preferences);
  const replacesCurrent = current && shelfSlot(current.setup) === shelfSlot(game.setup);
  return { game, current, isNew: true, discard: replacesCurrent ? current.id : shelved?.game };
}
