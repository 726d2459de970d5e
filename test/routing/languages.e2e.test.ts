import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { getText, LANGUAGES } from '../../src/commands/ui/text.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { flatten } from '../../src/playground/stand-in/rules/components.ts';
import { xsb } from '../support/boards.ts';
import { postsIn, pressSilently, shows } from '../support/bot/contests.ts';
import { eventually, findMenu, listLabels, person } from '../support/bot/player.ts';
import { win, winDaily } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';
import { scratch } from '../support/scratch.ts';

const world = useWorld({ packs: { 'p.xsb': xsb('#####|#@$.#|#####||######|#@$$.#|######') } });
const HAN = /\p{Script=Han}/u;

/** The English words of a message, apart from what stays English: commands, pack names and notations. */
function englishIn({ text, components, attachments }) {
  const parts = [...flatten(components).flatMap((part) => [part, ...(part.options ?? [])]), ...attachments];
  const texts = [
    text,
    ...parts.flatMap(({ label, placeholder, description }) => [label, placeholder, description]),
  ];
  const kept =
    /```[^`]+```|`[^`]+`|\/sokoban[ \w:-]+|\*\*(level|board|theme|mode)\*\*|campaign|classics|gallery|daily|UTC|XSB|LURD|WASD/g;
  return (
    texts
      .join('\n')
      .replace(kept, ' ')
      .match(/[a-z]{3,}/gi) ?? []
  );
}

describe.each(['zh-CN', 'zh-TW'])('in %s', (locale) => {
  const { buttons } = getText(locale);

  test('every command, option and choice is described', () => {
    const partsOf = (part) => [part, ...(part.options ?? []).flatMap(partsOf)];
    const parts = world.discord.commands.flatMap(partsOf);
    for (const part of parts) expect(part.description_localizations[locale], part.name).toMatch(HAN);
    for (const { name_localizations, value } of parts.flatMap(({ choices = [] }) => choices))
      expect(name_localizations[locale]).toMatch(new RegExp(`^${value}.*${HAN.source}`, 'u'));
  });

  test('a whole visit shows no English', async () => {
    const player = world.player(person({ locale }));
    const seen = [await player.slash('undo'), await player.slash('help'), await player.slash('levels')];
    for (const name of ['?', '999', 'p 2']) seen.push(await player.start(name));
    const board = await player.start('3', { mode: 'solo' });
    const hint = await player.slash('hint');
    // A slow search is answered with a placeholder first, and then with a message of its own.
    const hinted = await eventually(
      () =>
        player.visitor.messages().find(({ text }) => text.includes('💡')) ??
        Promise.reject(new Error(hint.text)),
    );
    seen.push(board, hinted, await player.slash('move', { moves: '?' }));
    seen.push(await player.slash('move', { moves: '9r' }), await player.slash('export'));
    const first = await player.start('1', { board: 'emoji' });
    const won = await (await player.openForm(first, buttons.type))('右4');
    seen.push(first, won, await player.replayOn(won), await player.slash('leaderboard'));

    for (const message of seen)
      expect([message.text, englishIn(message)]).toEqual([expect.stringMatching(HAN), []]);
    expect((await player.suggest('1'))[0].name).toBe('campaign 1 · 第一推 · ★★★');
  });

  test('nor do the daily puzzle, results, settings and administration', async () => {
    world.setClock('2027-03-01T12:00Z');
    const player = world.player(person({ locale, isModerator: true }));
    const won = await winDaily(player);
    const { daily, challenge } = getText(locale);
    const seen = [
      won,
      await player.press(won, daily.share),
      await player.more(await player.press(won, buttons.tryAgain), daily.solution),
    ];
    seen.push(await player.press(await win(player, '1', 'rrr', 'together'), challenge.matchThis));
    seen.push(await player.slash('move', { moves: 'rrr' }));
    for (const view of ['week', 'daily', 'level']) seen.push(await player.slash('leaderboard', { view }));
    for (const name of ['stats', 'forget']) seen.push(await player.slash(name));
    for (const name of ['show', 'end-game', 'reset-leaderboard']) seen.push(await player.admin(name));
    seen.push(await player.slash('daily', { date: '?' }), await player.admin('timezone', { zone: '?' }));
    for (const message of seen)
      expect([message.text, englishIn(message)]).toEqual([expect.stringMatching(HAN), []]);
  });

  test('nor do a race and an event', async () => {
    const player = world.player(person({ locale, isModerator: true }));
    const friend = player.friend({ locale });
    const { races, events, admin } = getText(locale);
    const lobby = await player.slash('race', { difficulty: 'easy' });
    await pressSilently(friend, lobby, races.buttons.join);
    await pressSilently(friend, lobby, races.buttons.start);
    const seen = [lobby, await shows(player, lobby, '⬜'), await player.slash('hint')];
    for (const racer of [player, friend]) {
      const board = await pressSilently(racer, seen[1], races.buttons.board);
      const more = await racer.openMore(board);
      seen.push(board, more, await racer.press(more, races.buttons.quit));
    }
    seen.push(await shows(player, lobby, races.nobodyFinished));

    seen.push(await player.admin('event-start', { pack: 'campaign', days: '1', levels: '1-2', role: '7' }));
    const board = await player.press(postsIn(player)[0], buttons.play);
    const won = await player.play(board, 'rrr');
    const question = await player.admin('event-end');
    seen.push(board, won, await player.press(won, events.standings), question);
    seen.push(
      await player.settled(await player.press(question, admin.confirm['end-event']), /\*\*/),
      ...postsIn(player),
    );
    expect(postsIn(player)).toHaveLength(2);
    for (const message of seen)
      expect([message.text, englishIn(message)]).toEqual([expect.stringMatching(HAN), []]);
  });

  test('every title, tip and chapter of the built-in levels is translated, and no other', () => {
    const originals = loadCatalogue([], rethrow).levels.flatMap(({ title, tip, chapter }) =>
      [title, tip, chapter].filter(Boolean),
    );
    expect(Object.keys(getText(locale).levelText).sort()).toEqual([...new Set(originals)].sort());
  });
});

test("a board speaks its starter's language to everyone, and a refusal speaks its reader's", async () => {
  const starter = world.player(person({ locale: 'zh-TW' }));
  const friend = starter.friend({ locale: 'zh-CN' });
  const moved = await friend.press(await starter.start('1'), 'r');
  expect([moved.text, listLabels(findMenu(moved))[0]]).toEqual([
    expect.stringContaining('\n1 步 · 3 步內得'),
    'A 往右 1 格',
  ]);
  expect((await friend.start()).text).toContain('\n1 步 · 3 步內得');
  expect((await friend.slash('move', { moves: 'u' })).text).toContain('这里不能向上走');
  expect(englishIn(await starter.friend({ locale: 'fr' }).slash('help'))).toContain('Push');
});

test('no two languages claim one locale', () => {
  const locales = LANGUAGES.flatMap((text) => text.locales);
  expect(locales).toEqual([...new Set(locales)]);
});

test('a new language needs no change to the code, and a missing key fails the type check', () => {
  const copy = scratch();
  for (const path of ['src', 'tsconfig.json', 'package.json'])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const languages = join(copy, 'src/commands/languages');
  const translate = (from, to, change) =>
    writeFileSync(join(languages, to), change(readFileSync(join(languages, from), 'utf8')));
  cpSync(join(languages, 'zh-TW'), join(languages, 'ja'), { recursive: true });
  translate('zh-TW.ts', 'ja.ts', (text) => text.replaceAll('zh-TW', 'ja'));
  translate('ja/play.ts', 'ja/play.ts', (text) => text.replace(/^ +next: .*/m, ''));

  const script =
    "import { localizedDescription } from './src/commands/ui/text.ts'; console.log(Object.keys(localizedDescription('undo').description_localizations).join())";
  expect(
    execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
      cwd: copy,
      encoding: 'utf8',
    }),
  ).toContain('ja,');
  const { stdout } = spawnSync(resolve('node_modules/.bin/tsc'), ['-p', '.'], {
    cwd: copy,
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/ja\/play\.ts.*'next' is missing/);
});
