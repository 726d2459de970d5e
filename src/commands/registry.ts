// Every slash command and control that the bot has.

import {
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import * as admin from './admin/commands.ts';
import * as daily from './daily/commands.ts';
import * as editor from './editor/commands.ts';
import * as events from './events/commands.ts';
import * as help from './help/commands.ts';
import * as hints from './hints/commands.ts';
import * as levels from './levels/commands.ts';
import * as more from './more/commands.ts';
import * as packs from './packs/commands.ts';
import * as play from './play/commands.ts';
import * as privacy from './privacy/commands.ts';
import * as races from './races/commands.ts';
import * as review from './review/commands.ts';
import { createControlLookup, type Subcommand } from './routing/handlers.ts';
import * as scores from './scores/commands.ts';
import * as settings from './settings/commands.ts';
import * as confirmation from './ui/confirmation.ts';
import { localizedDescription } from './ui/text.ts';

export const findControl = createControlLookup(
  [
    play,
    more,
    help,
    hints,
    review,
    scores,
    levels,
    packs,
    editor,
    daily,
    races,
    events,
    privacy,
    settings,
    admin,
    confirmation,
  ].flatMap(({ handlers }) => handlers),
);

const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** Subcommands are registered in this order. */
const COMMANDS = [
  {
    name: 'sokoban',
    subcommands: [
      ...[play.start, daily.daily, races.race, events.event, levels.levels, levels.random],
      ...[play.move, play.undo, play.restart],
      ...[
        hints.hint,
        review.review,
        scores.leaderboard,
        scores.stats,
        play.exportGame,
        packs.importPack,
        editor.create,
      ],
      ...[packs.packs, settings.settings, privacy.forget, help.help],
    ],
    contexts: [Guild, BotDM, PrivateChannel],
  },
  {
    name: 'sokoban-admin',
    subcommands: [
      ...[admin.show, admin.timezone, admin.dailyChannel, admin.imports, admin.defaultMode],
      ...[events.eventStart, events.eventEnd],
      ...[admin.endGame, admin.removeServerPack, admin.removeScores, admin.resetLeaderboard],
    ],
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
      options: options?.map(({ definition }) => definition),
    })),
  }));
}

export function findSubcommand(command: string, name: string | null): Subcommand | undefined {
  return COMMANDS.find((each) => each.name === command)?.subcommands.find((each) => each.name === name);
}
