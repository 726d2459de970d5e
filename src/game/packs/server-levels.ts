// Playing the levels of a server's own packs.

import type { LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import type { Progress } from '../levels/catalogue.ts';
import { serverPackId } from '../levels/level-kinds.ts';

/** The context with the server's packs in its catalogue. A plain move does not need them. */
export async function withServerPacks(context: Context): Promise<Context> {
  const { serverPacks, catalogue, origin } = context;
  const packs = (await serverPacks.load(origin.scope))
    .map(({ header, whole, published }) => (header.owner === origin.user ? whole : published))
    .filter(({ levels }) => levels.length > 0);
  return packs.length > 0 ? { ...context, catalogue: catalogue.with(packs) } : context;
}

/** The caller's stars: from everywhere, and on this server's own packs. */
export async function loadProgress({ store, origin }: Context): Promise<Progress> {
  const [local, own] = await Promise.all([
    store.scores.loadPackProgress(origin.scope, origin.user),
    store.users.loadProgress(origin.user),
  ]);
  return local.size > 0 ? new Map([...local, ...own]) : own;
}

/**
 * Prepares a level that is about to be played: hints get its stored solution, and its par is
 * searched for. If that search solves an undecided level, the level is published.
 */
export async function prepareLevel(
  { store, serverPacks, catalogue, pars, origin, onError }: Context,
  level: LevelRecord,
): Promise<void> {
  const pack = serverPackId(level);
  if (!pack || level.par?.proven) return pars.prioritise(level, origin);

  const solution = (await serverPacks.findLevel(origin.scope, pack, level.id))?.solution;
  if (solution) pars.save(level, { solution, proven: false, seconds: 0 }, origin).catch(onError);
  const afterwards = async (): Promise<void> => {
    const found = catalogue.solutions.get(level)?.solution;
    if (found && !solution) await store.packs.saveProof(origin.scope, pack, level.id, found);
  };
  pars.prioritise(level, origin, { afterwards });
}
