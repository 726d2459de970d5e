// Decides whether what a game showed, and what it ends on, can have come from the presses that were made.
import { isDeepStrictEqual } from 'node:util';
import { apply, freshPlay, walk } from '../../../src/engine/play.ts';
import { isWon } from '../../../src/engine/rules.ts';

const playAfter = (level, done) =>
  done.reduce((play, { action }) => apply(level, play, action), freshPlay(level));

/** The line since the last restart, and the pushes that each player made of it. */
function winOf(done) {
  const line = done.slice(done.findLastIndex(({ action }) => action.kind === 'restart') + 1);
  const players = {};
  for (const { user, action } of line)
    players[user] = (players[user] ?? 0) + action.lurd.replace(/[a-z]/g, '').length;
  return winKey({ lurd: line.map(({ action }) => action.lurd).join(''), players });
}

export const winKey = ({ lurd, players }) =>
  JSON.stringify([
    lurd,
    Object.entries(players)
      .filter(([, pushes]) => pushes > 0)
      .sort(),
  ]);

function historyAfter(level, { done, undone, play }, { user, move }) {
  if (move === 'undo') return done.length > 0 && [done.slice(0, -1), [...undone, done.at(-1)]];
  if (move === 'redo') return undone.length > 0 && [[...done, undone.at(-1)], undone.slice(0, -1)];
  const action =
    move === 'Restart'
      ? play.moves > 0 && { kind: 'restart', from: play }
      : { kind: 'steps', lurd: walk(level, play, [move]).lurd };
  return action && action.lurd !== '' && [[...done, { user, action }], []];
}

/** A course is one way in which the game may have gone. Gives none if the press would do nothing. */
function courseAfter(level, course, press) {
  const [done, undone] = historyAfter(level, course, press) || [];
  if (!done) return [];
  const play = playAfter(level, done);
  const wins = isWon(level, play) ? [...course.wins, winOf(done)] : course.wins;
  return { done, undone, play, wins, plays: [...course.plays, play] };
}

function isShownBy({ width }, play, { moves, pushes, squares }) {
  const place = (square) => `${square % width},${Math.floor(square / width)}`;
  const drawn = play && [place(play.player), ...play.boxes.map(place).sort()];
  return play?.moves === moves && play.pushes === pushes && (!squares || isDeepStrictEqual(drawn, squares));
}

/**
 * `events` are the presses and the boards shown, in their order. A press that was told that it did not
 * count must not have, and any other may have counted once. Gives a `violation`, or the wins that the
 * game `must` and `may` have scored.
 */
export function judge(level, events, stored) {
  const start = freshPlay(level);
  let courses = [{ done: [], undone: [], play: start, wins: [], plays: [start] }];
  let latest = 0;
  for (const { press, shown } of events) {
    if (press && !press.wasRefused) {
      const all = [...courses, ...courses.flatMap((course) => courseAfter(level, course, press))];
      courses = [...new Map(all.map((course) => [JSON.stringify(course), course])).values()];
    }
    if (!shown) continue;
    if (shown.revision < latest) return { violation: `went back from action ${latest} to ${shown.revision}` };
    latest = shown.revision;
    courses = courses.filter(({ plays }) => isShownBy(level, plays[latest], shown));
    if (courses.length === 0)
      return { violation: `showed a board at action ${latest} that no presses lead to` };
  }
  if (!stored || stored.revision < latest) return { violation: `lost action ${latest}, which it had shown` };
  courses = courses.filter(({ done, undone, play, plays }) =>
    isDeepStrictEqual({ done, undone, play, revision: plays.length - 1 }, stored),
  );
  if (courses.length === 0) return { violation: 'stores a history that no presses lead to' };
  const may = courses.flatMap(({ wins }) => wins);
  return { may, must: may.filter((win) => courses.every(({ wins }) => wins.includes(win))) };
}
