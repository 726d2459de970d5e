import { userMention } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { GameView, Look } from '../../game/types.ts';
import { countEmoji, plain, withoutEmoji } from '../plain-text.ts';
import { starsText, text } from '../text.ts';

/** How much markup a heading may use. The lean one takes three elements at most. */
interface Style {
  readonly mentions: number;
  readonly namesStarter: boolean;
  readonly strong: (line: string) => string;
  readonly small: (line: string) => string;
}

const FULL: Style = {
  mentions: 8,
  namesStarter: true,
  strong: (line) => `🎉 **${line}**`,
  small: (line) => `-# ${line}`,
};
const LEAN: Style = { mentions: 2, namesStarter: false, strong: (line) => line, small: (line) => line };

function winLines({ win, play, record, hasNext }: GameView, style: Style): string[] {
  const [first] = win?.credits ?? [];
  if (!win || !first) return [];
  const stars = starsText(first.stars);
  const named = win.credits.slice(0, style.mentions).map(({ user }) => userMention(user));
  return [
    style.strong(text.board.solved(play.moves, record.par)),
    win.shared
      ? text.board.sharedWin(stars, named, win.credits.length - named.length)
      : text.board.ownWin(stars, userMention(first.user)),
    ...(hasNext ? [] : [style.small(text.board.packDone)]),
  ];
}

function compose(view: GameView, shown: Look, notes: readonly string[], style: Style): string {
  const { record, play, mode, win } = view;
  const title = [
    `**${plain(nameOf(record))}**`,
    record.title && plain(record.title),
    mode === 'solo' && text.board.solo(style.namesStarter ? userMention(view.starter) : undefined),
    mode === 'private' && text.board.private,
  ];
  const guidance = [
    view.intro && (shown === 'image' ? text.board.goalOnImage : text.board.goalOnEmoji),
    record.tip && style.small(text.board.tip(plain(record.tip))),
  ];
  return [
    title.filter(Boolean).join(' · '),
    text.board.counters(play.moves, play.pushes, record.par, view.placed, play.boxes.length),
    ...(win ? winLines(view, style) : guidance),
    ...notes.map(style.small),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The lines above the board, using no more than `elements` of the drawing limit (three or more). */
export function heading(view: GameView, shown: Look, notes: readonly string[], elements: number): string {
  const full = compose(view, shown, notes, FULL);
  const markup = full.match(/\*\*|<@|^-# /gm)?.length ?? 0;
  return countEmoji(full) + markup <= elements ? full : withoutEmoji(compose(view, shown, notes, LEAN));
}
