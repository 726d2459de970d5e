// Puts a game on a board: read, choose, and one write.

import type { BestCounts } from '../../model/bests.ts';
import type { BoardMessage, Game } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { ChallengeTarget } from '../../model/scores.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import { UnreadableGameError } from '../../store/errors.ts';
import { toShelfEntry } from '../../store/games/seats.ts';
import { loadBestCounts } from '../bests/personal-bests.ts';
import type { Context } from '../context.ts';
import { findEventOf } from '../events/running-event.ts';
import { findStarLimit } from '../hints/marks.ts';
import { isUndecided } from '../levels/level-kinds.ts';
import { prefetchNames } from '../names.ts';
import { prepareLevel } from '../packs/server-levels.ts';
import { UNDECIDED } from '../packs/server-pack-cache.ts';
import { withIndexedUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { checkWritten } from '../request-queue.ts';
import { type Boards, loadBoards } from './boards.ts';
import { type ChosenGame, chooseGame, type GameRequest, isDeletedFor } from './choose-game.ts';
import { checkShowable, levelReference } from './load.ts';
import { findGamesToDrop } from './shelf-limit.ts';
import { loadStartFacts, type StartFacts } from './start-facts.ts';
import { buildGameView, type GameView } from './view.ts';

/** Its preferences are saved as the caller's own. */
export interface StartRequest extends GameRequest, Preferences {
  readonly rival?: ChallengeTarget;
  /** The game that Next or Skip was pressed on. */
  readonly follows?: string;
}

/** An unfinished game that has left its board. `reference` is text that `start` accepts. */
export interface ReplacedGame {
  readonly level: LevelRecord;
  readonly mode: Mode;
  readonly reference: string;
  readonly message: BoardMessage | undefined;
}

export interface StartedGame {
  readonly view: GameView;
  /** The caller's personal bests on the level. */
  readonly bests?: BestCounts;
  readonly replaced?: ReplacedGame;
  /** The same, if the caller has moves in it. */
  readonly kept?: ReplacedGame;
  /** Who is playing, if the caller is only shown the shared board. */
  readonly players?: readonly string[];
  readonly isDiverted?: boolean;
  /** Whether it replaced a game with a damaged record. */
  readonly replacesDamaged?: boolean;
}

function applyRequest(
  context: Context,
  boards: Boards,
  { game, stored }: ChosenGame,
  request: StartRequest,
): Game {
  const { actor } = context;
  const old = game.setup;
  const joinsOthers = stored === boards.shared && boards.others.length > 0;
  const keepsLanguage = joinsOthers && (old.opener ?? old.starter) !== actor.user;
  const setup = {
    ...old,
    ...(!keepsLanguage && {
      opener: old.starter === actor.user ? undefined : actor.user,
      locale: actor.locale,
    }),
    intro: old.intro || boards.progress.size === 0,
    theme: request.theme ?? old.theme,
    rival: request.rival ?? old.rival,
    follows: request.follows ?? old.follows,
  };
  const starLimit = findStarLimit(context, setup.level, boards.help.get(setup.level.id));
  return {
    ...game,
    look: request.look ?? game.look,
    setup,
    starLimit,
    event: findEventOf(boards.event, setup.level),
  };
}

/** The games that go when this one takes its seat. */
async function planDeletions(
  { actor }: Context,
  { shelved, reader }: Boards,
  { game, current, discard }: ChosenGame,
) {
  const isShelved = current && current.id !== game.id && !isDeletedFor(current, game, actor.at);
  const added = isShelved ? toShelfEntry(current, actor.at) : undefined;
  const shelf = shelved.filter(
    ({ owner, game: id }) => owner === added?.owner && id !== game.id && id !== discard,
  );
  const overLimit = added ? findGamesToDrop(shelf, added) : [];
  const deletesCurrent =
    current !== undefined && (isDeletedFor(current, game, actor.at) || overLimit.includes(current.id));
  const ids = [discard, deletesCurrent && current.id, ...overLimit].filter((id) => typeof id === 'string');
  const users = ids.map(async (id) => [id, (await reader.read(id).details).users] as const);
  return {
    deletesCurrent,
    dropped: overLimit.filter((id) => id !== current?.id),
    deleted: new Map(await Promise.all(users)),
  };
}

async function chooseAndSeat(base: Context, facts: StartFacts, request: StartRequest): Promise<StartedGame> {
  const context = { ...base, catalogue: facts.catalogue };
  const { store, pars, catalogue, actor, origin } = context;
  const boards = await loadBoards(context, facts, request.level);
  // Anyone who plays on the shared board may skip its level.
  const overrides = request.overrides || (boards.playsShared && boards.shared?.id === request.follows);
  const chosen = await chooseGame(context, boards, { ...request, overrides });
  const { stored, current, isWatching = false, isDiverted } = chosen;
  const game = applyRequest(context, boards, chosen, request);
  const { level: record, rival } = game.setup;
  // The caller's catalogue has an undecided level only if it is their own, or has been solved since.
  if (!stored && isUndecided(record) && catalogue.at(record)?.id !== record.id)
    throw new Refused({ code: 'broken-level', pack: record.pack, number: record.number, fault: UNDECIDED });
  const level = checkShowable(context, record);
  // Damage deep in the history would otherwise show only at the win, and the game could never be replaced.
  if (stored) await (await boards.reader.read(stored.id).details).checkHistory();
  const deletions = await planDeletions(context, boards, chosen);

  const players = isWatching ? boards.others : undefined;
  prefetchNames(context, [...(players ?? []), ...(rival?.users ?? [])]);
  const seating = { ...deletions, game, stored, current, isWatching, at: actor.at };
  const [status, bests] = await withIndexedUser(context, () =>
    Promise.all([
      store.seats.seat(origin, seating),
      loadBestCounts(context, record.id),
      store.users.savePreferences(actor.user, request),
      Promise.all([pars.load(record, origin), prepareLevel(context, record)]),
    ]),
  );
  checkWritten(status, (current ?? stored)?.id);

  const left = current && current.id !== game.id && !current.state.win ? current : undefined;
  const replaced = left && {
    ...left.setup,
    reference: levelReference(catalogue, left.id, left.setup.level),
    message: left.message,
  };
  return {
    view: buildGameView(context, game, level),
    bests,
    replaced: deletions.deletesCurrent ? undefined : replaced,
    kept: left?.userActedAt && left.state.play.moves > 0 && !deletions.deletesCurrent ? replaced : undefined,
    players,
    isDiverted,
  };
}

/** A damaged game gives up its seat, so that its channel can go on. Its record stays. */
export async function seatGame(
  context: Context,
  facts: StartFacts,
  request: StartRequest,
): Promise<StartedGame> {
  try {
    return await chooseAndSeat(context, facts, request);
  } catch (error) {
    if (!(error instanceof UnreadableGameError && error.reason === 'damaged')) throw error;
    context.onError(error);
    await context.store.seats.unseat(context.origin, error.game);
    return { ...(await seatGame(context, await loadStartFacts(context), request)), replacesDamaged: true };
  }
}
