import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findControl } from '../../src/commands/registry.ts';
import { createControlLookup, handleControls } from '../../src/commands/routing/handlers.ts';
import { defineControls, FIELD } from '../../src/commands/ui/control-id.ts';

/** Every control that some module declares, whether or not the registry lists it. */
const DECLARED = Object.values(import.meta.glob('../../src/commands/*/*.ts', { eager: true }))
  .flatMap((module) => Object.entries(module))
  .filter(([name]) => /^[a-z]+Controls$/.test(name))
  .flatMap(([, table]) => Object.values(table));

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const id = fc.stringMatching(/^[\w-]{1,32}$/);
const user = fc.stringMatching(/^\d{1,32}$/);
const page = fc.nat(999_999_999);
const large = fc.nat(999_999_999_999_999);
const text = fc.string({ unit: fc.constantFrom(...'a1 :-关😀'), minLength: 1 });
const mode = fc.constantFrom('together', 'solo', 'private');
const anyMode = fc.option(mode, { nil: undefined });
const day = fc.nat(40_000).map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));
const view = fc.oneof(
  record({ kind: fc.constantFrom('all', 'week', 'daily') }),
  record({ kind: fc.constant('daily'), day }),
  record({ kind: fc.constant('level'), level: fc.stringMatching(/^[0-9a-f]{20}$/) }),
);
const adminAction = fc.oneof(
  record({ kind: fc.constant('end-game'), channel: user, game: id }),
  record({ kind: fc.constantFrom('remove-pack', 'remove-scores', 'end-event'), target: id }),
  record({ kind: fc.constant('reset') }),
);

const place = record({ stretch: fc.nat(2), isBetter: fc.boolean(), at: fc.nat(100_000) });

/** A control that is not listed here is taken to be on a board. */
const VALUES = {
  open: { mode: anyMode, level: text },
  play: {},
  'play-own': {},
  today: {},
  browse: {},
  'browse-pack': { pack: text },
  'pick-place': { mode: anyMode, pack: text },
  levels: { mode: anyMode, page, pack: text },
  'pick-level': { mode: anyMode },
  'pick-pack': { mode: anyMode },
  'pick-chapter': { mode: anyMode, pack: text },
  edit: { action: fc.constantFrom('left', 'tile', 'size', 'sized', 'publish', 'published'), revision: large },
  packs: { page },
  'pick-report': {},
  pack: { action: fc.constantFrom('show', 'ask', 'remove'), pack: id },
  import: { action: fc.constantFrom('show', 'finish', 'cancel', 'halt'), id },
  ranks: { page, viewer: user, view },
  view: { viewer: user, view },
  beat: { challenge: id },
  'beat-record': { level: id },
  remind: {},
  'event-play': { event: id },
  'event-standings': { event: id },
  'event-results': { event: id },
  'event-ranks': { page, viewer: user },
  ...Object.fromEntries(
    ['join', 'leave', 'start', 'board', 'quit'].map((name) => [`race-${name}`, { race: id }]),
  ),
  rematch: { race: id, difficulty: fc.constantFrom('easy', 'expert') },
  share: { day },
  solution: { day },
  'set-board': {},
  'set-theme': {},
  review: { game: id },
  ...Object.fromEntries(
    ['stretch', 'better', 'earlier', 'later', 'jump', 'play'].map((name) => [
      `review-${name}`,
      { review: id, place },
    ]),
  ),
  cancel: {},
  forget: { askedAt: large },
  admin: { askedAt: large, action: adminAction },
};

test('the declared controls are found', () => {
  expect(DECLARED.map(({ name }) => name)).toEqual(expect.arrayContaining(['up', ...Object.keys(VALUES)]));
});

test.each(DECLARED)('an id of $name leads to its handler, with the same values', (control) => {
  fc.assert(
    fc.property(record(VALUES[control.name] ?? { game: id, revision: large }), (values) => {
      const found = findControl(control.id(values));
      expect(found?.route.control).toBe(control);
      expect(found.values).toEqual(values);
    }),
    { seed: 1 },
  );
});

test.each([
  ['ranks:2:17', { page: 2, viewer: '17', view: { kind: 'all' } }],
  ['ranks:2:17:2027-01-31', { page: 2, viewer: '17', view: { kind: 'daily', day: '2027-01-31' } }],
  ['view:17:all', { viewer: '17', view: { kind: 'all' } }],
  ['levels:any:3:a:b: c:', { mode: undefined, page: 3, pack: 'a:b: c:' }],
  ['admin:5:end-game:17:g-1', { askedAt: 5, action: { kind: 'end-game', channel: '17', game: 'g-1' } }],
])('sokoban:%s keeps its text and meaning', (text, values) => {
  const found = findControl(`sokoban:${text}`);
  expect(found.values).toEqual(values);
  expect(found.route.control.id(values)).toBe(`sokoban:${text}`);
});

test.each([
  ...['', 'sokoban', 'sokoban:', 'other:up:g:1', 'sokoban:constructor', 'sokoban:hint-all:g:1'],
  ...['up', 'up:g', 'up:g:', 'up::1', 'up:g:-1', 'up:g:1:2', 'up:g!:1', `up:${'g'.repeat(33)}:1`]
    .concat(['open:all:1', 'open:solo:', 'open:solo:a\nb', 'pick-level:all', 'pick-report:', 'edit:fly:1'])
    .concat(['ranks:1:me', 'ranks:1:17:', 'ranks:1:17:year', 'view:17', 'share:2027-02-30', 'share:20270131'])
    .concat(['admin:5', 'admin:5:end-game:17', 'admin:5:remove-pack', 'admin:x:reset', 'forget:soon'])
    .map((text) => `sokoban:${text}`),
])('%j is unknown', (text) => {
  expect(findControl(text)).toBeUndefined();
});

test('two controls with one name are refused at once', () => {
  const routes = [{}, { page: FIELD.page }].flatMap((fields) =>
    handleControls(defineControls({ twin: fields }), { twin: async () => {} }),
  );
  expect(() => createControlLookup(routes)).toThrow('Two controls are named twin.');
});
