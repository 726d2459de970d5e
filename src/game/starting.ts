import { nameOf, type Progress, packKey } from './catalogue.ts';
import { choose, isSpent, type Target, targetOf, type Wish } from './choosing.ts';
import {
  type Context,
  checkWritten,
  loadGame,
  notePresence,
  savedGameIn,
  showableLevel,
  viewOf,
} from './context.ts';
import { dailyOf } from './daily.ts';
import type { Order } from './dealer.ts';
import { levelAfter, progressOf, study, withServerPacks } from './library.ts';
import { checkPlayer, refresh } from './playing.ts';
import { Refused, UnreadableGame } from './refusal.ts';
import { unfinishedGames } from './suggestions.ts';
import type { GameView, LevelRecord, Mode, Press, Rival, Taste } from './types.ts';

export interface StartOptions extends Taste {
  /** A name, or a level that is in no pack. */
  readonly level?: string | LevelRecord | undefined;
  readonly mode?: Mode | undefined;
  readonly rival?: Rival;
}

export interface Started {
  readonly view: GameView;
  /** The unfinished game that had to make way. */
  readonly kept?: { readonly level: LevelRecord; readonly mode: Mode } | undefined;
  /** Whether a game with a damaged record had to make way. */
  readonly replacesDamaged?: boolean;
}

async function findTarget(
  context: Context,
  text: string | LevelRecord,
  mode: Mode,
  progress: Progress,
): Promise<Target> {
  if (typeof text !== 'string') return targetOf(context, text);
  let saved = savedGameIn(text);
  if (saved === undefined) {
    try {
      return targetOf(context, context.catalogue.find(text, progress));
    } catch (refusal) {
      // An unfinished game still answers to its name after its level has left the catalogue.
      const games = await unfinishedGames(context, mode);
      saved = games.find((game) => packKey(nameOf(game)) === packKey(text))?.game;
      if (saved === undefined) throw refusal;
    }
  }
  return targetOf(context, (await loadGame(context, saved)).setup.level, saved);
}

/** A game whose record is damaged gives up its place, so that its channel can go on. The record stays. */
async function seat(context: Context, wish: Wish): Promise<Started> {
  try {
    return await seatChosen(context, wish);
  } catch (error) {
    if (!(error instanceof UnreadableGame && error.reason === 'damaged')) throw error;
    context.supply.reportFault(error);
    await context.store.games.unseat(context.origin, error.game);
    return { ...(await seat(context, wish)), replacesDamaged: true };
  }
}

async function seatChosen(context: Context, wish: Wish): Promise<Started> {
  const { store, pars, actor, origin } = context;
  const { game: chosen, present, isNew = false, discard } = await choose(context, wish);
  const level = showableLevel(context, chosen.setup.level);
  // Damage deep in the history would show only at the win, and could then never be got rid of.
  if (!isNew) await store.games.history(origin.scope, chosen.id);
  const setup = {
    ...chosen.setup,
    intro: chosen.setup.intro || wish.progress.size === 0,
    theme: wish.theme ?? chosen.setup.theme,
    rival: wish.rival ?? chosen.setup.rival,
    locale: chosen.setup.starter === actor.user ? actor.locale : chosen.setup.locale,
  };
  const game = { ...chosen, look: wish.look ?? chosen.look, setup };

  await pars.load([game.setup.level]);
  await notePresence(context);
  const dropsPresent = present !== undefined && isSpent(present, game);
  checkWritten(await store.games.seat(origin, { game, isNew, present, discard, dropsPresent, at: actor.at }));
  await study(context, game.setup.level);

  const madeWay =
    present && !dropsPresent && present.id !== game.id && !present.state.win && present.state.play.moves > 0;
  return { view: viewOf(context, game, level), kept: madeWay ? present.setup : undefined };
}

export async function start(bare: Context, { level, mode, rival, ...taste }: StartOptions): Promise<Started> {
  const { store, actor } = bare;
  const [context, progress] = await Promise.all([withServerPacks(bare), progressOf(bare)]);
  const target =
    level === undefined ? undefined : await findTarget(context, level, mode ?? 'together', progress);
  const started = await seat(context, {
    target,
    // However it is asked for, a daily puzzle is never shown to those who have yet to play it.
    mode: target && dailyOf(target.record) ? 'private' : mode,
    rival,
    ...taste,
    progress,
    insists: target !== undefined || mode !== undefined,
  });
  await store.users.setTaste(actor.user, taste);
  return started;
}

/**
 * Next on a won board. It still works after another game has taken the channel. After a generated
 * level it gives an order for the dealer, and is then called again with what was `dealt`.
 */
export async function playNext(bare: Context, press: Press, dealt?: LevelRecord): Promise<Started | Order> {
  const game = await loadGame(bare, press.game);
  const context = game.setup.level.source?.kind === 'server' ? await withServerPacks(bare) : bare;
  const { level, mode, theme } = game.setup;
  if (press.revision !== game.state.revision) return { view: refresh(context, game) };

  checkPlayer(context, game);
  if (level.source?.kind === 'random' && !dealt) return { difficulty: level.source.difficulty };
  const record = dealt ?? levelAfter(context, level);
  if (!record) throw new Refused({ code: 'no-next-level' });
  const progress = await progressOf(context);
  return seat(context, {
    target: targetOf(context, record, game.id),
    mode,
    look: game.look,
    theme,
    progress,
    insists: false,
  });
}
