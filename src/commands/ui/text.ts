import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import type { LocalizationMap } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import { raceSource } from '../../game/levels/level-kinds.ts';
import type { LevelRecord } from '../../model/levels.ts';
import english from '../languages/en.ts';

export type Text = typeof english;

const FOLDER = new URL('../languages/', import.meta.url);

/** Every file in the folder, so that a new language needs no other change. */
export const LANGUAGES: readonly Text[] = await Promise.all(
  readdirSync(FOLDER)
    .filter((file) => extname(file) === extname(import.meta.url) && !file.startsWith('.'))
    .map(async (file) => ((await import(new URL(file, FOLDER).href)) as { default: Text }).default),
);

const BY_LOCALE = new Map<string | undefined, Text>(
  LANGUAGES.flatMap((text) => text.locales.map((locale) => [locale, text] as const)),
);

export const getText = (locale: string | undefined): Text => BY_LOCALE.get(locale) ?? english;

function translations(pick: (text: Text) => string): LocalizationMap {
  const others = LANGUAGES.filter(({ locales }) => !locales.includes('en-US'));
  return Object.fromEntries(others.flatMap((text) => text.locales.map((locale) => [locale, pick(text)])));
}

/** The description of a command or an option, in every language. Names stay English. */
export function localizedDescription(key: keyof Text['commands']) {
  return {
    description: english.commands[key],
    description_localizations: translations((text) => text.commands[key]),
  };
}

export function localizedChoices(values: readonly (keyof Text['choices'])[]) {
  return values.map((value) => ({
    name: english.choices[value],
    name_localizations: translations((text) => text.choices[value]),
    value,
  }));
}

/** Translates a built-in level's title, tip or chapter. Other levels keep their own text. */
export function translateLevelText({ levelText: known }: Text, original: string): string {
  return Object.hasOwn(known, original) ? (known[original] as string) : original;
}

/** A level's name as `start` takes it, in any language. A race's level has none, and is called after the race. */
export const shownLevelName = (level: LevelRecord, { races }: Text): string =>
  raceSource(level) ? races.title : levelName(level);

export const starsText = (stars: number): string => '★'.repeat(stars).padEnd(3, '☆');
