import { nameOf } from '../../game/catalogue.ts';
import { dailyOf, difficultyOn } from '../../game/daily.ts';
import { isUndecided } from '../../game/library.ts';
import type { Stop } from '../../game/typing.ts';
import { mention } from '../mention.ts';
import { countEmoji, plain, withoutEmoji } from '../plain-text.ts';
import { starsText, translated } from '../text.ts';
import type { Advice } from './advice.ts';
import { contestLines, stakesLines } from './contest.ts';
import type { Telling } from './telling.ts';

/** What a heading tells beside the game itself. */
interface Extras {
  readonly advice: Advice;
  readonly stop: Stop | undefined;
  readonly notes: readonly string[];
}

/** How much markup a heading may use. The lean one takes three elements at most. */
interface Style {
  readonly mentions: number;
  readonly namesStarter: boolean;
  readonly hasLegend: boolean;
  readonly strong: (line: string) => string;
  readonly small: (line: string) => string;
}

const FULL: Style = {
  mentions: 8,
  namesStarter: true,
  hasLegend: true,
  strong: (line) => `🎉 **${line}**`,
  small: (line) => `-# ${line}`,
};
const LEAN: Style = {
  mentions: 2,
  namesStarter: false,
  hasLegend: false,
  strong: (line) => line,
  small: (line) => line,
};

function winLines(telling: Telling, style: Style): string[] {
  const { view, text } = telling;
  const { win, play, record, hasNext } = view;
  const [first] = win?.credits ?? [];
  if (!win || !first) return [];
  const kind = record.source?.kind;
  const stars = starsText(first.stars);
  const named = win.credits.slice(0, style.mentions).map(({ user }) => mention(user, text));
  const par = win.par === undefined ? record.par : (win.par ?? undefined);
  return [
    style.strong(text.board.solved(play.moves, par)),
    ...(par && play.moves < par.moves ? [text.board.beatPar] : []),
    win.shared
      ? text.board.sharedWin(stars, named, win.credits.length - named.length)
      : text.board.ownWin(stars, mention(first.user, text)),
    ...contestLines(telling, style.small),
    ...(win.publishes ? [text.board.publishes] : []),
    ...(par || win.shared || record.source ? [] : [style.small(text.board.awaitsPar)]),
    ...(win.hinted && !win.shared ? [style.small(text.board.hintedWin)] : []),
    ...(kind && kind !== 'daily' ? [style.small(text.board.casualWin[kind](nameOf(record)))] : []),
    ...(hasNext || kind === 'draft' || kind === 'daily' ? [] : [style.small(text.board.packDone)]),
  ];
}

function stopLine({ view, text: { typing } }: Telling, { taken, typed, next }: Stop, style: Style): string {
  return view.win
    ? style.small(typing.wonEarly(taken, typed))
    : `🛑 ${typing.blocked(taken + 1, typed, next)}`;
}

function compose(telling: Telling, { advice, stop, notes }: Extras, style: Style): string {
  const { view, shown, theme, text } = telling;
  const { record, play, mode, win } = view;
  const name = record.title ?? record.chapter;
  const daily = dailyOf(record);
  const title = [
    `**${plain(nameOf(record))}**`,
    name && plain(translated(text, name)),
    daily && text.daily.difficulty[difficultyOn(daily.day)],
    record.author && text.board.by(plain(record.author)),
    mode === 'solo' && text.board.solo(style.namesStarter ? mention(view.starter, text) : undefined),
    mode === 'private' && text.board.private,
  ];
  const goalOnEmoji = style.hasLegend ? text.board.goalOnEmoji(theme.emoji) : text.board.goalInWords;
  const guidance = [
    view.intro && (shown === 'image' ? text.board.goalOnImage : goalOnEmoji),
    isUndecided(record) && !view.isUnsolvable && style.small(text.board.undecided),
    record.tip && style.small(text.board.tip(plain(translated(text, record.tip)))),
    ...stakesLines(telling, style.small, style.namesStarter),
  ];
  return [
    title.filter(Boolean).join(' · '),
    text.board.counters(
      play.moves,
      play.pushes,
      view.isUnsolvable ? text.board.unsolvable : text.board.par(record.par),
      view.placed,
      play.boxes.length,
    ),
    ...(win ? winLines(telling, style) : guidance),
    ...notes.map(style.small),
    stop && stopLine(telling, stop, style),
    advice.line,
    advice.aside && style.small(advice.aside),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The lines above the board, using no more than `elements` of the drawing limit (three or more). */
export function heading(telling: Telling, extras: Extras, elements: number): string {
  const full = compose(telling, extras, FULL);
  const markup = full.match(/\*\*|<@|`|^-# /gm)?.length ?? 0;
  return countEmoji(full) + markup <= elements ? full : withoutEmoji(compose(telling, extras, LEAN));
}
