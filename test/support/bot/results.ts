import { solve } from '../../../src/engine/solve.ts';
import { readLevel } from '../../../src/engine/validate.ts';
import { person } from './player.ts';

export const withoutRecords = ({ text }) => text.replace(/\n🏆.*/g, '');

const MEDALS = ['🥇', '🥈', '🥉'];
const ROW = /^(?:([🥇🥈🥉])|\*\*(\d+)\.\*\*) (?:\*\*)?(.+?)(?:\*\*)? · (.+?)(?: 👈)?$/gmu;

/** A leaderboard's rows as rank, player and result. A mention, or a default name such as `p123`, is read as the id. */
export const readRows = ({ text }) =>
  [...text.matchAll(ROW)].map(([, medal, rank, name, result]) => [
    medal ? MEDALS.indexOf(medal) + 1 : Number(rank),
    /^(?:p|<@)(\d+)>?$/.exec(name)?.[1] ?? name,
    result,
  ]);

/** The rows that are marked as the viewer's own. */
export const readOwnRows = ({ text }) => readRows({ text: text.match(/^.* 👈$/gmu)?.join('\n') ?? '' });

/** A player's stats in full, which a message with a card has as its alt text. */
export async function readStats(player, options) {
  const { attachments, text } = await player.slash('stats', options);
  return attachments[0]?.description ?? text;
}

export const ranks = async (player, options) => readRows(await player.slash('leaderboard', options));

/** The first Discord timestamp in a message, as an ISO string. */
export const readTime = ({ text }) =>
  new Date(/<t:(\d+):R>/.exec(text)[1] * 1000).toISOString().replace(':00.000', '');

/** Someone with Manage Server, in a server of their own. */
export const manager = (world, where) => world.player(person({ isModerator: true }), where);

export async function win(player, level, lurd, mode = 'private') {
  await player.start(level, { mode });
  return player.slash('move', { moves: lurd });
}

/** Reads the level that a player has open, through `/sokoban export`. */
export async function exportLevel(player) {
  const [, board] = /```\n([^`]+)\n```/.exec((await player.slash('export')).text);
  return readLevel(board.split('\n')).value;
}

export async function solveOpenLevel(player) {
  const level = await exportLevel(player);
  return solve(level, level.start, { seconds: 20, optimal: 'moves' }).solution;
}

/** A solution made longer by going back and forth, at its first step that is not a push. */
export function padded(solution, pairs) {
  const at = solution.search(/[lurd]/);
  const step = solution[at];
  return (
    solution.slice(0, at) +
    (step + { l: 'r', r: 'l', u: 'd', d: 'u' }[step]).repeat(pairs) +
    solution.slice(at)
  );
}

/** Waits for the board, since the date's puzzle may have to be generated first. */
export async function openDaily(player, date) {
  return player.slowly('daily', date ? { date } : {});
}

export async function winDaily(player, { date, pairs = 0 } = {}) {
  await openDaily(player, date);
  return player.slash('move', { moves: padded(await solveOpenLevel(player), pairs) });
}

/** Runs `/sokoban forget` and confirms. Returns the last message, or throws if the erasure failed. */
export async function forget(player) {
  return confirmForget(player, await player.slash('forget'));
}

export async function confirmForget(player, question) {
  const done = await player.settled(await player.press(question, 'Delete my data'), /Delete all your data/);
  if (!done.text.includes('has been deleted')) throw new Error(`Not erased: ${done.text}`);
  return done;
}
