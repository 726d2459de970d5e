import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { described } from '../text.ts';
import { create } from './create.ts';
import { exportGame } from './export.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { importPack } from './import.ts';
import { leaderboard } from './leaderboard.ts';
import { levels } from './levels.ts';
import { move } from './move.ts';
import { packs } from './packs.ts';
import { random } from './random.ts';
import { restart } from './restart.ts';
import { start } from './start.ts';
import type { Subcommand } from './subcommand.ts';
import { undo } from './undo.ts';

const SUBCOMMANDS: readonly Subcommand[] = [
  start,
  levels,
  random,
  move,
  undo,
  restart,
  hint,
  leaderboard,
  exportGame,
  importPack,
  create,
  packs,
  help,
];

export const SOKOBAN_COMMAND: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  name: 'sokoban',
  ...described('sokoban'),
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  options: SUBCOMMANDS.map(({ name, options }) => ({
    type: ApplicationCommandOptionType.Subcommand,
    name,
    ...described(name),
    options,
  })),
};

export function findSubcommand(command: string, name: string | null): Subcommand | undefined {
  return command === SOKOBAN_COMMAND.name
    ? SUBCOMMANDS.find((subcommand) => subcommand.name === name)
    : undefined;
}
