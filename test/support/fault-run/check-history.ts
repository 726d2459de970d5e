// Decides whether what a game showed, and what it ends on, can have come from the presses that were made.
import { isDeepStrictEqual } from 'node:util';
import { applyAction, initialPlay, walk } from '../../../src/engine/play.ts';
import { isWon } from '../../../src/engine/rules.ts';

const playAfter = (level, done) =>
  done.reduce((play, { action }) => applyAction(level, play, action), initialPlay(level));

/** The line since the last restart, and the pushes that each player made of it. */
function describeWin(done) {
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

/** Returns undefined if the press would do nothing. */
function gameAfter(level, game, press) {
  const [done, undone] = historyAfter(level, game, press) || [];
  return done && { done, undone, play: playAfter(level, done), revision: game.revision + 1 };
}

function isShownBy({ width }, play, { moves, squares }) {
  const place = (square) => `${square % width},${Math.floor(square / width)}`;
  const drawn = play && [place(play.player), ...play.boxes.map(place).sort()];
  return play?.moves === moves && (!squares || isDeepStrictEqual(drawn, squares));
}

/**
 * `events` are the presses and the boards shown, in their order. The presses that Redis has a receipt for
 * are replayed once each, and must explain every board and what is stored. Returns a `violation`, or the `wins`.
 */
export function checkHistory(level, events, stored) {
  const games = [{ done: [], undone: [], play: initialPlay(level), revision: 0 }];
  const shownLast = Math.max(...events.map(({ shown }) => shown?.revision ?? 0));
  if (!(stored?.revision >= shownLast)) return { violation: `lost action ${shownLast}, which it had shown` };

  let latest = 0;
  for (const { press, shown } of events) {
    if (press?.hasReceipt) {
      if (press.wasRefused) return { violation: 'applied a press that it had refused' };
      games.push(gameAfter(level, games.at(-1), press));
      if (!games.at(-1)) return { violation: 'applied a press that can do nothing' };
    }
    if (!shown) continue;
    if (shown.revision < latest) return { violation: `went back from action ${latest} to ${shown.revision}` };
    latest = shown.revision;
    if (!isShownBy(level, games[latest]?.play, shown))
      return { violation: `showed a board at action ${latest} that its presses do not lead to` };
  }
  if (!isDeepStrictEqual(games.at(-1), stored))
    return { violation: 'stores a history that its presses do not lead to' };
  return { wins: games.filter(({ play }) => isWon(level, play)).map(({ done }) => describeWin(done)) };
}
