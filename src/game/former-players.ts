// Where others' games and solves need to know that someone took part, an erased player leaves an alias.
import { newId } from './pack.ts';

const PREFIX = 'former-';

/** Each is new, so that two players' pushes never add up to one player's own solve. */
export const newAlias = (unique = newId()): string => PREFIX + unique;

export const isFormer = (user: string): boolean => user.startsWith(PREFIX);
