import { ButtonStyle, codeBlock } from 'discord.js';
import type { Brush, Square } from '../../engine/types.ts';
import type { DraftView } from '../../game/editor/drafts.ts';
import type { DraftStatus } from '../../model/drafts.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sketchEmoji, sketchPicture } from '../../render/sketch.ts';
import { getTheme, type Theme } from '../../render/themes.ts';
import { rowAndColumn } from '../play/board-context.ts';
import type { Request } from '../routing/request.ts';
import { possibleStyles } from '../ui/board-size.ts';
import { type ActionRow, button, menu, type NamedButton, padRows, row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, withoutEmoji } from '../ui/format.ts';
import { MAX_ALT, type Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { type EditorAction, editorControls } from './controls.ts';

export const BRUSHES: readonly Brush[] = ['wall', 'floor', 'box', 'goal', 'boxOnGoal', 'player'];

/** For a draft that no look can show. The rest of the message is left for the heading. */
const MAX_TEXT_SHOWN = 1400;

export function draftStatusText(status: DraftStatus, { editor, board }: Text): string {
  if (status.kind === 'invalid') return editor.lacks[status.code as keyof typeof editor.lacks];
  return status.kind === 'solved' ? editor.solved(board.par(status.par)) : editor[status.kind];
}

function squareAtCursor({ preview: { tiles, start }, cursor }: DraftView): Exclude<Square, 'outside'> {
  const isGoal = tiles[cursor] === 'goal';
  if (start.player === cursor) return isGoal ? 'playerOnGoal' : 'player';
  if (start.boxes.includes(cursor)) return isGoal ? 'boxOnGoal' : 'box';
  return tiles[cursor] as 'wall' | 'floor' | 'goal';
}

/** It uses only two markup elements, so that the largest emoji grid still fits. */
function heading(view: DraftView, text: Text): string {
  const { preview, cursor, title, status } = view;
  const { editor } = text;
  const goals = preview.tiles.filter((tile) => tile === 'goal').length;
  const place = rowAndColumn(preview, cursor, text);
  return joinLines(
    joinParts(
      `**${editor.name}**`,
      title && escapeText(withoutEmoji(title)),
      `${preview.width}×${preview.height}`,
      editor.counts(preview.start.boxes.length, goals),
    ),
    `-# ${editor.cursor(place, editor.tiles[squareAtCursor(view)])} ${view.isDrawing ? editor.howToDraw : editor.howTo}`,
    view.hasGap && editor.gap,
    draftStatusText(status, text),
  );
}

function editorRows(view: DraftView, { emoji }: Theme, { editor }: Text): ActionRow[] {
  const { revision, brush, isDrawing } = view;
  const control: NamedButton<EditorAction> = (action, options) =>
    button(editorControls.edit.id({ action, revision }), options);
  const tiles = BRUSHES.map((each) => ({ value: each, label: editor.tiles[each], emoji: emoji[each] }));
  const isLevel = view.status.kind !== 'invalid';
  return [
    ...padRows(control, view),
    row(menu(editorControls.edit.id({ action: 'tile', revision }), editor.chooseTile, tiles)),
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

export function editorMessage(view: DraftView, { text, canAttach }: Request): Message {
  const { preview, cursor } = view;
  const theme = getTheme(view.theme);
  const looks = possibleStyles(preview, canAttach);
  const shown = looks.find((look) => look === view.look) ?? looks[0];
  const lines = heading(view, text);
  const common = { rows: editorRows(view, theme, text), isPrivate: true };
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
