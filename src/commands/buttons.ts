import type { Started } from '../game/starting.ts';
import type { HintStep, Press } from '../game/types.ts';
import { boardFrame, boardMessage, positionKey } from './board/board-message.ts';
import { type ButtonId, type Control, MOVES } from './button-ids.ts';
import { pressHint } from './hint-button.ts';
import type { Frame, Painter } from './painter.ts';
import type { Request } from './request.ts';
import type { Responder } from './responder.ts';
import { leaderboardMessage } from './slash/leaderboard.ts';

type PlainControl = Exclude<Control, `hint-${string}`>;

const isPlain = (control: Control): control is PlainControl => !control.startsWith('hint-');

async function act({ sokoban, actor }: Request, press: Press, control: PlainControl): Promise<Started> {
  if (control === 'next') return sokoban.playNext(actor, press);
  if (control === 'image' || control === 'emoji')
    return { view: await sokoban.changeLook(actor, press, control) };
  return { view: await sokoban.press(actor, press, MOVES[control]) };
}

async function frameAfter(request: Request, press: Press, control: PlainControl): Promise<Frame | undefined> {
  const frame = boardFrame(await act(request, press, control), request.canAttach);
  const wasBlocked = control in MOVES && frame.shows === positionKey(press.game, press.revision);
  return wasBlocked ? undefined : frame;
}

/** Handles a press of the button `id` on the message `message`. */
export async function pressButton(
  request: Request,
  { id, message }: { id: ButtonId; message: string },
  responder: Responder,
  painter: Painter,
): Promise<void> {
  switch (id.kind) {
    case 'board': {
      const press = { game: id.game, revision: id.revision, board: message };
      const { control } = id;
      if (!isPlain(control)) {
        return pressHint(
          request,
          { press, step: control.slice('hint-'.length) as HintStep },
          responder,
          painter,
        );
      }
      const seen = positionKey(id.game, id.revision);
      return painter.press(message, seen, responder, () => frameAfter(request, press, control));
    }
    case 'open': {
      const started = await request.sokoban.start(request.actor, { level: id.level, mode: id.mode });
      return responder.send(boardMessage(started, request.canAttach));
    }
    case 'ranks':
      // A leaderboard shows its caller's rank, so anyone else who turns the page gets their own copy.
      if (id.viewer !== request.actor.user) {
        return responder.send({ ...(await leaderboardMessage(request, id.page)), isPrivate: true });
      }
      return painter.press(message, 'a page', responder, async () => {
        const page = await leaderboardMessage(request, id.page);
        return { shows: 'another page', draw: () => page };
      });
  }
}
