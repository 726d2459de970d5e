import { confirmedMessage } from '../admin/actions.ts';
import { shareMessage, solutionMessage } from '../daily/result-messages.ts';
import { boardMessage } from '../play/board-message.ts';
import { forgottenMessage } from '../privacy/commands.ts';
import type { Exchange } from '../routing/request.ts';
import { leaderboardMessage } from '../scores/leaderboard-message.ts';
import { settingsMessage } from '../settings/commands.ts';
import { turnPage } from '../turn-page.ts';
import { LOOK, THEME } from '../ui/options.ts';
import type { LobbyId } from './lobby-ids.ts';

/** After this long, a question no longer says what would be lost. */
const CONFIRM_MS = 15 * 60_000;

export async function useLobby(
  exchange: Exchange,
  id: LobbyId,
  { message, value }: { message: string; value: string },
): Promise<void> {
  const { request, responder, painter } = exchange;
  const { sokoban, actor, text } = request;
  const chosen = { getString: (): string => value };
  if ('askedAt' in id && actor.at - id.askedAt > CONFIRM_MS)
    return turnPage(exchange, message, async () => ({ content: text.tooLateToConfirm, keepsFiles: true }));
  switch (id.kind) {
    case 'ranks':
    case 'view': {
      const page = id.kind === 'ranks' ? id.page : 1;
      if (id.viewer === actor.user)
        return turnPage(exchange, message, () => leaderboardMessage(request, id.view, page));
      // A leaderboard shows its caller's rank, so anyone else who turns the page gets their own copy.
      return painter.send(responder, {
        ...(await leaderboardMessage(request, id.view, page)),
        isPrivate: true,
      });
    }
    case 'share':
      return painter.send(responder, await shareMessage(request, id.day));
    case 'solution':
      return painter.send(responder, await solutionMessage(request, id.day));
    case 'beat':
      return painter.send(responder, boardMessage(await sokoban.takeChallenge(actor, id.challenge), request));
    case 'set-board':
      return turnPage(exchange, message, () => settingsMessage(request, { look: LOOK.read(chosen) }));
    case 'set-theme':
      return turnPage(exchange, message, () => settingsMessage(request, { theme: THEME.read(chosen) }));
    case 'forget':
      return turnPage(exchange, message, () => forgottenMessage(request));
    case 'admin':
      return turnPage(exchange, message, () => confirmedMessage(request, id.deed));
    case 'cancel':
      return turnPage(exchange, message, async () => ({ content: text.cancelled, keepsFiles: true }));
  }
}
