import type { HintStep, Press } from '../../game/types.ts';
import { redraw } from '../play/show-board.ts';
import type { Exchange } from '../routing/request.ts';

const SHOW_SEARCH_AFTER_MS = 1000;

/** A press of Hint. While a long search runs, the board says so. */
export async function pressHint(exchange: Exchange, button: { press: Press; step: HintStep }): Promise<void> {
  const { sokoban, actor } = exchange.request;
  const { press } = button;
  let isSearching = true;
  let wasAnnounced = false;
  // The notice is a courtesy, so its failure must not stand in the way of the answer.
  const repaint = (asSearching: boolean): Promise<void> =>
    redraw(exchange, press, async () => {
      const view = await sokoban.view(actor, press);
      return asSearching === isSearching ? { view, isSearching } : undefined;
    }).catch(() => {});
  const timer = setTimeout(() => {
    wasAnnounced = true;
    void repaint(true);
  }, SHOW_SEARCH_AFTER_MS);

  try {
    await redraw(exchange, press, async () => {
      const view = await sokoban.hint(actor, button).finally(() => {
        isSearching = false;
        clearTimeout(timer);
      });
      return { view };
    });
  } catch (error) {
    if (wasAnnounced) await repaint(false);
    throw error;
  }
}
