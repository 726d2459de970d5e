import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle } from 'discord.js';
import { Refused } from '../../game/refusal.ts';
import type { ImportProgress, ImportRecord } from '../../game/types.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import { button, type Message, row } from '../ui/message.ts';
import { packProblemText } from './problem-text.ts';
import { refusalsMessage, reportMessage } from './report-message.ts';

/** Discord has been seen to allow five edits in two seconds. */
const UPDATE_MS = 1500;
/** An interaction may edit its message for 15 minutes. */
const UPDATES_FOR_MS = 14 * 60_000;
const BAR_LENGTH = 12;

function progressMessage({ id, file }: ImportRecord, progress: ImportProgress, request: Request): Message {
  const { accepted, refused, round, done, due } = progress;
  const { packs } = request.text;
  const isLive = request.now() - request.actor.at < UPDATES_FOR_MS;
  const bar = '▰'.repeat(Math.floor((BAR_LENGTH * done) / Math.max(1, due))).padEnd(BAR_LENGTH, '▱');
  const lines =
    round === 'reading'
      ? [packs.reading]
      : [`${bar} ${packs.searching[round](done, due)}`, packs.soFar(accepted, refused)];
  const sequel = async (): Promise<Message> => {
    await sleep(UPDATE_MS);
    return importMessage(request);
  };
  return {
    content: [
      packs.importing(escapeText(file)),
      ...lines,
      `-# ${isLive ? packs.goesOn : packs.noMoreUpdates}`,
    ].join('\n'),
    rows: [
      row(
        button({ kind: 'import', action: 'show', id }, { label: packs.refresh }),
        button({ kind: 'import', action: 'finish', id }, { label: packs.finish }),
        button({ kind: 'import', action: 'cancel', id }, { label: packs.cancel, style: ButtonStyle.Danger }),
      ),
    ],
    isPrivate: true,
    ...(isLive && { sequel }),
  };
}

/** The caller's latest import, from Redis: its progress, which keeps itself up to date, or its report. */
export async function importMessage(request: Request): Promise<Message> {
  const { sokoban, actor, text } = request;
  const record = await sokoban.workshop.lastImport(actor);
  if (!record) throw new Refused({ code: 'pack-gone' });
  const { state } = record;
  const nothing = text.packs.nothingFrom(escapeText(record.file));
  switch (state.kind) {
    case 'running':
      return progressMessage(record, state, request);
    case 'added':
      return reportMessage(await sokoban.workshop.report(actor, state.pack), request);
    case 'all-refused':
      return refusalsMessage([nothing, text.packs.tally(0, state.refused.length, 0)], state.refused, request);
    case 'stopped':
      return { content: `${nothing}\n${packProblemText(state.problem, text)}`, isPrivate: true };
  }
}
