import { exportSolutions } from '../../game/bests/export-solutions.ts';
import { suggestLevels, suggestPacks } from '../../game/levels/suggestions.ts';
import { withServerPacks } from '../../game/packs/server-levels.ts';
import {
  changeBoardStyle,
  commandMove,
  listGoalRoutes,
  loadGameExport,
  loadGameView,
  pressMove,
  pushBox,
} from '../../game/play/actions.ts';
import type { Move } from '../../game/play/make-move.ts';
import { startNext } from '../../game/play/next.ts';
import { startGame } from '../../game/play/start.ts';
import type { GameView } from '../../game/play/view.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { solutionsMessage } from '../bests/messages.ts';
import { moreMessage } from '../more/controls.ts';
import { parsePushChoice } from '../push-menu/choices.ts';
import { type ControlHandler, handleControls, type Subcommand } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { BoardId } from '../ui/control-id.ts';
import {
  BOARD_STYLE,
  levelChoices,
  MODE,
  option,
  packChoices,
  readPreferences,
  readSuggested,
  THEME,
} from '../ui/options.ts';
import { playControls } from './controls.ts';
import { exportMessage } from './export-message.ts';
import { makeLive } from './live-message.ts';
import { boardHandler, boardReply, redrawBoard, toPress } from './show-board.ts';
import { playTyped, showMovesForm, withTypedMoves } from './typing.ts';

export const start: Subcommand = {
  name: 'start',
  options: [option('String', 'level', 'level', { autocomplete: true }), BOARD_STYLE, MODE, THEME],
  async run(request, options) {
    const level = readSuggested(options, 'level');
    const wanted = { level, mode: MODE.read(options), typedMode: true, ...readPreferences(options) };
    return boardReply(request, await startGame(request, wanted));
  },
  async suggest(request, options) {
    const mode = MODE.read(options);
    const levels = await suggestLevels(request, options.getFocused(), mode, MAX_OPTIONS);
    return levelChoices(levels, request.text);
  },
};

export const move: Subcommand = {
  name: 'move',
  options: [option('String', 'moves', 'moves', { required: true })],
  run: async (request, options) =>
    boardReply(request, await playTyped(request, options.getString('moves', true))),
};

export const undo: Subcommand = {
  name: 'undo',
  run: async (request) => boardReply(request, { view: await commandMove(request, 'undo') }),
};

export const restart: Subcommand = {
  name: 'restart',
  run: async (request) => boardReply(request, { view: await commandMove(request, 'restart') }),
};

export const exportGame: Subcommand = {
  name: 'export',
  options: [option('String', 'pack', 'exportPack', { autocomplete: true })],
  async run(request, options) {
    const pack = readSuggested(options, 'pack');
    if (pack === undefined) return exportMessage(await loadGameExport(request), request);
    return solutionsMessage(await exportSolutions(request, pack), request);
  },
  suggest: async (request, options) =>
    packChoices(await suggestPacks(request, options.getFocused(), MAX_OPTIONS), request.text),
};

/** A blocked move leaves the revision as it was, and needs no edit unless an earlier release drew the board. */
const moveHandler =
  (move: Move): ControlHandler<BoardId> =>
  (event, id) =>
    redrawBoard(event, id, async (request, press) => {
      const view = await pressMove(request, press, move);
      return view.revision === press.revision && event.isLayout ? undefined : { view };
    });

const styleHandler = (look: BoardStyle): ControlHandler<BoardId> =>
  boardHandler(async (request, press) => ({
    view: await changeBoardStyle(request, press, { look }),
  }));

export const handlers = handleControls(playControls, {
  left: moveHandler('l'),
  up: moveHandler('u'),
  right: moveHandler('r'),
  down: moveHandler('d'),
  undo: moveHandler('undo'),
  redo: moveHandler('redo'),
  restart: moveHandler('restart'),
  replay: moveHandler('restart'),
  back: moveHandler('back'),
  rewind: moveHandler('back'),
  image: styleHandler('image'),
  emoji: styleHandler('emoji'),
  next: boardHandler((request, press) => startNext(request, press)),

  // The board is always redrawn, because only an edit clears a menu's selection.
  push: (event, id) =>
    redrawBoard(event, id, async (request, press) => {
      const choice = parsePushChoice(event.value);
      if ('move' in choice) return pushBox(request, press, choice.move);
      const { pages, goalsOf } = choice.place;
      const view = await loadGameView(request, press);
      return { view, pages, goalList: goalsOf === undefined ? undefined : listGoalRoutes(view, goalsOf) };
    }),

  // The game is loaded first, so that someone who may not move is told before they type.
  async type(event, id) {
    const { request } = event;
    const loadView = (): Promise<GameView> => loadGameView(request, toPress(event, id));
    // An outdated board is loaded again inside the update, so that it cannot overwrite a newer edit.
    if ((await loadView()).revision !== id.revision)
      return redrawBoard(event, id, async () => ({ view: await loadView() }));
    return showMovesForm(event, playControls.typed.id(id));
  },

  typed: (event, id) =>
    withTypedMoves(event, (typed) =>
      redrawBoard(event, id, (request, press) => playTyped(request, typed, press)),
    ),

  // A silent answer gives this press's token the board, which the buttons behind ⋯ then edit.
  async more(event, id) {
    const { request, responder, messageId } = event;
    const view = await loadGameView(await withServerPacks(request), toPress(event, id));
    if (view.win)
      return redrawBoard(event, id, async (_, press) => ({ view: await loadGameView(request, press) }));
    await responder.defer();
    request.updater.keepEditor(messageId, responder);
    if (view.message?.id !== messageId) await makeLive(request, { view }, messageId, view.id);
    return responder.send(moreMessage(view, request));
  },
});
