import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { indexEntries } from '../../src/store/key-index.ts';
import { GLOBAL_KEYS, PLACE_KEYS, USER_KEYS } from '../../src/store/key-table.ts';
import { createKeys, serverScope } from '../../src/store/keys.ts';

const keys = createKeys('sokoban');
const SCOPED = Object.entries({ ...PLACE_KEYS, ...USER_KEYS });

test.each(['a:b', '{x}', '', '*'])('%j cannot become part of a key', (text) => {
  expect(() => keys.game(serverScope('1'), text)).toThrow('Not an id');
  expect(() => serverScope(text)).toThrow('Not an id');
});

test.each(SCOPED)('a key of the kind %s is parsed back as that kind', (name, kind) => {
  const placeholders = [...kind.name.matchAll(/<(\w+)>/g)].map(([, placeholder]) => placeholder);
  const ids = placeholders.map((_, at) => `${at + 7}`);
  const parsed = keys.parse(keys[name](name in USER_KEYS ? '5' : 'u:5', ...ids));
  expect([parsed.scope, Object.keys(parsed.ids), Object.values(parsed.ids)]).toEqual([
    'u:5',
    placeholders,
    ids,
  ]);
  expect(parsed.kind).toBe(kind);
});

test("a key that is named after a user, or is a user's own, is deleted with them", () => {
  const kept = SCOPED.filter(([name, kind]) => name in USER_KEYS || kind.name.includes('<user>')).filter(
    ([, { erase }]) => erase !== 'delete' && !erase.by,
  );
  expect(kept).toEqual([]);
});

test('a write to a shared key must say which users it names', () => {
  const game = keys.game('s:1', 'abc');
  expect(() => indexEntries(keys, [game])).toThrow('must say which users it names');
  expect(indexEntries(keys, [{ key: game, users: ['7', 'former-x'] }])).toEqual([
    'sokoban:{s:1}:keys:7',
    game,
  ]);
});

test('every kind of key is in a fixture', () => {
  const stored = readdirSync(new URL('fixtures', import.meta.url)).flatMap((name) =>
    Object.keys(JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'))),
  );
  const isStored = (scope, { name }) =>
    stored.some((key) =>
      new RegExp(
        `^sokoban:\\{${scope}\\}:${name.replace(/<user>/, '\\d+').replace(/<\w+>/g, '[\\w-]+')}$`,
      ).test(key),
    );
  const missing = [
    ...Object.values(GLOBAL_KEYS).filter((kind) => !isStored('global', kind)),
    ...SCOPED.flatMap(([, kind]) => (isStored('[su]:\\d+', kind) ? [] : kind)),
  ];
  expect([isStored('global', { name: 'unheard-of' }), missing]).toEqual([false, []]);
});

test('the storage page lists every kind of key', () => {
  const page = readFileSync(new URL('../../docs/contributors/storage.md', import.meta.url), 'utf8');
  const kinds = [...Object.values(GLOBAL_KEYS), ...SCOPED.map(([, kind]) => kind)];
  expect(kinds.map(({ name }) => name).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
