// Builds and parses the keys of key-table.ts. A key is `<prefix>:{<scope>}:<name>`.
import { GLOBAL_KEYS, type KeyKind, PLACE_KEYS, USER_KEYS } from './key-table.ts';

/** A server or a user. It is a cluster hash tag, so the keys that one script touches live on one node. */
export type Scope = `s:${string}` | `u:${string}`;

export const DEFAULT_PREFIX = 'sokoban';

/** Only ids go into keys. This refuses anything that could pass for a separator or a hash tag. */
function checkId(text: string): string {
  if (!/^[\w-]{1,64}$/.test(text)) throw new Error(`Not an id: ${JSON.stringify(text)}`);
  return text;
}

export const serverScope = (server: string): Scope => `s:${checkId(server)}`;
export const userScope = (user: string): Scope => `u:${checkId(user)}`;

/** The id of the server or the user. */
export const scopeOwner = (scope: Scope): string => scope.slice(2);
export const isServerScope = (scope: Scope): boolean => scope.startsWith('s:');

/** One argument for each `<placeholder>` in a name. */
type Placeholders<Name> = Name extends `${string}>${infer Rest}` ? [string, ...Placeholders<Rest>] : [];

type KeyBuilders<Table extends Record<string, KeyKind>, Owner extends unknown[]> = {
  readonly [Kind in keyof Table]: (...ids: [...Owner, ...Placeholders<Table[Kind]['name']>]) => string;
};

export interface ParsedKey {
  readonly key: string;
  readonly scope: Scope;
  /** Absent if the table has no such key. */
  readonly kind: KeyKind | undefined;
  /** By placeholder. */
  readonly ids: Readonly<Record<string, string>>;
}

export type Keys = KeyBuilders<typeof GLOBAL_KEYS, []> &
  KeyBuilders<typeof PLACE_KEYS, [Scope]> &
  KeyBuilders<typeof USER_KEYS, [user: string]> & {
    /** A key from its name, or a pattern for SCAN. */
    named(scope: Scope | 'global', name: string): string;
    parse(key: string): ParsedKey;
  };

const PLACEHOLDER = /<(\w+)>/g;

/** By the first part of a name, the kinds that begin with it. */
const PATTERNS = new Map<string, { kind: KeyKind; pattern: RegExp }[]>();
for (const kind of [...Object.values(PLACE_KEYS), ...Object.values(USER_KEYS)]) {
  const [first = ''] = kind.name.split(':');
  const pattern = new RegExp(`^${kind.name.replace(PLACEHOLDER, '(?<$1>[^:]+)')}$`);
  PATTERNS.set(first, [...(PATTERNS.get(first) ?? []), { kind, pattern }]);
}

export function createKeys(prefix: string): Keys {
  const named: Keys['named'] = (scope, name) => `${prefix}:{${scope}}:${name}`;
  const builders = (table: Record<string, KeyKind>, takeScope: (ids: string[]) => Scope | 'global'): object =>
    Object.fromEntries(
      Object.entries(table).map(([kind, { name }]) => {
        const [start = '', ...rest] = name.split(/<\w+>/);
        const build = (...ids: string[]): string =>
          rest.reduce(
            (key, part, at) => key + checkId(ids[at] as string) + part,
            named(takeScope(ids), start),
          );
        return [kind, build];
      }),
    );
  const parse = (key: string): ParsedKey => {
    const [scope, name = ''] = key.slice(prefix.length + 2).split('}:') as [Scope, string?];
    const candidates = (scope as string) === 'global' ? [] : PATTERNS.get(name.split(':', 1)[0] as string);
    for (const { kind, pattern } of candidates ?? []) {
      const match = pattern.exec(name);
      if (match) return { key, scope, kind, ids: match.groups ?? {} };
    }
    return { key, scope, kind: undefined, ids: {} };
  };
  return {
    ...builders(GLOBAL_KEYS, () => 'global'),
    ...builders(PLACE_KEYS, (ids) => ids.shift() as Scope),
    ...builders(USER_KEYS, (ids) => userScope(ids.shift() as string)),
    named,
    parse,
  } as Keys;
}

/** A key as the log may show it: a server's id stays, and any id that may be a user's is hidden. */
export const redactKey = (key: string): string => key.replace(/(?<!\{s):\d+\b(?!-)/g, ':*');
