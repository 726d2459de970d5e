import { setTimeout as sleep } from 'node:timers/promises';
import { loadBestCounts } from '../../game/bests/personal-bests.ts';
import { levelName } from '../../game/levels/catalogue.ts';
import { raceSource } from '../../game/levels/level-kinds.ts';
import { loadNames, type Names } from '../../game/names.ts';
import type { Press } from '../../game/play/actions.ts';
import { drawWinReplay } from '../../game/play/replays.ts';
import { loadPlace } from '../../game/races/racing.ts';
import { compareWithRival, recordAttempt } from '../../game/scores/challenges.ts';
import { type ComponentEvent, type ControlHandler, sendReply } from '../routing/handlers.ts';
import type { PendingEdit, Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { challengeResultMessage } from '../scores/challenge-message.ts';
import type { BoardId } from '../ui/control-id.ts';
import type { Layout, Message } from '../ui/message.ts';
import { getText } from '../ui/text.ts';
import type { BoardData } from './board-context.ts';
import { boardMessage } from './board-message.ts';
import { makeLive } from './live-message.ts';

/** The move is stored by now, so the board is shown even if the names cannot be read. */
function loadBoardNames(request: Request, { view, players = [] }: BoardData): Promise<Names> {
  const users = [
    ...players,
    ...(view.restartedBy ? [view.restartedBy] : []),
    ...(view.rival?.users ?? []),
    ...(view.win?.credits ?? []).map(({ user }) => user),
  ];
  return loadNames(request, users).catch(() => loadNames(request, []));
}

/** A board shows the caller's bests when it is opened, and whenever it is back at its start. */
async function loadExtras(request: Request, board: BoardData): Promise<[BoardData, Names]> {
  const { play, record } = board.view;
  const [bests, names] = await Promise.all([
    board.bests ?? (play.moves === 0 ? loadBestCounts(request, record.id) : undefined),
    loadBoardNames(request, board),
  ]);
  const race = raceSource(record)?.race;
  return [
    { ...board, bests, race: race ? request.raceUpdater.findLatest(request.origin.scope, race) : undefined },
    names,
  ];
}

/** A press that Discord stamped earlier may still be on its way, so a racer's place comes a moment after their time. */
async function withPlace(request: Request, board: BoardData, names: Names, race: string): Promise<Layout> {
  const { raceUpdater, origin } = request;
  raceUpdater.follow(origin.scope, race);
  await sleep(raceUpdater.editMs);
  return boardMessage({ ...board, place: await loadPlace(request, race) }, names, request);
}

/** A won board is shown at once. Its replay then replaces the picture, and a challenge's result follows. */
function buildReply(request: Request, board: BoardData, names: Names): Reply {
  const { view } = board;
  const message = boardMessage(board, names, request);
  if (!view.win) return message;

  const race = view.win.race?.ms !== undefined && raceSource(view.record)?.race;
  if (race) return { ...message, nextEdit: () => withPlace(request, board, names, race) };

  const text = getText(view.locale);
  const comparison = compareWithRival(view);
  const followUp = async (): Promise<Message | undefined> =>
    comparison && (await recordAttempt(request, comparison))
      ? challengeResultMessage(view, comparison, names, text)
      : undefined;
  const nextEdit = async (): Promise<Layout | undefined> => {
    const attachment = await drawWinReplay(request, view, request.maxFileBytes);
    const description = text.alt.replay(levelName(view.record), view.play.moves);
    return attachment && boardMessage(board, names, request, { name: 'replay.gif', attachment, description });
  };
  return { ...message, followUp, ...(request.canDraw && { nextEdit }) };
}

/** A board in a new message, which takes over from the game's older one. */
export async function boardReply(request: Request, board: BoardData): Promise<Reply> {
  const reply = buildReply(request, ...(await loadExtras(request, board)));
  return { ...reply, onShown: (id) => makeLive(request, board, id) };
}

/** Answers a control with a board in a new message. */
export const sendBoard = async (event: ComponentEvent, board: BoardData): Promise<void> =>
  sendReply(event, await boardReply(event.request, board));

/** The edit of a message that showed the game `before`. */
export async function boardEdit(request: Request, board: BoardData, before: string): Promise<PendingEdit> {
  const { view } = board;
  const extras = await loadExtras(request, board);
  const isRecorded = view.id === before && view.message !== undefined;
  const onShown = isRecorded
    ? undefined
    : (id: string): Promise<void> => makeLive(request, board, id, before);
  return {
    state: `${view.id}:${view.revision}`,
    build: () => ({ ...buildReply(request, ...extras), onShown }),
  };
}

/** Whether a board must not replace the message that was pressed, which belongs to others or is seen by them. */
export const needsNewMessage = ({ view, isDiverted }: BoardData, isPrivate: boolean): boolean =>
  Boolean(isDiverted) || (view.mode === 'private' && !isPrivate);

export function toPress({ messageId, failedAt }: ComponentEvent, { game, revision }: BoardId): Press {
  return { game, revision, messageId, failedAt };
}

/** Does what a press asks for. Returns the board to show, or nothing to leave it as it is. */
export type BoardAction = (request: Request, press: Press) => Promise<BoardData | undefined>;

/** Answers a control by editing its board. */
export function redrawBoard(event: ComponentEvent, id: BoardId, action: BoardAction): Promise<void> {
  const { request, responder, messageId, isPrivate } = event;
  return request.updater.update(messageId, `${id.game}:${id.revision}`, responder, async () => {
    const board = await action(request, toPress(event, id));
    if (board && needsNewMessage(board, isPrivate)) return void (await sendBoard(event, board));
    return board && boardEdit(request, board, id.game);
  });
}

/** The handler of an ordinary board button. */
export function boardHandler(action: BoardAction): ControlHandler<BoardId> {
  return (event, id) => redrawBoard(event, id, action);
}
