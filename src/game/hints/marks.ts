// A player who takes help is marked for a week, in every game of that level.

import type { Game } from '../../model/games.ts';
import type { Shown } from '../../store/accounts/user-store.ts';
import type { Context } from '../context.ts';
import { MAX_STARS } from '../scores/scoring.ts';

/** The mark is written before the help is shown, so that nobody gets help without it. */
export async function markHinted<Marked extends Game>(
  { store, origin, actor }: Context,
  game: Marked,
  shown?: Shown,
): Promise<Marked> {
  const stars = MAX_STARS[shown === 'solution' ? 'solution' : 'hint'];
  await store.users.markHinted(actor.user, game.setup.level.id, actor.at, shown);
  await store.games.saveStarLimit(origin, game.id, stars);
  return { ...game, starLimit: Math.min(stars, game.starLimit ?? stars) };
}

/** The most stars that the caller can earn on a level, if help has lowered that. */
export async function loadStarLimit({ store, actor }: Context, level: string): Promise<number | undefined> {
  const help = await store.users.loadHelp(actor.user, level, actor.at);
  return help && MAX_STARS[help];
}
