import { ButtonStyle, codeBlock } from 'discord.js';
import type { Brush, Square } from '../../engine/types.ts';
import type { DraftView } from '../../game/editor/drafts.ts';
import type { DraftStatus } from '../../model/drafts.ts';
import { drawPng } from '../../render/raster/png.ts';
import { sketchEmoji, sketchPicture } from '../../render/sketch.ts';
import { getTheme, type Theme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { possibleStyles } from '../ui/board-size.ts';
import { type ActionRow, button, menu, type NamedButton, padRows, row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, withoutEmoji } from '../ui/format.ts';
import { pictureBlock, textBlock } from '../ui/layout.ts';
import { type Layout, MAX_ALT } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';
import { type EditorAction, editorControls } from './controls.ts';

export const BRUSHES: readonly Brush[] = ['wall', 'floor', 'box', 'goal', 'boxOnGoal', 'player'];

const STATUS_ICONS: Partial<Record<DraftStatus['kind'], string>> = { solved: '✅ ', unsolvable: '❌ ' };

export function draftStatusText(status: DraftStatus, { editor }: Text): string {
  if (status.kind === 'invalid') return editor.lacks[status.code as keyof typeof editor.lacks];
  return status.kind === 'solved' ? editor.solved(status.par) : editor[status.kind];
}

function squareAtCursor({ preview: { tiles, start }, cursor }: DraftView): Exclude<Square, 'outside'> {
  const isGoal = tiles[cursor] === 'goal';
  if (start.player === cursor) return isGoal ? 'playerOnGoal' : 'player';
  if (start.boxes.includes(cursor)) return isGoal ? 'boxOnGoal' : 'box';
  return tiles[cursor] as 'wall' | 'floor' | 'goal';
}

function heading({ preview, title, hasGap }: DraftView, { editor }: Text): string {
  const name = (title && escapeText(withoutEmoji(title)).trim()) || editor.name;
  const goals = preview.tiles.filter((tile) => tile === 'goal').length;
  return joinLines(
    `**${name}** · ${preview.width}×${preview.height}`,
    `-# ${joinParts(editor.counts(preview.start.boxes.length, goals), hasGap && editor.gap)}`,
  );
}

function cursorLine(view: DraftView, { editor }: Text): string {
  const { preview, cursor, isDrawing, cutOff } = view;
  if (cutOff) return editor.cutOff(cutOff);
  const place = editor.square(Math.floor(cursor / preview.width) + 1, (cursor % preview.width) + 1);
  return `-# ${isDrawing ? editor.drawingAt(place) : joinParts(editor.tiles[squareAtCursor(view)], place)}`;
}

/** An untouched draft says how to begin. */
function verdictLine({ status, canUndo }: DraftView, text: Text): string {
  if (!canUndo && status.kind === 'invalid') return text.editor.howTo;
  return `${STATUS_ICONS[status.kind] ?? ''}${draftStatusText(status, text)}`;
}

/** Always four rows, each narrow enough for a phone, so that the pad never moves. */
function controlRows(
  view: DraftView,
  control: NamedButton<EditorAction>,
  { emoji }: Theme,
  { editor }: Text,
): ActionRow[] {
  const { revision, brush, isDrawing, status } = view;
  const besidePad = [
    control('place', { label: editor.place }),
    control(
      'draw',
      isDrawing ? { label: editor.stopDrawing, style: ButtonStyle.Success } : { label: editor.draw },
    ),
  ];
  const tiles = BRUSHES.map((each) => ({ value: each, label: editor.tiles[each], emoji: emoji[each] }));
  // The tile is in the placeholder, because Discord ignores a choice of the option that is already selected.
  const placeholder = editor.chosenTile(`${emoji[brush]} ${editor.tiles[brush]}`);
  return [
    ...padRows(control, view).map((pad, at) => ({
      ...pad,
      components: [...pad.components, ...besidePad.slice(at, at + 1)],
    })),
    row(menu(editorControls.edit.id({ action: 'tile', revision }), placeholder, tiles)),
    row(
      control('text', { label: editor.text }),
      control('size', { label: editor.resize }),
      control('test', { emoji: '▶️', label: editor.test, disabled: status.kind === 'invalid' }),
    ),
  ];
}

export function editorMessage(view: DraftView, { text, canDraw }: Request): Layout {
  const { revision, preview, cursor, status } = view;
  const { editor } = text;
  const theme = getTheme(view.theme);
  const control: NamedButton<EditorAction> = (action, options) =>
    button(editorControls.edit.id({ action, revision }), options);
  const publish = control('publish', {
    label: editor.publish,
    style: ButtonStyle.Success,
    disabled: status.kind === 'invalid' || status.kind === 'unsolvable',
  });
  const title = textBlock(heading(view, text), control('new', { label: editor.clear }));
  const rows = controlRows(view, control, theme, text);
  const [position, verdict] = [cursorLine(view, text), verdictLine(view, text)];

  const looks = possibleStyles(preview, canDraw);
  const look = looks.find((each) => each === view.look) ?? looks[0];
  if (look !== 'image') {
    const grid = look ? sketchEmoji(preview, cursor, theme) : codeBlock(view.text.join('\n'));
    // The position shares the grid's text, since Discord enlarges a short text of nothing but emoji.
    const blocks = [title, textBlock(joinLines(grid, position)), textBlock(verdict, publish), ...rows];
    return { blocks, isPrivate: true };
  }
  const picture = {
    name: 'draft.png',
    attachment: drawPng(sketchPicture(preview, cursor, theme)),
    description: editor.alt(view.text.join(' / ')).slice(0, MAX_ALT),
  };
  const blocks = [title, pictureBlock(picture), textBlock(joinLines(position, verdict), publish), ...rows];
  return { blocks, files: [picture], isPrivate: true };
}
