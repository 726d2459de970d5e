// Every kind of Redis key. docs/contributors/storage.md says what each holds.

const DAY = 24 * 60 * 60;
const KEPT = Infinity;

/** What `/sokoban forget` does to a key. Erasing a server deletes all of its keys, whatever their rules. */
type ErasureRule =
  /** It names no user. */
  | 'none'
  /** It holds one user's data, and is deleted. */
  | 'delete'
  /** A shared hash. Fields that end in `:<user>` are deleted, and an alias replaces the id in the others. */
  | 'anonymise'
  /** A leaderboard, by user. Their entry is removed. */
  | 'unrank'
  /** A global sorted set of scopes. An erased user's or server's entry is removed. */
  | 'unlist'
  /** The function of this name erases it. */
  | { readonly by: string };

interface KeyRules {
  /** The seconds from its last write until Redis deletes it. */
  readonly lives: number;
  readonly erase: ErasureRule;
  /** Its section of a user's data file, which game/privacy/export.ts must then fill. */
  readonly export: string | false;
}

export type KeyKind = KeyRules & { readonly name: string };

type KeyTable = Readonly<Record<string, KeyKind>>;

/** Shared by all servers. On a cluster, play goes on without the node that holds them. */
// biome-ignore format: a table
export const GLOBAL_KEYS = {
  format:         { name: 'format',                    lives: KEPT,    erase: 'none',               export: false },
  pendingWins:    { name: 'pending-wins',              lives: KEPT,    erase: { by: 'drain' },      export: false },
  solutions:      { name: 'findings',                  lives: KEPT,    erase: 'none',               export: false },
  verdicts:       { name: 'verdicts:<level>',          lives: 7 * DAY, erase: 'none',               export: false },
  stock:          { name: 'stock:<difficulty>',        lives: KEPT,    erase: 'none',               export: false },
  randomLevel:    { name: 'dealt:<difficulty>:<seed>', lives: 7 * DAY, erase: 'none',               export: false },
  dailies:        { name: 'dailies',                   lives: KEPT,    erase: 'none',               export: false },
  duePosts:       { name: 'due-posts',                 lives: KEPT,    erase: 'unlist',             export: false },
  lastPlayed:     { name: 'last-played',               lives: KEPT,    erase: 'unlist',             export: 'lastPlayedAt' },
  installed:      { name: 'installed',                 lives: KEPT,    erase: 'none',               export: false },
  removed:        { name: 'removed',                   lives: KEPT,    erase: 'unlist',             export: false },
  erasures:       { name: 'erasures',                  lives: KEPT,    erase: { by: 'endErasure' }, export: false },
  needsRewrite:   { name: 'needs-rewrite',             lives: KEPT,    erase: 'none',               export: false },
} as const satisfies KeyTable;

/** Owned by the place where people play: a server, a group chat, or a user's direct messages. */
// biome-ignore format: a table
export const PLACE_KEYS = {
  channel:        { name: 'channel:<channel>',        lives: KEPT,     erase: 'anonymise',             export: false },
  publicShelf:    { name: 'shelf:<channel>:public',   lives: KEPT,     erase: 'anonymise',             export: false },
  privateShelf:   { name: 'shelf:<channel>:<user>',   lives: KEPT,     erase: 'delete',                export: false },
  game:           { name: 'game:<game>',              lives: KEPT,     erase: 'anonymise',             export: 'games' },
  done:           { name: 'game:<game>:done',         lives: KEPT,     erase: { by: 'anonymise' },     export: 'games' },
  undone:         { name: 'game:<game>:undone',       lives: KEPT,     erase: { by: 'anonymise' },     export: false },
  // As long as an interaction's token.
  request:        { name: 'request:<request>',        lives: 15 * 60,  erase: 'none',                  export: false },

  solves:         { name: 'solves',                   lives: KEPT,     erase: { by: 'removePlayer' },  export: 'solves' },
  userSolves:     { name: 'solves:<user>',            lives: KEPT,     erase: { by: 'removePlayer' },  export: false },
  unratedSolves:  { name: 'unrated-solves',           lives: KEPT,     erase: 'none',                  export: false },
  boards:         { name: 'boards',                   lives: KEPT,     erase: 'none',                  export: false },
  scores:         { name: 'scores:<user>',            lives: KEPT,     erase: 'delete',                export: 'bests' },
  best:           { name: 'best:<level>',             lives: KEPT,     erase: 'unrank',                export: false },
  ranking:        { name: 'ranking',                  lives: KEPT,     erase: 'unrank',                export: false },
  solvedCounts:   { name: 'solved-counts',            lives: KEPT,     erase: 'unrank',                export: false },
  week:           { name: 'week:<monday>',            lives: KEPT,     erase: 'unrank',                export: false },
  fewest:         { name: 'fewest:<level>:<measure>', lives: KEPT,     erase: 'unrank',                export: false },
  scoreKeys:      { name: 'score-keys',               lives: KEPT,     erase: { by: 'removePlayer' },  export: false },
  cleared:        { name: 'cleared',                  lives: KEPT,     erase: 'anonymise',             export: false },
  outbox:         { name: 'outbox',                   lives: KEPT,     erase: 'anonymise',             export: false },
  challenge:      { name: 'challenge:<challenge>',    lives: 90 * DAY, erase: 'anonymise',             export: 'challenges' },

  dailyRanking:   { name: 'daily:<day>',              lives: KEPT,     erase: 'unrank',                export: false },
  dailyWins:      { name: 'daily:<day>:wins',         lives: KEPT,     erase: 'unrank',                export: false },
  // It must last until the next day ends, in any time zone.
  opened:         { name: 'opened:<day>:<user>',      lives: 4 * DAY,  erase: 'delete',                export: false },
  days:           { name: 'days',                     lives: KEPT,     erase: 'none',                  export: false },
  userDays:       { name: 'days:<user>',              lives: KEPT,     erase: 'delete',                export: 'dailyPuzzlesOnTime' },
  dailyPost:      { name: 'daily-post',               lives: KEPT,     erase: 'none',                  export: false },

  packs:          { name: 'packs',                    lives: KEPT,     erase: 'anonymise',             export: 'packs' },
  pack:           { name: 'pack:<pack>',              lives: KEPT,     erase: { by: 'eraseMadePacks' }, export: 'packs' },
  packProgress:   { name: 'pack-progress:<user>',     lives: KEPT,     erase: 'delete',                export: 'bestsOnMembersPacks' },
  localVerdicts:  { name: 'verdicts:<level>',         lives: 7 * DAY,  erase: 'none',                  export: false },
  // An import that has not renewed its lease for this long died with its process.
  importLease:    { name: 'import-lease',             lives: 20,       erase: 'anonymise',             export: false },
  lastImport:     { name: 'import:<user>',            lives: 30 * DAY, erase: 'delete',                export: 'lastImport' },
  draft:          { name: 'draft:<user>',             lives: KEPT,     erase: 'delete',                export: 'draft' },

  serverSettings: { name: 'server-settings',          lives: KEPT,     erase: 'none',                  export: false },
  players:        { name: 'players',                  lives: KEPT,     erase: { by: 'unindexUser' },   export: false },
  userKeys:       { name: 'keys:<user>',              lives: KEPT,     erase: { by: 'unindexUser' },   export: false },
} as const satisfies KeyTable;

/** Owned by a user, and the same in every server. */
// biome-ignore format: a table
export const USER_KEYS = {
  settings:       { name: 'settings', lives: KEPT,    erase: 'delete', export: 'settings' },
  progress:       { name: 'progress', lives: KEPT,    erase: 'delete', export: 'progress' },
  hinted:         { name: 'hinted',   lives: 7 * DAY, erase: 'delete', export: 'hints' },
  servers:        { name: 'servers',  lives: KEPT,    erase: 'delete', export: 'servers' },
  streak:         { name: 'streak',   lives: KEPT,    erase: 'delete', export: 'dailyPuzzlesOnTime' },
} as const satisfies KeyTable;

/** The sections of a user's data file that a table asks for. */
export type ExportSection<Table extends KeyTable> = Exclude<Table[keyof Table]['export'], false>;
