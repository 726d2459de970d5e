// What a player can do in a review.

import type { Review } from '../../model/review.ts';
import type { Context } from '../context.ts';
import { loadDaily, loadToday } from '../daily/puzzles.ts';
import { findStarLimit, loadHelp, markHinted } from '../hints/marks.ts';
import { describeShownSteps } from '../hints/shown-pushes.ts';
import { dailySource, levelKind } from '../levels/level-kinds.ts';
import { checkNotHeld } from '../play/holds.ts';
import { loadSeatedGames } from '../play/load.ts';
import { makeFurtherMove } from '../play/make-move.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { startAfresh } from '../play/start.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import { buildReviewView, type ReviewPlace, type ReviewView } from './review-view.ts';

/** An event may have begun on its level since it was made. */
export async function loadReview(context: Context, id: string): Promise<Review> {
  const review = await context.store.reviews.load(context.origin);
  if (review?.id !== id) throw new Refused({ code: 'review-gone' });
  await checkNotHeld(context, review.level);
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

/** Opens the position on the caller's private board. A game of the level that was there is one undo further back. */
export const playOn = queued(
  async (context: Context, id: string, place: ReviewPlace): Promise<StartedGame & { isCopied: boolean }> => {
    const review = await loadReview(context, id);
    const view = buildReviewView(review, place);
    if (view.isEnd) throw new Refused({ code: 'already-won' });
    await payForBetterWay(context, view);
    const day = dailySource(review.level)?.day;
    const level = day ? await loadDaily(context, day, await loadToday(context)) : review.level;
    const started = await startAfresh(context, { level });

    const ownMoves = view.better ? (review.stretches[view.place.stretch]?.from ?? 0) : view.played.length;
    const moves = [
      { lurd: view.played.slice(0, ownMoves), isCopied: review.isCopied },
      { lurd: view.played.slice(ownMoves), byHint: true },
    ] as const;
    let game = started.view;
    for (const [at, move] of moves.entries()) game = await makeFurtherMove(context, game.id, move, at + 1);
    return { ...started, view: game, isCopied: review.isCopied && ownMoves > 0 && levelKind(level).isRanked };
  },
);
