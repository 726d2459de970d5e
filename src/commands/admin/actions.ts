// A manager's destructive steps: each is asked about first, and done at the press of a button.
import { channelMention, userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { Deed } from '../lobby/lobby-ids.ts';
import { mention } from '../mention.ts';
import type { Request } from '../routing/request.ts';
import { totalsText } from '../scores/score-text.ts';
import { escapeText } from '../ui/format.ts';
import { confirmation, type Message } from '../ui/message.ts';

function question(content: string, deed: Deed, { actor, text }: Request): Message {
  const rows = confirmation({ kind: 'admin', askedAt: actor.at, deed }, text.admin.confirm[deed.does], text);
  return { content, rows, isPrivate: true };
}

export async function askToEndGame(request: Request, channel: string): Promise<Message> {
  const { sokoban, actor, text } = request;
  const { id, record, starter, moves } = await sokoban.admin.publicGame(actor, channel);
  const content = text.admin.askToEnd(
    escapeText(nameOf(record)),
    channelMention(channel),
    mention(starter, text),
    moves,
  );
  return question(content, { does: 'end-game', channel, game: id }, request);
}

export async function askToRemovePack(request: Request, name: string): Promise<Message> {
  const { sokoban, actor, text } = request;
  const { header } = await sokoban.admin.findPack(actor, name);
  return question(
    text.packs.askToRemove(escapeText(header.name), header.levels),
    { does: 'remove-pack', target: header.id },
    request,
  );
}

export async function askToRemoveScores(request: Request, user: string): Promise<Message> {
  const { sokoban, actor, text } = request;
  const totals = await sokoban.admin.scoresOf(actor, user);
  const content = text.admin.askToRemoveScores(userMention(user), totalsText(totals, text));
  return question(content, { does: 'remove-scores', target: user }, request);
}

export async function askToReset(request: Request): Promise<Message> {
  const { sokoban, actor, text } = request;
  return question(
    text.admin.askToReset(await sokoban.admin.rankedPlayers(actor)),
    { does: 'reset' },
    request,
  );
}

export async function confirmedMessage(
  { sokoban: { admin }, actor, text }: Request,
  deed: Deed,
): Promise<Message> {
  switch (deed.does) {
    case 'end-game': {
      const record = await admin.endGame(actor, deed.channel, deed.game);
      return { content: text.admin.ended(escapeText(nameOf(record)), channelMention(deed.channel)) };
    }
    case 'remove-pack':
      return { content: text.packs.removed(escapeText((await admin.removePack(actor, deed.target)).name)) };
    case 'remove-scores':
      await admin.removeScores(actor, deed.target);
      return { content: text.admin.scoresRemoved(userMention(deed.target)) };
    case 'reset':
      await admin.resetLeaderboard(actor);
      return { content: text.admin.wasReset };
  }
}
