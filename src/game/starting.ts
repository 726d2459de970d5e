import { randomBytes } from 'node:crypto';
import { freshPlay } from '../engine/play.ts';
import { type Game, type LoadedGame, type ShelfEntry, seatOf, slotOf } from '../store/game-store.ts';
import { FORMAT_VERSION } from '../store/records.ts';
import type { Progress } from './catalogue.ts';
import {
  Conflict,
  type Context,
  levelOf,
  levelText,
  loadGame,
  mayPlay,
  notePresence,
  savedGameIn,
  seatedGames,
  showableLevel,
  viewOf,
} from './context.ts';
import { checkPlayer, pressMove } from './playing.ts';
import { AlreadyHandled, Refused } from './refusal.ts';
import type { GameView, LevelRecord, Look, Mode, Press } from './types.ts';

const PROTECTED_MS = 10 * 60_000;

export interface StartOptions {
  readonly level?: string | undefined;
  readonly mode?: Mode | undefined;
  readonly look?: Look | undefined;
}

export interface Started {
  readonly view: GameView;
  /** The unfinished game that had to make way. */
  readonly kept?: Pick<LevelRecord, 'pack' | 'number'> | undefined;
}

/** A level to put in a seat. `text` names it, for the offer of a private board. */
interface Target {
  readonly record: LevelRecord;
  readonly text: string;
}

interface Wish extends Omit<StartOptions, 'level'> {
  readonly target: Target | undefined;
  readonly progress: Progress;
  /** Whether a moderator's right to end another's game applies. It is never used by accident. */
  readonly insists: boolean;
}

function targetOf({ catalogue }: Context, record: LevelRecord, game = ''): Target {
  return { record, text: levelText(catalogue, game, record) };
}

async function findTarget(context: Context, text: string, progress: Progress): Promise<Target> {
  const saved = savedGameIn(text);
  const record = saved
    ? (await loadGame(context, saved)).setup.level
    : context.catalogue.find(text, progress);
  return targetOf(context, record, saved);
}

function checkMayDisplace(
  { actor }: Context,
  present: LoadedGame | undefined,
  target: Target,
  wish: Wish,
): void {
  if (!present || present.state.win || present.userHasActed || present.setup.mode === 'private') return;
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

function newGame({ actor }: Context, record: LevelRecord, mode: Mode): Game {
  const { channel, user: starter, at: startedAt } = actor;
  return {
    id: randomBytes(9).toString('base64url'),
    setup: { version: FORMAT_VERSION, channel, level: record, mode, starter, startedAt, intro: false },
    state: { revision: 0, play: freshPlay(levelOf(record)), historyMoves: 0 },
    look: 'image',
    lastDone: undefined,
    lastUndone: undefined,
  };
}

interface Choice {
  readonly game: Game;
  readonly present: LoadedGame | undefined;
  readonly isNew?: boolean;
  readonly discard?: string | undefined;
}

/** Decides which game the caller gets: the one in the seat, one from the shelf, or a new one. */
async function choose(context: Context, wish: Wish): Promise<Choice> {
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
  if (open && (!mode || mode === open.setup.mode)) return { game: open, present: open };

  const own = open?.setup.starter === actor.user ? open : undefined;
  const target =
    wish.target ?? targetOf(context, own?.setup.level ?? catalogue.nextFor(wish.progress), own?.id);
  checkMayDisplace(context, present, target, wish);

  const shelved = findShelved(await store.games.shelf(origin, seat), target.record.id, actor.user, mode);
  if (shelved && !shelved.won) {
    const game = await loadGame(context, shelved.game);
    const look = (await store.users.look(actor.user)) ?? game.look;
    return {
      game: { ...game, look, setup: { ...game.setup, level: target.record, starter: actor.user } },
      present,
    };
  }
  // A starter may open their game to friends, or close it, and keep the position.
  if (own && mode)
    return { game: { ...own, setup: { ...own.setup, mode } }, present, discard: shelved?.game };

  const game = {
    ...newGame(context, target.record, mode ?? 'together'),
    look: (await store.users.look(actor.user)) ?? 'image',
  };
  const supersedes = present && slotOf(present.setup) === slotOf(game.setup);
  return { game, present, isNew: true, discard: supersedes ? present.id : shelved?.game };
}

async function seat(context: Context, wish: Wish): Promise<Started> {
  const { store, actor, origin } = context;
  const { game: chosen, present, isNew = false, discard } = await choose(context, wish);
  const level = showableLevel(context, chosen.setup.level);
  const intro = chosen.setup.intro || wish.progress.size === 0;
  const game = { ...chosen, look: wish.look ?? chosen.look, setup: { ...chosen.setup, intro } };

  await notePresence(context);
  const status = await store.games.seat(origin, { game, isNew, present, discard, at: actor.at });
  if (status === 'conflict') throw new Conflict();
  if (status === 'repeated') throw new AlreadyHandled();

  const madeWay = present && present.id !== game.id && !present.state.win && present.state.play.moves > 0;
  return { view: viewOf(context, game, level), kept: madeWay ? present.setup.level : undefined };
}

export async function start(context: Context, { level, mode, look }: StartOptions): Promise<Started> {
  const { store, actor } = context;
  const progress = await store.users.progress(actor.user);
  const target = level === undefined ? undefined : await findTarget(context, level, progress);
  const started = await seat(context, {
    target,
    mode,
    look,
    progress,
    insists: target !== undefined || mode !== undefined,
  });
  if (look) await store.users.setLook(actor.user, look);
  return started;
}

/** Replay and Next on a won board. They still work after another game has taken the channel. */
export async function playOn(context: Context, press: Press, way: 'replay' | 'next'): Promise<Started> {
  const game = await loadGame(context, press.game);
  const { level, mode } = game.setup;
  const record = way === 'next' ? context.catalogue.after(level) : level;
  const isOutdated = press.revision !== game.state.revision;
  // On an outdated board a restart does not count, and so only refreshes it.
  if (isOutdated || (way === 'replay' && game.seated))
    return { view: await pressMove(context, game, press, 'restart') };

  checkPlayer(context, game);
  if (!record) throw new Refused({ code: 'no-next-level' });
  const progress = await context.store.users.progress(context.actor.user);
  return seat(context, {
    target: targetOf(context, record, game.id),
    mode,
    look: game.look,
    progress,
    insists: false,
  });
}
