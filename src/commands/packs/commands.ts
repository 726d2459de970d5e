import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle } from 'discord.js';
import { MAX_NAME } from '../../game/levels/pack.ts';
import { loadNames } from '../../game/names.ts';
import { beginImport, loadLastImport, loadRunningImport, stopImport } from '../../game/packs/imports.ts';
import { loadPackReport, loadPackUsage, loadRemovablePack, removePack } from '../../game/packs/manage.ts';
import { Refused } from '../../game/refusal.ts';
import type { SolutionsReport } from '../../model/packs.ts';
import { handleControls, replaceMessage, type Subcommand } from '../routing/handlers.ts';
import type { Reply } from '../routing/message-updater.ts';
import type { Request } from '../routing/request.ts';
import { button, row } from '../ui/components.ts';
import { escapeText } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { option } from '../ui/options.ts';
import { allPacksButton, packControls } from './controls.ts';
import { noPackMessage, packsMessage, progressMessage, reportMessage } from './messages.ts';

/** An import that ends within this time is answered with its report, and shows no progress. */
const QUICK_IMPORT_MS = 1000;
/** Discord has been seen to allow five edits in two seconds. */
const UPDATE_MS = 1500;
/** An interaction may edit its message for 15 minutes. */
const UPDATES_FOR_MS = 14 * 60_000;

async function showReport(request: Request, pack: string, solutions?: SolutionsReport): Promise<Message> {
  const report = await loadPackReport(request, pack);
  return reportMessage(report, await loadNames(request, [report.header.owner]), request, solutions);
}

/** The caller's latest import: its progress, which keeps updating itself, or its result. */
async function showImport(request: Request, isFinishing = false): Promise<Reply> {
  const record = await loadLastImport(request);
  if (!record) throw new Refused({ code: 'pack-gone' });
  const { state } = record;
  if (state.kind === 'added') return showReport(request, state.pack, record.solutions);
  if (state.kind !== 'running') return noPackMessage(record, state, request);
  const isLive = request.now() - request.actor.at < UPDATES_FOR_MS;
  const nextEdit = (): Promise<Reply> => sleep(UPDATE_MS).then(() => showImport(request, isFinishing));
  if (isFinishing) return { content: request.text.packs.halted, rows: [], isPrivate: true, nextEdit };
  return { ...progressMessage(record, state, isLive, request.text), ...(isLive && { nextEdit }) };
}

async function showPacks(request: Request, page: number): Promise<Message> {
  const [usage, last, running] = await Promise.all([
    loadPackUsage(request),
    loadLastImport(request),
    loadRunningImport(request),
  ]);
  const names = await loadNames(request, running ? [running.user] : []);
  return packsMessage({ ...usage, last, running, names }, page, request);
}

export const packs: Subcommand = { name: 'packs', run: (request) => showPacks(request, 1) };

export const importPack: Subcommand = {
  name: 'import',
  options: [
    option('Attachment', 'file', 'file', { required: true }),
    option('String', 'name', 'name', { max_length: MAX_NAME }),
  ],
  async run(request, options) {
    const { name: file, title, size, url } = options.getAttachment('file', true);
    const { ended } = await beginImport(request, {
      // Discord strips a file's name down to ASCII, and then gives the whole name as its title.
      file: title ? title + (/\.\w{1,5}$/.exec(file)?.[0] ?? '') : file,
      size,
      name: options.getString('name')?.trim() || undefined,
      download: (maxBytes) => request.download(url, maxBytes),
    });
    await Promise.race([ended, sleep(QUICK_IMPORT_MS, undefined, { ref: false })]);
    return showImport(request);
  },
};

async function askToRemove(request: Request, pack: string): Promise<Message> {
  const header = await loadRemovablePack(request, pack);
  const words = request.text.packs;
  const keep = button(packControls.pack.id({ action: 'show', pack }), { label: words.keep });
  const removeId = packControls.pack.id({ action: 'remove', pack });
  const remove = button(removeId, { label: words.removeForGood, style: ButtonStyle.Danger });
  return { content: words.askToRemove(escapeText(header.name), header.levels), rows: [row(keep, remove)] };
}

/** The game checks again that the caller may remove it. */
async function remove(request: Request, pack: string): Promise<Message> {
  const { text } = request;
  const { name } = await removePack(request, pack);
  return { content: text.packs.removed(escapeText(name)), rows: [row(allPacksButton(text))] };
}

const PACK_ACTIONS = { show: showReport, ask: askToRemove, remove };

export const handlers = handleControls(packControls, {
  packs: (event, { page }) => replaceMessage(event, (request) => showPacks(request, page)),
  'pick-report': (event) => replaceMessage(event, (request) => showReport(request, event.value)),
  pack: (event, { action, pack }) => replaceMessage(event, (request) => PACK_ACTIONS[action](request, pack)),
  import: (event, { action, id }) =>
    replaceMessage(event, async (request) => {
      if (action !== 'show') await stopImport(request, id, action === 'halt' ? 'finish' : action);
      if (action !== 'halt') return showImport(request, action === 'finish');
      return { content: request.text.packs.halted, rows: [row(allPacksButton(request.text))] };
    }),
});
