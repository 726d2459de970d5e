import { dailyDifficulty } from '../../game/daily/puzzles.ts';
import { levelName } from '../../game/levels/catalogue.ts';
import { dailySource, isUndecided } from '../../game/levels/level-kinds.ts';
import type { EarlyStop } from '../../game/play/typed-moves.ts';
import type { Advice } from '../hints/advice.ts';
import { countEmoji, escapeText, joinLines, joinParts, mention, withoutEmoji } from '../ui/format.ts';
import { starsText, translateLevelText } from '../ui/text.ts';
import type { BoardContext } from './board-context.ts';
import { competitionLines, targetLines } from './competition.ts';

/** What a heading shows besides the game itself. */
interface HeadingExtras {
  readonly advice: Advice;
  readonly stop: EarlyStop | undefined;
  readonly notes: readonly string[];
}

/** How much markup a heading may use. `LEAN` uses at most three elements. */
interface HeadingStyle {
  readonly mentions: number;
  readonly namesStarter: boolean;
  readonly hasLegend: boolean;
  readonly strong: (line: string) => string;
  readonly small: (line: string) => string;
}

const FULL: HeadingStyle = {
  mentions: 8,
  namesStarter: true,
  hasLegend: true,
  strong: (line) => `🎉 **${line}**`,
  small: (line) => `-# ${line}`,
};
const LEAN: HeadingStyle = {
  mentions: 2,
  namesStarter: false,
  hasLegend: false,
  strong: (line) => line,
  small: (line) => line,
};

function winLines(context: BoardContext, style: HeadingStyle): string {
  const { view, text } = context;
  const { win, play, record, hasNext } = view;
  const [first] = win?.credits ?? [];
  if (!win || !first) return '';
  const kind = record.source?.kind;
  const stars = starsText(first.stars);
  const named = win.credits.slice(0, style.mentions).map(({ user }) => mention(user, text));
  const par = win.par === undefined ? record.par : (win.par ?? undefined);
  return joinLines(
    style.strong(text.board.solved(play.moves, par)),
    par && play.moves < par.moves && text.board.beatPar,
    win.shared
      ? text.board.sharedWin(stars, named, win.credits.length - named.length)
      : text.board.ownWin(stars, mention(first.user, text)),
    ...competitionLines(context, style.small),
    win.publishes && text.board.publishes,
    !(par || win.shared || record.source) && style.small(text.board.awaitsPar),
    win.hinted && !win.shared && style.small(text.board.hintedWin),
    kind && kind !== 'daily' && style.small(text.board.casualWin[kind](levelName(record))),
    !hasNext && kind !== 'draft' && kind !== 'daily' && style.small(text.board.packDone),
  );
}

function stopLine(
  { view, text }: BoardContext,
  { taken, typed, next }: EarlyStop,
  style: HeadingStyle,
): string {
  return view.win
    ? style.small(text.typing.wonEarly(taken, typed))
    : `🛑 ${text.typing.blocked(taken + 1, typed, next)}`;
}

function headingText(context: BoardContext, extras: HeadingExtras, style: HeadingStyle): string {
  const { advice, stop, notes } = extras;
  const { view, look, theme, text } = context;
  const { record, play, mode, win } = view;
  const name = record.title ?? record.chapter;
  const daily = dailySource(record);
  const title = joinParts(
    `**${escapeText(levelName(record))}**`,
    name && escapeText(translateLevelText(text, name)),
    daily && text.daily.difficulty[dailyDifficulty(daily.day)],
    record.author && text.board.by(escapeText(record.author)),
    mode === 'solo' && text.board.solo(style.namesStarter ? mention(view.starter, text) : undefined),
    mode === 'private' && text.board.private,
  );
  const par = view.isUnsolvable ? text.board.unsolvable : text.board.par(record.par);
  const goalOnEmoji = style.hasLegend ? text.board.goalOnEmoji(theme.emoji) : text.board.goalInWords;
  const guidance = [
    view.intro && (look === 'image' ? text.board.goalOnImage : goalOnEmoji),
    isUndecided(record) && !view.isUnsolvable && style.small(text.board.undecided),
    record.tip && style.small(text.board.tip(escapeText(translateLevelText(text, record.tip)))),
    ...targetLines(context, style.small, style.namesStarter),
  ];
  return joinLines(
    title,
    text.board.counters(play.moves, play.pushes, par, view.placed, play.boxes.length),
    win ? winLines(context, style) : joinLines(...guidance),
    ...notes.map(style.small),
    stop && stopLine(context, stop, style),
    advice.line,
    advice.footnote && style.small(advice.footnote),
  );
}

/** The lines above the board, with at most `elements` emoji and markup elements (three or more). */
export function boardHeading(context: BoardContext, extras: HeadingExtras, elements: number): string {
  const full = headingText(context, extras, FULL);
  const markup = full.match(/\*\*|<@|`|^-# /gm)?.length ?? 0;
  return countEmoji(full) + markup <= elements ? full : withoutEmoji(headingText(context, extras, LEAN));
}
