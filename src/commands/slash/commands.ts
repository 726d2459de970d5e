import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { ADMIN_SUBCOMMANDS } from '../admin/subcommands.ts';
import { described } from '../text.ts';
import { create } from './create.ts';
import { daily } from './daily.ts';
import { exportGame } from './export.ts';
import { forget } from './forget.ts';
import { help } from './help.ts';
import { hint } from './hint.ts';
import { importPack } from './import.ts';
import { leaderboard } from './leaderboard.ts';
import { levels } from './levels.ts';
import { move } from './move.ts';
import { packs } from './packs.ts';
import { random } from './random.ts';
import { restart } from './restart.ts';
import { settings } from './settings.ts';
import { start } from './start.ts';
import { stats } from './stats.ts';
import type { Subcommand } from './subcommand.ts';
import { undo } from './undo.ts';

const PLAYER_SUBCOMMANDS: readonly Subcommand[] = [
  ...[start, daily, levels, random, move, undo, restart, hint, leaderboard, stats],
  ...[exportGame, importPack, create, packs, settings, forget, help],
];

const { Guild, BotDM, PrivateChannel } = InteractionContextType;

const COMMANDS = [
  { name: 'sokoban', subcommands: PLAYER_SUBCOMMANDS, contexts: [Guild, BotDM, PrivateChannel] },
  {
    name: 'sokoban-admin',
    subcommands: ADMIN_SUBCOMMANDS,
    contexts: [Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
] as const;

export function commandDefinitions(
  allowsUserInstall: boolean,
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return COMMANDS.map(({ subcommands, contexts, ...command }) => ({
    ...command,
    ...described(command.name),
    contexts: contexts.filter((context) => allowsUserInstall || context !== PrivateChannel),
    integration_types: allowsUserInstall ? [GuildInstall, UserInstall] : [GuildInstall],
    options: subcommands.map(({ name, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      ...described(name),
      options,
    })),
  }));
}

export function findSubcommand(command: string, name: string | null): Subcommand | undefined {
  return COMMANDS.find((each) => each.name === command)?.subcommands.find((each) => each.name === name);
}
