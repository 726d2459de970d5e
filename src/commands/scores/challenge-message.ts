import { userMention } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import type { GameView } from '../../game/play/view.ts';
import type { Comparison } from '../../game/scores/challenges.ts';
import type { ChallengeTarget } from '../../model/scores.ts';
import { row } from '../ui/components.ts';
import { escapeText, joinLines, mention } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { beatButton } from './controls.ts';

const RIVALS_NAMED = 3;

export function rivalsText({ users }: ChallengeTarget, text: Text): string {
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
    `**${escapeText(levelName(view.record))}**`,
  );
  return {
    content: joinLines(headline, `${player} ${words.result(own)}`, `${rivals} ${words.result(rival)}`),
    rows: [row(beatButton(rival.id, text))],
  };
}
