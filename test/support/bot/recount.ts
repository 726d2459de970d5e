import assert from 'node:assert/strict';
import { toDirections } from '../../../src/engine/moves/lurd.ts';
import { replaySolution } from '../../../src/engine/play.ts';
import { readLevel } from '../../../src/engine/validate.ts';
import { DAY_MS } from '../../../src/game/daily/calendar.ts';
import { dump } from '../redis/dump.ts';

/** The rules of docs/players/playing.md, written a second time. */
function recount(solves, boards) {
  const counted = {};
  const bests = new Map();
  const add = (board, user, amount) => {
    counted[board] = { ...counted[board], [user]: (counted[board]?.[user] ?? 0) + amount };
  };
  const dailies = new Set();
  for (const { level, lurd, players, hinted, par, day, daily } of solves.toSorted((a, b) => a.at - b.at)) {
    assert.equal(replaySolution(readLevel(boards[level].split('\n')).value, toDirections(lurd)), lurd);
    const [moves, pushes] = [lurd.length, lurd.replace(/[a-z]/g, '').length];
    const owner = Object.keys(players).find((user) => players[user] >= 0.8 * pushes);
    const earned = !par ? 1 : moves <= 1.1 * par.moves ? 3 : moves <= 1.5 * par.moves ? 2 : 1;
    const stars = owner ? Math.min(earned, hinted ? 2 : 3) : 1;
    const date = daily?.day ?? day;
    const monday = new Date(Date.parse(date) - ((new Date(date).getUTCDay() + 6) % 7) * DAY_MS)
      .toISOString()
      .slice(0, 10);

    for (const user of (owner ? [owner] : Object.keys(players).filter((each) => players[each] > 0)).filter(
      Number,
    )) {
      const old = bests.get(user + level) ?? { stars: 0, moves: 0 };
      if (stars > old.stars) add(`week:${monday}`, user, stars - old.stars);
      if (stars > old.stars || (stars === old.stars && moves < old.moves)) {
        add('ranking', user, (stars - old.stars) * 2 ** 32 - (moves - old.moves));
        add('solved-counts', user, old.stars ? 0 : 1);
        bests.set(user + level, { stars, moves });
      }
      if (daily) {
        assert(!dailies.has(user + daily.day), 'A daily counted twice');
        dailies.add(user + daily.day);
        if (daily.isOnTime) add(`daily:${daily.day}`, user, stars * 2 ** 32 - moves);
      } else if (owner && !hinted) {
        for (const [measure, count] of Object.entries({ moves, pushes })) {
          const board = `fewest:${level}:${measure}`;
          counted[board] = {
            ...counted[board],
            [user]: Math.max(-count, counted[board]?.[user] ?? -Infinity),
          };
        }
      }
    }
  }
  return counted;
}

/** Throws unless each of a server's boards equals a recount from its solves. Returns the solves. */
export async function checkRecount(redis, guild) {
  const prefix = `sokoban:{s:${guild}}:`;
  const stored = await dump(redis, `${prefix}*`);
  const boards = Object.entries(stored).flatMap(([key, { zset, hash }]) => {
    const pairs = key.endsWith('solved-counts')
      ? Object.entries(hash)
      : zset?.flatMap((user, at) => (at % 2 ? [] : [[user, zset[at + 1]]]));
    return pairs && !key.includes(':keys:')
      ? [[key.slice(prefix.length), Object.fromEntries(pairs.map(([user, score]) => [user, Number(score)]))]]
      : [];
  });
  const solves = Object.values(stored[`${prefix}solves`]?.hash ?? {}).map((json) => JSON.parse(json));
  assert.deepEqual(Object.fromEntries(boards), recount(solves, stored[`${prefix}boards`]?.hash));
  return solves;
}
