// `keys:<user>` lists the keys of a scope that name a user, so that their data is found without a SCAN.
// It is updated inside the script that writes those keys.

import { isAlias } from '../model/alias.ts';
import type { KeyKind } from './key-table.ts';
import { isServerScope, type Keys, type ParsedKey, redactKey, scopeOwner } from './keys.ts';

/** A key that a script writes. A shared one says which users the write puts in it. */
export type ScriptKey = string | { readonly key: string; readonly users: readonly string[] };

export const keyName = (each: ScriptKey): string => (typeof each === 'string' ? each : each.key);

/** Whether a kind's key cannot be built from a scope and a user alone. */
export const needsIndex = ({ name }: KeyKind): boolean => /<(?!user>)/.test(name);

/**
 * The users in whose index a key belongs. In a direct message that is every key, since all of them are
 * erased with their user.
 */
function usersToIndex(
  { key, scope, kind, ids }: ParsedKey,
  given: readonly string[] | undefined,
): readonly string[] {
  if (!kind || !needsIndex(kind)) return [];
  if (!isServerScope(scope)) return [scopeOwner(scope)];
  if (ids.user) return [ids.user];
  if (kind.erase !== 'anonymise' && kind.erase !== 'unrank') return [];
  if (!given)
    throw new Error(`A write to ${redactKey(key)} must say which users it names: pass { key, users }`);
  return given.filter((user) => !isAlias(user));
}

/** Pairs of an index and a key, in one flat list, for `UPDATE_INDEXES`. */
export function indexEntries(keys: Keys, written: readonly ScriptKey[]): string[] {
  return written.flatMap((each) => {
    const parsed = keys.parse(keyName(each));
    const users = usersToIndex(parsed, typeof each === 'string' ? undefined : each.users);
    return users.flatMap((user) => [keys.userKeys(parsed.scope, user), parsed.key]);
  });
}

/**
 * Scores each key by when it expires, so that entries of deleted and expired keys do not pile up.
 * An erasure gives the score 0 to the entries that it has seen.
 */
export const UPDATE_INDEXES = `
  for at = 1, #entries, 2 do
    local index, key = entries[at], entries[at + 1]
    local name, ttl = key:match('}:(.*)'), redis.call('PTTL', key)
    if ttl == -2 then redis.call('ZREM', index, name)
    else redis.call('ZADD', index, ttl == -1 and 'inf' or now + ttl, name) end
    if ttl >= 0 then redis.call('ZREMRANGEBYSCORE', index, 1, now) end
  end`;

/** The users that the hash of a game, a channel, a shelf or a challenge names. It reads damaged JSON too. */
export function findUsers(fields: Readonly<Record<string, string>>): string[] {
  const found = Object.entries(fields).flatMap(([name, value]) => [
    ...(name.match(/(?<=:)\d+$/) ?? []),
    ...(value
      .match(/"(?:starter|opener|user)":"\d+"|"users":\[[^\]]*/g)
      ?.join()
      .match(/(?<=")\d+(?=")/g) ?? []),
  ]);
  return [...new Set(found)];
}
