// Every Redis key is built here.
import type { Day, Measure } from './records.ts';

/** A cluster hash tag, so the keys that one script touches always live on one node. */
export type Scope = `s:${string}` | `u:${string}`;

export const DEFAULT_PREFIX = 'sokoban';

/** Only ids go into keys. This refuses anything that could pass for a separator or a hash tag. */
function id(text: string): string {
  if (!/^[\w-]{1,64}$/.test(text)) throw new Error(`Not an id: ${JSON.stringify(text)}`);
  return text;
}

export const serverScope = (server: string): Scope => `s:${id(server)}`;
export const userScope = (user: string): Scope => `u:${id(user)}`;

/** The id of the server or the user that a scope belongs to. */
export const ownerOfScope = (scope: Scope): string => scope.slice(2);
export const isServerScope = (scope: Scope): boolean => scope.startsWith('s:');

/** A key of a server or a user, taken apart. */
export interface KeyParts {
  readonly key: string;
  readonly scope: Scope;
  /** Such as `['game', id, 'done']`. */
  readonly parts: readonly string[];
}

export class Keys {
  constructor(private readonly prefix: string) {}

  private of(scope: Scope | 'global', ...parts: string[]): string {
    return [this.prefix, `{${scope}}`, ...parts.map(id)].join(':');
  }

  /** A pattern for SCAN: the keys of one scope, or of every server and user. */
  within = (scope?: Scope): string => `${this.prefix}:{${scope ?? '[su]:*'}}:*`;

  partsOf(key: string): KeyParts {
    const [scope, name = ''] = key.slice(this.prefix.length + 2).split('}:');
    return { key, scope: scope as Scope, parts: name.split(':') };
  }

  /** A key as the log may show it: a server's id stays, and any that may be a user's goes. */
  withoutIds = (key: string): string => key.replace(/(?<!\{s):\d+\b(?!-)/g, ':*');

  format = (): string => this.of('global', 'format');
  pendingWins = (): string => this.of('global', 'pending-wins');
  findings = (): string => this.of('global', 'findings');
  verdicts = (level: string): string => this.of('global', 'verdicts', level);
  stock = (difficulty: string): string => this.of('global', 'stock', difficulty);
  dealt = (difficulty: string, seed: number): string => this.of('global', 'dealt', difficulty, String(seed));
  dailies = (): string => this.of('global', 'dailies');
  duePosts = (): string => this.of('global', 'due-posts');
  lastPlayed = (): string => this.of('global', 'last-played');
  installed = (): string => this.of('global', 'installed');
  removed = (): string => this.of('global', 'removed');
  erasures = (): string => this.of('global', 'erasures');
  needsRewrite = (): string => this.of('global', 'needs-rewrite');

  channel = (scope: Scope, channel: string): string => this.of(scope, 'channel', channel);
  shelf = (scope: Scope, channel: string, seat: string): string => this.of(scope, 'shelf', channel, seat);
  game = (scope: Scope, game: string): string => this.of(scope, 'game', game);
  done = (scope: Scope, game: string): string => this.of(scope, 'game', game, 'done');
  undone = (scope: Scope, game: string): string => this.of(scope, 'game', game, 'undone');
  request = (scope: Scope, request: string): string => this.of(scope, 'request', request);

  solves = (scope: Scope): string => this.of(scope, 'solves');
  boards = (scope: Scope): string => this.of(scope, 'boards');
  best = (scope: Scope, level: string): string => this.of(scope, 'best', level);
  ranking = (scope: Scope): string => this.of(scope, 'ranking');
  solvedCounts = (scope: Scope): string => this.of(scope, 'solved-counts');
  unrated = (scope: Scope): string => this.of(scope, 'unrated');
  outbox = (scope: Scope): string => this.of(scope, 'outbox');
  scores = (scope: Scope, user: string): string => this.of(scope, 'scores', user);
  week = (scope: Scope, monday: Day): string => this.of(scope, 'week', monday);
  fewest = (scope: Scope, level: string, measure: Measure): string =>
    this.of(scope, 'fewest', level, measure);
  dailyRanking = (scope: Scope, day: Day): string => this.of(scope, 'daily', day);
  dailyWins = (scope: Scope, day: Day): string => this.of(scope, 'daily', day, 'wins');
  scoreKeys = (scope: Scope): string => this.of(scope, 'score-keys');
  cleared = (scope: Scope): string => this.of(scope, 'cleared');
  opened = (scope: Scope, day: Day, user: string): string => this.of(scope, 'opened', day, user);
  /** The days on which a user, or else anyone, solved the daily here. */
  days = (scope: Scope, user?: string): string => this.of(scope, 'days', ...(user ? [user] : []));
  challenge = (scope: Scope, challenge: string): string => this.of(scope, 'challenge', challenge);

  serverSettings = (scope: Scope): string => this.of(scope, 'server-settings');
  dailyPost = (scope: Scope): string => this.of(scope, 'daily-post');
  players = (scope: Scope): string => this.of(scope, 'players');

  packs = (scope: Scope): string => this.of(scope, 'packs');
  pack = (scope: Scope, pack: string): string => this.of(scope, 'pack', pack);
  packProgress = (scope: Scope, user: string): string => this.of(scope, 'pack-progress', user);
  importLease = (scope: Scope): string => this.of(scope, 'import-lease');
  lastImport = (scope: Scope, user: string): string => this.of(scope, 'import', user);
  draft = (scope: Scope, user: string): string => this.of(scope, 'draft', user);

  settings = (user: string): string => this.of(userScope(user), 'settings');
  progress = (user: string): string => this.of(userScope(user), 'progress');
  hinted = (user: string): string => this.of(userScope(user), 'hinted');
  servers = (user: string): string => this.of(userScope(user), 'servers');
  streak = (user: string): string => this.of(userScope(user), 'streak');
}
