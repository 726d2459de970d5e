import { codeBlock } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import { drawReplayGif } from '../../game/play/replays.ts';
import type { GameView } from '../../game/play/view.ts';
import { shorten } from '../../game/text.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import { MAX_CONTENT, type Message } from '../ui/message.ts';

const ARROWS: Readonly<Record<string, string>> = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };
/** More would be no easier to follow than the replay. */
const MAX_ARROWS = 60;

/** A line of arrows, or nothing for a long solution. */
function toArrows(lurd: string): string {
  return lurd.length > MAX_ARROWS ? '' : `${[...lurd.toLowerCase()].map((step) => ARROWS[step]).join('')}\n`;
}

/** The moves are shown at once, and their replay is added when it is ready. */
export function solutionReply(
  solution: Pick<GameView, 'record' | 'level' | 'theme'> & { lurd: string },
  request: Request,
): Reply {
  const { text, canAttach, canDraw, maxFileBytes } = request;
  const { record, lurd } = solution;
  const name = levelName(record);
  const lead = `${text.advice.solution(escapeText(name))}\n${toArrows(lurd)}${text.export.moves(lurd.length)}\n`;
  const room = MAX_CONTENT - lead.length - codeBlock('').length;
  const files =
    lurd.length > room && canAttach ? [{ name: 'moves.txt', attachment: Buffer.from(`${lurd}\n`) }] : [];
  const message = { content: lead + codeBlock(shorten(lurd, room)), files, isPrivate: true };
  const nextEdit = async (): Promise<Message | undefined> => {
    const attachment = await drawReplayGif(request, solution, maxFileBytes);
    const description = text.alt.replay(name, lurd.length);
    return attachment && { ...message, files: [...files, { name: 'replay.gif', attachment, description }] };
  };
  return canDraw ? { ...message, nextEdit } : message;
}
