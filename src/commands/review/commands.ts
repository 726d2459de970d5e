import { suggestSolvedLevels } from '../../game/levels/suggestions.ts';
import { loadReview, playOn, showReview } from '../../game/review/actions.ts';
import { type ReviewPlace, stretchPlace } from '../../game/review/review-view.ts';
import { type ReviewRequest, startReview } from '../../game/review/start-review.ts';
import { sendBoard } from '../play/show-board.ts';
import {
  type ControlHandler,
  handleControls,
  replaceMessage,
  type Subcommand,
  sendReply,
} from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { Layout } from '../ui/message.ts';
import { levelChoices, option, readSuggested } from '../ui/options.ts';
import { reviewControls } from './controls.ts';
import { reviewMessage } from './review-message.ts';

async function openReview(request: Request, wanted: ReviewRequest): Promise<Layout> {
  const started = await startReview(request, wanted);
  return reviewMessage(await showReview(request, started, stretchPlace(started)), request);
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
  review: async (event, { game }) => sendReply(event, await openReview(event.request, { game })),
  'review-stretch': showPlace,
  'review-better': showPlace,
  'review-earlier': showPlace,
  'review-later': showPlace,
  'review-jump': (event, { review: id, place }) =>
    showPlace(event, { review: id, place: { ...place, isBetter: false, at: Number(event.value) || 0 } }),
  'review-play': async (event, { review: id, place }) =>
    sendBoard(event, await playOn(event.request, id, place)),
});
