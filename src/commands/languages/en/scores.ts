import type { Day } from '../../../model/daily.ts';
import { count, number } from './grammar.ts';

export const scores = {
  leaderboard: {
    title: 'Leaderboard',
    score: (stars: number, moves: number): string => `★ ${number(stars)} · ${count(moves, 'move')}`,
    totals: (stars: number, levels: number, moves: number): string =>
      `★ ${number(stars)} · ${count(levels, 'level')} · ${count(moves, 'move')}`,
    empty: 'Nobody has solved a level here yet. Be the first: `/sokoban start`',
    ownLevels: (levels: number): string => `You have solved ${count(levels, 'level')}.`,
    unranked: 'Solve a level to get a rank.',
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    views: { all: 'All time', week: 'This week', daily: 'Daily' },
    weekTitle: 'New stars this week',
    gained: (stars: number): string => `★ +${number(stars)}`,
    emptyWeek: 'No new stars yet. Be the first: `/sokoban daily`',
    weekEnds: (when: string): string => `Resets on Monday, ${when}.`,
    emptyToday: 'Nobody here has solved it yet. Be the first!',
    emptyDay: 'Nobody here solved it that day.',
    removedDay: 'It was solved here, but the results were removed.',
    viewIgnored: (view: string): string => `You chose a level, so \`view:${view}\` does not apply.`,
    dayEnded: 'Late wins are not listed.',
    levelTitle: (level: string): string => `Records: ${level}`,
    par: (moves: number, isProven: boolean): string =>
      `${isProven ? 'Best possible' : 'Best known'}: ${count(moves, 'move')}`,
    fewest: { moves: 'Fewest moves', pushes: 'Fewest pushes' },
    noRecords: 'No records yet.',
    recordRule: 'Solve it alone, without hints, to be listed.',
    nameALevel: 'Choose a level, such as `/sokoban leaderboard level:3`.',
    unrankedLevel: (level: string): string =>
      `${level} has no records, because random and custom levels are not ranked.`,
    direct: (totals: string): string => `**Your totals**\n${totals}\n-# Leaderboards are only in servers.`,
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
    firstRanks: 'Only your first win here counts.',
    streakAtStake: (days: number): string => `🔥 Solve it to keep your ${number(days)}-day streak.`,
    flawless: '🎯 No undo or restart',
    offer: "Today's puzzle is waiting: `/sokoban daily`",
    alreadyShared: 'You have already shared this result here.',
    earlierDay: 'Past puzzles earn stars, but no streak.',
    tooOld: (days: number): string => `Practice only: this puzzle is over ${days} days old.`,
    solvedBefore: (result: string): string => `Your first win counts: ${result}`,
    shareTitle: (day: Day): string => `Sokoban daily ${day}`,
    par: (moves: number): string => `par ${moves}`,
    late: 'solved late',
    streaks: (own: number, server: number | undefined): string =>
      `🔥 Streak: ${count(own, 'day')}${server === undefined ? '' : ` · Server: ${count(server, 'day')}`}`,
    serverStreak: (days: number): string => `🔥 Server streak: ${count(days, 'day')}`,
    noSolutionYet: 'The solution unlocks when the day ends.',
    heldUntil: (when: string): string => `Solutions to this puzzle unlock ${when}.`,
    ends: (when: string): string => `Ends ${when}.`,
    today: (players: number): string => `**Today: solved by ${count(players, 'player')}**`,
    also: (players: string): string => `Also ${players}`,
    remind: 'Ping me',
    reminders: {
      on: '🔔 I will ping you with each new puzzle. Press **Ping me** again to stop.',
      off: '🔕 I will no longer ping you.',
      none: 'The daily post no longer pings anyone here.',
    },
    yesterday: (players: number): string =>
      players === 0
        ? "Nobody here solved yesterday's puzzle."
        : `**Yesterday: solved by ${count(players, 'player')}**`,
    badDate: (typed: string, today: Day): string =>
      `“${typed}” is not a date like \`${today}\` or \`yesterday\`.`,
    beforeFirst: (first: Day): string => `Daily puzzles start on ${first}.`,
    notYet: (day: Day, today: Day, when: string): string =>
      `It is still ${today} here, so the ${day} puzzle opens ${when}.`,
    unsolved: (day: Day): string => `You have not solved the ${day} puzzle here yet.`,
  },

  stats: {
    title: (player: string): string => `Stats for ${player}`,
    /** The card's font has only Latin letters. Other labels are shown in the text instead. */
    labels: { stars: 'Stars', rank: 'Rank', records: 'Records', streak: 'Day streak' },
    solved: (levels: number, moves: number): string =>
      levels === 0 ? 'No levels solved yet' : `${count(levels, 'level')} in ${count(moves, 'move')}`,
    bestStreak: (days: number): string => `Best streak: ${count(days, 'day')}`,
    standing: (rank: number | undefined, players: number, records: number): string =>
      `${rank === undefined ? 'No rank yet' : `Rank ${number(rank)} of ${number(players)}`} · ${count(records, 'record')}`,
    streak: (current: number, best: number): string =>
      `Daily streak: ${count(current, 'day')} · best ${number(best)}`,
    progress: (solved: number, levels: number, stars: number): string =>
      `${number(solved)} of ${number(levels)} solved · ★ ${number(stars)}`,
    campaign: (progress: string): string => `Campaign: ${progress}`,
    chapter: (_number: number, name: string, progress: string): string => `${name}: ${progress}`,
    ownScope: 'This server only, except chapters and streak.',
    othersScope: 'This server only.',
  },
};
