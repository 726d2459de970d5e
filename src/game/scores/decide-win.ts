// The second step of a win: decide what is stored and what the board says. All of it is pure.

import type { WinOutcome } from '../../model/scores.ts';
import type { Win } from '../../store/scores/wins.ts';
import { decideDailyWin } from '../daily/scoring.ts';
import { decideEventWin } from '../events/scoring.ts';
import { levelKind, raceSource } from '../levels/level-kinds.ts';
import { decideFinish } from '../races/rules.ts';
import {
  computeCredits,
  countMeasures,
  findRecordContender,
  findSolvers,
  listEarners,
  scoreSolve,
  toWinResult,
} from './scoring.ts';
import type { WinFacts } from './win-facts.ts';

interface WinDecision {
  readonly win: Win;
  readonly outcome: WinOutcome;
}

type PartialDecision = [win: Omit<Win, 'solve'>, outcome: Partial<WinOutcome>];

function decideRanked(
  { actor, game, solve, daily: facts }: WinFacts,
  { solveId, standings }: NonNullable<WinFacts['ranked']>,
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

function decideChallenge({ actor, game, solve, challenge }: WinFacts): Win['challenge'] {
  // Nobody else can press a button in a direct message.
  if (!challenge || actor.server === undefined) return undefined;
  const rival = { ...toWinResult(solve), id: challenge.id, users: findSolvers(solve).users };
  return { level: game.setup.level, rival, earlierUsers: challenge.users };
}

function decideContests({ actor, game, solve, event, race, isRemoved }: WinFacts): PartialDecision {
  const source = raceSource(game.setup.level);
  if (source) {
    const { win, outcome } = decideFinish(race, source, solve, actor);
    return [{ race: win }, { race: outcome }];
  }
  if (!event)
    return [{}, game.lastDone?.event && game.state.wonAt === undefined ? { missedEvent: true } : {}];
  const { win, outcome } = decideEventWin(event, solve, actor, isRemoved);
  const hasNext = outcome.levels - outcome.solved > (outcome.obstacle && !outcome.before ? 1 : 0);
  return [{ event: win }, { event: outcome, hasNext, offersDaily: undefined }];
}

export function decideWin(facts: WinFacts): WinDecision {
  const { actor, game, solve, ranked, isLastOfChapter, isCopied, isRemoved, solver } = facts;
  const { next, isRanked, offersDaily } = levelKind(game.setup.level);
  const [win, outcome] = ranked ? decideRanked(facts, ranked) : decideUnranked(facts);
  const [contestWin, contestOutcome] = decideContests(facts);
  const challenge = decideChallenge(facts);
  return {
    win: {
      solve,
      ...win,
      ...contestWin,
      challenge,
      // A race's level is never played again.
      localBest: solver && !win.ranked && !contestOutcome.race ? { user: solver.user, isCopied } : undefined,
    },
    outcome: {
      ...computeCredits(solve),
      hinted: solve.hinted,
      spoiler: solve.spoiler,
      endsChapter:
        (isLastOfChapter && !isCopied && findSolvers(solve).users.includes(actor.user)) || undefined,
      isPackGone: facts.isPackGone || undefined,
      par: solve.par,
      bestsBefore: solver?.bests.moves === undefined ? undefined : solver.bests,
      isCopied: (isCopied && isRanked) || undefined,
      isRemoved: (isRemoved && isRanked) || undefined,
      offersDaily: (offersDaily && facts.isDailyUnsolved) || undefined,
      ...(next !== 'in-pack' && { hasNext: next === 'random' }),
      ...outcome,
      ...contestOutcome,
      challenge: challenge?.rival.id,
    },
  };
}
