import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { isWon } from '../../src/engine/rules.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { level, SEEDED, steps, xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { fewestMoves } from '../support/exhaustive.ts';

const ROOM = '######|#    #|#@$. #|#    #|######';
const HALL = ['@$.', ...Array(30).fill('')].map((row) => row.padEnd(90, '-')).join('\n');
const world = useWorld({ packs: { 'room.xsb': xsb(ROOM), 'hall.xsb': HALL } });

const codeBlocks = (message) => [...message.text.matchAll(/```\n([^`]*)\n```/g)].map(([, text]) => text);

/** Lengthens a stored game that stands at its start by pacing to and fro, as a patient player would. */
async function pace(player, board, count) {
  const key = `sokoban:{s:${player.channel.guild}}:game:${findButton(board, 'u').custom_id.split(':')[2]}`;
  const entries = Array.from({ length: count }, (_, at) =>
    JSON.stringify({ user: player.id, action: { kind: 'steps', lurd: 'du'[at % 2] } }),
  );
  await world.redis.rpush(`${key}:done`, entries);
  const state = JSON.parse(await world.redis.hget(key, 'state'));
  await world.redis.hset(
    key,
    'state',
    JSON.stringify({ ...state, historyMoves: count, play: { ...state.play, moves: count } }),
  );
}

test('any run of presses, undos, redos and restarts matches a plain model of the history', async () => {
  const start = level(ROOM);
  const controls = fc.array(fc.constantFrom('l', 'u', 'r', 'd', 'undo', 'undo', 'redo', 'Restart'), {
    minLength: 30,
    maxLength: 40,
  });
  const property = fc.asyncProperty(controls, async (names) => {
    const player = world.player();
    let board = await player.start('room 1', { board: 'emoji' });
    const [lines, undone] = [[''], []];
    const playOf = (line) => walk(start, initialPlay(start), steps(line));
    for (const name of names) {
      const line = lines.at(-1);
      const won = isWon(start, playOf(line).play);
      expect(board.text.includes('Solved')).toBe(won);
      const possible =
        { undo: lines.length > 1, redo: !won && undone.length > 0, Restart: true }[name] ?? !won;
      if (!won && name !== 'Restart') expect(!findButton(board, name).disabled).toBe(possible);
      if (!possible) continue;

      if (won) board = await (name === 'undo' ? player.slash('undo') : player.press(board, 'Try again'));
      else board = await (name === 'Restart' ? player.more(board, name) : player.press(board, name));
      const next = name === 'Restart' ? '' : name.length === 1 && playOf(line + name).lurd;
      if (name === 'undo') undone.push(lines.pop());
      else if (name === 'redo') lines.push(undone.pop());
      else if (next !== line) {
        lines.push(next);
        undone.length = 0;
      }

      const { play } = playOf(lines.at(-1));
      expect([readGrid(board), moves(board)]).toEqual([
        printBoard(start, play)
          .join('|')
          .replace('$', fewestMoves(start, play) === undefined ? 'X' : '$'),
        play.moves,
      ]);
    }
    expect(codeBlocks(await player.slash('export'))[1] ?? '').toBe(lines.at(-1));
  });
  await fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test('/sokoban undo and restart reply with a fresh board, and a restart can be undone', async () => {
  const player = world.player();
  const board = await player.play(await player.start('room 1'), 'urr');
  const undone = await player.slash('undo');
  expect(undone.id).not.toBe(board.id);
  expect([moves(undone), moves(await player.slash('restart')), moves(await player.slash('undo'))]).toEqual([
    2, 0, 2,
  ]);
});

test.each(['undo', 'restart', 'export'])('/sokoban %s with no game offers to begin one', async (name) => {
  const player = world.player();
  const refusal = await player.slash(name);
  expect([isPrivate(refusal), refusal.text]).toEqual([true, 'There is no game here yet.']);
  expect((await player.press(refusal, 'Play')).text).toContain('campaign 1');
});

test('undo with nothing to undo says so', async () => {
  const player = world.player();
  await player.start('1');
  const refusal = await player.slash('undo');
  expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining('nothing to undo')]);
});

test('a full history refuses the next move by name, and undo or restart makes room', async () => {
  const player = world.player();
  const board = await player.start('room 1');
  await pace(player, board, 100_000);
  const refusal = await player.press(board, 'u');
  expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining('100,000 moves')]);

  expect(moves(await player.press(await player.slash('undo'), 'u'))).toBe(100_000);
  const restarted = await player.slash('restart');
  expect([moves(restarted), findButton(restarted, 'undo').disabled]).toEqual([0, true]);
  expect((await player.press(restarted, 'r')).text).toContain('Solved in 1 move');
});

describe('export', () => {
  const fileText = (message) =>
    message.attachments.map(({ id }) => String(world.discord.files.read(id)).trim());

  test('privately gives the level and the moves, each in a code block', async () => {
    const player = world.player();
    await player.play(await player.start('room 1'), 'urd');
    const message = await player.slash('export');
    expect([isPrivate(message), codeBlocks(message)]).toEqual([true, [xsb(ROOM), 'urD']]);
  });

  test('attaches what is too long', async () => {
    const player = world.player();
    await pace(player, await player.start('room 1'), 3000);
    const longMoves = await player.slash('export');
    expect([codeBlocks(longMoves), fileText(longMoves)]).toEqual([[xsb(ROOM)], ['du'.repeat(1500)]]);

    await player.play(await player.start('hall 1'), 'd');
    const longLevel = await player.slash('export');
    expect([codeBlocks(longLevel), fileText(longLevel)]).toEqual([['d'], [HALL]]);
  });

  test('says what is missing if it may not', async () => {
    const player = world.player().in(channel({ forbidsFiles: true }));
    await pace(player, await player.start('room 1'), 3000);
    expect((await player.slash('export')).text).toContain('Attach Files');
  });
});
