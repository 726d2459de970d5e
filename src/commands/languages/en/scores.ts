import type { Day } from '../../../model/daily.ts';
import { count, number } from './grammar.ts';

type Placing = { readonly count: number; readonly rank: number };

export const scores = {
  leaderboard: {
    title: 'Sokoban leaderboard',
    totals: (stars: number, levels: number, moves: number): string =>
      `★ ${number(stars)} · ${count(levels, 'level')} · ${count(moves, 'move')}`,
    empty: 'Nobody has solved a level here yet. Be the first: `/sokoban start`',
    ownRank: (rank: number, players: number, totals: string): string =>
      `Your rank: ${number(rank)} of ${number(players)} · ${totals}`,
    unranked: 'You have no rank here yet. Solve a level to get one.',
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    orders: {
      all: 'most stars first, then fewest moves',
      week: 'only stars above your earlier best count',
      daily: 'first wins, by stars and then fewest moves',
      level: "only a player's own solves, with no hint",
    },
    views: { all: 'All time', week: 'This week', daily: 'Daily' },
    weekTitle: 'Stars gained this week',
    gained: (stars: number): string => `★ +${number(stars)}`,
    emptyWeek: 'Nobody has gained a star here this week. Be the first: `/sokoban daily`',
    noGain: 'You have gained no star here this week.',
    weekEnds: (when: string): string => `A new week begins on Monday, ${when}.`,
    emptyToday: 'Nobody here has solved it yet. Be the first!',
    unsolvedToday: 'You have not solved it yet.',
    emptyDay: 'Nobody here solved it on its day.',
    unsolvedDay: 'You did not solve it on its day.',
    levelTitle: (level: string): string => `Records of ${level}`,
    fewest: { moves: 'Fewest moves', pushes: 'Fewest pushes' },
    noRecords: 'There is no record here yet. A solve of your own, with no hint, takes it.',
    ownBests: (moves: Placing, pushes: Placing): string =>
      `Your bests: ${count(moves.count, 'move')} (rank ${number(moves.rank)}) · ${count(pushes.count, 'push', 'pushes')} (rank ${number(pushes.rank)})`,
    noBest: 'You have no solve of your own without a hint here yet.',
    nameALevel: 'Name the level whose records you want, as in `/sokoban leaderboard level:3`.',
    unrankedLevel: (level: string): string =>
      `There are no records for ${level}: generated levels and those that members add are not ranked.`,
    direct: (totals: string): string =>
      `Leaderboards belong to servers, so ask for one there.\nYour own bests, from everywhere: ${totals}`,
  },

  counted: {
    moves: (moves: number): string => count(moves, 'move'),
    pushes: (pushes: number): string => count(pushes, 'push', 'pushes'),
  },

  /** Each `when` is a time that Discord words for the reader, such as "in 3 hours". */
  daily: {
    title: (day: Day): string => `Daily puzzle ${day}`,
    difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    recent: ['today', 'yesterday'] as readonly string[],
    results: 'Results',
    share: 'Share',
    solution: 'My solution',
    firstRanks: 'Your first win is the one that ranks.',
    earlierDay:
      "An earlier day's puzzle earns stars, but counts for no streak and not in that day's results.",
    tooOld: (days: number): string => `A puzzle over ${days} days old is for practice, and is not ranked.`,
    solvedBefore: (result: string): string => `Only your first win ranks, and it stands: ${result}`,
    result: (stars: string, moves: number, hinted: boolean): string =>
      `${stars} ${count(moves, 'move')}${hinted ? ', with hints' : ''}`,
    shareTitle: (day: Day): string => `Sokoban daily ${day}`,
    par: (moves: number): string => `par ${moves}`,
    late: 'after its day',
    streaks: (own: number, server: number | undefined): string =>
      `🔥 Your streak: ${count(own, 'day')}${server === undefined ? '' : ` · Server streak: ${count(server, 'day')}`}`,
    serverStreak: (days: number): string => `🔥 Server streak: ${count(days, 'day')}`,
    heldBack:
      'That line spoils nothing, and Share posts it here. Your replay and moves come out when the day ends.',
    heldUntil: (when: string): string => `The replay and the moves stay back until the day ends, ${when}.`,
    ends: (when: string): string => `The day ends ${when}.`,
    yesterday: (players: number): string =>
      players === 0
        ? "Nobody here solved yesterday's."
        : `**Yesterday: solved by ${count(players, 'player')}**`,
    badDate: (typed: string, today: Day): string =>
      `I cannot read “${typed}” as a date. Put the year first, as in \`${today}\`, or write \`yesterday\`.`,
    beforeFirst: (first: Day): string => `The first daily puzzle is that of ${first}.`,
    notYet: (day: Day, today: Day, when: string): string =>
      `It is ${today} here, and the puzzle of ${day} opens ${when}.`,
    unsolved: (day: Day): string =>
      `I have no win of yours here for ${day}. Play it with \`/sokoban daily date:${day}\`.`,
  },

  stats: {
    title: (player: string): string => `**Sokoban stats** of ${player}`,
    /** The card's font has Latin letters only, so it leaves out any others. */
    labels: { stars: 'Stars', rank: 'Rank', records: 'Records', streak: 'Day streak' },
    standing: (rank: number | undefined, players: number, records: number): string =>
      `${rank === undefined ? 'No rank yet' : `Rank ${number(rank)} of ${number(players)}`} · ${count(records, 'record')}`,
    streak: (current: number, best: number): string =>
      `Daily streak: ${count(current, 'day')} · best ${number(best)}`,
    campaign: (progress: string): string => `Campaign: ${progress}`,
    chapter: (_number: number, name: string, progress: string): string => `${name}: ${progress}`,
    ownScope: "Stars, rank and records are this server's. The campaign and the streak are from everywhere.",
    othersScope: 'This is only what they have done here.',
  },
};
