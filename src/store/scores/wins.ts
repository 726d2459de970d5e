// What a win stores, and how that is passed to the scripts of score-scripts.ts.

import { isAlias } from '../../model/alias.ts';
import type { DailyWin, Day } from '../../model/daily.ts';
import type { Award, Challenge, Credit, Measure, Solve } from '../../model/scores.ts';
import { toPersonalBest } from '../bests/best-store.ts';
import { type EventWin, encodeEventWin } from '../events/event-store.ts';
import type { ScriptKey } from '../key-index.ts';
import type { Keys, Scope } from '../keys.ts';
import { holderKey, type LevelHolder } from '../levels/pack-store.ts';
import { encodeRaceWin, type RaceWin } from '../races/race-store.ts';
import { encodeChallenge } from './challenge-store.ts';
import { STAR } from './points.ts';

/** A solve with the awards that it earns. */
export interface ScoredSolve {
  readonly solveId: string;
  readonly solve: Solve;
  readonly awards: readonly Award[];
  /** Names the awards in the scope's outbox. */
  readonly outboxId: string;
  /** The Monday of the week that its stars count for. */
  readonly week: Day;
}

/** A player's entry for one of a level's records. */
export interface RecordEntry {
  readonly user: string;
  readonly measure: Measure;
  readonly count: number;
  /** The record as it was read. The win is refused if that has changed. */
  readonly record: number | undefined;
}

export interface RankedWin extends ScoredSolve {
  /** Who made the winning move. The solve counts against their limit. */
  readonly winner: string;
  readonly rows: readonly string[];
  readonly records: readonly RecordEntry[];
  /** The win is refused if the player already has a first win of that day. */
  readonly daily?: { readonly user: string; readonly day: Day; readonly win: DailyWin };
}

/** All that is stored together with a winning move. */
export interface Win {
  readonly solve: Solve;
  /** Only a ranked win's solve is stored. */
  readonly ranked?: RankedWin;
  /** The stars to keep as progress on the server's own packs. */
  readonly packCredits?: readonly Credit[];
  /** Whose personal bests here it may beat. A ranked win's awards carry it to their own bests instead. */
  readonly localBest?: { readonly user: string; readonly isCopied: boolean };
  /** Where the solution is kept as proof that the level can be solved. */
  readonly proves?: LevelHolder;
  /** Each is refused if the event or the race has closed. */
  readonly event?: EventWin;
  readonly race?: RaceWin;
  /** The write renews a challenge that exists, and so updates the index of the `earlierUsers` in it. */
  readonly challenge?: Challenge & { readonly earlierUsers: readonly string[] };
}

interface Encoded<Argument> {
  readonly keys: ScriptKey[];
  readonly argument: Argument;
}

/** What `applyAwards` takes. Whatever is stored unchanged is JSON text already. */
interface ScoringArgument extends Readonly<Record<'outboxId' | 'awards' | 'solveId' | 'solve', string>> {
  readonly keys: Readonly<Record<string, string>>;
  /** For each award, the key of its player's scores. */
  readonly userScores: readonly string[];
}

export function encodeScoring(keys: Keys, scope: Scope, scored: ScoredSolve): Encoded<ScoringArgument> {
  const { outboxId, awards, solveId, solve, week } = scored;
  const users = awards.map(({ user }) => user);
  const argument = {
    keys: {
      best: keys.best(scope, solve.level),
      ranking: keys.ranking(scope),
      solvedCounts: keys.solvedCounts(scope),
      week: keys.week(scope, week),
      scoreKeys: keys.scoreKeys(scope),
      outbox: keys.outbox(scope),
      unratedSolves: keys.unratedSolves(scope),
      solves: keys.solves(scope),
      boards: keys.boards(scope),
    },
    userScores: users.map((user) => keys.scores(scope, user)),
    outboxId,
    awards: JSON.stringify(awards),
    solveId,
    solve: JSON.stringify(solve),
  };
  return {
    keys: [...Object.values(argument.keys).map((key) => ({ key, users })), ...argument.userScores],
    argument,
  };
}

/** Scores are passed as text, since Lua would round a number when it prints it. */
function encodeRanked(keys: Keys, scope: Scope, ranked: RankedWin): Encoded<object> {
  const { level, par, players } = ranked.solve;
  const scoring = encodeScoring(keys, scope, ranked);
  const userSolves = Object.keys(players).flatMap((user) =>
    isAlias(user) ? [] : keys.userSolves(scope, user),
  );
  const solveLog = keys.solveLog(scope, ranked.winner);
  // Counts are stored negated, so that every ranking is read from the top.
  const records = ranked.records.map(({ user, measure, count, record }) => ({
    key: keys.fewest(scope, level, measure),
    user,
    score: String(-count),
    top: record === undefined ? '' : String(-record),
  }));
  const encodeDaily = ({ user, day, win }: NonNullable<RankedWin['daily']>) => ({
    user,
    day,
    win: JSON.stringify(win),
    wins: keys.dailyWins(scope, day),
    ranking: keys.dailyRanking(scope, day),
    score: win.isOnTime ? String(win.stars * STAR - win.moves) : undefined,
    streaks: win.isOnTime ? [keys.days(scope), keys.userDays(scope, user)] : [],
  });
  const daily = ranked.daily && encodeDaily(ranked.daily);
  const dailyKeys =
    daily && [daily.wins, daily.ranking, ...daily.streaks].map((key) => ({ key, users: [daily.user] }));
  return {
    keys: [
      ...scoring.keys,
      ...userSolves,
      solveLog,
      ...records.map(({ key, user }) => ({ key, users: [user] })),
      ...(dailyKeys ?? []),
    ],
    argument: {
      ...scoring.argument,
      board: ranked.rows.join('\n'),
      isUnrated: !par,
      userSolves,
      solveLog,
      records,
      daily,
    },
  };
}

/** The keys that a win writes, and the `WinArgument` of `recordWin` as JSON. */
export function encodeWin(keys: Keys, scope: Scope, win: Win): { keys: ScriptKey[]; args: string[] } {
  const { level, lurd } = win.solve;
  const ranked = win.ranked && encodeRanked(keys, scope, win.ranked);
  const proof = win.proves && {
    holder: holderKey(keys, scope, win.proves),
    packs: keys.packs(scope),
    pack: 'pack' in win.proves ? win.proves.pack : '',
    solution: lurd,
  };
  const packProgress = (win.packCredits ?? []).map(({ user, stars }) => ({
    key: keys.packProgress(scope, user),
    score: JSON.stringify({ stars, moves: lurd.length }),
  }));
  const best = win.localBest && {
    key: keys.localBests(scope, win.localBest.user),
    solve: JSON.stringify(toPersonalBest(lurd, win.localBest.isCopied)),
  };
  const challengeUsers = win.challenge ? [...win.challenge.rival.users, ...win.challenge.earlierUsers] : [];
  const challenge = win.challenge && encodeChallenge(keys, scope, win.challenge);
  const event = win.event && encodeEventWin(keys, scope, win.event);
  const race = win.race && encodeRaceWin(keys, scope, win.race);
  return {
    keys: [
      ...[ranked, event, race].flatMap((part): ScriptKey[] => part?.keys ?? []),
      ...(proof ? [proof.holder, proof.packs] : []),
      ...packProgress.map(({ key }) => key),
      ...(best ? [best.key] : []),
      ...(challenge ? [{ key: challenge.key, users: challengeUsers }] : []),
    ],
    args: [
      JSON.stringify({
        level,
        ranked: ranked?.argument,
        event: event?.argument,
        race: race?.argument,
        proof,
        packProgress,
        best,
        challenge,
      }),
    ],
  };
}
