import { DIFFICULTIES, type Difficulty } from '../../engine/types.ts';
import {
  joinLobby,
  type LobbyRequest,
  leaveLobby,
  openLobby,
  openRematch,
  saveRaceMessage,
  startRace,
} from '../../game/races/lobby.ts';
import { fetchRaceBoard, quitRace } from '../../game/races/racing.ts';
import type { Race } from '../../model/races.ts';
import { sendBoard } from '../play/show-board.ts';
import {
  type ComponentEvent,
  type ControlHandler,
  handleControls,
  replaceMessage,
  type Subcommand,
  sendReply,
} from '../routing/handlers.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { ORIGINAL } from '../routing/responder.ts';
import { choiceOption } from '../ui/options.ts';
import { raceControls } from './controls.ts';
import { raceMessage } from './race-message.ts';

const DIFFICULTY = choiceOption('difficulty', DIFFICULTIES);

const toLobbyRequest = (
  { canDraw, editInChannel, encryptToken }: Request,
  difficulty: Difficulty,
): LobbyRequest => ({
  difficulty,
  canDraw,
  seesChannel: editInChannel !== undefined,
  token: encryptToken(),
});

function lobbyReply(request: Request, race: Race): Reply {
  const { actor, origin, raceUpdater } = request;
  const progress = { race, names: new Map([[actor.user, actor.name]]) };
  const onShown = async (id: string): Promise<void> => {
    await saveRaceMessage(request, race.id, { id, target: id, token: request.encryptToken() });
    raceUpdater.follow(origin.scope, race.id, progress);
  };
  return { ...raceMessage(progress), onShown };
}

export const race: Subcommand = {
  name: 'race',
  options: [DIFFICULTY],
  run: async (request, options) =>
    lobbyReply(
      request,
      await openLobby(request, toLobbyRequest(request, DIFFICULTY.read(options) ?? 'medium')),
    ),
};

/** A press on the public message is answered silently. Only the updater edits that, so its edits keep their order and pace. */
const onPublicMessage =
  (act: (event: ComponentEvent, race: string) => Promise<void>): ControlHandler<{ race: string }> =>
  async (event, { race }) => {
    const { request, responder, messageId } = event;
    await responder.defer();
    await saveRaceMessage(request, race, { id: messageId, target: ORIGINAL, token: request.encryptToken() });
    await act(event, race).finally(() => request.raceUpdater.follow(request.origin.scope, race));
  };

export const handlers = handleControls(raceControls, {
  'race-join': onPublicMessage(({ request }, race) => joinLobby(request, race, request.encryptToken())),
  'race-leave': onPublicMessage(({ request }, race) => leaveLobby(request, race)),
  'race-start': onPublicMessage(({ request }, race) => startRace(request, race, request.now)),
  'race-board': onPublicMessage(async (event, race) =>
    sendBoard(event, await fetchRaceBoard(event.request, race)),
  ),

  'race-quit': (event, { race }) =>
    replaceMessage(event, async (request) => {
      await quitRace(request, race);
      request.raceUpdater.follow(request.origin.scope, race);
      return { content: request.text.races.youGaveUp };
    }),

  async rematch(event, { race, difficulty }) {
    const { request } = event;
    const { lobby, isNew } = await openRematch(request, race, toLobbyRequest(request, difficulty));
    if (isNew) return sendReply(event, lobbyReply(request, lobby));
    await sendReply(event, { content: request.text.races.joinedRematch, isPrivate: true });
    request.raceUpdater.follow(request.origin.scope, lobby.id);
  },
});
