import type { Started } from '../game/starting.ts';
import type { Press } from '../game/types.ts';
import { boardMessage } from './board/board-message.ts';
import { type ButtonId, type Control, MOVES } from './button-ids.ts';
import type { Frame, Painter } from './painter.ts';
import type { Request } from './request.ts';
import type { Responder } from './responder.ts';
import { leaderboardMessage } from './slash/leaderboard.ts';

const positionKey = (game: string, revision: number): string => `${game}:${revision}`;

async function act({ sokoban, actor }: Request, press: Press, control: Control): Promise<Started> {
  if (control === 'next') return sokoban.playNext(actor, press);
  if (control === 'image' || control === 'emoji')
    return { view: await sokoban.changeLook(actor, press, control) };
  return { view: await sokoban.press(actor, press, MOVES[control]) };
}

async function frameAfter(request: Request, press: Press, control: Control): Promise<Frame | undefined> {
  const result = await act(request, press, control);
  const shows = positionKey(result.view.id, result.view.revision);
  const wasBlocked = control in MOVES && shows === positionKey(press.game, press.revision);
  return wasBlocked ? undefined : { shows, draw: () => boardMessage(result, request.canAttach) };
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
      const seen = positionKey(id.game, id.revision);
      return painter.press(message, seen, responder, () => frameAfter(request, press, id.control));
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
