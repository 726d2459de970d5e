import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle, codeBlock } from 'discord.js';
import type { Brush, Square } from '../../engine/types.ts';
import type { DraftStatus, DraftView } from '../../game/drafts.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sketchEmoji, sketchPicture } from '../../render/sketch.ts';
import { getTheme, type Theme } from '../../render/themes.ts';
import { pad } from '../pad.ts';
import { rowAndColumn } from '../play/board-context.ts';
import type { Request } from '../routing/request.ts';
import { possibleLooks } from '../ui/board-size.ts';
import type { EditorControl } from '../ui/control-id.ts';
import { escapeText, withoutEmoji } from '../ui/format.ts';
import {
  type ActionRow,
  type Button,
  type ButtonOptions,
  button,
  MAX_ALT,
  type Message,
  menu,
  row,
} from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

export const BRUSHES: readonly Brush[] = ['wall', 'floor', 'box', 'goal', 'boxOnGoal', 'player'];

/** A quick next press then spares the solver a version that nobody looks at. */
const PAUSE_MS = 250;
/** Of a draft that no look can show. The rest of the message is for the heading. */
const MAX_TEXT_SHOWN = 1400;

export function statusText(status: DraftStatus, { editor, board }: Text): string {
  if (status.kind === 'invalid') return editor.lacks[status.code as keyof typeof editor.lacks];
  return status.kind === 'solved' ? editor.solved(board.par(status.par)) : editor[status.kind];
}

function underCursor({ preview: { tiles, start }, cursor }: DraftView): Exclude<Square, 'outside'> {
  const isGoal = tiles[cursor] === 'goal';
  if (start.player === cursor) return isGoal ? 'playerOnGoal' : 'player';
  if (start.boxes.includes(cursor)) return isGoal ? 'boxOnGoal' : 'box';
  return tiles[cursor] as 'wall' | 'floor' | 'goal';
}

/** It takes two elements of the drawing limit, so the largest emoji grid still fits. */
function heading(view: DraftView, text: Text): string {
  const { preview, cursor, title, status } = view;
  const { editor } = text;
  const goals = preview.tiles.filter((tile) => tile === 'goal').length;
  const place = rowAndColumn(preview, cursor, text);
  return [
    [
      `**${editor.name}**`,
      title && escapeText(withoutEmoji(title)),
      `${preview.width}×${preview.height}`,
      editor.counts(preview.start.boxes.length, goals),
    ]
      .filter(Boolean)
      .join(' · '),
    `-# ${editor.cursor(place, editor.tiles[underCursor(view)])} ${view.isDrawing ? editor.howToDraw : editor.howTo}`,
    view.hasGap && editor.gap,
    statusText(status, text),
  ]
    .filter(Boolean)
    .join('\n');
}

function controls(view: DraftView, { emoji }: Theme, { editor }: Text): ActionRow[] {
  const { revision, brush, isDrawing } = view;
  const control = (name: EditorControl, face: ButtonOptions): Button =>
    button({ kind: 'edit', control: name, revision }, face);
  const tiles = BRUSHES.map((each) => ({ value: each, label: editor.tiles[each], emoji: emoji[each] }));
  const isLevel = view.status.kind !== 'invalid';
  return [
    ...pad(control, view),
    row(menu({ kind: 'edit', control: 'tile', revision }, editor.chooseTile, tiles)),
    row(
      control('place', { emoji: emoji[brush], label: editor.place }),
      control('draw', {
        emoji: '🖌️',
        label: isDrawing ? editor.stopDrawing : editor.draw,
        style: isDrawing ? ButtonStyle.Success : undefined,
      }),
      control('size', { label: editor.resize }),
    ),
    row(
      control('text', { label: editor.text }),
      control('new', { label: editor.clear }),
      control('test', { label: editor.test, disabled: !isLevel }),
      control('publish', {
        label: editor.publish,
        style: ButtonStyle.Success,
        disabled: !isLevel || view.status.kind === 'unsolvable',
      }),
    ),
  ];
}

function stillMessage(view: DraftView, { text, canAttach }: Request): Message {
  const { preview, cursor } = view;
  const theme = getTheme(view.theme);
  const looks = possibleLooks(preview, canAttach);
  const shown = looks.find((look) => look === view.look) ?? looks[0];
  const lines = heading(view, text);
  const common = { rows: controls(view, theme, text), isPrivate: true };
  if (shown === 'emoji') return { ...common, content: `${lines}\n${sketchEmoji(preview, cursor, theme)}` };
  if (!shown)
    return { ...common, content: `${lines}\n${codeBlock(view.text.join('\n').slice(0, MAX_TEXT_SHOWN))}` };
  const description = text.editor.alt(view.text.join(' / ')).slice(0, MAX_ALT);
  return {
    ...common,
    content: lines,
    files: [{ name: 'draft.png', attachment: drawPng(sketchPicture(preview, cursor, theme)), description }],
  };
}

/** The editor is shown at once, and again when the solver has its verdict. */
export function editorMessage(view: DraftView, request: Request): Message {
  const message = stillMessage(view, request);
  if (view.status.kind !== 'searching') return message;
  const sequel = async (): Promise<Message> => {
    await sleep(PAUSE_MS);
    return stillMessage(await request.sokoban.workshop.judge(request.actor), request);
  };
  return { ...message, sequel };
}
