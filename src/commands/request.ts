import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { Sokoban } from '../game/sokoban.ts';
import type { Actor } from '../game/types.ts';
import { possibleLooks } from './board/fit.ts';

const MODERATOR =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageChannels | PermissionFlagsBits.ManageMessages;

/** An interaction in the game's terms. */
export interface Request {
  readonly sokoban: Sokoban;
  readonly actor: Actor;
  readonly canAttach: boolean;
}

export function requestOf(sokoban: Sokoban, interaction: BaseInteraction, at: number): Request {
  const canAttach =
    interaction.guildId === null || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const actor: Actor = {
    user: interaction.user.id,
    server: interaction.guildId ?? undefined,
    channel: interaction.channelId ?? interaction.user.id,
    request: interaction.id,
    at,
    isModerator: interaction.memberPermissions?.any(MODERATOR) ?? false,
    canShow: (level) => possibleLooks(level, canAttach).length > 0,
  };
  return { sokoban, actor, canAttach };
}
