import { editorMessage } from '../editor/editor-message.ts';
import type { Subcommand } from './subcommand.ts';

export const create: Subcommand = {
  name: 'create',
  async run(request) {
    return editorMessage(await request.sokoban.workshop.draft(request.actor), request);
  },
};
