import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { Sokoban } from '../game/sokoban.ts';
import type { Actor } from '../game/types.ts';
import { DEFAULT_MAX_BYTES } from '../render/replay.ts';
import { possibleLooks } from './board/fit.ts';
import type { Painter } from './painter.ts';
import type { Responder } from './responder.ts';
import { type Text, textFor } from './text.ts';

const MODERATOR =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageChannels | PermissionFlagsBits.ManageMessages;

/** An interaction in the game's terms. */
export interface Request {
  readonly sokoban: Sokoban;
  readonly actor: Actor;
  /** The caller's language. A board has its starter's. */
  readonly text: Text;
  readonly canAttach: boolean;
  readonly maxFileBytes: number;
}

/** A request, and the means to answer it. */
export interface Exchange {
  readonly request: Request;
  readonly responder: Responder;
  readonly painter: Painter;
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
    locale: interaction.locale,
    isModerator: interaction.memberPermissions?.any(MODERATOR) ?? false,
    canShow: (level) => possibleLooks(level, canAttach).length > 0,
  };
  return {
    sokoban,
    actor,
    text: textFor(interaction.locale),
    canAttach,
    maxFileBytes: interaction.attachmentSizeLimit ?? DEFAULT_MAX_BYTES,
  };
}
