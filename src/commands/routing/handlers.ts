import type { HintStep, Press } from '../../game/types.ts';
import { useEditor } from '../editor/commands.ts';
import { pressHint } from '../hints/commands.ts';
import { levelsMessage } from '../levels/picker-message.ts';
import { useLobby } from '../lobby/lobby-controls.ts';
import { packMessage, steerMessage } from '../packs/handlers.ts';
import { packsMessage } from '../packs/packs-message.ts';
import { type BoardData, boardMessage } from '../play/board-message.ts';
import { openForm, submitForm } from '../play/handlers.ts';
import { redraw } from '../play/show-board.ts';
import { turnPage } from '../turn-page.ts';
import { type Control, type ControlId, MOVES, parsePushChoice } from '../ui/control-id.ts';
import type { Entered, Exchange, Request } from './request.ts';

/** A use of a control on a message. */
export interface Use extends Entered {
  readonly id: ControlId;
  readonly message: string;
  /** When a press on that message last went wrong. */
  readonly doubtedAt: number;
}

type PlainControl = Exclude<Control, `hint-${string}`>;

const isPlain = (control: Control): control is PlainControl => !control.startsWith('hint-');

async function act({ sokoban, actor }: Request, press: Press, control: PlainControl): Promise<BoardData> {
  if (control === 'next') return sokoban.playNext(actor, press);
  if (control === 'image' || control === 'emoji')
    return { view: await sokoban.changeLook(actor, press, control) };
  return { view: await sokoban.press(actor, press, MOVES[control]) };
}

function pressButton(exchange: Exchange, press: Press, control: Control): Promise<void> {
  if (!isPlain(control))
    return pressHint(exchange, { press, step: control.slice('hint-'.length) as HintStep });
  return redraw(exchange, press, async () => {
    const board = await act(exchange.request, press, control);
    const wasBlocked = control in MOVES && board.view.revision === press.revision;
    return wasBlocked ? undefined : board;
  });
}

/** The board is drawn whatever comes of it, since only an edit clears a menu's choice. */
function choosePush(exchange: Exchange, press: Press, value: string): Promise<void> {
  const { sokoban, actor } = exchange.request;
  const choice = parsePushChoice(value);
  return redraw(exchange, press, async () => {
    if (choice && 'run' in choice) return sokoban.push(actor, press, choice.run);
    return { view: await sokoban.view(actor, press), pages: choice?.pages };
  });
}

/** Handles a button, a menu or a modal. */
export async function useControl(exchange: Exchange, use: Use): Promise<void> {
  const { id, message, value } = use;
  const { request, responder } = exchange;
  if ('game' in id) {
    const press = { game: id.game, revision: id.revision, board: message, doubtedAt: use.doubtedAt };
    if (id.kind === 'board') return pressButton(exchange, press, id.control);
    if (id.kind === 'push') return choosePush(exchange, press, value);
    return id.kind === 'type' ? openForm(exchange, press) : submitForm(exchange, press, use.field);
  }
  switch (id.kind) {
    case 'open':
    case 'pick-level': {
      const level = id.kind === 'open' ? id.level : value;
      await responder.send(
        boardMessage(await request.sokoban.start(request.actor, { level, mode: id.mode }), request),
      );
      return;
    }
    case 'levels':
      return turnPage(exchange, message, () => levelsMessage(request, id));
    case 'pick-pack':
      return turnPage(exchange, message, () => levelsMessage(request, { pack: value, mode: id.mode }));
    case 'pick-chapter':
      return turnPage(exchange, message, () =>
        levelsMessage(request, { ...id, page: Number.parseInt(value, 10) || 1 }),
      );
    case 'edit':
      return useEditor(exchange, { revision: id.revision, message }, id.control, use);
    case 'packs':
      return turnPage(exchange, message, () => packsMessage(request, id.page));
    case 'pick-report':
      return turnPage(exchange, message, () => packMessage(request, 'show', value));
    case 'pack':
      return turnPage(exchange, message, () => packMessage(request, id.action, id.pack));
    case 'import':
      return turnPage(exchange, message, () => steerMessage(request, id.action, id.id));
    default:
      return useLobby(exchange, id, use);
  }
}
