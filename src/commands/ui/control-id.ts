// A control outlives the release that drew it, so an id or a value, once in use, keeps its meaning.
import type { Direction, PushRun } from '../../engine/types.ts';
import type { HintStep, Look, Mode, Move } from '../../game/types.ts';
import { type LobbyId, makeLobbyId, parseLobbyId } from '../lobby/lobby-ids.ts';
import type { PageSpan } from '../play/push-pages.ts';

export const MOVES = {
  left: 'l',
  up: 'u',
  right: 'r',
  down: 'd',
  undo: 'undo',
  redo: 'redo',
  restart: 'restart',
  replay: 'restart',
  back: 'back',
  rewind: 'rewind',
} as const satisfies Record<string, Move>;

export type Control = keyof typeof MOVES | Look | 'next' | `hint-${HintStep}`;

/** The last three are forms. */
const EDITOR_CONTROLS = [
  ...['left', 'up', 'right', 'down', 'undo', 'redo', 'tile', 'place', 'draw'],
  ...['size', 'text', 'new', 'test', 'publish', 'sized', 'pasted', 'published'],
] as const;

export type EditorControl = (typeof EDITOR_CONTROLS)[number];
export type PackAction = 'show' | 'ask' | 'remove';
export type ImportAction = 'show' | 'finish' | 'cancel' | 'halt';

interface OnBoard {
  readonly game: string;
  readonly revision: number;
}

/** Names a button, a menu or a modal. */
export type ControlId =
  | (OnBoard & { readonly kind: 'board'; readonly control: Control })
  /** The push menu, the button that opens the form for moves, and that form. */
  | (OnBoard & { readonly kind: 'push' | 'type' | 'typed' })
  | { readonly kind: 'open'; readonly mode: Mode; readonly level: string }
  | LobbyId
  | { readonly kind: 'levels'; readonly mode: Mode | undefined; readonly page: number; readonly pack: string }
  /** The level picker's menus. */
  | { readonly kind: 'pick-level' | 'pick-pack'; readonly mode: Mode | undefined }
  | { readonly kind: 'pick-chapter'; readonly mode: Mode | undefined; readonly pack: string }
  | { readonly kind: 'edit'; readonly control: EditorControl; readonly revision: number }
  /** The list of a server's packs, and its menu. */
  | { readonly kind: 'packs'; readonly page: number }
  | { readonly kind: 'pick-report' }
  | { readonly kind: 'pack'; readonly action: PackAction; readonly pack: string }
  | { readonly kind: 'import'; readonly action: ImportAction; readonly id: string };

const BOARD = new RegExp(
  `^sokoban:(${Object.keys(MOVES).join('|')}|image|emoji|next|hint-(?:box|way|push)|push|typed?):([\\w-]{1,32}):(\\d{1,15})$`,
);
const OPEN = /^sokoban:open:(together|solo|private):(.+)$/;
const LEVELS = /^sokoban:levels:(?:(together|solo|private)|any):(\d{1,9}):(.+)$/;
const PICK = /^sokoban:(pick-level|pick-pack):(?:(together|solo|private)|any)$/;
const CHAPTER = /^sokoban:pick-chapter:(?:(together|solo|private)|any):(.+)$/;
const EDIT = new RegExp(`^sokoban:edit:(${EDITOR_CONTROLS.join('|')}):(\\d{1,15})$`);
const PACKS = /^sokoban:packs:(\d{1,9})$/;
const PACK = /^sokoban:pack:(show|ask|remove):([\w-]{1,32})$/;
const IMPORT = /^sokoban:import:(show|finish|cancel|halt):([\w-]{1,32})$/;

export function makeControlId(id: ControlId): string {
  switch (id.kind) {
    case 'board':
      return `sokoban:${id.control}:${id.game}:${id.revision}`;
    case 'push':
    case 'type':
    case 'typed':
      return `sokoban:${id.kind}:${id.game}:${id.revision}`;
    case 'open':
      return `sokoban:open:${id.mode}:${id.level}`;
    case 'levels':
      return `sokoban:levels:${id.mode ?? 'any'}:${id.page}:${id.pack}`;
    case 'pick-level':
    case 'pick-pack':
      return `sokoban:${id.kind}:${id.mode ?? 'any'}`;
    case 'pick-chapter':
      return `sokoban:pick-chapter:${id.mode ?? 'any'}:${id.pack}`;
    case 'edit':
      return `sokoban:edit:${id.control}:${id.revision}`;
    case 'packs':
      return `sokoban:packs:${id.page}`;
    case 'pick-report':
      return 'sokoban:pick-report';
    case 'pack':
      return `sokoban:pack:${id.action}:${id.pack}`;
    case 'import':
      return `sokoban:import:${id.action}:${id.id}`;
    default:
      return makeLobbyId(id);
  }
}

function parseWorkshopId(text: string): ControlId | undefined {
  const [, control, revision] = EDIT.exec(text) ?? [];
  if (revision) return { kind: 'edit', control: control as EditorControl, revision: Number(revision) };
  const [, packAction, pack] = PACK.exec(text) ?? [];
  if (pack) return { kind: 'pack', action: packAction as PackAction, pack };
  const [, importAction, id] = IMPORT.exec(text) ?? [];
  if (id) return { kind: 'import', action: importAction as ImportAction, id };
  const [, page] = PACKS.exec(text) ?? [];
  if (page) return { kind: 'packs', page: Number(page) };
  return text === 'sokoban:pick-report' ? { kind: 'pick-report' } : undefined;
}

export function parseControlId(text: string): ControlId | undefined {
  const [, name, game, revision] = BOARD.exec(text) ?? [];
  if (game) {
    const onBoard = { game, revision: Number(revision) };
    if (name === 'push' || name === 'type' || name === 'typed') return { kind: name, ...onBoard };
    return { kind: 'board', control: name as Control, ...onBoard };
  }
  const [, openMode, level] = OPEN.exec(text) ?? [];
  if (level) return { kind: 'open', mode: openMode as Mode, level };
  const [, mode, page, pack] = LEVELS.exec(text) ?? [];
  if (pack) return { kind: 'levels', mode: mode as Mode | undefined, page: Number(page), pack };
  const [, chapterMode, chapterPack] = CHAPTER.exec(text) ?? [];
  if (chapterPack) return { kind: 'pick-chapter', mode: chapterMode as Mode | undefined, pack: chapterPack };
  const [, kind, pickMode] = PICK.exec(text) ?? [];
  return kind
    ? { kind: kind as 'pick-level' | 'pick-pack', mode: pickMode as Mode | undefined }
    : (parseWorkshopId(text) ?? parseLobbyId(text));
}

/** An option of the push menu: a run, or a link to other pages. */
export type PushChoice = { readonly run: PushRun } | { readonly pages: PageSpan };

export function makePushChoice(choice: PushChoice): string {
  if ('pages' in choice) return `pages${choice.pages.first}-${choice.pages.last}`;
  return `${choice.run.box}${choice.run.direction}${choice.run.distance}`;
}

export function parsePushChoice(value: string): PushChoice | undefined {
  const [, first, last] = /^pages(\d{1,9})-(\d{1,9})$/.exec(value) ?? [];
  if (last) return { pages: { first: Number(first), last: Number(last) } };
  const [, box, direction, distance] = /^(\d{1,9})([lurd])(\d{1,9})$/.exec(value) ?? [];
  return box
    ? { run: { box: Number(box), direction: direction as Direction, distance: Number(distance) } }
    : undefined;
}
