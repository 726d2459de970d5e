// What a player can do in a review.

import type { Review } from '../../model/review.ts';
import type { Context } from '../context.ts';
import { loadDaily, loadToday } from '../daily/puzzles.ts';
import { findStarLimit, loadHelp, markHinted } from '../hints/marks.ts';
import { describeShownSteps } from '../hints/shown-pushes.ts';
import { dailySource, levelKind } from '../levels/level-kinds.ts';
import { loadGame, loadSeatedGames } from '../play/load.ts';
import { makeMove } from '../play/make-move.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { startLevel } from '../play/start.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { queued, retryOnConflict } from '../request-queue.ts';
import { buildReviewView, type ReviewPlace, type ReviewView } from './review-view.ts';

export async function loadReview({ store, origin }: Context, id: string): Promise<Review> {
  const review = await store.reviews.load(origin);
  if (review?.id !== id) throw new Refused({ code: 'review-gone' });
  return review;
}

/** A better way counts as a hint, for the pushes of it that are shown. The mark is written first. */
async function payForBetterWay(context: Context, { review, level, play, better }: ReviewView): Promise<void> {
  if (!better) return;
  const { store, actor } = context;
  await indexUser(context);
  await store.users.markHinted(
    actor.user,
    review.level.id,
    actor.at,
    describeShownSteps(level, play, better.lurd),
  );
  // Their boards of this level must no longer hold out three stars.
  for (const game of await loadSeatedGames(context))
    if (game.setup.level.id === review.level.id) await markHinted(context, game);
}

export interface ShownReview extends ReviewView {
  /** The most stars that the caller can earn, if they have taken help on this level lately. */
  readonly starLimit: number | undefined;
  /** Whether seeing one more push would lower that. */
  readonly isAtLimit: boolean;
}

export async function showReview(context: Context, review: Review, place: ReviewPlace): Promise<ShownReview> {
  const level = context.catalogue.withCurrentPar(review.level);
  const view = buildReviewView({ ...review, level }, place);
  await payForBetterWay(context, view);
  const help = (await loadHelp(context)).get(level.id);
  const starLimit = findStarLimit(context, level, help);
  const afterOneMore = findStarLimit(context, level, help && { ...help, pushes: [...help.pushes, ''] });
  return { ...view, starLimit, isAtLimit: afterOneMore !== starLimit };
}

/** A request may write to a game once, so each further write counts as a request of its own. */
const forWrite = (context: Context, write: number): Context => ({
  ...context,
  origin: { ...context.origin, request: `${context.origin.request}-${write}` },
});

/** Opens the position on the caller's private board. A game of the level that was there is one undo further back. */
export const playOn = queued(
  async (context: Context, id: string, place: ReviewPlace): Promise<StartedGame & { isCopied: boolean }> => {
    const review = await loadReview(context, id);
    const view = buildReviewView(review, place);
    if (view.isEnd) throw new Refused({ code: 'already-won' });
    await payForBetterWay(context, view);
    const day = dailySource(review.level)?.day;
    const level = day ? await loadDaily(context, day, await loadToday(context)) : review.level;
    const started = await startLevel(context, { level, mode: 'private' });

    const ownMoves = view.better ? (review.stretches[view.place.stretch]?.from ?? 0) : view.played.length;
    const moves = [
      'restart',
      { lurd: view.played.slice(0, ownMoves), isCopied: review.isCopied },
      { lurd: view.played.slice(ownMoves), byHint: true },
    ] as const;
    let game = started.view;
    for (const [at, move] of moves.entries()) {
      const step = forWrite(context, at);
      game = await retryOnConflict(async () => makeMove(step, await loadGame(step, game.id), move));
    }
    return { ...started, view: game, isCopied: review.isCopied && ownMoves > 0 && levelKind(level).isRanked };
  },
);
