// A player who takes help is marked for a week, in every game of that level.

import { countPushes } from '../../engine/moves/lurd.ts';
import type { Game } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Help, Shown } from '../../store/accounts/user-store.ts';
import type { Context } from '../context.ts';
import { MAX_STARS } from '../scores/scoring.ts';

/** The caller's help, by level id. */
export const loadHelp = ({ store, actor }: Context): Promise<ReadonlyMap<string, Help>> =>
  store.users.loadHelp(actor.user, actor.at);

/** The most stars that a board holds out after some help. The share of hinted pushes is that of the best known solution. */
export function findStarLimit(
  { catalogue }: Context,
  level: LevelRecord,
  help: Help | undefined,
): number | undefined {
  if (!help) return undefined;
  const solution = catalogue.solutions.get(level)?.solution;
  const showedMost = solution !== undefined && help.pushes.length * 2 > countPushes(solution);
  return MAX_STARS[help.sawSolution || showedMost ? 'solution' : 'hint'];
}

/** The mark is written before the help is shown, so that nobody gets help without it. */
export async function markHinted<Marked extends Game>(
  context: Context,
  game: Marked,
  shown?: Shown,
): Promise<Marked> {
  const { store, origin, actor } = context;
  const { level } = game.setup;
  await store.users.markHinted(actor.user, level.id, actor.at, shown);
  const stars = findStarLimit(context, level, (await loadHelp(context)).get(level.id)) ?? MAX_STARS.hint;
  await store.games.saveStarLimit(origin, game.id, stars);
  return { ...game, starLimit: Math.min(stars, game.starLimit ?? stars) };
}
