import { type BaseInteraction, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { type Actor, type Context, createContext } from '../../game/context.ts';
import type { DailyPost } from '../../game/daily/posts.ts';
import type { EventPosters } from '../../game/events/posts.ts';
import type { Poster } from '../../game/posts/post-once.ts';
import type { RaceUpdater } from '../../game/races/race-updater.ts';
import type { Services } from '../../game/services.ts';
import { canvasError } from '../../render/canvas.ts';
import { DEFAULT_MAX_BYTES } from '../../render/replay.ts';
import type { Download } from '../packs/download.ts';
import type { TokenCipher } from '../races/tokens.ts';
import { possibleStyles } from '../ui/board-size.ts';
import type { Layout } from '../ui/message.ts';
import { getText, type Text } from '../ui/text.ts';
import { editInChannel } from './message-editor.ts';
import type { MessageUpdater } from './message-updater.ts';

const MODERATOR =
  PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageChannels | PermissionFlagsBits.ManageMessages;

/** What the bot can do in a server without an interaction. */
export interface Posters extends EventPosters {
  readonly daily: Poster<DailyPost>;
}

/** The services that every request can use. */
export interface Dependencies {
  readonly services: Services;
  readonly now: () => number;
  readonly download: Download;
  readonly posters: Posters;
  readonly raceUpdater: RaceUpdater;
  readonly cipher: TokenCipher;
}

/** The context of one interaction. The router creates it, and handlers pass it to the game. */
export interface Request extends Context, Omit<Dependencies, 'services' | 'cipher'> {
  /** The caller's language. A shared board uses the language of whoever opened it. */
  readonly text: Text;
  /** The bot's, in this channel. */
  readonly appPermissions: BaseInteraction['appPermissions'];
  readonly canAttach: boolean;
  /** Whether pictures can be drawn and attached. */
  readonly canDraw: boolean;
  /** Whether only the caller has installed the app, which then has no access to the channels here. */
  readonly isUserInstall: boolean;
  readonly maxFileBytes: number;
  readonly updater: MessageUpdater;
  /** This interaction's token, in a form that may be stored. */
  readonly encryptToken: () => string;
  /** Edits a public layout in this channel. It is absent where the bot cannot see the channel. */
  readonly editInChannel: ((id: string, layout: Layout) => Promise<void>) | undefined;
}

/** A group chat counts as a server of its own. */
function findServerId({ guildId, channelId, context }: BaseInteraction): string | undefined {
  return (
    guildId ?? (context === InteractionContextType.PrivateChannel ? (channelId ?? undefined) : undefined)
  );
}

export function createRequest(
  { services, now, download, posters, raceUpdater, cipher }: Dependencies,
  interaction: BaseInteraction,
  updater: MessageUpdater,
): Request {
  const { member, authorizingIntegrationOwners: owners } = interaction;
  const canAttach =
    interaction.guildId === null || interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  const canDraw = canAttach && !canvasError;
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  const actor: Actor = {
    user: interaction.user.id,
    name: nickname ?? interaction.user.displayName,
    server: findServerId(interaction),
    channel: interaction.channelId ?? interaction.user.id,
    request: interaction.id,
    at: now(),
    stampedAt: interaction.createdTimestamp,
    locale: interaction.locale,
    isModerator: interaction.memberPermissions?.any(MODERATOR) ?? false,
    isManager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    hasRole: (role) =>
      role === interaction.guildId ||
      (Array.isArray(member?.roles) ? member.roles.includes(role) : (member?.roles.cache.has(role) ?? false)),
    canShow: (level) => possibleStyles(level, canDraw).length > 0,
  };
  const isUserInstall = owners.userId !== null && owners.guildId === null;
  const seesChannel =
    !isUserInstall &&
    (interaction.guildId === null || interaction.appPermissions.has(PermissionFlagsBits.ViewChannel));
  return {
    ...createContext(services, actor),
    now,
    download,
    posters,
    raceUpdater,
    encryptToken: () => cipher.encrypt(interaction.token),
    text: getText(interaction.locale),
    appPermissions: interaction.appPermissions,
    canAttach,
    canDraw,
    isUserInstall,
    updater,
    editInChannel: seesChannel
      ? (id, layout) => editInChannel(interaction.client.rest, actor.channel, id, layout)
      : undefined,
    maxFileBytes: interaction.attachmentSizeLimit ?? DEFAULT_MAX_BYTES,
  };
}
