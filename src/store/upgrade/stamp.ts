import { FORMAT_VERSION } from '../format.ts';
import type { Database } from '../redis/database.ts';

/** Gives an empty Redis this release's format, and leaves any other as it is. */
export async function stampFormat(db: Database): Promise<void> {
  await db.write('SET', db.keys.format(), FORMAT_VERSION, 'NX');
}

export async function saveFormat(db: Database, version: number): Promise<void> {
  await db.write('SET', db.keys.format(), version);
  db.connection.format = version;
}
