import type { Context } from '../context.ts';
import type { Roles } from '../posts/roles.ts';
import { Refused } from '../refusal.ts';

/** Gives the caller the role that the daily post pings, or takes it away. Returns whether they have it now. */
export async function toggleReminder({ store, origin, actor }: Context, roles: Roles): Promise<boolean> {
  const role = (await store.servers.loadSettings(origin.scope)).dailyChannel?.role;
  if (!role || !actor.server) throw new Refused({ code: 'no-reminders' });
  const wants = !actor.hasRole(role.id);
  const problem = await roles[wants ? 'give' : 'take'](actor.server, role.id, actor.user);
  if (problem) throw new Refused({ code: 'role-problem', role: role.id, problem });
  return wants;
}
