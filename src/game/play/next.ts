// Next on a won board, and Skip on an unfinished one.

import type { LevelRecord } from '../../model/levels.ts';
import { queued } from '../channel-queue.ts';
import type { Context } from '../context.ts';
import { serverPackId } from '../levels/level-kinds.ts';
import type { RandomLevelRequest } from '../levels/random-levels.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { Refused } from '../refusal.ts';
import { type Press, viewUnchanged } from './actions.ts';
import { checkMayPlay, loadGame, loadSeatedGames } from './load.ts';
import { type StartedGame, seatGame } from './start.ts';

/** After a random level it returns what to generate, and is then called again with that level. */
const tryStartNext = queued(
  async (base: Context, press: Press, generated?: LevelRecord): Promise<StartedGame | RandomLevelRequest> => {
    // A second tap, or a friend's at the same time, shows the level that the first one opened.
    const seated = await loadSeatedGames(base);
    const opened = seated.find(({ setup }) => setup.follows === press.game);
    if (opened && !seated.some(({ id }) => id === press.game)) return { view: viewUnchanged(base, opened) };

    const game = await loadGame(base, press.game);
    const { level, mode, theme } = game.setup;
    const context = serverPackId(level) ? await withServerPacks(base) : base;
    if (press.revision !== game.state.revision) return { view: viewUnchanged(context, game) };

    checkMayPlay(context, game);
    if (level.source?.kind === 'random' && !generated) return { difficulty: level.source.difficulty };
    const next = generated ?? context.catalogue.after(level);
    if (!next) throw new Refused({ code: 'no-next-level' });
    const [progress, style] = [await loadProgress(context), { look: game.look, theme }];
    return seatGame(context, { level: next, mode, style, progress, follows: game.id });
  },
);

/** It still works after another game has taken the seat. */
export async function startNext(
  context: Context,
  press: Press,
  generated?: LevelRecord,
): Promise<StartedGame> {
  const next = await tryStartNext(context, press, generated);
  return 'view' in next
    ? next
    : startNext(context, press, await context.randomLevels.take(next, context.origin.scope));
}
