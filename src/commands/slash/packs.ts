import { button, type Message, menu, row } from '../message.ts';
import { mebibytes } from '../packs/problem-text.ts';
import { tallyOf } from '../packs/report-message.ts';
import type { Request } from '../request.ts';
import type { Subcommand } from './subcommand.ts';

/** The server's own packs against its quota, and the way to each one's report. */
export async function packsMessage({ sokoban: { workshop }, actor, text }: Request): Promise<Message> {
  const words = text.packs;
  const [{ packs, used, quota }, last] = await Promise.all([
    workshop.holdings(actor),
    workshop.lastImport(actor),
  ]);
  const options = packs.map((pack) => ({
    value: pack.header.id,
    label: pack.header.name,
    description: tallyOf(pack, text),
  }));
  const usage = words.usage(
    [used.packs, quota.packs],
    [used.levels, quota.levels],
    [mebibytes(used.bytes), mebibytes(quota.bytes)],
  );
  // An import that added a pack has that pack's report.
  const lastImport =
    last &&
    last.state.kind !== 'added' &&
    button({ kind: 'import', action: 'show', id: last.id }, { label: words.lastImport });
  return {
    content: [
      `**${actor.server === undefined ? words.yours : words.servers}**`,
      quota.levels === 0 ? words.turnedOff : usage,
      `-# ${words.howToAdd}`,
    ].join('\n'),
    rows: [
      row(menu({ kind: 'pick-report' }, packs.length > 0 ? words.choose : words.none, options)),
      ...(lastImport ? [row(lastImport)] : []),
    ],
    isPrivate: true,
  };
}

export const packs: Subcommand = { name: 'packs', run: packsMessage };
