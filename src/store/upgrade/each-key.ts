import { WrongTypeError } from '../errors.ts';
import { type ParsedKey, redactKey } from '../keys.ts';
import type { Database } from '../redis/database.ts';

/** Visits the keys of every server and user. One of the wrong type is logged, and must not keep the bot from starting. */
export async function upgradeEachKey(
  db: Database,
  upgrade: (parsed: ParsedKey) => Promise<void>,
): Promise<void> {
  const visit = (parsed: ParsedKey): Promise<void> =>
    upgrade(parsed).catch((error: unknown) => {
      if (!(error instanceof WrongTypeError)) throw error;
      db.connection.listener.damaged(redactKey(parsed.key));
    });
  for await (const found of db.scan()) await Promise.all(found.map(visit));
}
