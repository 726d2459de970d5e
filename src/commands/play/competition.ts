// The lines of a board's heading that compare it with others: records, the daily puzzle and challenges.

import { daysBetween } from '../../game/daily/calendar.ts';
import { RANKED_DAYS } from '../../game/daily/scoring.ts';
import { dailySource } from '../../game/levels/level-kinds.ts';
import { compareWithRival } from '../../game/scores/challenges.ts';
import { shareLine } from '../daily/messages.ts';
import { rivalsText } from '../scores/challenge-message.ts';
import { dailyResultText } from '../scores/score-text.ts';
import type { BoardContext } from './board-context.ts';

type SmallPrint = (line: string) => string;

/** What is at stake, shown before a win. `namesRival` is false when there is no room for mentions. */
export function targetLines(
  { view: { record, rival, dailyWin }, text }: BoardContext,
  small: SmallPrint,
  namesRival: boolean,
): string[] {
  const { toBeat, result } = text.challenge;
  if (rival) return [toBeat(result(rival), namesRival ? rivalsText(rival, text) : undefined)];
  const daily = dailySource(record);
  if (!daily) return [];
  const words = text.daily;
  const age = daysBetween(daily.day, daily.begunOn);
  if (dailyWin) return [small(words.solvedBefore(dailyResultText(dailyWin, text)))];
  return [
    small(age > RANKED_DAYS ? words.tooOld(RANKED_DAYS) : age > 0 ? words.earlierDay : words.firstRanks),
  ];
}

function dailyWinLines({ view: { record, win }, text }: BoardContext, small: SmallPrint): string[] {
  const day = dailySource(record)?.day;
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

/** Shown after a win. */
export function competitionLines(context: BoardContext, small: SmallPrint): string[] {
  const { view, text } = context;
  const comparison = compareWithRival(view);
  const words = text.challenge;
  return [
    ...recordLines(context),
    ...dailyWinLines(context, small),
    ...(comparison ? [words.verdicts[comparison.verdict](words.result(comparison.rival))] : []),
  ];
}
