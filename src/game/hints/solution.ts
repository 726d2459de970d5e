import { toDirections } from '../../engine/moves/lurd.ts';
import { replaySolution } from '../../engine/play.ts';
import type { Context } from '../context.ts';
import { prepareLevel } from '../packs/server-levels.ts';
import { checkNotHeld } from '../play/holds.ts';
import { checkPlayable, loadGame } from '../play/load.ts';
import { buildGameView, type GameView } from '../play/view.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import { findHintSubject, SEARCH_SECONDS } from './hint-solver.ts';
import { markHinted } from './marks.ts';

const checkMayShow = queued(async (context: Context, id: string): Promise<GameView> => {
  const game = await loadGame(context, id);
  const level = checkPlayable(context, game);
  await checkNotHeld(context, game.setup.level);
  await indexUser(context);
  return buildGameView(context, game, level);
});

const markShown = queued(async (context: Context, id: string): Promise<void> => {
  // A caller who was erased during the search must not be written back.
  if (!(await context.store.retention.isIndexed(context.origin))) throw new Refused({ code: 'game-gone' });
  await markHinted(context, await loadGame(context, id), 'solution');
});

/** The best known solution of a game's level. A generated level has none stored, so it is searched for. */
export async function takeSolution(context: Context, id: string): Promise<GameView & { lurd: string }> {
  const { catalogue, hintSolver, pars, origin } = context;
  const view = await checkMayShow(context, id);
  const { record, level } = view;
  await prepareLevel(context, record);
  await pars.load(record, origin);
  const solution =
    catalogue.solutions.get(record)?.solution ??
    (await hintSolver.findSolution(findHintSubject(record, level, origin), SEARCH_SECONDS));
  const lurd = solution && replaySolution(level, toDirections(solution));
  if (!lurd) throw new Refused({ code: 'no-solution' });
  await markShown(context, id);
  return { ...view, lurd };
}
