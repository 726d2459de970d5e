import { describe, expect, test } from 'vitest';
import { corridor, UNDECIDABLE, xsb } from '../support/boards.ts';
import {
  channel,
  eventually,
  findButton,
  findMenu,
  isPrivate,
  listLabels,
  moves,
  person,
  readStars,
} from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { FORMATS, zip } from '../support/formats.ts';

const world = useWorld();

const UNSOLVABLE = xsb('######|#$ @ #|#   .#|######|');
const MIXED = `Title: Odds and ends\nAuthor: Ada\n\n${corridor(0)}Title: Short\n\n${UNSOLVABLE}Title: Stuck\n\n${xsb('#####|# $.#|#####')}\nTitle: Empty\n\n${corridor(1)}Title: Long\nAuthor: Grace\n`;
const SLOW = `${corridor(0)}\n${`${xsb(UNDECIDABLE)}\n\n`.repeat(200)}`;

const packKeys = (player) => world.redis.keys(`sokoban:{s:${player.channel.guild}}:pack*`);
async function packsOf(player) {
  const menu = findMenu(await player.slash('packs'));
  return menu ? listLabels(menu) : [];
}
const reportOn = async (player, name) => player.choose(await player.slash('packs'), name);
const suggestNames = async (player, typed) =>
  (await player.suggest(typed)).map(({ name }) => name.split(' · ')[0]);
const searching = (player, message) => player.settled(message, /^(?!.*Checking levels)/s);

test('a report names what was refused and why, and the rest is published with titles and authors', async () => {
  const player = world.player(person({ name: 'Lin *Y*' }));
  const report = await player.import('odds.sok', MIXED);
  expect([isPrivate(report), report.text.split('\n')]).toEqual([
    true,
    [
      '**odds** · Odds and ends · by Ada, Grace',
      '-# Imported by Lin \\*Y\\* from odds.sok',
      '2 levels ready · 2 skipped',
      '- Skipped level 2 (Stuck), because the solver proved that it has no solution',
      '- Skipped level 3 (Empty), because the board at line 15 has no player (\\@)',
    ],
  ]);

  await world.restart();
  const friend = player.friend();
  expect((await reportOn(friend, 'odds')).text).toBe(report.text);
  expect((await friend.start('odds 2')).text).toContain('the solver proved that it has no solution');
  expect(await suggestNames(friend, 'odds')).toEqual(['odds 1', 'odds 4']);
  const board = await friend.start('odds 1');
  expect(board.text).toContain('**odds 1** · Short\n-# by Ada · Shared board\n0 moves · ★★★ in 1');

  const won = await friend.play(board, 'r');
  expect([readStars(won), (await friend.slash('leaderboard')).text]).toEqual([
    '★★★',
    expect.stringContaining('Nobody has solved'),
  ]);
  expect((await friend.press(won, 'Next')).text).toContain('**odds 4** · Long\n-# by Grace');
  expect((await friend.slash('levels', { pack: 'odds' })).text).toContain('1 of 2 solved · ★ 3 of 6');
  expect((await player.in(channel()).start('odds 1')).text).toContain('There is no level');
});

test("a report's Levels button opens the picker, and the report's other buttons still work", async () => {
  const player = world.player();
  const report = await player.import('odds.sok', MIXED);
  expect(listLabels(findMenu(await player.press(report, 'Levels')))).toEqual(['1 · Short', '4 · Long']);
  expect((await player.press(report, 'All packs')).text).toMatch(/<\/sokoban import:\d+>/);
});

test('Play leaves the mode to the server', async () => {
  const report = await world.player().import('p.txt', corridor(0));
  expect(findButton(report, 'Play').custom_id).toMatch(/^sokoban:open:any:/);
});

test('any format is told by its content, in a direct message too', async () => {
  const player = world.player().in(channel({ guild: undefined }));
  const file = Buffer.from(`\ufeff${FORMATS.SLC([corridor(2).trim().split('\n')])}`, 'utf16le');
  const report = await player.import('message.txt', file, { name: '我的 · 关卡' });
  expect((await player.press(report, 'Play')).text).toContain('**我的 - 关卡 1**');
});

test('a ZIP is one pack, with a chapter for each file', async () => {
  const player = world.player();
  const file = zip({
    'b/Long.txt': `${corridor(2)}\n${corridor(3)}`,
    'a/Short.xsb': `${corridor(0)}\n${corridor(1)}`,
  });
  const report = await player.import('halls.zip', file);
  expect(report.text).toMatch(/^\*\*halls\*\*.*4 levels ready/s);
  expect(listLabels(findMenu(await player.press(report, 'Levels'), 1)).slice(0, 2)).toEqual([
    'Short',
    'Long',
  ]);
});

test.each([
  ['🎉', '**🎉**'],
  ['Top #️⃣', '**Top \\#\u20e3**'],
])('a pack named %s keeps its heading', async (name, heading) => {
  const report = await world
    .player()
    .import('p.txt', `Collection: 🎉\nAuthor: *️⃣\n\n${corridor(0)}`, { name });
  expect(report.text.split('\n')[0]).toBe(heading);
});

test("jumping to a chapter that begins in the middle of a page shows that chapter's name", async () => {
  const player = world.player();
  const chapters = { 0: 'One', 5: 'Two', 9: 'Three', 14: 'Four' };
  const levels = Array.from(
    { length: 16 },
    (_, at) => `${corridor(at)}${chapters[at] ? `Chapter: ${chapters[at]}\n` : ''}`,
  );
  let picker = await player.press(await player.import('p.txt', levels.join('\n')), 'Levels');
  for (const name of ['Four', 'Two', 'Three', 'One']) {
    picker = await player.choose(picker, name, 1);
    expect(picker.text).toContain(`**p** · ${name}\n`);
  }
  expect((await player.slash('levels', { pack: 'Four' })).text).toContain('**p** · Four\n');
});

test("a pack's name never hides another level", async () => {
  const player = world.player();
  for (const name of ['campaign', 'classics 1', '7', 'random easy 1', 'cl', 'CL'])
    await player.import('x.txt', corridor(3), { name });
  expect(await packsOf(player)).toEqual([
    'campaign-2',
    'classics 1-2',
    '7-2',
    'random easy 1-2',
    'cl',
    'CL-2',
  ]);
  for (const [text, name] of [
    ['7', 'campaign 7'],
    ['camp 2', 'campaign 2'],
    ['classics 1', 'classics 1'],
    ['classics 1-2', 'classics 1-2 1'],
  ])
    expect((await player.start(text)).text).toContain(`**${name}**`);
});

test.each([
  ['just words', 'holds no XSB board'],
  [`${corridor(0)}\n`.repeat(10_001), 'over the limit of 10,000 levels'],
  [corridor(0).padEnd(8 * 2 ** 20 + 1), 'over the limit of 8 MiB'],
  [UNSOLVABLE, '**bad.txt**.\n1 skipped'],
])('file %# adds nothing, and says why', async (text, cause) => {
  const player = world.player();
  expect((await player.import('bad.txt', text)).text).toContain(cause);
  expect(await packKeys(player)).toEqual([]);
});

test('a long report goes on in a file', async () => {
  const report = await world.player().import('many.txt', `${corridor(0)}\n${`${UNSOLVABLE}\n`.repeat(40)}`);
  const lines = world.discord.files.read(report.attachments[0].id).toString().trimEnd().split('\n');
  expect([report.text, lines.length, lines[39]]).toEqual([
    expect.stringContaining('And 36 more'),
    40,
    expect.stringMatching(/^Skipped level 41,/),
  ]);
});

describe('a long import', () => {
  test('shows progress, holds off a second, and can be ended with the rest undecided', async () => {
    const player = world.player();
    const progress = await searching(player, await player.upload('slow.txt', SLOW));
    expect([await packKeys(player), await packsOf(player)]).toEqual([[], []]);
    expect((await player.friend().upload('other.txt', corridor(0))).text).toContain(
      'Another import is running here',
    );
    expect((await player.press(progress, 'Finish now')).text).toMatch(
      /^Finishing the import now|200 unverified/,
    );
    expect((await player.settled(progress)).text).toContain(
      `1 level ready · 200 unverified\nNo solution found yet for: 2–201. Only ${player.name} can`,
    );
  });

  test('can be ended by a moderator, and by no other member', async () => {
    const player = world.player();
    const moderator = player.friend({ isModerator: true });
    const progress = await searching(player, await player.upload('slow.txt', SLOW));
    const seen = await player.friend().slash('packs');
    expect([seen.text, findButton(seen, 'Finish now')]).toEqual([
      expect.stringContaining(`${player.name} is importing a pack`),
      undefined,
    ]);
    await moderator.press(await moderator.slash('packs'), 'Finish now');
    expect((await player.settled(progress)).text).toContain('200 unverified');
  });

  test('outlives its interaction, and can be cancelled from a later one', async () => {
    const player = world.player();
    const progress = await player.upload('slow.txt', SLOW);
    world.skew += 14.5 * 60_000;
    await player.settled(progress, /You can close this|^$/);
    expect(player.see(progress).text).toContain('has stopped updating');
    const later = await player.press(await player.slash('packs'), 'Your last import');
    expect((await player.press(later, 'Cancel')).text).toContain('You cancelled the import');
    expect((await player.import('next.txt', corridor(0))).text).toContain('1 level ready');
    await world.idle();
    expect(await packsOf(player)).toEqual(['next']);
  });

  test('that a restart cuts short leaves no pack, and says so', async () => {
    const player = world.player();
    const progress = await searching(player, await player.upload('slow.txt', SLOW));
    await world.restart();
    expect([player.see(progress).text, await packKeys(player)]).toEqual([
      expect.stringContaining('cut short'),
      [],
    ]);
  });

  test('that loses its lease, as one does whose process died, shows as cut short and adds nothing', async () => {
    const player = world.player();
    const progress = await searching(player, await player.upload('slow.txt', SLOW));
    await world.redis.del(`sokoban:{s:${player.channel.guild}}:import-lease`);
    expect((await player.settled(progress)).text).toContain('cut short');
    await world.idle();
    expect(await packKeys(player)).toEqual([]);
  });
});

describe('with no search', () => {
  const file = `${corridor(1)}Solution: 2r\n\n${corridor(2)}Solution: r\n\n${corridor(3)}`;

  test("a saved solution that replays proves a level, and the uploader's win proves another", async () => {
    await world.restart(undefined, { importSeconds: 0 });
    const player = world.player();
    const friend = player.friend();
    expect((await player.import('p.txt', file)).text).toContain('1 level ready · 2 unverified');
    expect((await friend.start('p 2')).text).toContain('nobody has solved it yet');
    expect((await suggestNames(friend, 'p ')).filter((name) => name.startsWith('p '))).toEqual(['p 1']);
    expect(findButton(await friend.play(await friend.start('p 1'), 'rr'), 'Next')).toBeUndefined();

    const board = await player.start('p 2');
    expect(board.text).toContain('Solve it to publish it');
    expect((await player.play(board, 'rrr')).text).toContain('Everyone here can play this level now');
    expect((await friend.start('p 2', { mode: 'private' })).text).toContain('★★★ in 3');
    expect((await reportOn(friend, 'p')).text).toContain('2 levels ready · 1 unverified');
  });

  test('nobody else can open an undecided level from the board of its uploader', async () => {
    await world.restart(undefined, { importSeconds: 0 });
    const player = world.player();
    const friend = player.friend();
    await player.import('p.txt', corridor(4));
    const offer = await friend.press(await player.start('p 1', { mode: 'solo' }), 'r');
    expect((await friend.press(offer, 'Play my own')).text).toContain('nobody has solved it yet');
  });

  test.each([
    ['the search for its par', 1, () => {}],
    ['a hint', 0, (player, board) => player.hint(board)],
  ])('a level that %s proves unsolvable is no longer unverified', async (_, parSeconds, act) => {
    await world.restart(undefined, { importSeconds: 0, parSeconds });
    const player = world.player();
    expect((await player.import('p.txt', xsb('#########|#@$ $ ..#|#########'))).text).toContain(
      '1 unverified',
    );
    await act(player, await player.start('p 1'));
    await eventually(async () =>
      expect((await reportOn(player, 'p')).text).toContain(
        '1 skipped\n- Skipped level 1, because the solver proved',
      ),
    );
    await world.idle();
    expect(world.warnings.splice(0)).toHaveLength(parSeconds);
  });

  test('the search for its par publishes an undecided level that is played', async () => {
    await world.restart(undefined, { importSeconds: 0, parSeconds: 1 });
    const player = world.player();
    await player.import('p.txt', corridor(4));
    await player.start('p 1');
    await eventually(async () => expect((await reportOn(player, 'p')).text).toContain('1 level ready'));
  });
});

test('the quota is stated, refuses a pack whole, and is freed by a removal', async () => {
  await world.restart(undefined, { serverLevels: 3 });
  const player = world.player();
  const two = `${corridor(0)}\n${corridor(1)}`;
  const report = await player.import('a.txt', two);
  expect((await player.slash('packs')).text).toContain('1 of 100 packs · 2 of 3 levels');
  expect((await player.import('b.txt', two)).text).toContain(
    'That is 2 levels and there is only room for 1 more',
  );
  await player.press(await player.press(report, 'Remove'), 'Remove pack');
  await player.import('b.txt', two);
  expect(await packsOf(player)).toEqual(['b']);

  await world.restart(undefined, { serverLevels: 0 });
  expect((await world.player().import('a.txt', two)).text).toContain('Adding levels is turned off');
  await world.restart();
});

test("a member's packs are limited and a moderator's are not, and the list has pages", async () => {
  const player = world.player();
  const moderator = player.friend({ isModerator: true });
  for (let count = 0; count < 10; count++) await player.import('p.txt', corridor(0));
  expect((await player.import('p.txt', corridor(0))).text).toContain('your limit of 10 packs');
  for (let count = 0; count < 16; count++) await moderator.import('p.txt', corridor(0));
  expect(listLabels(findMenu(await player.press(await player.slash('packs'), 'Next')))).toEqual(['p-26']);
});

test('a report points out boards whose wall has a gap', async () => {
  expect((await world.player().import('p.txt', `${corridor(0)}\n#@$.#\n#   #`)).text).toContain(
    'Gap in the outer wall: 2.',
  );
});

test('only the uploader or a moderator removes a pack, and a game of it goes on', async () => {
  const player = world.player();
  const [friend, moderator] = [player.friend(), player.friend({ isModerator: true })];
  await player.import('gone.txt', `${corridor(2)}\n${corridor(3)}`);
  await friend.play(await friend.start('gone 1'), 'r');
  expect(findButton(await reportOn(friend, 'gone'), 'Remove')).toBeUndefined();

  const question = await moderator.press(await reportOn(moderator, 'gone'), 'Remove');
  moderator.person.isModerator = false;
  expect((await moderator.press(question, 'Remove pack')).text).toContain('or a moderator can remove');
  moderator.person.isModerator = true;
  expect((await moderator.press(question, 'Remove pack')).text).toBe('Removed **gone**.');

  const board = await friend.start('gone 1');
  expect([await packsOf(player), moves(board)]).toEqual([[], 1]);
  const won = await friend.play(board, 'rr');
  expect([readStars(won), findButton(won, 'Next')]).toEqual(['★★★', undefined]);
  expect(won.text).toContain('This pack has been removed');
  expect((await player.slash('packs')).text).toContain('0 of 10,000 levels');
});
