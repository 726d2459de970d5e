import { ButtonStyle } from 'discord.js';
import {
  listPushEnds,
  type ReviewPlace,
  type ReviewView,
  stretchPlace,
} from '../../game/review/review-view.ts';
import { type ActionRow, type Button, button, buttonRow, MAX_OPTIONS, menu, row } from '../ui/components.ts';
import { defineControls, FIELD, type IdField } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

/** Stepping through fewer pushes than this needs no menu. */
const MIN_PUSHES_FOR_MENU = 40;

const place: IdField<ReviewPlace> = {
  pattern: /\d[ob]\d{1,6}/,
  parse: (text) => ({ stretch: Number(text[0]), isBetter: text[1] === 'b', at: Number(text.slice(2)) }),
  format: ({ stretch, isBetter, at }) => `${stretch}${isBetter ? 'b' : 'o'}${at}`,
};
const PLACE_FIELDS = { review: FIELD.id, place };

export const reviewControls = defineControls({
  /** Review, on a won board. */
  review: { game: FIELD.id },
  // These four all show a place. The ids on one message must differ, even where their places are the same.
  'review-stretch': PLACE_FIELDS,
  'review-better': PLACE_FIELDS,
  'review-earlier': PLACE_FIELDS,
  'review-later': PLACE_FIELDS,
  /** A menu whose values are move counts. */
  'review-jump': PLACE_FIELDS,
  'review-play': PLACE_FIELDS,
});

export const reviewButton = (game: string, text: Text): Button =>
  button(reviewControls.review.id({ game }), { label: text.review.button });

function jumpRow({ review, place }: ReviewView, { review: words }: Text): ActionRow[] {
  const ends = [0, ...listPushEnds(review.lurd)];
  const last = ends.length - 1;
  if (last < MIN_PUSHES_FOR_MENU) return [];
  const count = Math.min(ends.length, MAX_OPTIONS);
  const options = Array.from({ length: count }, (_, index) => {
    const push = Math.round((index * last) / (count - 1));
    return { value: String(ends[push]), label: words.afterPush(push, last) };
  });
  return [row(menu(reviewControls['review-jump'].id({ review: review.id, place }), words.jump, options))];
}

/** The rows are the same at every place of a review, so that ◀️ and ▶️ never move. */
export function reviewRows(view: ReviewView, text: Text): ActionRow[] {
  const { review, place, opened, previous, next, isEnd } = view;
  const id = (name: Exclude<keyof typeof reviewControls, 'review'>, to: ReviewPlace) =>
    reviewControls[name].id({ review: review.id, place: to });
  const stretches = review.stretches.map((_, index) =>
    button(id('review-stretch', stretchPlace(review, index)), {
      label: String(index + 1),
      style: index === place.stretch ? ButtonStyle.Primary : undefined,
    }),
  );
  const better = button(id('review-better', { ...stretchPlace(review, place.stretch), isBetter: true }), {
    emoji: '💡',
    disabled: place.isBetter && opened !== undefined,
  });
  return [
    ...buttonRow(...stretches, stretches.length > 0 && better),
    row(
      button(id('review-earlier', { ...place, at: previous ?? 0 }), {
        emoji: '◀️',
        disabled: previous === undefined,
      }),
      button(id('review-later', { ...place, at: next ?? 0 }), { emoji: '▶️', disabled: next === undefined }),
      button(id('review-play', place), {
        label: text.review.playOn,
        style: ButtonStyle.Success,
        disabled: isEnd,
      }),
    ),
    ...jumpRow(view, text),
  ];
}
