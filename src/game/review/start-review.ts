// Finds which of the caller's solutions to review, and has the optimiser go over it.

import type { LevelRecord } from '../../model/levels.ts';
import type { Review } from '../../model/review.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { loadBests } from '../bests/personal-bests.ts';
import type { Context } from '../context.ts';
import { refuseIfUnavailable } from '../hints/hint-solver.ts';
import { newId } from '../ids.ts';
import { levelName } from '../levels/catalogue.ts';
import { currentLine, hasCopiedMoves } from '../play/history.ts';
import { checkNotHeld } from '../play/holds.ts';
import { checkShowable, loadGame, loadHistory, loadSeatedGames, loadShelves } from '../play/load.ts';
import { findAnyLevel } from '../play/start.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import { loadPreferences } from '../settings/preferences.ts';

const REVIEW_SECONDS = 5;
const STRETCHES_KEPT = 3;

type Subject = Pick<Review, 'level' | 'lurd' | 'isCopied'>;

/** A game that Review was pressed on, or a level's name. With neither it is the caller's latest win in this channel. */
export interface ReviewRequest {
  readonly game?: string;
  readonly level?: string;
}

async function findBest(context: Context, level: LevelRecord): Promise<Subject | undefined> {
  const { moves, pushes } = await loadBests(context, level.id);
  const best = moves?.lurd ? moves : pushes;
  return best?.lurd ? { level, lurd: best.lurd, isCopied: best.isCopied ?? false } : undefined;
}

/** The game's win if the caller is one of its solvers, and else their own best on its level. */
async function findInGame(context: Context, game: LoadedGame): Promise<Subject | undefined> {
  const { level } = game.setup;
  const { win } = game.state;
  if (!win?.credits.some(({ user }) => user === context.actor.user)) return findBest(context, level);
  const history = await loadHistory(context, game);
  return { level, lurd: currentLine(history).lurd, isCopied: win.shared || hasCopiedMoves(history) };
}

async function findLatest(context: Context): Promise<Subject> {
  const [[current, ...others], shelved] = await Promise.all([loadSeatedGames(context), loadShelves(context)]);
  const lastWon = shelved.find(({ won }) => won);
  // Someone who has pressed Next and not moved yet means the level that they have just won.
  const earlier = lastWon ? [await loadGame(context, lastWon.game)] : [];
  const isJustOpened = current?.setup.follows === lastWon?.game && current?.state.revision === 0;
  for (const game of [
    ...(isJustOpened ? earlier : []),
    ...(current ? [current] : []),
    ...others,
    ...earlier,
  ]) {
    const subject = await findInGame(context, game);
    if (subject) return subject;
  }
  throw new Refused({ code: 'nothing-to-review' });
}

function orRefuse({ catalogue }: Context, subject: Subject | undefined, level: LevelRecord): Subject {
  if (!subject)
    throw new Refused({ code: 'unsolved', level: levelName(level), reference: catalogue.reference(level) });
  return subject;
}

const findInChannel = queued(async (context: Context, id: string | undefined): Promise<Subject> => {
  if (id === undefined) return findLatest(context);
  const game = await loadGame(context, id);
  return orRefuse(context, await findInGame(context, game), game.setup.level);
});

async function findSubject(context: Context, { game, level: name }: ReviewRequest): Promise<Subject> {
  if (name === undefined) return findInChannel(context, game);
  const level = await findAnyLevel(context, name);
  return orRefuse(context, await findBest(context, level), level);
}

/** It starts from the caller's own moves alone, so it can show nobody else's. It replaces their last review here. */
export async function startReview(context: Context, request: ReviewRequest): Promise<Review> {
  const { store, pool, origin } = context;
  const subject = await findSubject(context, request);
  const level = checkShowable(context, subject.level);
  const [style, last] = await Promise.all([
    loadPreferences(context),
    store.reviews.load(origin),
    checkNotHeld(context, subject.level),
  ]);
  await indexUser(context);

  const isRepeat = last?.level.id === subject.level.id && last.lurd === subject.lurd;
  const input = { level, lurd: subject.lurd, seconds: REVIEW_SECONDS };
  const { saving, optimal, stretches } = isRepeat
    ? last
    : await pool.run('review', input, { owner: origin.scope, urgency: 'now' }).catch(refuseIfUnavailable);
  // A caller who was erased during the search must not be written back.
  if (!(await store.retention.isIndexed(origin))) throw new Refused({ code: 'review-gone' });
  const id = isRepeat ? last.id : newId();
  const review = { ...subject, id, style, saving, optimal, stretches: stretches.slice(0, STRETCHES_KEPT) };
  await store.reviews.save(origin, review);
  return review;
}
