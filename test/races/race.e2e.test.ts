import { afterEach, describe, expect, test } from 'vitest';
import { Cleanup } from '../../src/cli/server/cleanup.ts';
import { pressSilently, raceBoards, shows, solveRace, startRace } from '../support/bot/contests.ts';
import { channel, eventually, findButton, isPrivate, moves } from '../support/bot/player.ts';
import { forget, manager, ranks, readStats } from '../support/bot/results.ts';
import { rethrow, useWorld } from '../support/bot/world.ts';
import { dump, keysNaming } from '../support/redis/dump.ts';

const world = useWorld({ settings: { randomStock: 0 } });
const MINUTE = 60_000;

const openRaces = async () =>
  (await world.redis.zrange('sokoban:{global}:due-posts', 0, -1)).filter((task) => task.includes(' race '));

/** Each test's races run out of time, so that none is still followed during the next. */
afterEach(async () => {
  world.discord.latency = undefined;
  world.discord.injectError = undefined;
  world.skew += 10 * MINUTE;
  await world.catchUp();
  await eventually(async () => expect(await openRaces()).toEqual([]));
});

function racers(count, where) {
  const host = manager(world, where);
  return [host, ...Array.from({ length: count - 1 }, () => host.friend())];
}

const finish = (racer, solution) => racer.slash('move', { moves: solution });
const order = ({ text }) =>
  [...text.matchAll(/^[🥇🥈🥉] p(\d+) · \d+:\d\d\.\d · \d+ moves$/gmu)].map(([, id]) => id);
const racesWon = async (player) => Number(/(\d+) races? won/.exec(await readStats(player))?.[1] ?? 0);

/** Sends a command that Discord has stamped, and delivers it only when the result is called. */
function delayed(racer, solution) {
  world.discord.application.endpointUrl = 'held';
  const interaction = racer.visitor.command('sokoban move', { moves: solution });
  world.discord.application.endpointUrl = undefined;
  return () => {
    world.discord.interactions.deliver(interaction);
    return racer.answer(interaction);
  };
}

test.each([
  ['a server', {}],
  ['a server without the bot', { lacksBot: true }],
  ['a group chat', { guild: undefined, lacksBot: true }],
])('in %s, two race to the finish and a rematch, and no channel is touched', async (_, place) => {
  const [ann, ben] = racers(2, channel(place));
  world.exchanges.length = 0;
  const { message, boards, solution } = await startRace(world.redis, [ann, ben]);
  expect([isPrivate(message), boards.map(isPrivate), boards.map(moves)]).toEqual([
    false,
    [true, true],
    [0, 0],
  ]);
  expect(boards[0].attachments[0].description).toBe(boards[1].attachments[0].description);

  const won = await ben.type(boards[1], solution);
  await shows(ben, won, /🥇 You finished first, in \*\*0:/);
  expect((await shows(ann, message, '🥇')).attachments).toEqual([]);
  expect((await ben.press(won, 'Rematch')).text).toContain('Others are still racing');
  await finish(ann, solution);
  const result = await shows(ann, message, `${ben.name} wins the race!`);
  expect([order(result), result.attachments.map(({ filename }) => filename)]).toEqual([
    [ben.id, ann.id],
    ['replay.gif'],
  ]);
  expect([await racesWon(ben), await racesWon(ann), await ranks(ann)]).toEqual([1, 0, []]);

  const [one, other] = await Promise.all([ann.press(result, 'Rematch'), ben.press(won, 'Rematch')]);
  const lobby = [one, other].find((answer) => !isPrivate(answer));
  expect([one, other].map(isPrivate).sort()).toEqual([false, true]);
  await shows(ann, lobby, /Race · Easy.*Racers: 2 of 10/s);
  await pressSilently(ben, lobby, 'Start');
  await eventually(() => expect([ann, ben].map((racer) => moves(raceBoards(racer).at(-1)))).toEqual([0, 0]));
  expect(await solveRace(world.redis, ann, await shows(ann, lobby, 'Ends'))).not.toBe(solution);
  expect(ann.see(message)).toBe(result);
  expect(world.exchanges.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});

describe('the lobby', () => {
  test('takes 2 to 10 racers, and only they can start it', async () => {
    const [host, ...others] = racers(12);
    const lobby = await host.slash('race', { difficulty: 'easy' });
    expect((await pressSilently(host, lobby, 'Start')).text).toContain('needs two players');
    expect((await pressSilently(host, lobby, 'Join')).text).toContain('already in');
    const refusals = await Promise.all(others.map((racer) => pressSilently(racer, lobby, 'Join')));
    expect(refusals.flatMap((refusal) => refusal?.text ?? [])).toEqual(
      Array(2).fill('That race is full, with 10 racers.'),
    );
    await shows(host, lobby, 'Racers: 10 of 10');

    const left = others[refusals.findIndex(Boolean)];
    expect((await pressSilently(left, lobby, 'Start')).text).toContain('have not joined');
    const before = host.see(lobby);
    await pressSilently(host, lobby, 'Leave');
    await pressSilently(others[refusals.indexOf(undefined)], lobby, 'Start');
    await eventually(() => expect(others.flatMap(raceBoards)).toHaveLength(9));
    expect([(await pressSilently(host, before, 'Join')).text, raceBoards(host)]).toEqual([
      'That race has already started.',
      [],
    ]);
  });

  test('closes after 10 minutes, or when everyone has left, and offers a new race', async () => {
    const [host] = racers(1);
    const [left, moved] = [await host.slash('race'), await host.in(channel()).slash('race')];
    await pressSilently(host, left, 'Leave');
    await shows(host, left, 'did not start');
    expect(host.see(moved)).toBe(moved);
    const stale = await host.slash('race');
    world.skew += 10 * MINUTE;
    expect((await host.press(await shows(host, stale, 'did not start'), 'New race')).text).toContain(
      'Race · Medium',
    );
    expect((await pressSilently(host.friend(), stale, 'Join')).text).toBe('That race is over.');
  });

  test('is left for another in the same channel, and none is joined during a race', async () => {
    const [ann, ben, cy] = racers(3);
    const first = await ann.slash('race');
    await pressSilently(cy, first, 'Join');
    await startRace(world.redis, [ann, ben]);
    await shows(cy, first, `Racers: 1 of 10**\n• ${cy.name}`);
    for (const refusal of [await ann.slash('race'), await pressSilently(ben, first, 'Join')])
      expect(refusal.text).toContain('You are in a race in this channel');
  });

  test('is refused in a direct message', async () => {
    expect((await world.player(undefined, channel({ guild: undefined })).slash('race')).text).toContain(
      'needs rivals',
    );
  });

  test('keeps no usable token in Redis, and none at all after the race', async () => {
    const [ann, ben] = racers(2);
    const opening = ann.visitor.command('sokoban race', { difficulty: 'easy' });
    const joining = ben.tap(await ann.answer(opening), 'Join');
    await shows(ann, await ann.answer(opening), 'Racers: 2');
    const stored = async () => JSON.stringify(await dump(world.redis, `*${ann.channel.guild}*:race:*`));
    expect(await stored()).toContain(`token:${ben.id}`);
    for (const { token } of [opening, joining]) expect(await stored()).not.toContain(token);
    world.skew += 10 * MINUTE;
    await eventually(async () => expect(await stored()).not.toContain('token'));
  });
});

test('a racer gets no hint, solution, review or export, and nothing that names the seed, until the race is over', async () => {
  const [ann, ben] = racers(2);
  const { message, boards, solution } = await startRace(world.redis, [ann, ben]);
  const [board] = boards;
  const more = await ann.openMore(board);
  expect([
    findButton(board, 'Hint').disabled,
    findButton(more, 'Show solution'),
    findButton(more, 'Skip'),
  ]).toEqual([true, undefined, undefined]);
  expect(JSON.stringify([board.text, board.attachments[0].description, message.text])).not.toContain(
    'random',
  );

  const suffix = findButton(board, 'u').custom_id.replace('sokoban:up:', '');
  const won = await finish(ben, solution);
  for (const refusal of [
    await ann.slash('hint'),
    await ann.slash('export'),
    await ann.forge(`sokoban:hint-way:${suffix}`),
    await ann.forge(`sokoban:more-solution:${suffix}`),
    await ben.slash('review'),
    await ben.slash('export'),
  ])
    expect(refusal.text).toContain('until the race ends');
  const file = world.discord.files.read((await ben.slash('forget')).attachments[0].id).toString();
  expect([file.includes(solution), file.includes('####'), file.includes('held back until')]).toEqual([
    false,
    false,
    true,
  ]);
  expect((await shows(ben, won, 'first')).attachments[0].filename).toBe('board.png');

  await ann.press(more, 'Give up');
  expect((await shows(ann, message, 'wins the race')).text).toContain(`${ann.name} · gave up`);
  expect((await ben.slash('export')).text).toContain(solution);
  expect((await finish(ann, solution)).text).toContain('has no place');
});

test('help on a copy of the level in the editor costs the place', async () => {
  const [ann, ben] = racers(2);
  const { message, solution } = await startRace(world.redis, [ann, ben]);
  const [key] = await world.redis.keys(`*${ann.channel.guild}*:race:*`);
  const board = JSON.parse(await world.redis.hget(key, 'level')).rows.join('\n');
  const editor = await ann.settled(await ann.fill(await ann.slash('create'), 'Text', { board }));
  await ann.hint(await ann.press(editor, 'Test'));
  await pressSilently(ann, message, 'My board');
  expect((await finish(ann, solution)).text).toContain('You had help');
  await finish(ben, solution);
  expect(order(await shows(ann, message, '🥇'))).toEqual([ben.id]);
});

test("a racer's board says how the best rival is doing, and offers no way back to an older game", async () => {
  const [ann, ben] = racers(2);
  await ann.play(await ann.start('2', { mode: 'private' }), 'u');
  const { message, boards, solution } = await startRace(world.redis, [ann, ben]);
  expect([boards[0].text.includes('Go!'), findButton(boards[0], 'Resume')]).toEqual([true, undefined]);
  await finish(ben, solution);
  await shows(ann, message, '🥇');
  expect((await ann.press(boards[0], solution[0].toLowerCase())).text).toMatch(/🏁 p\d+… is done · Ends/);
  expect((await ben.slash('restart')).text).toContain('Your race is over');
});

test('the public message follows the boxes, and one edit never comes sooner than the interval after another', async () => {
  await world.restart(undefined, { raceEditMs: 400 });
  const players = racers(4);
  const edits = [];
  const onChange = (message) =>
    !isPrivate(message) &&
    message.edits > 0 &&
    message.cause.place.channel.id === players[0].channel.id &&
    edits.push(performance.now());
  world.discord.messages.on('change', onChange);
  const { message, solution } = await startRace(world.redis, players);
  const almost = await finish(players[2], solution.slice(0, -1));
  const [, placed, boxes] = /(\d+) of (\d+) boxes on goals/.exec(almost.attachments[0].description);
  await shows(
    players[0],
    message,
    new RegExp(`Easy\n(🟩){${placed}}⬜+ ${players[2].name} · ${placed}/${boxes}`),
  );
  await finish(players[2], solution.at(-1).toLowerCase().replace('d', 'down'));
  for (const racer of [players[0], players[1], players[3]]) await finish(racer, solution);
  await shows(players[0], message, 'wins the race');
  world.discord.messages.off('change', onChange);
  await world.restart();
  expect(edits.length).toBeGreaterThan(2);
  expect(Math.min(...edits.slice(1).map((at, index) => at - edits[index]))).toBeGreaterThanOrEqual(400);
});

describe('the order', () => {
  test('is that in which Discord stamped the wins, not that in which they arrive', async () => {
    const [ann, ben] = racers(2);
    const { message, solution } = await startRace(world.redis, [ann, ben]);
    const deliver = delayed(ann, solution);
    await finish(ben, solution);
    await deliver();
    expect(order(await shows(ann, message, 'wins the race'))).toEqual([ann.id, ben.id]);
    expect([await racesWon(ann), await racesWon(ben)]).toEqual([1, 0]);
  });

  test('has exactly one first of wins at once', async () => {
    const players = racers(3);
    const { message, solution } = await startRace(world.redis, players);
    await Promise.all(players.map((racer) => finish(racer, solution)));
    expect(order(await shows(players[0], message, 'wins the race'))).toEqual(players.map(({ id }) => id));
    expect(await Promise.all(players.map(racesWon))).toEqual([1, 0, 0]);
  });

  test('is not changed by undo and a second win, or by a win just past the deadline', async () => {
    const [ann, ben, cy] = racers(3);
    const { message, boards, solution } = await startRace(world.redis, [ann, ben, cy]);
    const [time] = /\d+:\d\d\.\d/.exec((await finish(ann, solution)).text);
    const key = (await world.redis.keys(`*${ann.channel.guild}*:race:*`))[0];
    const { endsAt } = JSON.parse(await world.redis.hget(key, 'level')).source;
    world.setClock(endsAt - 30_000);
    await finish(ben, solution);
    expect((await ann.press(await ann.slash('undo'), 'redo')).text).toContain(time);
    world.setClock(endsAt + 1);
    expect((await cy.type(boards[2], solution)).text).toContain('has no place');
    expect(order(await shows(ann, message, 'wins the race'))).toEqual([ann.id, ben.id]);
  });
});

test('after 10 minutes it ends with nobody, and a bare start leaves its board behind', async () => {
  const [ann, ben] = racers(2);
  await ann.play(await ann.start('2', { mode: 'private' }), 'u');
  const { message } = await startRace(world.redis, [ann, ben]);
  expect((await ann.start()).text).toContain('**Race**');
  world.skew += 10 * MINUTE;
  const result = await shows(ann, message, 'Nobody finished');
  expect([result.attachments, findButton(result, 'Rematch').label, await racesWon(ann)]).toEqual([
    [],
    'Rematch',
    0,
  ]);
  expect((await ann.start()).text).toContain('**campaign 1**');
  expect(moves(await ann.start('2', { mode: 'private' }))).toBe(1);
});

test('My board brings back a board that was dismissed or replaced, with its moves', async () => {
  const [ann, ben] = racers(2);
  const { message, solution } = await startRace(world.redis, [ann, ben]);
  await finish(ann, solution.slice(0, 3).toLowerCase());
  await ann.start('2', { mode: 'private' });
  expect(moves(await pressSilently(ann, message, 'My board'))).toBe(3);
  expect((await pressSilently(ann.friend(), message, 'My board')).text).toContain('already started');
});

describe('a restart', () => {
  test('loses neither a lobby nor a race, with no access to the channel', async () => {
    const [ann, ben] = racers(2, channel({ lacksBot: true }));
    const lobby = await ann.slash('race', { difficulty: 'easy' });
    await pressSilently(ben, lobby, 'Join');
    await world.restart();
    await pressSilently(ann, lobby, 'Start');
    const solution = await solveRace(world.redis, ann, await shows(ann, lobby, 'Ends'));
    await finish(ben, solution);
    await world.stop();
    world.skew += 10 * MINUTE;
    await world.restart();
    expect(order(await shows(ann, lobby, 'wins the race'))).toEqual([ben.id]);
    expect([await racesWon(ben), raceBoards(ann).length]).toEqual([1, 1]);
  });

  test.each([
    ['through the channel', {}],
    ['at the next press, where the bot has no channel', { lacksBot: true }],
  ])('after the token has expired shows the result %s', async (_, place) => {
    const [ann, ben] = racers(2, channel(place));
    const { message, solution } = await startRace(world.redis, [ann, ben]);
    await finish(ben, solution);
    await world.stop();
    world.skew += 60 * MINUTE;
    world.discordSkew += 60 * MINUTE;
    await world.restart();
    await eventually(async () => expect(await racesWon(ben)).toBe(1));
    await eventually(async () => expect(await openRaces()).toEqual([]));
    if (place.lacksBot)
      expect((await pressSilently(ann, message, 'My board')).text).toBe('That race is over.');
    expect((await shows(ann, message, 'wins the race')).attachments).toHaveLength(1);
  });
});

test('a second process sends no second board, and counts no second win', async () => {
  const [ann, ben] = racers(2);
  const lobby = await ann.slash('race', { difficulty: 'easy' });
  await pressSilently(ben, lobby, 'Join');
  const cleanup = new Cleanup();
  await (await world.startProcess(cleanup)).scheduler.catchUp();
  await pressSilently(ann, lobby, 'Start');
  const message = await shows(ann, lobby, 'Ends');
  const solution = await solveRace(world.redis, ann, message);
  expect([ann, ben].map((racer) => raceBoards(racer).length)).toEqual([1, 1]);
  for (const racer of [ann, ben]) await finish(racer, solution);
  await shows(ann, lobby, 'wins the race');
  await cleanup.run(rethrow);
  expect(await racesWon(ann)).toBe(1);
  // Both processes were given every interaction.
  expect(world.faults.splice(0).filter((fault) => !fault.includes('40060'))).toEqual([]);
});

test('a race goes on when its message is deleted', async () => {
  const [ann, ben] = racers(2, channel({ lacksBot: true }));
  const { message, solution } = await startRace(world.redis, [ann, ben]);
  world.discord.messages.delete(message.id);
  for (const racer of [ben, ann]) await finish(racer, solution);
  await eventually(async () => expect(await openRaces()).toEqual([]));
  expect([await racesWon(ben), world.faults.splice(0)]).toEqual([1, ['refused with 10008: Unknown Message']]);
});

test('where files are forbidden, the boards are emoji and the winning moves are text', async () => {
  const [ann, ben] = racers(2, channel({ forbidsFiles: true }));
  const { message, boards, solution } = await startRace(world.redis, [ann, ben]);
  for (const racer of [ann, ben]) await finish(racer, solution);
  expect([boards[1].attachments, (await shows(ann, message, 'wins')).text.includes(solution)]).toEqual([
    [],
    true,
  ]);
});

test("races won are a server's own, and go with a player's data or scores", async () => {
  const [ann, ben, cy] = racers(3);
  for (const winner of [ben, cy]) {
    const { message, solution } = await startRace(world.redis, [winner, ann]);
    for (const racer of [winner, ann]) await finish(racer, solution);
    await shows(ann, message, 'wins the race');
  }
  expect(await racesWon(ben.in(channel()))).toBe(0);
  await ann.settled(
    await ann.press(await ann.admin('remove-scores', { user: cy.id }), 'Delete scores'),
    /cannot be undone/,
  );
  expect(await racesWon(cy)).toBe(0);

  const { message, solution } = await startRace(world.redis, [ben, ann]);
  const data = JSON.parse(world.discord.files.read((await ben.slash('forget')).attachments[0].id));
  expect(data.servers[ann.channel.guild]).toMatchObject({ racesWon: 1, races: [{}, {}] });
  await forget(ben);
  await finish(ann, solution);
  expect((await shows(ann, message, 'wins the race')).text).not.toContain(ben.id);
  expect(await keysNaming(world.redis, ben.id)).toEqual([]);
});
