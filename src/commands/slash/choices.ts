// What autocomplete offers.
import { shorten } from '../../game/pack.ts';
import type { Suggestion } from '../../game/suggestions.ts';
import { MAX_OPTION_TEXT, MAX_OPTIONS } from '../ui/message.ts';
import { starsText, type Text, translateLevelText } from '../ui/text.ts';

interface Choice {
  readonly name: string;
  readonly value: string;
}

export const nameChoices = (names: readonly string[]): Choice[] =>
  names.slice(0, MAX_OPTIONS).map((name) => ({ name, value: name }));

function labelOf({ name, title, stars, unfinished }: Suggestion, text: Text): string {
  const parts = [
    name,
    title && translateLevelText(text, title),
    stars > 0 && starsText(stars),
    unfinished && text.suggestion.unfinished(unfinished),
  ];
  return shorten(parts.filter(Boolean).join(' · '), MAX_OPTION_TEXT);
}

export const levelChoices = (suggestions: readonly Suggestion[], text: Text): Choice[] =>
  suggestions.map((suggestion) => ({ name: labelOf(suggestion, text), value: suggestion.value }));
