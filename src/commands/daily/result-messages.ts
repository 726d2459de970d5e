import { codeBlock, userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { Boast } from '../../game/daily-results.ts';
import { shorten } from '../../game/pack.ts';
import type { Day } from '../../game/types.ts';
import type { Request } from '../routing/request.ts';
import { dailyResultText } from '../scores/score-text.ts';
import { MAX_CONTENT, type Message, row } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { playDailyButton, resultsButton } from './controls.ts';

/** It gives away no move. */
export function shareLine({ day, win, par, streak }: Boast, text: Text): string {
  const { daily } = text;
  const parts = [
    daily.shareTitle(day),
    dailyResultText(win, text),
    par && daily.par(par),
    streak > 1 && `🔥 ${streak}`,
    !win.isOnTime && daily.late,
  ];
  return parts.filter(Boolean).join(' · ');
}

export async function shareMessage({ sokoban, actor, text }: Request, day: Day): Promise<Message> {
  return {
    content: `${userMention(actor.user)}\n${shareLine(await sokoban.lobby.boast(actor, day), text)}`,
    rows: [row(playDailyButton(day, text), resultsButton(day, text))],
  };
}

/** The caller's moves, and a moment later their replay. */
export async function solutionMessage(
  { sokoban, actor, text, canAttach, maxFileBytes }: Request,
  day: Day,
): Promise<Message> {
  const { record, lurd, replay } = await sokoban.lobby.solution(actor, day);
  const lead = `**${text.daily.title(day)}**\n${text.export.moves(lurd.length)}\n`;
  const room = MAX_CONTENT - lead.length - codeBlock('').length;
  const files =
    lurd.length > room && canAttach ? [{ name: 'moves.txt', attachment: Buffer.from(`${lurd}\n`) }] : [];
  const message = { content: lead + codeBlock(shorten(lurd, room)), files, isPrivate: true };
  const sequel = async (): Promise<Message | undefined> => {
    const attachment = await replay(maxFileBytes);
    const description = text.alt.replay(nameOf(record), lurd.length);
    return attachment && { ...message, files: [...files, { name: 'replay.gif', attachment, description }] };
  };
  return canAttach ? { ...message, sequel } : message;
}
