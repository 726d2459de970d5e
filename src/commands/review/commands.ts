import { setTimeout as sleep } from 'node:timers/promises';
import { suggestSolvedLevels } from '../../game/levels/suggestions.ts';
import { Refused } from '../../game/refusal.ts';
import { loadReview, playOn, showReview } from '../../game/review/actions.ts';
import { type ReviewPlace, stretchPlace } from '../../game/review/review-view.ts';
import { type ReviewRequest, startReview } from '../../game/review/start-review.ts';
import { sendBoard } from '../play/show-board.ts';
import { failureMessage } from '../routing/failure-message.ts';
import {
  type ControlHandler,
  handleControls,
  replaceMessage,
  type Subcommand,
  sendReply,
} from '../routing/handlers.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { Layout } from '../ui/message.ts';
import { levelChoices, option, readSuggested } from '../ui/options.ts';
import { reviewControls } from './controls.ts';
import { reviewMessage } from './review-message.ts';

const ANNOUNCE_AFTER_MS = 1000;

async function openReview(request: Request, wanted: ReviewRequest): Promise<Layout> {
  const started = await startReview(request, wanted);
  return reviewMessage(await showReview(request, started, stretchPlace(started)), request);
}

/** A pressed button shows nothing while it waits, so a long search is announced first. */
async function announceReview(request: Request, game: string): Promise<Reply> {
  const opening = openReview(request, { game });
  const nextEdit = (): Promise<Reply> =>
    opening.catch((error: unknown) => {
      if (!(error instanceof Refused)) request.onError(error);
      return failureMessage(error, request);
    });
  const notice = { content: request.text.review.searching, isPrivate: true, nextEdit };
  return Promise.race([opening, sleep(ANNOUNCE_AFTER_MS, notice, { ref: false })]);
}

export const review: Subcommand = {
  name: 'review',
  options: [option('String', 'level', 'reviewLevel', { autocomplete: true })],
  run: (request, options) => openReview(request, { level: readSuggested(options, 'level') }),
  suggest: async (request, options) =>
    levelChoices(await suggestSolvedLevels(request, options.getFocused(), MAX_OPTIONS), request.text),
};

const showPlace: ControlHandler<{ review: string; place: ReviewPlace }> = (event, { review: id, place }) =>
  replaceMessage(event, async (request) =>
    reviewMessage(await showReview(request, await loadReview(request, id), place), request),
  );

export const handlers = handleControls(reviewControls, {
  review: async (event, { game }) => sendReply(event, await announceReview(event.request, game)),
  'review-stretch': showPlace,
  'review-better': showPlace,
  'review-earlier': showPlace,
  'review-later': showPlace,
  'review-jump': (event, { review: id, place }) =>
    showPlace(event, { review: id, place: { ...place, isBetter: false, at: Number(event.value) || 0 } }),
  'review-play': async (event, { review: id, place }) =>
    sendBoard(event, await playOn(event.request, id, place)),
});
