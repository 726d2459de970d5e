import type { HintStep, Press } from '../game/types.ts';
import { boardFrame, positionKey } from './board/board-message.ts';
import type { Exchange } from './request.ts';

const SHOW_SEARCH_AFTER_MS = 1000;

/** A press of Hint. While a long search runs, the board says so. */
export async function pressHint(
  { request, responder, painter }: Exchange,
  button: { press: Press; step: HintStep },
): Promise<void> {
  const { sokoban, actor } = request;
  const { press } = button;
  const seen = positionKey(press.game, press.revision);
  let isSearching = true;
  let wasAnnounced = false;
  // The notice is a courtesy, so its failure must not stand in the way of the answer.
  const repaint = (asSearching: boolean): Promise<void> =>
    painter
      .press(press.board, seen, responder, async () => {
        const view = await sokoban.view(actor, press);
        return asSearching === isSearching ? boardFrame({ view, isSearching }, request) : undefined;
      })
      .catch(() => {});
  const timer = setTimeout(() => {
    wasAnnounced = true;
    void repaint(true);
  }, SHOW_SEARCH_AFTER_MS);

  try {
    await painter.press(press.board, seen, responder, async () => {
      const view = await sokoban.hint(actor, button).finally(() => {
        isSearching = false;
        clearTimeout(timer);
      });
      return boardFrame({ view }, request);
    });
  } catch (error) {
    if (wasAnnounced) await repaint(false);
    throw error;
  }
}
