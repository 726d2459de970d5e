// Checks a channel or a role when a manager picks it. No server is cached, so both arrive as Discord sent them.

import {
  type APIInteractionDataResolvedChannel,
  type APIRole,
  ChannelType,
  type ChatInputCommandInteraction,
  PermissionsBitField,
} from 'discord.js';
import { Refused } from '../../game/refusal.ts';
import type { PickedRole } from '../../model/posts.ts';
import type { Request } from '../routing/request.ts';
import { findRoleProblem } from './roles.ts';

type Options = ChatInputCommandInteraction['options'];

export interface PickedChannel {
  readonly id: string;
  /** The bot's, if Discord has said what they are. */
  readonly permissions: Readonly<PermissionsBitField> | undefined;
  /** Unknown for the channel that a command is used in. */
  readonly isThread?: boolean;
}

export function readChannel(options: Options): PickedChannel | undefined {
  const channel = options.get('channel')?.channel as APIInteractionDataResolvedChannel | undefined;
  if (!channel) return undefined;
  const permissions = channel.app_permissions
    ? new PermissionsBitField(BigInt(channel.app_permissions))
    : undefined;
  return { id: channel.id, permissions, isThread: channel.type === ChannelType.PublicThread };
}

export function checkMayPost({ isUserInstall }: Request, { id, permissions, isThread }: PickedChannel): void {
  if (isUserInstall) throw new Refused({ code: 'not-installed' });
  const kinds = isThread === undefined ? [false, true] : [isThread];
  const maySend = kinds.some((each) =>
    permissions?.has(['ViewChannel', each ? 'SendMessagesInThreads' : 'SendMessages']),
  );
  if (permissions && !maySend)
    throw new Refused({ code: 'cannot-post', channel: id, isThread: isThread ?? false });
}

/** The role, with why the bot cannot hand it out, if it cannot. */
export async function readRole(
  { actor: { server = '' }, appPermissions, posters }: Request,
  options: Options,
): Promise<(PickedRole & { readonly isMentionable: boolean }) | undefined> {
  const role = options.get('role')?.role as APIRole | undefined;
  if (!role) return undefined;
  const problem =
    findRoleProblem(role, server) ??
    (appPermissions.has('ManageRoles') ? await posters.roles.check(server, role.id) : 'no-permission');
  return { id: role.id, problem, isMentionable: role.mentionable };
}
