import { ButtonStyle } from 'discord.js';
import { formatReference } from '../../game/levels/catalogue.ts';
import type { Names } from '../../game/names.ts';
import type { PackReport, PackUsage } from '../../game/packs/manage.ts';
import { shorten } from '../../game/text.ts';
import type { ImportProgress, ImportRecord, RefusedLevel, SolutionsReport } from '../../model/packs.ts';
import { levelControls, playButton } from '../levels/controls.ts';
import type { Request } from '../routing/request.ts';
import { button, buttonRow, MAX_OPTIONS, menu, pageButtons, row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, playerName, withoutEmoji } from '../ui/format.ts';
import { MAX_CONTENT, type Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { allPacksButton, packControls } from './controls.ts';
import { mebibytes, packProblemText } from './problem-text.ts';

/** About one phone screen. The full list goes into a file, if attachments are allowed. */
const LINES_SHOWN = 4;
const MOST_LINES = 30;
const MOST_RANGES = 12;
const MAX_AUTHORS_TEXT = 80;
const BAR_LENGTH = 12;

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

/** The `first` lines and those on any solutions, then a line for each solution that failed and each level that was refused. */
function refusalsMessage(
  first: string[],
  refused: readonly RefusedLevel[],
  request: Request,
  solutions?: SolutionsReport,
): Message {
  const { text, canAttach } = request;
  const { packs, bests } = text;
  const lead = solutions
    ? [
        ...first,
        bests.imported(solutions.solved, solutions.improved),
        ...(solutions.solved > 0 ? [`-# ${bests.noPoints}`] : []),
      ]
    : first;
  const lines = [
    ...(solutions?.failed ?? []).map(({ number, level }) => bests.failedLine(number, level)),
    ...refused.map(({ number, title, fault }) => packs.refusedLine(number, title, text.fault(fault))),
  ];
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

/** Counts of zero are left out. */
function tallyText({ accepted, kept, refused }: PackReport, { packs }: Text): string {
  const undecided = kept.length - accepted;
  return joinParts(
    accepted && packs.accepted(accepted),
    undecided && packs.undecided(undecided),
    refused.length && packs.refused(refused.length),
  );
}

/** The current state of a pack's levels. */
export function reportMessage(
  report: PackReport,
  names: Names,
  request: Request,
  solutions?: SolutionsReport,
): Message {
  const { header, kept, refused, isPlayable, mayRemove } = report;
  const { text } = request;
  const { packs } = text;
  const undecided = kept.filter(({ solution }) => solution === undefined);
  const withGaps = kept.filter(({ hasGap }) => hasGap);
  const authors = [...new Set(kept.flatMap(({ author = '' }) => withoutEmoji(author).trim() || []))];
  const credits = [
    `**${escapeText(header.name)}**`,
    header.title !== header.name && header.title && escapeText(withoutEmoji(header.title)).trim(),
    authors.length > 0 && text.board.by(escapeText(shorten(authors.join(', '), MAX_AUTHORS_TEXT))),
  ];
  const owner = playerName(header.owner, names, text);
  const lead = [
    joinParts(...credits),
    `-# ${header.file ? packs.importedBy(owner, escapeText(withoutEmoji(header.file))) : packs.madeBy(owner)}`,
    tallyText(report, text),
    ...(undecided.length > 0 ? [packs.aboutUndecided(formatRanges(undecided), owner)] : []),
    ...(solutions ? [`-# ${text.bests.importAgain}`] : []),
    ...(withGaps.length > 0 ? [packs.aboutGaps(formatRanges(withGaps))] : []),
  ];
  // The picker is a layout, so it cannot replace this message, whose other buttons edit it as a classic one.
  const browse = levelControls['browse-pack'].id({ pack: formatReference(header.id) });
  const remove = packControls.pack.id({ action: 'ask', pack: header.id });
  const rows = [
    ...buttonRow(
      isPlayable && playButton(formatReference(header.id), undefined, packs.play),
      isPlayable && button(browse, { label: packs.browse }),
    ),
    ...buttonRow(
      allPacksButton(text),
      mayRemove && button(remove, { label: packs.remove, style: ButtonStyle.Danger }),
    ),
  ];
  return { ...refusalsMessage(lead, refused, request, solutions), rows };
}

/** `isLive` says whether the message will keep updating itself. */
export function progressMessage(
  { id, file }: ImportRecord,
  { accepted, refused, round, done, due }: ImportProgress,
  isLive: boolean,
  { packs }: Text,
): Message {
  const bar = '▰'.repeat(Math.floor((BAR_LENGTH * done) / Math.max(1, due))).padEnd(BAR_LENGTH, '▱');
  const lines =
    round === 'reading'
      ? [packs.reading]
      : [packs.searching[round](done, due), bar, packs.soFar(accepted, refused)];
  const footer = `-# ${isLive ? packs.goesOn : packs.noMoreUpdates}`;
  const control = packControls.import;
  return {
    content: joinLines(packs.importing(escapeText(file)), ...lines, footer),
    rows: buttonRow(
      button(control.id({ action: 'show', id }), { label: packs.refresh }),
      button(control.id({ action: 'finish', id }), { label: packs.finish }),
      button(control.id({ action: 'cancel', id }), { label: packs.cancel, style: ButtonStyle.Danger }),
    ),
    isPrivate: true,
  };
}

type EndedWithoutPack = Exclude<ImportRecord['state'], { kind: 'running' | 'added' }>;

/** The result of an import that added no pack. */
export function noPackMessage(
  { file, solutions }: ImportRecord,
  state: EndedWithoutPack,
  request: Request,
): Message {
  const { text } = request;
  const name = escapeText(file);
  if (state.kind === 'solutions')
    return refusalsMessage(
      [text.bests.importedFrom(name), `-# ${text.bests.noPack}`],
      state.refused,
      request,
      solutions,
    );
  const lead = solutions ? text.bests.noLevelsFrom(name) : text.packs.nothingFrom(name);
  return state.kind === 'stopped'
    ? refusalsMessage([lead, packProblemText(state.problem, text)], [], request, solutions)
    : refusalsMessage([lead, text.packs.refused(state.refused.length)], state.refused, request, solutions);
}

interface PackList extends PackUsage {
  /** The caller's last import. */
  readonly last: ImportRecord | undefined;
  /** Anyone's import that is running in the server. */
  readonly running: { id: string; user: string } | undefined;
  readonly names: Names;
}

/** The server's own packs and its quota, with a menu that opens each pack's report. */
export function packsMessage(list: PackList, wantedPage: number, { actor, text }: Request): Message {
  const { packs, used, quota, last, running, names } = list;
  const words = text.packs;
  const pages = Math.ceil(packs.length / MAX_OPTIONS);
  const page = Math.max(1, Math.min(wantedPage, pages));
  const options = packs.slice((page - 1) * MAX_OPTIONS, page * MAX_OPTIONS).map((pack) => ({
    value: pack.header.id,
    label: pack.header.name,
    description: tallyText(pack, text),
  }));
  const usage = words.usage(
    [used.packs, quota.packs],
    [used.levels, quota.levels],
    [mebibytes(used.bytes), mebibytes(quota.bytes)],
  );
  // An import that added a pack is reached through that pack's report.
  const offersLast = last && last.state.kind !== 'added';
  const mayHalt = running && running.user !== actor.user && actor.isModerator;
  return {
    content: joinLines(
      `**${actor.server === undefined ? words.yours : words.servers}**`,
      running && words.running(playerName(running.user, names, text)),
      quota.levels === 0
        ? words.turnedOff
        : joinLines(packs.length === 0 && words.none, words.howToAdd, ...usage.map((line) => `-# ${line}`)),
    ),
    rows: [
      ...(packs.length > 0 ? [row(menu(packControls['pick-report'].id({}), words.choose, options))] : []),
      ...pageButtons(page, pages, (to) => packControls.packs.id({ page: to }), text),
      ...buttonRow(
        offersLast &&
          button(packControls.import.id({ action: 'show', id: last.id }), { label: words.lastImport }),
        mayHalt &&
          button(packControls.import.id({ action: 'halt', id: running.id }), { label: words.finish }),
      ),
    ],
    isPrivate: true,
  };
}
