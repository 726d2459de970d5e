// Hands out the roles that managers pick: an event's winner's, and the one that the daily post pings.

import {
  type APIGuildMember,
  type APIRole,
  DiscordAPIError,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Roles } from '../../game/posts/roles.ts';
import type { RoleProblem } from '../../model/posts.ts';

/** Handing out a role with any of these would let a manager grant what they may not have themselves. */
const POWERS = PermissionsBitField.resolve(
  (
    [
      ...['Administrator', 'ManageGuild', 'ManageRoles', 'ManageChannels', 'ManageWebhooks', 'ViewAuditLog'],
      ...['ManageMessages', 'ManageThreads', 'ManageNicknames', 'ManageEvents', 'ManageGuildExpressions'],
      ...['KickMembers', 'BanMembers', 'ModerateMembers', 'MuteMembers', 'DeafenMembers', 'MoveMembers'],
    ] as (keyof typeof PermissionFlagsBits)[]
  ).map((name) => PermissionFlagsBits[name]),
);

/** What is wrong with the role itself. `@everyone` has its server's id. */
export function findRoleProblem(
  { id, managed, permissions }: APIRole,
  server: string,
): RoleProblem | undefined {
  if (managed || id === server) return 'managed';
  return BigInt(permissions) & POWERS ? 'has-powers' : undefined;
}

export function createRoles(rest: REST, botId: string): Roles {
  const check: Roles['check'] = async (server, id) => {
    try {
      const [roles, bot] = (await Promise.all([
        rest.get(Routes.guildRoles(server)),
        rest.get(Routes.guildMember(server, botId)),
      ])) as [APIRole[], APIGuildMember];
      const role = roles.find((each) => each.id === id);
      if (!role) return 'gone';
      // Of two roles at one position, the older is the higher.
      const isAbove = (own: APIRole): boolean =>
        (own.position - role.position || Number(BigInt(role.id) - BigInt(own.id))) > 0;
      const canReach = roles.some((each) => bot.roles.includes(each.id) && isAbove(each));
      return findRoleProblem(role, server) ?? (canReach ? undefined : 'too-high');
    } catch (error) {
      // Discord has the last word when the role is given.
      if (error instanceof DiscordAPIError) return undefined;
      throw error;
    }
  };

  const change = (method: 'put' | 'delete', server: string, role: string, user: string) =>
    rest[method](Routes.guildMemberRole(server, user, role)).then(
      () => undefined,
      (error: unknown): RoleProblem | undefined => {
        if (!(error instanceof DiscordAPIError)) throw error;
        if (error.code === RESTJSONErrorCodes.UnknownMember) return undefined;
        return error.code === RESTJSONErrorCodes.UnknownRole ? 'gone' : 'no-permission';
      },
    );

  return {
    check,
    // The role may have gained powers since it was picked.
    give: async (server, role, user) => (await check(server, role)) ?? change('put', server, role, user),
    take: (server, role, user) => change('delete', server, role, user),
  };
}
