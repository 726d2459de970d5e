// What a board tells of how it stands against others: records, the daily puzzle, and a win to beat.
import { ButtonStyle, userMention } from 'discord.js';
import { daysFrom } from '../../game/calendar.ts';
import { nameOf } from '../../game/catalogue.ts';
import { type Comparison, comparisonOf } from '../../game/challenges.ts';
import { dailyOf, RANKED_DAYS } from '../../game/daily.ts';
import type { GameView, Rival } from '../../game/types.ts';
import { resultsButton, shareButton, solutionButton } from '../daily/controls.ts';
import { shareLine } from '../daily/result-messages.ts';
import { mention } from '../mention.ts';
import { dailyResultText } from '../scores/score-text.ts';
import { escapeText } from '../ui/format.ts';
import { type ActionRow, type Button, button, type Message, row } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import type { BoardContext } from './board-context.ts';

const RIVALS_NAMED = 3;

type SmallPrint = (line: string) => string;

function rivalsText({ users }: Rival, text: Text): string {
  const named = users.slice(0, RIVALS_NAMED).map((user) => mention(user, text));
  return text.challenge.rivals(named, users.length - named.length);
}

/** Before a win. A heading with no room for mentions leaves the rival unnamed. */
export function targetLines(
  { view: { record, rival, dailyWin }, text }: BoardContext,
  small: SmallPrint,
  namesRival: boolean,
): string[] {
  if (rival)
    return [
      text.challenge.toBeat(text.challenge.result(rival), namesRival ? rivalsText(rival, text) : undefined),
    ];
  const daily = dailyOf(record);
  if (!daily) return [];
  const words = text.daily;
  const age = daysFrom(daily.day, daily.begunOn);
  if (dailyWin) return [small(words.solvedBefore(dailyResultText(dailyWin, text)))];
  return [
    small(age > RANKED_DAYS ? words.tooOld(RANKED_DAYS) : age > 0 ? words.earlierDay : words.firstRanks),
  ];
}

function dailyWinLines({ view: { record, win }, text }: BoardContext, small: SmallPrint): string[] {
  const day = dailyOf(record)?.day;
  if (!day || !win?.daily) return [];
  const { first, isFirst, streaks } = win.daily;
  const words = text.daily;
  if (!first) return [small(words.tooOld(RANKED_DAYS))];
  const line = shareLine({ day, win: first, par: record.par?.moves, streak: streaks?.own ?? 0 }, text);
  return [
    ...(streaks ? [words.streaks(streaks.own, streaks.server)] : []),
    isFirst ? `\`${line}\`` : small(words.solvedBefore(dailyResultText(first, text))),
    ...(isFirst ? [small(first.isOnTime ? words.heldBack : words.earlierDay)] : []),
  ];
}

function recordLines({ view, text }: BoardContext): string[] {
  const words = text.board.records;
  const results: Record<'taken' | 'shared', string[]> = { taken: [], shared: [] };
  for (const { measure, count, previous } of view.win?.records ?? []) {
    const result = text.counted[measure](count);
    if (count === previous) results.shared.push(result);
    else results.taken.push(previous === undefined ? result : words.was(result, previous));
  }
  return (['taken', 'shared'] as const).flatMap((kind) =>
    results[kind].length > 0 ? words[kind](results[kind]) : [],
  );
}

export function competitionLines(context: BoardContext, small: SmallPrint): string[] {
  const { view, text } = context;
  const comparison = comparisonOf(view);
  return [
    ...recordLines(context),
    ...dailyWinLines(context, small),
    ...(comparison
      ? [text.challenge.verdicts[comparison.verdict](text.challenge.result(comparison.rival))]
      : []),
  ];
}

export const beatButton = (challenge: string, text: Text): Button =>
  button(
    { kind: 'beat', challenge },
    { emoji: '⚔️', label: text.challenge.beatThis, style: ButtonStyle.Primary },
  );

/** The row under a daily puzzle that has been solved, while no new try is under way. */
export function dailyRows({ view: { record, win, play, dailyWin }, text }: BoardContext): ActionRow[] {
  const daily = dailyOf(record);
  if (!daily || !dailyWin || (!win && play.moves > 0)) return [];
  return [row(...[shareButton, resultsButton, solutionButton].map((make) => make(daily.day, text)))];
}

/** What the channel is told of a try at a challenge. */
export function comparisonMessage(
  { record, starter }: GameView,
  { own, rival, verdict }: Comparison,
  text: Text,
): Message {
  const words = text.challenge;
  const [player, rivals] = [userMention(starter), rivalsText(rival, text)];
  const isOwn = rival.users.length === 1 && rival.users[0] === starter;
  return {
    content: [
      words.news[verdict](
        own.hinted ? words.withHints(player) : player,
        isOwn ? words.ownWin : rivals,
        `**${escapeText(nameOf(record))}**`,
      ),
      `${player} ${words.result(own)}`,
      `${rivals} ${words.result(rival)}`,
    ].join('\n'),
    rows: [row(beatButton(rival.id, text))],
  };
}
