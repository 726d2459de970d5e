import type { ActiveBoard } from './active-board.ts';
import type { Composer } from './composer.ts';

const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: '⬅️',
  ArrowUp: '⬆️',
  ArrowDown: '⬇️',
  ArrowRight: '➡️',
};

/** The emoji of the button that a key presses. No letter is a shortcut by itself, since it may begin a word. */
function findShortcut({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string | undefined {
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return shiftKey ? undefined : ARROWS[key];
  if (key.toLowerCase() === 'z') return shiftKey ? '↪️' : '↩️';
  return key.toLowerCase() === 'y' ? '↪️' : undefined;
}

const isTyping = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key.length === 1 && key !== ' ' && !ctrlKey && !metaKey;

/** Sends a key to the board or, as Discord does with typing, to the command line. */
export function handleKey(event: KeyboardEvent, board: ActiveBoard, composer: Composer): void {
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.defaultPrevented || event.isComposing || isIn('dialog')) return;
  if (isTyping(event)) {
    composer.focus();
    return;
  }
  const emoji = findShortcut(event);
  // An empty command line has no use for the arrows, but it keeps its own undo.
  const isEditing = isIn('input') && !(composer.isEmpty && event.key in ARROWS);
  if (!emoji || isEditing || isIn('select, .menu') || !board.press(emoji)) return;
  event.preventDefault();
  composer.blur();
}
