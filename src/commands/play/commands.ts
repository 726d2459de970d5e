import type { GameView, Look, Move } from '../../game/types.ts';
import { THEMES } from '../../render/themes.ts';
import { type ControlHandler, handleControls, type Subcommand } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import type { BoardId } from '../ui/control-id.ts';
import { FormError, showForm } from '../ui/form.ts';
import { LOOK, levelChoices, MODE, option, readPreferences, readSuggested, THEME } from '../ui/options.ts';
import { playControls } from './controls.ts';
import { exportMessage } from './export-message.ts';
import { parsePushChoice } from './push-menu.ts';
import { boardHandler, boardReply, redrawBoard, toPress } from './show-board.ts';

export const start: Subcommand = {
  name: 'start',
  options: [option('String', 'level', 'level', { autocomplete: true }), LOOK, MODE, THEME],
  async run(request, options) {
    const level = readSuggested(options, 'level');
    const wanted = { level, mode: MODE.read(options), ...readPreferences(options) };
    return boardReply(request, await request.sokoban.start(request.actor, wanted));
  },
  async suggest(request, options) {
    const mode = MODE.read(options) ?? 'together';
    const levels = await request.sokoban.suggest(request.actor, options.getFocused(), mode, MAX_OPTIONS);
    return levelChoices(levels, request.text);
  },
};

export const move: Subcommand = {
  name: 'move',
  options: [option('String', 'moves', 'moves', { required: true })],
  run: async (request, options) =>
    boardReply(request, await request.sokoban.type(request.actor, options.getString('moves', true))),
};

export const undo: Subcommand = {
  name: 'undo',
  run: async (request) => boardReply(request, { view: await request.sokoban.command(request.actor, 'undo') }),
};

export const restart: Subcommand = {
  name: 'restart',
  run: async (request) =>
    boardReply(request, { view: await request.sokoban.command(request.actor, 'restart') }),
};

export const exportGame: Subcommand = {
  name: 'export',
  run: async (request) => exportMessage(await request.sokoban.export(request.actor), request),
};

export const help: Subcommand = {
  name: 'help',
  run: async ({ text }) => ({ content: text.help(THEMES.warehouse.emoji).join('\n'), isPrivate: true }),
};

/** A blocked move leaves the revision as it was, and needs no edit. */
const pressMove = (move: Move): ControlHandler<BoardId> =>
  boardHandler(async (request, press) => {
    const view = await request.sokoban.press(request.actor, press, move);
    return view.revision === press.revision ? undefined : { view };
  });

const pressLook = (look: Look): ControlHandler<BoardId> =>
  boardHandler(async (request, press) => ({
    view: await request.sokoban.changeLook(request.actor, press, look),
  }));

export const handlers = handleControls(playControls, {
  left: pressMove('l'),
  up: pressMove('u'),
  right: pressMove('r'),
  down: pressMove('d'),
  undo: pressMove('undo'),
  redo: pressMove('redo'),
  restart: pressMove('restart'),
  replay: pressMove('restart'),
  back: pressMove('back'),
  rewind: pressMove('rewind'),
  image: pressLook('image'),
  emoji: pressLook('emoji'),
  next: boardHandler((request, press) => request.sokoban.playNext(request.actor, press)),

  // The board is always redrawn, because only an edit clears a menu's selection.
  push: (event, id) =>
    redrawBoard(event, id, async (request, press) => {
      const choice = parsePushChoice(event.value);
      if (choice && 'run' in choice) return request.sokoban.push(request.actor, press, choice.run);
      return { view: await request.sokoban.view(request.actor, press), pages: choice?.pages };
    }),

  // The game is loaded first, so that someone who may not move is told before they type.
  async type(event, id) {
    const { request } = event;
    const loadView = (): Promise<GameView> => request.sokoban.view(request.actor, toPress(event, id));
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
      await redrawBoard(event, id, (request, press) => request.sokoban.type(request.actor, typed, press));
    } catch (error) {
      throw new FormError(error, typed, 'moves.txt');
    }
  },
});
