import type { Preferences } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { indexUser } from '../privacy/index-user.ts';

/** Saves what is given, and leaves the rest as it was. */
export async function savePreferences(context: Context, change: Preferences): Promise<void> {
  if (Object.values(change).every((value) => value === undefined)) return;
  await indexUser(context);
  await context.store.users.savePreferences(context.actor.user, change);
}

export const loadPreferences = ({ store, actor }: Context): Promise<Preferences> =>
  store.users.loadPreferences(actor.user);
