import { defineControls, FIELD, oneOf } from '../ui/control-id.ts';

const ACTIONS = [
  ...['left', 'up', 'right', 'down', 'undo', 'redo', 'tile', 'place', 'draw', 'new', 'test'],
  // Three buttons, each with the form that it opens.
  ...['size', 'sized', 'text', 'pasted', 'publish', 'published'],
] as const;

export type EditorAction = (typeof ACTIONS)[number];

export const editorControls = defineControls({ edit: { action: oneOf(ACTIONS), revision: FIELD.revision } });
