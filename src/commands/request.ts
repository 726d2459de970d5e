import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';
import type { Sokoban } from '../game/sokoban.ts';
import type { Actor } from '../game/types.ts';
import { DEFAULT_MAX_BYTES } from '../render/replay.ts';
import { possibleLooks } from './board/fit.ts';
import type { Download } from './download.ts';
import type { Painter } from './painter.ts';
import type { Responder } from './responder.ts';
import { type Text, textFor } from './text.ts';

const MODERATOR =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageChannels | PermissionFlagsBits.ManageMessages;

/** What every request can call on. */
export interface Means {
  readonly sokoban: Sokoban;
  readonly now: () => number;
  readonly download: Download;
}

/** What was chosen in a menu, and what was typed in each field of a form. */
export interface Entered {
  readonly value: string;
  readonly field: (name: string) => string;
}

/** An interaction in the game's terms. */
export interface Request extends Means {
  readonly actor: Actor;
  readonly userName: string;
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

export function requestOf({ sokoban, now, download }: Means, interaction: BaseInteraction): Request {
  const canAttach =
    interaction.guildId === null || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const actor: Actor = {
    user: interaction.user.id,
    server: interaction.guildId ?? undefined,
    channel: interaction.channelId ?? interaction.user.id,
    request: interaction.id,
    at: now(),
    locale: interaction.locale,
    isModerator: interaction.memberPermissions?.any(MODERATOR) ?? false,
    canShow: (level) => possibleLooks(level, canAttach).length > 0,
  };
  return {
    sokoban,
    now,
    download,
    actor,
    userName: interaction.user.displayName,
    text: textFor(interaction.locale),
    canAttach,
    maxFileBytes: interaction.attachmentSizeLimit ?? DEFAULT_MAX_BYTES,
  };
}
