// The second step of a win: decide what is stored and what the board says. All of it is pure.

import type { WinOutcome } from '../../model/scores.ts';
import type { Win } from '../../store/scores/wins.ts';
import { decideDailyWin } from '../daily/scoring.ts';
import { levelKind } from '../levels/level-kinds.ts';
import {
  computeCredits,
  countMeasures,
  findRecordContender,
  findSolvers,
  listEarners,
  scoreSolve,
  toWinResult,
} from './scoring.ts';
import type { RankedFacts, WinFacts } from './win-facts.ts';

interface WinDecision {
  readonly win: Win;
  readonly outcome: WinOutcome;
}

type PartialDecision = [win: Omit<Win, 'solve'>, outcome: Partial<WinOutcome>];

function decideRanked(
  { actor, game, solve }: WinFacts,
  { solveId, standings, daily: facts }: RankedFacts,
): PartialDecision {
  const ranked = {
    ...scoreSolve(solveId, solve, actor.request),
    winner: actor.user,
    rows: game.setup.level.rows,
    records: [],
  };
  if (facts) {
    const daily = decideDailyWin(facts, { ...toWinResult(solve), solve: solveId });
    if (!daily.isFirst || !daily.first) return [{}, { daily }];
    return [
      { ranked: { ...ranked, daily: { user: actor.user, day: facts.source.day, win: daily.first } } },
      { daily },
    ];
  }
  const user = findRecordContender(solve);
  const counts = countMeasures(solve.lurd);
  const entries = user
    ? standings.map((standing) => ({ ...standing, user, count: counts[standing.measure] }))
    : [];
  const records = entries
    // A first solve, or one in a direct message, takes a record from nobody.
    .filter(({ count, record = 0, own = Infinity }) => actor.server && count <= record && count < own)
    .map(({ measure, count, record }) => ({ measure, count, previous: record }));
  return [{ ranked: { ...ranked, records: entries } }, { records }];
}

/** An unranked win proves a draft or an undecided level, and a server keeps the stars on its own packs. */
function decideUnranked({ actor, game, solve, pack }: WinFacts): PartialDecision {
  const { source } = game.setup.level;
  if (source?.kind === 'draft') return [{ proves: { draftOf: actor.user } }, {}];
  if (source?.kind !== 'server' || !pack) return [{}, {}];
  return [
    { packCredits: listEarners(solve), proves: pack.isUndecided ? { pack: source.pack } : undefined },
    { publishes: pack.isUndecided, hasNext: pack.hasNext },
  ];
}

function decideChallenge({ game, solve, challenge }: WinFacts): Win['challenge'] {
  if (!challenge) return undefined;
  const rival = { ...toWinResult(solve), id: challenge.id, users: findSolvers(solve).users };
  return { level: game.setup.level, rival, earlierUsers: challenge.users };
}

export function decideWin(facts: WinFacts): WinDecision {
  const { actor, game, solve, ranked, isLastOfChapter, isCopied, solver } = facts;
  const { next } = levelKind(game.setup.level);
  const [win, outcome] = ranked ? decideRanked(facts, ranked) : decideUnranked(facts);
  const challenge = decideChallenge(facts);
  return {
    win: {
      solve,
      ...win,
      challenge,
      localBest: solver && !win.ranked ? { user: solver.user, isCopied } : undefined,
    },
    outcome: {
      ...computeCredits(solve),
      hinted: solve.hinted,
      spoiler: solve.spoiler,
      endsChapter:
        (isLastOfChapter && !isCopied && findSolvers(solve).users.includes(actor.user)) || undefined,
      par: solve.par,
      bestsBefore: solver?.bests.moves === undefined ? undefined : solver.bests,
      isCopied: (isCopied && levelKind(game.setup.level).isRanked) || undefined,
      ...(next !== 'in-pack' && { hasNext: next === 'random' }),
      ...outcome,
      challenge: challenge?.rival.id,
    },
  };
}
