import { levelName } from '../../game/levels/catalogue.ts';
import type { Names } from '../../game/names.ts';
import type { GameView } from '../../game/play/view.ts';
import type { Comparison } from '../../game/scores/challenges.ts';
import { row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, playerName } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { beatButton, scoreControls } from './controls.ts';

/** Names the first few of some players, and counts the rest. */
export function namesText(users: readonly string[], names: Names, text: Text, most = 3): string {
  const named = users.slice(0, most).map((user) => playerName(user, names, text));
  return text.board.players(named, users.length - named.length);
}

/** Tells the channel how an attempt at a challenge went. Its button aims at the better of the two results. */
export function challengeResultMessage(
  view: GameView,
  comparison: Comparison,
  names: Names,
  text: Text,
): Message {
  const { own, rival, verdict } = comparison;
  const words = text.challenge;
  const [player, rivals] = [playerName(view.starter, names, text), namesText(rival.users, names, text)];
  const isOwn = rival.users.length === 1 && rival.users[0] === view.starter;
  const headline = words.news[verdict](
    player,
    isOwn ? words.ownWin : rivals,
    `**${escapeText(levelName(view.record))}**`,
  );
  const ownId = view.win?.challenge;
  const target = verdict === 'beat' && ownId ? { ...own, id: ownId } : rival;
  return {
    content: joinLines(
      headline,
      joinParts(`**${player}**`, words.result(own)),
      joinParts(`**${rivals}**`, words.result(rival)),
    ),
    rows: [
      row(beatButton(scoreControls.beat.id({ challenge: target.id }), target.moves, view.record.par, text)),
    ],
  };
}
