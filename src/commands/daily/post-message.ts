import { roleMention } from 'discord.js';
import type { DailyPost } from '../../game/daily/posts.ts';
import { dailyDifficulty } from '../../game/daily/puzzles.ts';
import { parseStoredLevel } from '../../game/levels/stored-levels.ts';
import type { Names } from '../../game/names.ts';
import type { DailyWin } from '../../model/daily.ts';
import type { BuiltPost } from '../posts/poster.ts';
import { limitNamesEmoji, listedName } from '../scores/listed-name.ts';
import { dailyResultText, rankingLines } from '../scores/score-text.ts';
import { buttonRow } from '../ui/components.ts';
import { joinLines, joinParts, smallPrint, timeFromNow } from '../ui/format.ts';
import { withPreview } from '../ui/preview.ts';
import { getText, type Text } from '../ui/text.ts';
import { playDailyButton, remindButton, resultsButton } from './controls.ts';

/** Later solvers get only their name. */
const RESULTS_SHOWN = 5;
/** Discord draws 199 emoji in a message, and a board in emoji takes most of them. */
const MOST_EMOJI_IN_NAMES = 20;

function solverLines({ today, yesterday, wasSolved }: DailyPost, names: Names, text: Text): string {
  const words = text.daily;
  const format = (win: DailyWin): string => dailyResultText(win, text);
  const others = today.rows.slice(RESULTS_SHOWN).map(({ user }) => listedName(user, names, text));
  return joinLines(
    today.players > 0 && words.today(today.players),
    ...rankingLines({ ...today, rows: today.rows.slice(0, RESULTS_SHOWN) }, format, names, text),
    smallPrint(
      others.length > 0 && words.also(text.board.players(others, today.players - today.rows.length)),
    ),
    (yesterday.players > 0 || !(wasSolved || today.players > 0)) && words.yesterday(yesterday.players),
    ...rankingLines(yesterday, format, names, text),
  );
}

export function buildDailyPost(post: DailyPost, canDraw: boolean): BuiltPost {
  const { channel, day, record, endsAt, streak } = post;
  const { role } = channel;
  const text = getText(channel.locale);
  const { daily } = text;
  const level = parseStoredLevel(record);
  const boxes = text.picker.boxes(level.start.boxes.length);
  const content = joinLines(
    `### ${daily.title(day)}`,
    joinParts(daily.difficulty[dailyDifficulty(day)], boxes, record.par && daily.par(record.par.moves)),
    solverLines(post, limitNamesEmoji(post.names, MOST_EMOJI_IN_NAMES), text),
    streak > 0 && daily.serverStreak(streak),
    smallPrint(joinParts(role && roleMention(role.id), daily.ends(timeFromNow(endsAt)))),
  );
  const play = playDailyButton(day, text);
  const rows = buttonRow(play, resultsButton(day, text), role && !role.problem && remindButton(text));
  const message = withPreview(
    { content, rows },
    level,
    { look: canDraw ? 'image' : 'emoji' },
    daily.title(day),
  );
  return { message, marker: play.custom_id, pingedRole: role?.id };
}
