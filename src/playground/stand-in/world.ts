import { ChannelType, PermissionFlagsBits } from 'discord-api-types/v10';

export interface Person {
  readonly id: string;
  readonly name: string;
  /** Their nickname in servers. */
  readonly nick?: string;
  readonly isModerator?: boolean;
  readonly roles?: readonly string[];
  /** The language of their client. Unset: `en-US`. */
  readonly locale?: string;
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Absent for a direct message. */
  readonly guild?: string;
  /** Set for a thread. */
  readonly parent?: string;
  readonly forbidsFiles?: boolean;
  /** The bot may answer interactions here, and post nothing of its own. */
  readonly forbidsPosts?: boolean;
  /** The bot lacks Manage Roles in this channel's server. */
  readonly forbidsRoles?: boolean;
  /** The app is here only because its users have installed it. With no `guild`, this is a group chat. */
  readonly lacksBot?: boolean;
}

export interface Role {
  readonly id: string;
  /** The bot's own is at 10. Unset: 1. */
  readonly position?: number;
  readonly permissions?: bigint;
  readonly isManaged?: boolean;
  readonly forbidsMentions?: boolean;
}

/** A person, and the channel they are looking at. */
export interface Place {
  readonly person: Person;
  readonly channel: Channel;
}

export const APPLICATION = '900000000000000001';
export const BOT: Person = { id: APPLICATION, name: 'Sokoban' };

const DISCORD_EPOCH = 1_420_070_400_000;
const CHAT =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads;

let lastId = 0n;

/** A new id, greater than the last and dated like Discord's. */
export function snowflake(): string {
  const timed = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
  lastId = timed > lastId ? timed : lastId + 1n;
  return String(lastId);
}

export function userJson({ id, name }: Person): object {
  return { id, username: name, global_name: name, discriminator: '0', avatar: null, bot: id === BOT.id };
}

export function memberJson({ nick, roles = [], isModerator }: Person): object {
  const moderation = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageMessages;
  return {
    nick: nick ?? null,
    roles,
    joined_at: new Date(DISCORD_EPOCH).toISOString(),
    flags: 0,
    permissions: String(CHAT | (isModerator ? moderation : 0n)),
  };
}

export function channelJson({ id, name, guild, parent }: Channel): object {
  const type = parent ? ChannelType.PublicThread : ChannelType.GuildText;
  return { id, name, type, guild_id: guild, parent_id: parent ?? null };
}

export function roleJson({
  id,
  position = 1,
  permissions = 0n,
  isManaged = false,
  forbidsMentions,
}: Role): object {
  return {
    id,
    name: id,
    permissions: String(permissions),
    position,
    managed: isManaged,
    mentionable: !forbidsMentions,
  };
}

export function appPermissions({ forbidsFiles, forbidsPosts, forbidsRoles }: Channel): string {
  const { ViewChannel, AttachFiles, ManageRoles } = PermissionFlagsBits;
  return String(
    (forbidsPosts ? ViewChannel : CHAT) |
      (forbidsFiles ? 0n : AttachFiles) |
      (forbidsRoles ? 0n : ManageRoles),
  );
}

/** The fields of an interaction that say who sent it from where. */
export function placeJson({ person, channel }: Place): object {
  const { id, guild, lacksBot } = channel;
  const common = {
    channel_id: id,
    app_permissions: appPermissions(channel),
    authorizing_integration_owners: lacksBot ? { 1: person.id } : { 0: guild ?? '0' },
    locale: person.locale ?? 'en-US',
  };
  if (!guild) {
    const user = userJson(person);
    const type = lacksBot ? ChannelType.GroupDM : ChannelType.DM;
    return { ...common, context: lacksBot ? 2 : 1, user, channel: { id, type, recipients: [user] } };
  }
  return {
    ...common,
    context: 0,
    guild_id: guild,
    guild_locale: 'en-US',
    channel: channelJson(channel),
    member: { user: userJson(person), ...memberJson(person) },
  };
}
