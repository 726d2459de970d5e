import { initialPlay } from '../engine/play.ts';
import { type Game, type LoadedGame, type ShelfEntry, seatOf, slotOf } from '../store/game-store.ts';
import { FORMAT_VERSION } from '../store/records.ts';
import type { Progress } from './catalogue.ts';
import { type Context, levelText, loadHeldGame, mayPlay, seatedGames } from './context.ts';
import { newId } from './pack.ts';
import { Refused } from './refusal.ts';
import { levelOf } from './stored-levels.ts';
import type { LevelRecord, Mode, Rival, Taste } from './types.ts';

const PROTECTED_MS = 10 * 60_000;

/** A level to put in a seat. `text` names it, for the offer of a private board. */
export interface Target {
  readonly record: LevelRecord;
  readonly text: string;
}

export interface Wish extends Taste {
  readonly mode?: Mode | undefined;
  readonly target: Target | undefined;
  readonly progress: Progress;
  readonly rival?: Rival | undefined;
  /** Whether a moderator's right to end another's game applies. It is never used by accident. */
  readonly insists: boolean;
}

export function targetOf({ catalogue }: Context, record: LevelRecord, game = ''): Target {
  return { record, text: levelText(catalogue, game, record) };
}

function checkMayDisplace(
  { actor }: Context,
  present: LoadedGame | undefined,
  target: Target,
  wish: Wish,
): void {
  if (!present || present.state.win || present.userActedAt || present.setup.mode === 'private') return;
  const isLive = present.state.run !== undefined && actor.at - present.state.run.lastAt < PROTECTED_MS;
  if (isLive && !(actor.isModerator && wish.insists))
    throw new Refused({ code: 'channel-busy', level: target.text });
}

/** With no mode named, the caller's solo game of the level serves too, if it is the one they left last. */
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
  { actor }: Context,
  record: LevelRecord,
  mode: Mode,
  { look = 'image', theme }: Taste,
): Game {
  const { channel, user: starter, at: startedAt } = actor;
  return {
    id: newId(),
    setup: { version: FORMAT_VERSION, channel, level: record, mode, starter, startedAt, intro: false, theme },
    state: { revision: 0, play: initialPlay(levelOf(record)), historyMoves: 0 },
    look,
    lastDone: undefined,
    lastUndone: undefined,
  };
}

/** A dealt level or a test play has no pack to come back through, so a used-up one is not shelved. */
export function isSpent({ id, setup, state }: Game, next: Game): boolean {
  const kind = setup.level.source?.kind;
  if (id === next.id || kind === undefined || kind === 'server') return false;
  return (
    state.win !== undefined ||
    (state.revision === 0 && kind !== 'daily') ||
    (kind === 'draft' && next.setup.level.source?.kind === kind)
  );
}

interface Choice {
  readonly game: Game;
  readonly present: LoadedGame | undefined;
  readonly isNew?: boolean;
  readonly discard?: string | undefined;
}

/** Decides which game the caller gets: the one in the seat, one from the shelf, or a new one. */
export async function choose(context: Context, wish: Wish): Promise<Choice> {
  const { store, catalogue, actor, origin } = context;
  const { mode } = wish;
  const seated = await seatedGames(context);
  const seat = seatOf({ mode: mode ?? 'together', starter: actor.user });
  const present = seated.find((game) => seatOf(game.setup) === seat);
  const open = (wish.target || mode ? [present] : seated).find(
    (game) =>
      game &&
      !game.state.win &&
      mayPlay(context, game) &&
      (!wish.target || wish.target.record.id === game.setup.level.id),
  );
  if (open && (!mode || mode === open.setup.mode)) {
    // The board may since have been published, or be asked for as the level that counts.
    const level = open.setup.level.source && wish.target ? wish.target.record : open.setup.level;
    return { game: { ...open, setup: { ...open.setup, level } }, present: open };
  }

  const own = open?.setup.starter === actor.user ? open : undefined;
  const target =
    wish.target ?? targetOf(context, own?.setup.level ?? catalogue.nextFor(wish.progress), own?.id);
  checkMayDisplace(context, present, target, wish);

  const shelved = findShelved(await store.games.shelf(origin, seat), target.record.id, actor.user, mode);
  const taste = await store.users.taste(actor.user);
  const kept = shelved && !shelved.won ? await loadHeldGame(context, shelved.game) : undefined;
  // A kept game that was never moved in holds nothing, so it does not stand in the way of one that was.
  if (kept && !(own && kept.state.revision === 0)) {
    const setup = {
      ...kept.setup,
      level: target.record,
      starter: actor.user,
      theme: taste.theme ?? kept.setup.theme,
    };
    return { game: { ...kept, look: taste.look ?? kept.look, setup }, present };
  }
  // A starter may open their game to friends, or close it, and keep the position.
  if (own && mode)
    return { game: { ...own, setup: { ...own.setup, mode } }, present, discard: shelved?.game };

  const game = newGame(context, target.record, mode ?? 'together', taste);
  const supersedes = present && slotOf(present.setup) === slotOf(game.setup);
  return { game, present, isNew: true, discard: supersedes ? present.id : shelved?.game };
}
