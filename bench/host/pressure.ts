// Usage: npm run bench:pressure -- [suggestions|hints]
// Whether one server's heavy use holds up another: keystrokes among many levels, and hints beside hard ones.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { UNDECIDABLE, xsb } from '../../test/support/boards.ts';
import { channel, Player, person } from '../../test/support/bot/player.ts';
import { withFolder } from '../bot.ts';
import { duration, figure, heading, machine } from '../report.ts';
import { size } from '../size.ts';
import { startCheckout } from './checkout-bot.ts';
import { readMainThreadMs } from './processes.ts';

const [LEVELS, GAMES, TYPISTS, HARD_HINTS] = [size(10_000, 20), size(1000, 2), size(30, 2), size(16, 1)];
const LEVELS_PER_PACK = 2500;
const KEYSTROKES = size(200, 1);
const TYPED = ['', 'b', 'big', 'big0 17', '12', 'corridor 4', 'no such level'];

/** A corridor whose second row has the number's bits as walls, so that no two are alike. */
function corridor(number) {
  const bits = number.toString(2).padStart(14, '0').replaceAll('1', '#').replaceAll('0', ' ');
  return `${'#'.repeat(16)}\n#@ $ .         #\n#${bits}#\n${'#'.repeat(16)}\nTitle: Corridor ${number}\nSolution: rRR\n`;
}

async function fillServer(owner) {
  for (let first = 0; first < LEVELS; first += LEVELS_PER_PACK) {
    const levels = Array.from({ length: Math.min(LEVELS_PER_PACK, LEVELS - first) }, (_, at) =>
      corridor(first + at),
    );
    const progress = await owner.upload(`big${first / LEVELS_PER_PACK}.xsb`, levels.join('\n'));
    while (/^Importing|^$/.test(owner.see(progress).text)) await sleep(100);
    if (!/levels ready/.test(owner.see(progress).text)) throw new Error(owner.see(progress).text);
  }
  for (let number = 1; number <= GAMES; number++)
    await owner.press(await owner.start(`big0 ${number}`, { mode: 'solo', board: 'emoji' }), 'r');
}

async function measureSuggestions(folder, cleanup) {
  const settings = { DATA_DIR: folder, RANDOM_STOCK: '0', PAR_SECONDS: '0' };
  const first = await startCheckout(settings, folder, cleanup);
  const [who, place] = [person({ isModerator: true }), channel()];
  await fillServer(new Player(first.discord, who, place));
  await first.bot.stop();

  const { bot, discord } = await startCheckout(settings, folder, cleanup);
  const redis = new Redis({ path: join(folder, 'redis/redis.sock') });
  cleanup.add(() => redis.disconnect());
  const owner = new Player(discord, who, place);
  const neighbour = new Player(discord);
  const board = await neighbour.start('2');
  await redis.config('RESETSTAT');
  const typing = Promise.all(Array.from({ length: TYPISTS }, () => owner.friend().suggest('big')));
  const began = performance.now();
  const pressed = await neighbour.press(board, 'u');
  const pressMs = performance.now() - began;
  const helped = (await typing).filter(({ length }) => length > 0).length;
  heading(`${TYPISTS} people type at once in a server of ${LEVELS} levels, none of them in memory`);
  figure('got suggestions', helped, { target: TYPISTS, isMet: helped === TYPISTS });
  figure(
    'read from Redis',
    `${(/total_net_output_bytes:(\d+)/.exec(await redis.info())[1] / 1e6).toFixed(1)} MB`,
  );
  figure("another server's press", duration(pressMs), { target: 'served', isMet: pressed.id === board.id });

  heading(`The main thread's CPU for a keystroke, with ${GAMES} unfinished games: the mean of ${KEYSTROKES}`);
  for (let at = 0; at < KEYSTROKES; at++) await owner.suggest(TYPED[at % TYPED.length]);
  for (const text of TYPED) {
    const before = readMainThreadMs(bot.pid);
    for (let left = KEYSTROKES; left > 0; left--) await owner.suggest(text);
    const ms = (readMainThreadMs(bot.pid) - before) / KEYSTROKES;
    figure(`"${text}"`, duration(ms), { target: '5 ms', isMet: ms < 5 });
  }
}

async function measureHints(folder, cleanup) {
  const LEVELS_PATH = join(folder, 'hard.xsb');
  // Each has a wall of its own outside the room, so that no two share a search.
  const copies = Array.from({ length: HARD_HINTS }, (_, at) => `${UNDECIDABLE}|${'#'.repeat(at + 1)}`);
  writeFileSync(LEVELS_PATH, copies.map(xsb).join('\n\n'));
  const { discord } = await startCheckout(
    { LEVELS_PATH, RANDOM_STOCK: '0', PAR_SECONDS: '0' },
    folder,
    cleanup,
  );
  const priced = async (level, steps = '') => {
    const player = new Player(discord);
    return [player, await player.pressHint(await player.play(await player.start(level), steps))];
  };
  const hard = await Promise.all(copies.map((_, at) => priced(`hard ${at + 1}`)));
  const [[asker, easy], [winner, almost]] = [await priced('3', 'rdlu'), await priced('1', 'rr')];
  for (const [player, board] of hard) player.tap(board, 'Hint');
  await sleep(200);

  heading(`Beside ${HARD_HINTS} hints that no search finds, each in another server`);
  const measure = async (name, expected, act) => {
    const began = performance.now();
    const { text } = await act();
    const ms = performance.now() - began;
    figure(name, duration(ms), { target: '1 s', isMet: ms < 1000 && expected.test(text) });
  };
  await measure('a hint on campaign 3', /Push|Go back to/, () => asker.pressHint(easy));
  await measure('a win with its replay', /Solved/, async () =>
    winner.replayOn(await winner.press(almost, 'r')),
  );
  await measure("the day's first daily", /daily/, () => new Player(discord).slash('daily'));
}

machine();
const PARTS = { suggestions: measureSuggestions, hints: measureHints };
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) await withFolder(PARTS[name]);
