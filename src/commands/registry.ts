import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { ADMIN_SUBCOMMANDS } from './admin/commands.ts';
import { daily } from './daily/commands.ts';
import { levels } from './levels/commands.ts';
import { importPack } from './packs/commands.ts';
import { start } from './play/commands.ts';
import { exportGame } from './play/export-message.ts';
import { forget } from './privacy/commands.ts';
import { leaderboard } from './scores/commands.ts';
import { stats } from './scores/stats-message.ts';
import { settings } from './settings/commands.ts';
import { create } from './slash/create.ts';
import { help } from './slash/help.ts';
import { hint } from './slash/hint.ts';
import { move } from './slash/move.ts';
import { packs } from './slash/packs.ts';
import { random } from './slash/random.ts';
import { restart } from './slash/restart.ts';
import type { Subcommand } from './slash/subcommand.ts';
import { undo } from './slash/undo.ts';
import { localizedDescription } from './ui/text.ts';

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
    ...localizedDescription(command.name),
    contexts: contexts.filter((context) => allowsUserInstall || context !== PrivateChannel),
    integration_types: allowsUserInstall ? [GuildInstall, UserInstall] : [GuildInstall],
    options: subcommands.map(({ name, options }) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name,
      ...localizedDescription(name),
      options,
    })),
  }));
}

export function findSubcommand(command: string, name: string | null): Subcommand | undefined {
  return COMMANDS.find((each) => each.name === command)?.subcommands.find((each) => each.name === name);
}
