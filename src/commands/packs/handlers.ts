import { ButtonStyle } from 'discord.js';
import { Refused } from '../../game/refusal.ts';
import type { Request } from '../routing/request.ts';
import type { ImportAction, PackAction } from '../ui/control-id.ts';
import { escapeText } from '../ui/format.ts';
import { button, type Message, row } from '../ui/message.ts';
import { importMessage } from './import-message.ts';
import { allPacksButton, reportMessage } from './report-message.ts';

/** `halt` is a moderator's `finish`, of an import whose progress is not theirs to see. */
export async function steerMessage(request: Request, action: ImportAction, id: string): Promise<Message> {
  const { sokoban, actor, text } = request;
  if (action !== 'show')
    await sokoban.workshop.steerImport(actor, id, action === 'cancel' ? action : 'finish');
  return action === 'halt'
    ? { content: text.packs.halted, rows: [row(allPacksButton(text))] }
    : importMessage(request);
}

/** What a pack's report turns into at a press. Removing asks first, and checks the right again. */
export async function packMessage(request: Request, action: PackAction, pack: string): Promise<Message> {
  const { sokoban, actor, text } = request;
  const { packs } = text;
  if (action === 'remove') {
    const { name } = await sokoban.workshop.remove(actor, pack);
    return { content: packs.removed(escapeText(name)), rows: [row(allPacksButton(text))] };
  }
  const report = await sokoban.workshop.report(actor, pack);
  if (action === 'show') return reportMessage(report, request);

  const { name, owner, levels } = report.header;
  if (!report.mayRemove) throw new Refused({ code: 'not-your-pack', owner });
  return {
    content: packs.askToRemove(escapeText(name), levels),
    rows: [
      row(
        button({ kind: 'pack', action: 'show', pack }, { label: packs.keep }),
        button(
          { kind: 'pack', action: 'remove', pack },
          { label: packs.removeForGood, style: ButtonStyle.Danger },
        ),
      ),
    ],
  };
}
