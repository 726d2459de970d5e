/** A `Key: value` line, with its key in lower case. */
export type NoteField = readonly [key: string, value: string];

/** Only known keys count, since a title such as `Level 1: Intro` has the same shape. */
const KEYS = [
  'title|author|copyright|collection|chapter|tip|solution|snapshot|proven',
  'comment|description|notes?|date[ a-z]{0,20}|e-?mail|id|web ?site|homepage|url',
  'width|height|size|boxes|moves|pushes|par|rating|licen[sc]e|source|version|created|modified',
  'solver|optimi[sz]er|optimality|time|difficulty|view|best|record|todo|fixme|(?:box|goal)order',
];
const SYNONYMS: Readonly<Record<string, string>> = {
  name: 'title',
  标题: 'title',
  標題: 'title',
  by: 'author',
  作者: 'author',
  set: 'collection',
  ...Object.fromEntries(['titel', 'titre', 'título', 'название', 'タイトル'].map((key) => [key, 'title'])),
  ...Object.fromEntries(
    ['autor', 'autore', 'auteur', 'автор', '作成', '作成者'].map((key) => [key, 'author']),
  ),
};
const FIELD = new RegExp(`^(${[...KEYS, ...Object.keys(SYNONYMS)].join('|')})\\s*[:：](.*)$`, 'is');
const JSON_FIELD = /^["']?(name|title|author|solution)["']?\s*:\s*(["'])(.*)\2,?$/i;
const YAML_BOARD = /^(?:- )?\w{1,40}: \|[-+\d]{0,2}$/;

/** Some formats write a note's key with no colon. Of the words that could begin a title, only capitals count. */
const BARE_KEY =
  /^@?([Aa]uthor|AUTHOR|[Cc]opyright|COPYRIGHT|COMMENT|DESCRIPTION|DATE|E-?MAIL|TITLE)\s+(?![\s:：])/;

export const isFreeText = (line: string): boolean => !FIELD.test(line);
export const isTitle = ([key]: NoteField): boolean => key === 'title';

export function parseFields(lines: readonly string[]): NoteField[] {
  return lines.flatMap((line): NoteField[] => {
    const [, name = '', value = ''] = FIELD.exec(line) ?? [];
    const key = name.toLowerCase();
    return value.trim() ? [[SYNONYMS[key] ?? key, value.trim()]] : [];
  });
}

/** A dash begins the next level's fields. */
function normaliseYaml(line: string): string[] {
  const field = line.replace(/^- /, '').replace(/: (["'])(.*)\1$/, ': $2');
  return line.startsWith('- ') ? ['', field] : [field];
}

/** Turns `by Ann` and `AUTHOR Ann` into fields, and objects in source code into paragraphs of fields. */
export function normaliseFields(lines: readonly string[]): string[] {
  if (YAML_BOARD.test(lines.at(-1) ?? '')) return lines.slice(0, -1).flatMap(normaliseYaml);
  const isCode =
    lines.some((line) => /^[{}][,{ ]*$/.test(line)) && lines.some((line) => JSON_FIELD.test(line));
  if (!isCode)
    return lines.map((line) => line.replace(/^by (?=\p{Lu}.{0,40}$)/u, 'Author: ').replace(BARE_KEY, '$1: '));
  return lines.flatMap((line) => {
    const [, key, , value] = JSON_FIELD.exec(line) ?? [];
    if (key) return [`${key}: ${value}`];
    return /^[{}]/.test(line) ? [''] : [];
  });
}
