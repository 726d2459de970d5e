// Every kind of Redis key. docs/contributors/storage.md says what each holds.

const DAY = 24 * 60 * 60;
const KEPT = Infinity;

/** The functions that erase a key by a rule of their own. Naming one here does not call it. */
type CustomErasure = {
  readonly by:
    | 'anonymise'
    | 'clearIndex'
    | 'drain'
    | 'endErasure'
    | 'eraseMadePacks'
    | 'removeEntrant'
    | 'removePlayer'
    | 'unindexUser';
};

/** `Rule` is what `/sokoban forget` does to the key. Erasing a server deletes all of its keys, whatever their rules. */
interface KeyRules<Rule, Name = string> {
  readonly name: Name;
  /** The expiry in seconds, which the code that writes the key must set. */
  readonly ttl: number;
  readonly erase: Rule;
  /** Its section of a user's data file, which game/privacy/export.ts must then fill. */
  readonly export: string | false;
}

/** `none`: it holds no user's id. `unlist`: a sorted set of scopes, from which the erased one is removed. */
type GlobalKey = KeyRules<'none' | 'unlist' | CustomErasure>;
/**
 * `delete`: one user's key. `unrank`: a hash or sorted set by user id, from which their entry is removed.
 * `anonymise`: a shared hash. Fields that end in `:<user>` are deleted, and an alias replaces the id in the others.
 */
type PlaceKey =
  KeyRules<'delete', `${string}<user>${string}`> | KeyRules<'none' | 'unrank' | 'anonymise' | CustomErasure>;
type UserKey = KeyRules<'delete'>;

export type KeyKind = GlobalKey | PlaceKey | UserKey;

/** Shared by all servers. On a cluster, play goes on without the node that holds them. */
// biome-ignore format: a table
export const GLOBAL_KEYS = {
  format:         { name: 'format',                    ttl: KEPT,    erase: 'none',               export: false },
  application:    { name: 'application',               ttl: KEPT,    erase: 'none',               export: false },
  pendingWins:    { name: 'pending-wins',              ttl: KEPT,    erase: { by: 'drain' },      export: false },
  solutions:      { name: 'findings',                  ttl: KEPT,    erase: 'none',               export: false },
  verdicts:       { name: 'verdicts:<level>',          ttl: 7 * DAY, erase: 'none',               export: false },
  stock:          { name: 'stock:<difficulty>',        ttl: KEPT,    erase: 'none',               export: false },
  randomLevel:    { name: 'dealt:<recipe>:<seed>',     ttl: 7 * DAY, erase: 'none',               export: false },
  dailies:        { name: 'dailies',                   ttl: KEPT,    erase: 'none',               export: false },
  duePosts:       { name: 'due-posts',                 ttl: KEPT,    erase: 'unlist',             export: false },
  lastPlayed:     { name: 'last-played',               ttl: KEPT,    erase: 'unlist',             export: 'lastPlayedAt' },
  installed:      { name: 'installed',                 ttl: KEPT,    erase: 'none',               export: false },
  removed:        { name: 'removed',                   ttl: KEPT,    erase: 'unlist',             export: false },
  erasures:       { name: 'erasures',                  ttl: KEPT,    erase: { by: 'endErasure' }, export: false },
  needsRewrite:   { name: 'needs-rewrite',             ttl: KEPT,    erase: 'none',               export: false },
} as const satisfies Record<string, GlobalKey>;

/** Owned by the place where people play: a server, a group chat, or a user's direct messages. */
// biome-ignore format: a table
export const PLACE_KEYS = {
  channel:        { name: 'channel:<channel>',        ttl: KEPT,     erase: 'anonymise',             export: false },
  publicShelf:    { name: 'shelf:<channel>:public',   ttl: KEPT,     erase: 'anonymise',             export: false },
  privateShelf:   { name: 'shelf:<channel>:<user>',   ttl: KEPT,     erase: 'delete',                export: false },
  game:           { name: 'game:<game>',              ttl: KEPT,     erase: 'anonymise',             export: 'games' },
  done:           { name: 'game:<game>:done',         ttl: KEPT,     erase: { by: 'anonymise' },     export: 'games' },
  undone:         { name: 'game:<game>:undone',       ttl: KEPT,     erase: { by: 'anonymise' },     export: false },
  // As long as an interaction's token.
  request:        { name: 'request:<request>',        ttl: 15 * 60,  erase: 'none',                  export: false },

  solves:         { name: 'solves',                   ttl: KEPT,     erase: { by: 'removePlayer' },  export: 'solves' },
  userSolves:     { name: 'solves:<user>',            ttl: KEPT,     erase: { by: 'removePlayer' },  export: false },
  solveLog:       { name: 'solve-log:<user>',         ttl: KEPT,     erase: 'delete',                export: false },
  unratedSolves:  { name: 'unrated-solves',           ttl: KEPT,     erase: 'none',                  export: false },
  boards:         { name: 'boards',                   ttl: KEPT,     erase: 'none',                  export: false },
  scores:         { name: 'scores:<user>',            ttl: KEPT,     erase: 'delete',                export: 'bests' },
  best:           { name: 'best:<level>',             ttl: KEPT,     erase: 'unrank',                export: false },
  ranking:        { name: 'ranking',                  ttl: KEPT,     erase: 'unrank',                export: false },
  solvedCounts:   { name: 'solved-counts',            ttl: KEPT,     erase: 'unrank',                export: false },
  week:           { name: 'week:<monday>',            ttl: KEPT,     erase: 'unrank',                export: false },
  fewest:         { name: 'fewest:<level>:<measure>', ttl: KEPT,     erase: 'unrank',                export: false },
  scoreKeys:      { name: 'score-keys',               ttl: KEPT,     erase: { by: 'removePlayer' },  export: false },
  cleared:        { name: 'cleared',                  ttl: KEPT,     erase: 'anonymise',             export: false },
  outbox:         { name: 'outbox',                   ttl: KEPT,     erase: 'anonymise',             export: false },
  challenge:      { name: 'challenge:<challenge>',    ttl: 90 * DAY, erase: 'anonymise',             export: 'challenges' },
  localBests:     { name: 'local-bests:<user>',       ttl: KEPT,     erase: 'delete',                export: 'personalBests' },
  review:         { name: 'review:<user>',            ttl: 7 * DAY,  erase: 'delete',                export: 'lastReview' },

  dailyRanking:   { name: 'daily:<day>',              ttl: KEPT,     erase: 'unrank',                export: false },
  dailyWins:      { name: 'daily:<day>:wins',         ttl: KEPT,     erase: 'unrank',                export: false },
  // It must last until the next day ends, in any time zone.
  opened:         { name: 'opened:<day>:<user>',      ttl: 4 * DAY,  erase: 'delete',                export: false },
  days:           { name: 'days',                     ttl: KEPT,     erase: 'none',                  export: false },
  userDays:       { name: 'days:<user>',              ttl: KEPT,     erase: 'delete',                export: 'dailyPuzzlesOnTime' },
  sharedDays:     { name: 'shared-days:<user>',       ttl: KEPT,     erase: 'delete',                export: 'dailyPuzzlesShared' },
  posts:          { name: 'posts',                    ttl: KEPT,     erase: 'none',                  export: false },

  event:          { name: 'event',                    ttl: KEPT,     erase: 'none',                  export: false },
  eventRanking:   { name: 'event-ranking',            ttl: KEPT,     erase: { by: 'removeEntrant' }, export: false },
  eventEntrants:  { name: 'event-entrants',           ttl: KEPT,     erase: { by: 'removeEntrant' }, export: false },
  eventSolves:    { name: 'event-solves:<user>',      ttl: KEPT,     erase: { by: 'removeEntrant' }, export: 'eventSolves' },
  eventRoles:     { name: 'event-roles',              ttl: KEPT,     erase: 'anonymise',             export: 'eventRoles' },
  race:           { name: 'race:<race>',              ttl: 7 * DAY,  erase: 'anonymise',             export: 'races' },
  raceWins:       { name: 'race-wins',                ttl: KEPT,     erase: 'unrank',                export: 'racesWon' },

  packs:          { name: 'packs',                    ttl: KEPT,     erase: 'anonymise',             export: 'packs' },
  pack:           { name: 'pack:<pack>',              ttl: KEPT,     erase: { by: 'eraseMadePacks' }, export: 'packs' },
  packProgress:   { name: 'pack-progress:<user>',     ttl: KEPT,     erase: 'delete',                export: 'bestsOnMembersPacks' },
  localVerdicts:  { name: 'verdicts:<level>',         ttl: 7 * DAY,  erase: 'none',                  export: false },
  // An import that has not renewed its lease for this long died with its process.
  importLease:    { name: 'import-lease',             ttl: 20,       erase: 'anonymise',             export: false },
  lastImport:     { name: 'import:<user>',            ttl: 30 * DAY, erase: 'delete',                export: 'lastImport' },
  draft:          { name: 'draft:<user>',             ttl: KEPT,     erase: 'delete',                export: 'draft' },

  names:          { name: 'names',                    ttl: KEPT,     erase: 'unrank',                export: 'name' },
  serverSettings: { name: 'server-settings',          ttl: KEPT,     erase: 'none',                  export: false },
  players:        { name: 'players',                  ttl: KEPT,     erase: { by: 'unindexUser' },   export: false },
  userKeys:       { name: 'keys:<user>',              ttl: KEPT,     erase: { by: 'clearIndex' },    export: false },
} as const satisfies Record<string, PlaceKey>;

/** Owned by a user, and the same in every server. */
// biome-ignore format: a table
export const USER_KEYS = {
  settings:       { name: 'settings', ttl: KEPT,    erase: 'delete', export: 'settings' },
  progress:       { name: 'progress', ttl: KEPT,    erase: 'delete', export: 'progress' },
  bests:          { name: 'bests',    ttl: KEPT,    erase: 'delete', export: 'personalBests' },
  hinted:         { name: 'hinted',   ttl: 7 * DAY, erase: 'delete', export: 'hints' },
  servers:        { name: 'servers',  ttl: KEPT,    erase: 'delete', export: 'servers' },
  streak:         { name: 'streak',   ttl: KEPT,    erase: 'delete', export: 'dailyPuzzlesOnTime' },
} as const satisfies Record<string, UserKey>;

/** The sections of a user's data file that a table asks for. */
export type ExportSection<Table extends Record<string, KeyKind>> = Exclude<
  Table[keyof Table]['export'],
  false
>;
