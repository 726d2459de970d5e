import { userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { Comparison } from '../../game/challenges.ts';
import type { GameView, Rival } from '../../game/types.ts';
import { row } from '../ui/components.ts';
import { escapeText, joinLines, mention } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { beatButton } from './controls.ts';

const RIVALS_NAMED = 3;

export function rivalsText({ users }: Rival, text: Text): string {
  const named = users.slice(0, RIVALS_NAMED).map((user) => mention(user, text));
  return text.challenge.rivals(named, users.length - named.length);
}

/** Tells the channel how an attempt at a challenge went. */
export function challengeResultMessage(view: GameView, comparison: Comparison, text: Text): Message {
  const { own, rival, verdict } = comparison;
  const words = text.challenge;
  const [player, rivals] = [userMention(view.starter), rivalsText(rival, text)];
  const isOwn = rival.users.length === 1 && rival.users[0] === view.starter;
  const headline = words.news[verdict](
    own.hinted ? words.withHints(player) : player,
    isOwn ? words.ownWin : rivals,
    `**${escapeText(nameOf(view.record))}**`,
  );
  return {
    content: joinLines(headline, `${player} ${words.result(own)}`, `${rivals} ${words.result(rival)}`),
    rows: [row(beatButton(rival.id, text))],
  };
}
