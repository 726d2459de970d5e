// A win, and how it is handed to the scripts that record it.
import type { Keys, Scope } from './keys.ts';
import type { Award, Credit, DailyWin, Day, Measure, Solve } from './records.ts';
import { STAR } from './score-scripts.ts';

/** A solve with the awards that it earns. */
export interface Scored {
  /** Names the awards in the scope's outbox. */
  readonly parcel: string;
  readonly awards: readonly Award[];
  readonly solveId: string;
  readonly solve: Solve;
  /** The Monday of the week that its stars count for. */
  readonly week: Day;
}

/** A player's try for one of a level's records. */
export interface RecordClaim {
  readonly user: string;
  readonly measure: Measure;
  readonly count: number;
  /** The record as it was read. The win is refused if that has changed. */
  readonly standing: number | undefined;
}

export interface Win extends Scored {
  readonly rows: readonly string[];
  readonly claims: readonly RecordClaim[];
  /** It is refused if the player has a first win of that day already. */
  readonly daily?: { readonly user: string; readonly day: Day; readonly win: DailyWin } | undefined;
}

/** A win that counts for no leaderboard. Its solve is not stored. */
export interface CasualWin {
  readonly isCasual: true;
  readonly solve: Solve;
  /** The stars to keep in the server's own record of its packs. */
  readonly credits: readonly Credit[];
  readonly proves?: { readonly pack: string } | { readonly draftOf: string } | undefined;
}

interface Arguments {
  readonly keys: string[];
  readonly args: string[];
}

/** What `keepBest` takes. Anything that is stored as it stands is JSON text already. */
interface Scoring {
  readonly keys: Readonly<Record<string, string>>;
  /** For each award, the key of its player's scores. */
  readonly ownScores: readonly string[];
  readonly parcel: string;
  readonly awards: string;
  readonly solveId: string;
  readonly solve: string;
}

/** What `recordWin` takes. Scores are text, since Lua would round a number that it prints. */
interface RankedWin extends Scoring {
  readonly level: string;
  readonly board: string;
  readonly isUnrated: boolean;
  readonly records: readonly Readonly<Record<'key' | 'user' | 'score' | 'top', string>>[];
  readonly daily?: Readonly<Record<'user' | 'day' | 'win' | 'wins' | 'ranking', string>> & {
    readonly score: string | undefined;
    readonly streaks: readonly string[];
  };
}

function scoringOf(keys: Keys, scope: Scope, { parcel, awards, solveId, solve, week }: Scored): Scoring {
  return {
    keys: {
      best: keys.best(scope, solve.level),
      ranking: keys.ranking(scope),
      solvedCounts: keys.solvedCounts(scope),
      week: keys.week(scope, week),
      index: keys.scoreKeys(scope),
      outbox: keys.outbox(scope),
      unrated: keys.unrated(scope),
      solves: keys.solves(scope),
      boards: keys.boards(scope),
    },
    ownScores: awards.map(({ user }) => keys.scores(scope, user)),
    parcel,
    awards: JSON.stringify(awards),
    solveId,
    solve: JSON.stringify(solve),
  };
}

const keysOf = ({ keys, ownScores }: Scoring): string[] => [...Object.values(keys), ...ownScores];

export function ratingArguments(keys: Keys, scope: Scope, scored: Scored): Arguments {
  const scoring = scoringOf(keys, scope, scored);
  return { keys: keysOf(scoring), args: [JSON.stringify(scoring)] };
}

function dailyOf(
  keys: Keys,
  scope: Scope,
  { user, day, win }: NonNullable<Win['daily']>,
): RankedWin['daily'] {
  return {
    user,
    day,
    win: JSON.stringify(win),
    wins: keys.dailyWins(scope, day),
    ranking: keys.dailyRanking(scope, day),
    score: win.isOnTime ? String(win.stars * STAR - win.moves) : undefined,
    streaks: win.isOnTime ? [keys.days(scope), keys.days(scope, user)] : [],
  };
}

function rankedArguments(keys: Keys, scope: Scope, win: Win): Arguments {
  const { level, par } = win.solve;
  // Counts are stored negated, so that every ranking reads from the top.
  const records = win.claims.map(({ user, measure, count, standing }) => ({
    key: keys.fewest(scope, level, measure),
    user,
    score: String(-count),
    top: standing === undefined ? '' : String(-standing),
  }));
  const daily = win.daily && dailyOf(keys, scope, win.daily);
  const ranked: RankedWin = {
    ...scoringOf(keys, scope, win),
    level,
    board: win.rows.join('\n'),
    isUnrated: !par,
    records,
    daily,
  };
  return {
    keys: [
      ...keysOf(ranked),
      ...records.map(({ key }) => key),
      ...(daily ? [daily.wins, daily.ranking, ...daily.streaks] : []),
    ],
    args: ['ranked', JSON.stringify(ranked)],
  };
}

function casualArguments(
  keys: Keys,
  scope: Scope,
  { solve: { level, lurd }, credits, proves }: CasualWin,
): Arguments {
  const holder =
    proves && ('pack' in proves ? keys.pack(scope, proves.pack) : keys.draft(scope, proves.draftOf));
  return {
    keys: [
      holder ?? keys.packs(scope),
      keys.packs(scope),
      ...credits.map(({ user }) => keys.packProgress(scope, user)),
    ],
    args: [
      'casual',
      level,
      proves ? lurd : '',
      proves && 'pack' in proves ? proves.pack : '',
      ...credits.map(({ stars }) => JSON.stringify({ stars, moves: lurd.length })),
    ],
  };
}

/** What the script that saves an action needs in order to record a win. */
export function winArguments(keys: Keys, scope: Scope, win: Win | CasualWin): Arguments {
  return 'isCasual' in win ? casualArguments(keys, scope, win) : rankedArguments(keys, scope, win);
}
