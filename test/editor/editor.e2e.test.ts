import { expect, test } from 'vitest';
import { printBoard } from '../../src/engine/xsb.ts';
import { hallLevel, UNDECIDABLE, xsb } from '../support/boards.ts';
import {
  channel,
  eventually,
  findButton,
  findMenu,
  isPrivate,
  listLabels,
  person,
} from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

/** The draft as its Text form shows it, with `|` between rows. */
async function draftOf(player, editor) {
  const { data } = await player.tap(editor, 'Text').acknowledged;
  return data.components[0].component.value
    .replace(/\nTitle.*/s, '')
    .replaceAll('\n', '|')
    .replaceAll('-', ' ');
}

async function pasted(player, board) {
  return player.fill(await player.slash('create'), 'Text', { board: xsb(board) });
}

test('a level is drawn, judged, tested and published, and a friend plays it', async () => {
  const player = world.player(person({ name: 'player' }));
  let editor = await player.slash('create');
  expect([isPrivate(editor), editor.attachments[0].filename, findButton(editor, 'Publish').disabled]).toEqual(
    [true, 'draft.png', true],
  );
  editor = await player.choose(editor, 'Box');
  expect(editor.text).toContain('Add a reachable goal for every box');
  editor = await player.settled(await player.choose(await player.play(editor, 'rr'), 'Goal'));
  expect(editor.text).toContain('✅ Solvable in 5 moves');

  const trial = await player.press(editor, 'Test');
  expect([isPrivate(trial), (await player.play(trial, 'drrrr')).text]).toEqual([
    true,
    expect.stringContaining('Your level works!'),
  ]);
  expect((await player.slash('leaderboard')).text).toContain('Nobody has solved');

  const news = await player.fill(editor, 'Publish', { title: 'My first' });
  expect([isPrivate(news), news.text]).toEqual([
    false,
    '🎉 player published a new level!\n**player 1** · My first · Par 5 (proven)',
  ]);
  expect(findButton(news, 'Play').custom_id).toMatch(/^sokoban:open:any:/);
  expect((await player.friend({ name: 'player' }).press(news, 'Play')).text).toContain(
    '**player 1** · My first\n-# by player',
  );
  expect((await player.fill(editor, 'Publish', { title: 'My first' })).text).toContain(
    'already published here as **player 1**',
  );
  expect((await player.fill(editor, 'Publish', { title: 'Mended' })).text).toContain('**player 1** · Mended');
  expect((await player.slash('packs')).text).toContain('1 of 10,000 levels');

  editor = await player.choose(await player.press(editor, 'u'), 'Wall');
  expect((await player.fill(editor, 'Publish')).text).toContain('**player 2**');
  const namesake = player.friend({ name: 'player' });
  expect((await namesake.fill(await pasted(namesake, '#####|#@$.#|#####'), 'Publish')).text).toContain(
    '**player-2 1**',
  );
  expect(listLabels(findMenu(await player.slash('packs')))).toEqual(['player', 'player-2']);
});

test('the verdict stands just above the pad, and the rows of controls keep their shape', async () => {
  const player = world.player();
  const lastBlocks = ({ components }) => [
    components.at(-5).components[0].content.split('\n').at(-1),
    ...components.slice(-4).map((row) => row.components.length),
  ];
  const blank = await player.slash('create');
  expect(lastBlocks(blank)).toEqual(['Move with the arrows, then pick a tile.', 4, 4, 1, 3]);
  const drawing = await player.press(blank, 'Draw');
  expect(lastBlocks(drawing)).toEqual(['Add a box that the player can reach.', 4, 4, 1, 3]);
  const open = await player.settled(await pasted(player, '#####|#@$. |#####'));
  expect(lastBlocks(open)).toEqual(['✅ Solvable in 1 move', 4, 4, 1, 3]);
  expect(open.text).toContain('gap in wall');
});

test('the editor follows a change of language at the next press', async () => {
  const player = world.player(person({ locale: 'en-US' }));
  const editor = await player.slash('create');
  player.person.locale = 'zh-CN';
  expect((await player.press(editor, 'r')).text).toContain('关卡编辑器');
});

test('pieces keep the goal under them, there is one player, and Draw lays a tile at each step', async () => {
  const player = world.player();
  let editor = await pasted(player, '######|#@ . #|#    #|######');
  editor = await player.choose(await player.play(editor, 'rr'), 'Player');
  editor = await player.choose(await player.choose(await player.press(editor, 'r'), 'Box'), 'Goal');
  editor = await player.press(await player.play(editor, 'd'), 'Draw');
  editor = await player.press(await player.play(editor, 'l'), 'Stop');
  editor = await player.press(await player.play(editor, 'lllll'), 'Place');
  expect(await draftOf(player, editor)).toBe('######|#  +*#|.  ..#|######');
});

test('resizing moves the outer wall, and every change can be undone after a restart', async () => {
  const player = world.player();
  let editor = await player.fill(await pasted(player, '#####|#@$.#|#####'), 'Resize', {
    width: '６',
    height: '4',
  });
  expect(await draftOf(player, editor)).toBe('######|#@$. #|#    #|######');
  editor = await player.press(await player.fill(editor, 'Resize', { width: '4' }), 'New');

  await world.restart();
  editor = await player.press(await player.slash('create'), 'undo');
  expect(await draftOf(player, editor)).toBe('####|#@$#|#  #|####');
  editor = await player.press(await player.press(await player.press(editor, 'undo'), 'undo'), 'redo');
  expect(await draftOf(player, editor)).toBe('######|#@$. #|#    #|######');
  expect((await player.friend({ name: 'player' }).slash('create')).text).toContain('9×6\n-# 0 boxes');
});

test('shrinking says what it removed, until the next change', async () => {
  const player = world.player();
  const editor = await pasted(player, '#########|#@$. $*.#|#########');
  const shrunk = await player.settled(await player.fill(editor, 'Resize', { width: '6' }));
  expect(shrunk.text).toContain('Resizing removed 2 boxes, 2 goals.');
  expect((await player.press(shrunk, 'undo')).text).not.toContain('Resizing');
});

test.each([
  ['Resize', { width: '51' }, 'whole numbers from 3 to 50'],
  ['Resize', { height: 'x' }, 'whole numbers from 3 to 50'],
  ['Text', { board: '#####\n#@$x#\n#####' }, /"x" at line 2, column 4.*#@\$x#/s],
  ['Text', { board: xsb('#####|#@$.#|#####||#####|#@$.#|#####') }, 'more than one level'],
  ['Text', { board: '60#|#@$.#|5#' }, 'whole numbers from 3 to 50'],
])('%s with %j is refused, and the draft stays', async (form, fields, cause) => {
  const player = world.player();
  const editor = await pasted(player, '#####|#@ .#|#####');
  expect((await player.fill(editor, form, fields)).text).toMatch(cause);
  expect(await draftOf(player, editor)).toBe('#####|#@ .#|#####');
});

test('pasted text may be in any format, and brings its title and author', async () => {
  const player = world.player();
  const editor = await player.fill(await player.slash('create'), 'Text', {
    board: '```\n5#|#pb.#|5#\nTitle: Coded\nAuthor: Ann\n```',
  });
  expect([editor.text, await draftOf(player, editor)]).toEqual([
    expect.stringContaining('Coded'),
    '#####|#@$.#|#####',
  ]);
});

test('a title and an author last through Text, New and undo, and go with their board', async () => {
  const player = world.player();
  const named = await player.settled(await pasted(player, '#####|#@$.#|#####|Title: Mine|Author: Ann'));
  const emptied = await player.press(await player.settled(await player.fill(named, 'Text')), 'New');
  const editor = await player.settled(await player.press(emptied, 'undo'));
  expect((await player.press(await player.fill(editor, 'Publish'), 'Play')).text).toContain(
    'Mine\n-# by Ann',
  );
  expect((await pasted(player, '######|#@$ .#|######')).text).not.toContain('Mine');
});

test('a board that is no rectangle keeps its walls when it is resized', async () => {
  const player = world.player();
  const editor = await player.fill(await pasted(player, '###|#@###|# $.#|#####'), 'Resize', {
    width: '6',
    height: '5',
  });
  expect(await draftOf(player, editor)).toBe('###   |#@### |# $.# |##### |      ');
});

test('a level with no solution, or none known, cannot be published', async () => {
  const player = world.player();
  const dead = await player.settled(await pasted(player, '######|#$ @ #|#   .#|######'));
  expect([dead.text, findButton(dead, 'Publish').disabled]).toEqual([
    expect.stringContaining('has no solution'),
    true,
  ]);

  const unknown = await player.settled(await player.fill(dead, 'Text', { board: xsb(UNDECIDABLE) }));
  expect((await player.fill(unknown, 'Publish')).text).toContain('Press **Test** and win to prove it');
  expect(await world.redis.keys(`sokoban:{s:${player.channel.guild}}:pack*`)).toEqual([]);
});

test("the author's win proves a level that the solver gave up on", async () => {
  const player = world.player();
  const editor = await player.settled(await pasted(player, '######|#@$ .#|######'));
  const key = `sokoban:{s:${player.channel.guild}}:draft:${player.id}`;
  const { level } = JSON.parse(await world.redis.hget(key, 'verdict'));
  await world.redis.hset(key, 'verdict', JSON.stringify({ level, kind: 'unknown' }));
  expect((await player.fill(editor, 'Publish')).text).toContain('not ready');

  await player.play(await player.press(editor, 'Test'), 'rr');
  expect((await player.fill(editor, 'Publish')).text).toContain('Par 2 (best known)');
});

test('quick presses all count, and one on an outdated second editor only refreshes it', async () => {
  const player = world.player();
  const [old, editor] = [await player.slash('create'), await player.slash('create')];
  world.discord.latency = () => 60;
  await Promise.all([...'rrrd'].map((way) => player.tap(editor, way).acknowledged));
  await eventually(() => expect(player.see(editor).text).toContain('row 4, column 8'));
  expect((await player.press(old, 'Place')).text).toContain('Floor · row 4, column 8');
});

test('where files are forbidden the draft is emoji, and may not outgrow them', async () => {
  const player = world.player().in(channel({ forbidsFiles: true }));
  const editor = await player.fill(await player.slash('create'), 'Resize', { width: '14', height: '14' });
  expect([editor.attachments, editor.text.split('🔲').length]).toEqual([[], 2]);
  const board = printBoard(hallLevel(20, 3)).join('\n');
  expect((await player.fill(editor, 'Text', { board })).text).toContain('too large for emoji');
});

test('a large draft that is opened where files are forbidden shows as text', async () => {
  const player = world.player();
  await player.fill(await player.slash('create'), 'Resize', { width: '50', height: '50' });
  const editor = await player
    .in(channel({ guild: player.channel.guild, forbidsFiles: true }))
    .slash('create');
  expect(editor.text.match(/^#[#@-]{48}#$/gm)).toHaveLength(50);
});
