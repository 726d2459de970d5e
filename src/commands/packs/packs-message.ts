import { userMention } from 'discord.js';
import type { Request } from '../routing/request.ts';
import { button, MAX_OPTIONS, type Message, menu, pageButtons, row } from '../ui/message.ts';
import { mebibytes } from './problem-text.ts';
import { tallyText } from './report-message.ts';

/** The server's own packs against its quota, and the way to each one's report. */
export async function packsMessage(
  { sokoban: { workshop }, actor, text }: Request,
  wanted: number,
): Promise<Message> {
  const words = text.packs;
  const [{ packs, used, quota }, last, running] = await Promise.all([
    workshop.holdings(actor),
    workshop.lastImport(actor),
    workshop.runningImport(actor),
  ]);
  const pages = Math.ceil(packs.length / MAX_OPTIONS);
  const page = Math.max(1, Math.min(wanted, pages));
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
  const imports = [
    // An import that added a pack has that pack's report.
    ...(last && last.state.kind !== 'added'
      ? [button({ kind: 'import', action: 'show', id: last.id }, { label: words.lastImport })]
      : []),
    ...(running && running.user !== actor.user && actor.isModerator
      ? [button({ kind: 'import', action: 'halt', id: running.id }, { label: words.finish })]
      : []),
  ];
  return {
    content: [
      `**${actor.server === undefined ? words.yours : words.servers}**`,
      quota.levels === 0 ? words.turnedOff : usage,
      ...(running ? [words.running(userMention(running.user))] : []),
      `-# ${words.howToAdd}`,
    ].join('\n'),
    rows: [
      row(menu({ kind: 'pick-report' }, packs.length > 0 ? words.choose : words.none, options)),
      ...pageButtons(page, pages, (to) => ({ kind: 'packs', page: to }), text),
      ...(imports.length > 0 ? [row(...imports)] : []),
    ],
    isPrivate: true,
  };
}
