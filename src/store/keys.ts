/**
 * Every Redis key is built here. A scope is a cluster hash tag, so the keys that one script
 * touches always live on one node.
 */
export type Scope = `s:${string}` | `u:${string}`;

export const DEFAULT_PREFIX = 'sokoban';

/** Only ids go into keys. This refuses anything that could pass for a separator or a hash tag. */
function id(text: string): string {
  if (!/^[\w-]{1,64}$/.test(text)) throw new Error(`Not an id: ${JSON.stringify(text)}`);
  return text;
}

export const serverScope = (server: string): Scope => `s:${id(server)}`;
export const userScope = (user: string): Scope => `u:${id(user)}`;

export class Keys {
  constructor(private readonly prefix: string) {}

  private of(scope: Scope | 'global', ...parts: string[]): string {
    return [this.prefix, `{${scope}}`, ...parts.map(id)].join(':');
  }

  format = (): string => this.of('global', 'format');
  pendingWins = (): string => this.of('global', 'pending-wins');
  findings = (): string => this.of('global', 'findings');
  verdicts = (level: string): string => this.of('global', 'verdicts', level);
  stock = (difficulty: string): string => this.of('global', 'stock', difficulty);
  dealt = (difficulty: string, seed: number): string => this.of('global', 'dealt', difficulty, String(seed));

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
}
