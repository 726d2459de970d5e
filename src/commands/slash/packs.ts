import { packsMessage } from '../packs/packs-message.ts';
import type { Subcommand } from './subcommand.ts';

export const packs: Subcommand = { name: 'packs', run: (request) => packsMessage(request, 1) };
