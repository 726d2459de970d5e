import { suggestLevels } from '../../game/levels/suggestions.ts';
import {
  changeBoardStyle,
  commandMove,
  loadGameExport,
  loadGameView,
  pressMove,
  pushBox,
} from '../../game/play/actions.ts';
import type { Move } from '../../game/play/make-move.ts';
import { startGame, startNext } from '../../game/play/start.ts';
import { typeMoves } from '../../game/play/typed-moves.ts';
import type { GameView } from '../../game/play/view.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { THEMES } from '../../render/themes.ts';
import { type ControlHandler, handleControls, type Subcommand } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { BoardId } from '../ui/control-id.ts';
import { FormError, showForm } from '../ui/form.ts';
import {
  BOARD_STYLE,
  levelChoices,
  MODE,
  option,
  readPreferences,
  readSuggested,
  THEME,
} from '../ui/options.ts';
import { playControls } from './controls.ts';
import { exportMessage } from './export-message.ts';
import { parsePushChoice } from './push-menu.ts';
import { boardHandler, boardReply, redrawBoard, toPress } from './show-board.ts';

export const start: Subcommand = {
  name: 'start',
  options: [option('String', 'level', 'level', { autocomplete: true }), BOARD_STYLE, MODE, THEME],
  async run(request, options) {
    const level = readSuggested(options, 'level');
    const wanted = { level, mode: MODE.read(options), ...readPreferences(options) };
    return boardReply(request, await startGame(request, wanted));
  },
  async suggest(request, options) {
    const mode = MODE.read(options) ?? 'together';
    const levels = await suggestLevels(request, options.getFocused(), mode, MAX_OPTIONS);
    return levelChoices(levels, request.text);
  },
};

export const move: Subcommand = {
  name: 'move',
  options: [option('String', 'moves', 'moves', { required: true })],
  run: async (request, options) =>
    boardReply(request, await typeMoves(request, options.getString('moves', true))),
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
  run: async (request) => exportMessage(await loadGameExport(request), request),
};

export const help: Subcommand = {
  name: 'help',
  run: async ({ text }) => ({ content: text.help(THEMES.warehouse.emoji).join('\n'), isPrivate: true }),
};

/** A blocked move leaves the revision as it was, and needs no edit. */
const moveHandler = (move: Move): ControlHandler<BoardId> =>
  boardHandler(async (request, press) => {
    const view = await pressMove(request, press, move);
    return view.revision === press.revision ? undefined : { view };
  });

const styleHandler = (look: BoardStyle): ControlHandler<BoardId> =>
  boardHandler(async (request, press) => ({
    view: await changeBoardStyle(request, press, look),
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
  rewind: moveHandler('rewind'),
  image: styleHandler('image'),
  emoji: styleHandler('emoji'),
  next: boardHandler((request, press) => startNext(request, press)),

  // The board is always redrawn, because only an edit clears a menu's selection.
  push: (event, id) =>
    redrawBoard(event, id, async (request, press) => {
      const choice = parsePushChoice(event.value);
      if (choice && 'run' in choice) return pushBox(request, press, choice.run);
      return { view: await loadGameView(request, press), pages: choice?.pages };
    }),

  // The game is loaded first, so that someone who may not move is told before they type.
  async type(event, id) {
    const { request } = event;
    const loadView = (): Promise<GameView> => loadGameView(request, toPress(event, id));
    // An outdated board is loaded again inside the update, so that it cannot overwrite a newer edit.
    if ((await loadView()).revision !== id.revision)
      return redrawBoard(event, id, async () => ({ view: await loadView() }));
    const { title, label, rule, example, tooSlow } = request.text.typing;
    const fields = [{ name: 'moves', label, description: rule, placeholder: example, isLong: true }];
    return showForm(event, { id: playControls.typed.id(id), title, fields }, tooSlow);
  },

  async typed(event, id) {
    const typed = event.field('moves');
    try {
      await redrawBoard(event, id, (request, press) => typeMoves(request, typed, press));
    } catch (error) {
      throw new FormError(error, typed, 'moves.txt');
    }
  },
});
