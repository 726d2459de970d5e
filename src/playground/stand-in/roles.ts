import type { Channels } from './channels.ts';
import { ApiError } from './errors.ts';
import { BOT, type Person, type Role, roleJson } from './world.ts';

const BOT_ROLE: Role = { id: '900000000000000002', position: 10, isManaged: true };

/** Each server's roles, and those that the bot has given or taken. */
export class Roles {
  private readonly byGuild = new Map<string, Map<string, Role>>();
  /** By `<guild> <user>`, whether they have each role that the bot has changed. */
  private readonly changes = new Map<string, Map<string, boolean>>();

  constructor(private readonly channels: Channels) {}

  in(guild: string): Map<string, Role> {
    const roles = this.byGuild.get(guild) ?? new Map([[BOT_ROLE.id, BOT_ROLE]]);
    this.byGuild.set(guild, roles);
    return roles;
  }

  /** A role that has not been set up is an ordinary one. */
  pick(guild: string, id: string): Role {
    const role = this.in(guild).get(id) ?? { id };
    this.in(guild).set(id, role);
    return role;
  }

  list(guild: string): object[] {
    return [...this.in(guild).values()].map(roleJson);
  }

  heldBy(guild: string, { id, roles = [] }: Pick<Person, 'id' | 'roles'>): string[] {
    const held = new Map([
      ...roles.map((role) => [role, true] as const),
      ...(this.changes.get(`${guild} ${id}`) ?? []),
    ]);
    return id === BOT.id ? [BOT_ROLE.id] : [...held.keys()].filter((role) => held.get(role));
  }

  change(guild: string, user: string, id: string, isHeld: boolean): void {
    const role = this.in(guild).get(id);
    if (!role) throw new ApiError('unknownRole');
    const isForbidden = [...this.channels.byId.values()].some(
      (each) => each.guild === guild && each.forbidsRoles,
    );
    if (isForbidden || role.isManaged || (role.position ?? 1) >= (BOT_ROLE.position ?? 1))
      throw new ApiError('missingPermissions');
    const member = `${guild} ${user}`;
    this.changes.set(member, (this.changes.get(member) ?? new Map<string, boolean>()).set(id, isHeld));
  }
}
