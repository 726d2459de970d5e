// Next on a won board, and Skip on an unfinished one.

import type { LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { findNextEventLevel } from '../events/event-levels.ts';
import type { RandomLevelRequest } from '../levels/random-levels.ts';
import { Refused } from '../refusal.ts';
import { queuedPress } from '../request-queue.ts';
import { type Press, viewUnchanged } from './actions.ts';
import { checkMayPlay, loadGame } from './load.ts';
import { type StartedGame, seatGame } from './seat-game.ts';
import { loadStartFacts } from './start-facts.ts';

/** After a random level it returns what to generate, and is then called again with that level. */
const tryStartNext = queuedPress(
  async (base: Context, press: Press, generated?: LevelRecord): Promise<StartedGame | RandomLevelRequest> => {
    const pressed = loadGame(base, press.game);
    // The first tap may have deleted the game, which matters only if no level has followed it.
    pressed.catch(() => {});
    const facts = await loadStartFacts(base);
    const context = { ...base, catalogue: facts.catalogue };
    if (!facts.seats.seated.includes(press.game)) {
      // A second tap, or a friend's at the same time, shows the level that the first one opened.
      const seated = await Promise.all(facts.seats.seated.map((id) => facts.reader.read(id).game));
      const opened = seated.find(({ setup }) => setup.follows === press.game);
      if (opened) return { view: viewUnchanged(context, opened) };
    }

    const game = await pressed;
    const { level, mode, theme } = game.setup;
    if (press.revision !== game.state.revision) return { view: viewUnchanged(context, game) };

    checkMayPlay(context, game);
    if (level.source?.kind === 'random' && !generated) return level.source;
    const next =
      generated ??
      (game.event ? await findNextEventLevel(context, game.event, level.id) : context.catalogue.after(level));
    if (!next)
      throw new Refused({ code: context.catalogue.isPackGone(level) ? 'pack-gone' : 'no-next-level' });
    return seatGame(context, facts, {
      level: next,
      mode,
      style: { look: game.look, theme },
      follows: game.id,
    });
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
