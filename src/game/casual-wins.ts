import type { LevelRecord, Outcome, Solve } from '../store/records.ts';
import type { CasualWin } from '../store/wins.ts';
import type { Context } from './context.ts';
import { levelAfter, withServerPacks } from './library.ts';
import { earnersOf } from './scoring.ts';

/**
 * A win on a generated level, a server's own or a draft counts for no leaderboard, so that nobody
 * can farm points. It proves a level that was undecided, and a server keeps the stars on its packs.
 */
export async function casualWinOf(
  context: Context,
  record: LevelRecord,
  solve: Solve,
): Promise<{ win: CasualWin; outcome: Partial<Outcome> }> {
  const { source, id } = record;
  const win: CasualWin = { isCasual: true, solve, credits: [] };
  if (source?.kind === 'draft')
    return { win: { ...win, proves: { draftOf: context.actor.user } }, outcome: { hasNext: false } };
  if (source?.kind !== 'server') return { win, outcome: { hasNext: true } };

  const packs = await context.library.packsIn(context.origin.scope);
  const level = packs.find(({ header }) => header.id === source.pack)?.kept.find((each) => each.id === id);
  const publishes = level !== undefined && level.solution === undefined;
  return {
    win: {
      ...win,
      credits: earnersOf(solve),
      proves: publishes ? { pack: source.pack } : undefined,
    },
    outcome: { publishes, hasNext: levelAfter(await withServerPacks(context), record) !== undefined },
  };
}
