import type { DailyPost } from '../../game/daily/posts.ts';
import { dailyDifficulty } from '../../game/daily/puzzles.ts';
import type { ShareableResult } from '../../game/daily/results.ts';
import { parseStoredLevel } from '../../game/levels/stored-levels.ts';
import type { Request } from '../routing/request.ts';
import { listedName } from '../scores/listed-name.ts';
import { dailyResultText, rankingLines } from '../scores/score-text.ts';
import { row } from '../ui/components.ts';
import { joinLines, joinParts, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { withPreview } from '../ui/preview.ts';
import { getText, type Text } from '../ui/text.ts';
import { playDailyButton, resultsButton } from './controls.ts';

export function postMessage(post: DailyPost, canDraw: boolean): Message {
  const { channel, day, record, endsAt, yesterday, names, streak } = post;
  const text = getText(channel.locale);
  const { daily } = text;
  const level = parseStoredLevel(record);
  const boxes = text.picker.boxes(level.start.boxes.length);
  const content = joinLines(
    `### ${daily.title(day)}`,
    joinParts(daily.difficulty[dailyDifficulty(day)], boxes, record.par && daily.par(record.par.moves)),
    daily.yesterday(yesterday.players),
    ...rankingLines(yesterday, (win) => dailyResultText(win, text), names, text),
    streak > 0 && daily.serverStreak(streak),
    `-# ${daily.ends(timeFromNow(endsAt))}`,
  );
  const message = { content, rows: [row(playDailyButton(day, text), resultsButton(day, text))] };
  return withPreview(message, level, { look: canDraw ? 'image' : 'emoji' }, daily.title(day));
}

function resultLine({ win, par, streak }: ShareableResult, text: Text): string {
  const { daily } = text;
  return joinParts(
    dailyResultText(win, text),
    par && daily.par(par),
    streak > 1 && `🔥 ${streak}`,
    !win.isOnTime && daily.late,
  );
}

export function shareMessage(result: ShareableResult, { actor, text }: Request): Message {
  const name = listedName(actor.user, new Map([[actor.user, actor.name]]), text);
  return {
    content: joinLines(`**${name}**`, text.daily.shareTitle(result.day), resultLine(result, text)),
    rows: [row(playDailyButton(result.day, text), resultsButton(result.day, text))],
  };
}
