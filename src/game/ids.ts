import { createHash, randomBytes } from 'node:crypto';
import { ALIAS_PREFIX } from '../model/alias.ts';

export const shortHash = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 20);

export const newId = (): string => randomBytes(9).toString('base64url');

export const computeLevelId = (rows: readonly string[]): string => shortHash(rows.join('\n'));

/** Each alias is new, so that two erased players' pushes never add up to one player's own solve. */
export const newAlias = (unique = newId()): string => ALIAS_PREFIX + unique;
