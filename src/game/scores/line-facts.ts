// What depends on the line that won, and on who played it.

import { isDeepStrictEqual } from 'node:util';
import { countPushes } from '../../engine/moves/lurd.ts';
import type { BestCounts } from '../../model/bests.ts';
import type { Game, HistoryEntry } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';
import type { RecordStanding } from '../../store/scores/ranking-store.ts';
import { loadBestCounts } from '../bests/personal-bests.ts';
import type { Context } from '../context.ts';
import { countShownPushes } from '../hints/shown-pushes.ts';
import { shortHash } from '../ids.ts';
import { levelKind } from '../levels/level-kinds.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { currentLine, hasCopiedMoves, sinceRestart } from '../play/history.ts';
import { computeLead, countMeasures, findRecordContender, findSoleSolver, findSolvers } from './scoring.ts';

type HelpTaken = Pick<Solve, 'hinted' | 'spoiler'>;
type Line = Omit<Solve, 'par' | keyof HelpTaken>;

export interface LineFacts {
  readonly solve: Line & HelpTaken;
  /** Whether it goes on from moves that a review copied. */
  readonly isCopied: boolean;
  /** Whether it repeats a win whose score a manager has removed. */
  readonly isRemoved: boolean;
  /** Whose own solve it is, with their personal bests so far. */
  readonly solver?: { readonly user: string; readonly bests: BestCounts };
  readonly ranked?: { readonly solveId: string; readonly standings: readonly RecordStanding[] };
  /** For a public win, or one that beats a challenge. `users` are those whom an earlier win of the same line has left in it. */
  readonly challenge?: { readonly id: string; readonly users: readonly string[] };
}

const KINDS_OF_HELP: readonly HelpTaken[] = [
  { hinted: false },
  { hinted: true },
  { hinted: true, spoiler: 'hints' },
  { hinted: true, spoiler: 'solution' },
];

/** A solve is hinted if a hint made one of its pushes, or if a solver took a hint on this level lately. */
async function loadHelpTaken(
  { store, actor }: Context,
  { setup: { level } }: Game,
  history: readonly HistoryEntry[],
  line: Line,
): Promise<HelpTaken> {
  const everyones = await Promise.all(
    findSolvers(line).users.map((user) => store.users.loadHelp(user, actor.at)),
  );
  const help = everyones.flatMap((byLevel) => byLevel.get(level.id) ?? []);
  if (help.some(({ sawSolution }) => sawSolution)) return { hinted: true, spoiler: 'solution' };
  const made = countPushes(currentLine(sinceRestart(history).filter(({ byHint }) => byHint)).lurd);
  if (made === 0 && help.length === 0) return { hinted: false };

  const marks = help.flatMap(({ pushes }) => pushes);
  const shown = Math.max(made, countShownPushes(parseStoredLevel(level), line.lurd, marks));
  return { hinted: true, ...(shown * 2 > countPushes(line.lurd) && { spoiler: 'hints' }) };
}

/** The same line by the same players is one solve, however often it is won. */
async function findSolveId(
  { store, origin }: Context,
  { level, lurd, players, daily }: Line,
  { hinted, spoiler }: HelpTaken,
): Promise<string> {
  const marks = [hinted && 'hinted', daily?.day, spoiler].filter(Boolean);
  for (let id = shortHash(JSON.stringify([level, lurd, players, ...marks])); ; id = shortHash(id)) {
    // A solve keeps its id when one of its players is replaced by an alias.
    const stored = await store.scores.loadSolve(origin.scope, id);
    if (!stored || isDeepStrictEqual(stored.players, players)) return id;
  }
}

async function loadChallenge(
  { store, origin }: Context,
  game: Game,
  { lurd, players }: Line,
): Promise<LineFacts['challenge']> {
  const { mode, rival } = game.setup;
  if (mode === 'private' && !(rival && computeLead(countMeasures(lurd), rival) > 0)) return undefined;
  const id = shortHash(JSON.stringify([game.id, lurd, players]));
  return { id, users: await store.challenges.loadUsers(origin.scope, id) };
}

/** The reads do not wait to learn what help was taken: they cover every case. `wonAt` is when the line won before. */
export async function loadLineFacts(
  context: Context,
  game: Game,
  history: readonly HistoryEntry[],
  dates: Pick<Solve, 'day' | 'daily'>,
  wonAt: number | undefined,
): Promise<LineFacts> {
  const { store, origin, actor } = context;
  const line = { level: game.setup.level.id, ...currentLine(history), at: actor.at, ...dates };
  const isCopied = hasCopiedMoves(history);
  const isRanked = levelKind(game.setup.level).isRanked && !isCopied;
  const user = findSoleSolver(line);
  const contender = isRanked && findRecordContender({ ...line, hinted: false, par: null });
  const [help, ids, standings, challenge, solver, isRemoved] = await Promise.all([
    loadHelpTaken(context, game, history, line),
    Promise.all(isRanked ? KINDS_OF_HELP.map((kind) => findSolveId(context, line, kind)) : []),
    contender ? store.rankings.loadStandings(origin.scope, [line.level], contender) : [],
    loadChallenge(context, game, line),
    user ? loadBestCounts(context, line.level, user).then((bests) => ({ user, bests })) : undefined,
    wonAt !== undefined && store.scoreRemoval.isClearedSince(origin.scope, findSolvers(line).users, wonAt),
  ]);
  const solveId = ids[KINDS_OF_HELP.findIndex((kind) => isDeepStrictEqual(kind, help))];
  return {
    solve: { ...line, ...help },
    ranked: solveId && !isRemoved ? { solveId, standings } : undefined,
    challenge: isRemoved ? undefined : challenge,
    isCopied,
    isRemoved,
    solver,
  };
}
