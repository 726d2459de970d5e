import { ButtonStyle } from 'discord.js';
import { shorten } from '../../game/pack.ts';
import type { PackReport } from '../../game/server-packs.ts';
import type { RefusedLevel } from '../../game/types.ts';
import { playButton } from '../levels/controls.ts';
import { mention } from '../mention.ts';
import type { Request } from '../routing/request.ts';
import { escapeText, withoutEmoji } from '../ui/format.ts';
import { type Button, button, MAX_CONTENT, type Message, row } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

/** More than fills a phone's screen goes into a file, where files are allowed. */
const LINES_SHOWN = 8;
const MOST_LINES = 30;
const MOST_RANGES = 12;
const MAX_AUTHORS_TEXT = 80;

/** Such as `5, 12, 16–19`. */
function formatRanges(levels: readonly { number: number }[]): string {
  const ranges: [number, number][] = [];
  for (const { number } of levels) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  const shown = ranges
    .slice(0, MOST_RANGES)
    .map(([from, to]) => (from === to ? String(from) : `${from}–${to}`));
  return [...shown, ...(ranges.length > MOST_RANGES ? ['…'] : [])].join(', ');
}

/** `lead`, and under it a line for each level that was refused. */
export function refusalsMessage(
  lead: readonly string[],
  refused: readonly RefusedLevel[],
  { text, canAttach }: Request,
): Message {
  const { packs } = text;
  const lines = refused.map(({ number, title, fault }) =>
    packs.refusedLine(number, title, text.fault(fault)),
  );
  const contentWith = (count: number): string =>
    [
      ...lead,
      ...lines.slice(0, count).map((line) => `- ${escapeText(withoutEmoji(line))}`),
      ...(count < lines.length ? [`-# ${packs.more(lines.length - count, canAttach)}`] : []),
    ].join('\n');

  let shown = Math.min(lines.length, canAttach ? LINES_SHOWN : MOST_LINES);
  while (shown > 0 && contentWith(shown).length > MAX_CONTENT) shown--;
  const files =
    canAttach && shown < lines.length
      ? [{ name: 'report.txt', attachment: Buffer.from(`${lines.join('\n')}\n`) }]
      : [];
  return { content: contentWith(shown), files, isPrivate: true };
}

export const tallyText = ({ accepted, kept, refused }: PackReport, text: Text): string =>
  text.packs.tally(accepted, refused.length, kept.length - accepted);

export const allPacksButton = ({ packs }: Text): Button =>
  button({ kind: 'packs', page: 1 }, { label: packs.all });

/** What became of a pack's levels, as it stands now. */
export function reportMessage(report: PackReport, request: Request): Message {
  const { header, kept, refused, isPlayable, mayRemove } = report;
  const { text } = request;
  const { packs } = text;
  const undecided = kept.filter(({ solution }) => solution === undefined);
  const withGaps = kept.filter(({ hasGap }) => hasGap);
  const authors = [...new Set(kept.flatMap(({ author }) => author ?? []))];
  const credits = [
    `**${escapeText(header.name)}**`,
    header.title !== header.name && header.title && escapeText(header.title),
    authors.length > 0 && text.board.by(escapeText(shorten(authors.join(', '), MAX_AUTHORS_TEXT))),
  ];
  const owner = mention(header.owner, text);
  const lead = [
    credits.flatMap((part) => (part ? withoutEmoji(part) : [])).join(' · '),
    `-# ${header.file ? packs.importedBy(owner, escapeText(withoutEmoji(header.file))) : packs.madeBy(owner)}`,
    tallyText(report, text),
    ...(undecided.length > 0 ? [packs.aboutUndecided(formatRanges(undecided), owner)] : []),
    ...(withGaps.length > 0 ? [packs.aboutGaps(formatRanges(withGaps))] : []),
  ];
  const buttons = [
    playButton(header.name, 'together', text, !isPlayable),
    button(
      { kind: 'levels', mode: undefined, page: 1, pack: header.name },
      { label: packs.browse, disabled: !isPlayable },
    ),
    button(
      { kind: 'pack', action: 'ask', pack: header.id },
      { label: packs.remove, style: ButtonStyle.Danger, disabled: !mayRemove },
    ),
    allPacksButton(text),
  ];
  return { ...refusalsMessage(lead, refused, request), rows: [row(...buttons)] };
}
