import { difficultyOn } from '../../game/daily.ts';
import type { DailyPost } from '../../game/daily-posts.ts';
import { levelOf } from '../../game/stored-levels.ts';
import { timeFromNow } from '../mention.ts';
import { dailyResultText, rankingLines } from '../scores/score-text.ts';
import { type Message, row } from '../ui/message.ts';
import { withPreview } from '../ui/preview.ts';
import { getText } from '../ui/text.ts';
import { playDailyButton, resultsButton } from './controls.ts';

export function postMessage(
  { channel, day, record, endsAt, yesterday, streak }: DailyPost,
  canAttach: boolean,
): Message {
  const text = getText(channel.locale);
  const { daily } = text;
  const level = levelOf(record);
  const lines = [
    `### ${daily.title(day)}`,
    [
      daily.difficulty[difficultyOn(day)],
      text.picker.boxes(level.start.boxes.length),
      text.board.par(record.par),
    ].join(' · '),
    daily.yesterday(yesterday.players),
    ...rankingLines(yesterday, (win) => dailyResultText(win, text), text),
    ...(streak > 0 ? [daily.serverStreak(streak)] : []),
    `-# ${daily.firstRanks} ${daily.ends(timeFromNow(endsAt))}`,
  ];
  const message = {
    content: lines.join('\n'),
    rows: [row(playDailyButton(day, text), resultsButton(day, text))],
  };
  return withPreview(message, level, { look: canAttach ? 'image' : 'emoji' }, daily.title(day));
}
