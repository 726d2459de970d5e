import { type HintStep, takeHint } from '../../game/hints/hints.ts';
import { loadGameView } from '../../game/play/actions.ts';
import { boardReply, redrawBoard } from '../play/show-board.ts';
import { type ComponentEvent, handleControls, type Subcommand } from '../routing/handlers.ts';
import type { BoardId } from '../ui/control-id.ts';
import { hintControls } from './controls.ts';

const SHOW_SEARCH_AFTER_MS = 1000;

export const hint: Subcommand = {
  name: 'hint',
  run: async (request) => boardReply(request, { view: await takeHint(request) }),
};

/** While a long search runs, the board shows a notice. */
async function pressHint(event: ComponentEvent, id: BoardId, step: HintStep): Promise<void> {
  let isSearching = true;
  let hasNotice = false;
  // Errors are ignored here, so that a failed notice cannot hold back the hint.
  const setNotice = (isShown: boolean): Promise<void> =>
    redrawBoard(event, id, async (request, press) => {
      const view = await loadGameView(request, press);
      return isShown === isSearching ? { view, isSearching } : undefined;
    }).catch(() => {});
  const timer = setTimeout(() => {
    hasNotice = true;
    void setNotice(true);
  }, SHOW_SEARCH_AFTER_MS);

  try {
    await redrawBoard(event, id, async (request, press) => {
      const view = await takeHint(request, { press, step }).finally(() => {
        isSearching = false;
        clearTimeout(timer);
      });
      return { view };
    });
  } catch (error) {
    if (hasNotice) await setNotice(false);
    throw error;
  }
}

export const handlers = handleControls(hintControls, {
  'hint-box': (event, id) => pressHint(event, id, 'price'),
  'hint-way': (event, id) => pressHint(event, id, 'show'),
  'hint-push': (event, id) => pressHint(event, id, 'push'),
});
