// Who may play a game, and how a refusal names its level.

import type { Level } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import type { Game, ShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { parseDailyName } from '../daily/day-names.ts';
import type { Catalogue } from '../levels/catalogue.ts';
import { levelName } from '../levels/catalogue.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { Refused } from '../refusal.ts';

/** Text that `start` accepts for a game's level, even after its pack was edited or removed. */
export function levelReference(
  catalogue: Catalogue,
  game: string,
  level: ShelfEntry['level'] & Pick<LevelRecord, 'source'>,
): string {
  const name = levelName(level);
  const isGenerated = level.source?.kind === 'random' || parseDailyName(name) !== undefined;
  return isGenerated || catalogue.at(level)?.id === level.id ? name : `saved ${game}`;
}

/** The game that a `levelReference` points to, if it points to one. */
export const parseSavedGame = (text: string): string | undefined => /^saved ([\w-]{12})$/.exec(text)?.[1];

export function mayPlay({ actor }: Context, { setup }: Game): boolean {
  return setup.mode === 'together' || setup.starter === actor.user;
}

export function checkMayPlay(context: Context, game: Game): void {
  if (mayPlay(context, game)) return;
  const { starter, level } = game.setup;
  throw new Refused({ code: 'not-yours', starter, level: levelReference(context.catalogue, game.id, level) });
}

export function checkShowable({ actor }: Context, record: LevelRecord): Level {
  const level = parseStoredLevel(record);
  if (!actor.canShow(level)) throw new Refused({ code: 'cannot-show' });
  return level;
}

/** Returns the game's level if the caller may move in it now. */
export function checkPlayable(context: Context, game: LoadedGame): Level {
  const { level, mode } = game.setup;
  if (!game.seated) {
    const offer = mayPlay(context, game) ? (game.state.win ? 'replay' : 'resume') : undefined;
    throw new Refused({
      code: 'set-aside',
      level: levelReference(context.catalogue, game.id, level),
      mode,
      offer,
    });
  }
  checkMayPlay(context, game);
  return checkShowable(context, level);
}
