// Everything that is stored of one player, in a form that they can read. It names nobody else.
import { parseSetup, unlessDamaged } from '../store/game-records.ts';
import { type Scope, serverScope, userScope } from '../store/keys.ts';
import type { LevelRecord, Rival, Score } from '../store/records.ts';
import type { Trace } from '../store/traces.ts';
import { nameOf } from './catalogue.ts';
import type { Context } from './context.ts';
import { standingLine } from './scoring.ts';

export interface OwnData {
  /** For the file. */
  readonly contents: object;
  readonly servers: number;
  /** The packs from the editor, which go when their maker does. */
  readonly madePacks: number;
}

type Namer = (level: string) => string;

const timeOf = (at: number): string => new Date(at).toISOString();

const scoresOf = (scores: ReadonlyMap<string, Score>, name: Namer): object[] =>
  [...scores].map(([level, { stars, moves }]) => ({ level: name(level), stars, moves }));

async function gameIn({ store, actor }: Context, scope: Scope, { id, fields }: Trace): Promise<object[]> {
  const { level, channel, mode, starter, startedAt, locale } = parseSetup(id, fields.setup ?? null);
  const isOwn = starter === actor.user;
  if (!isOwn && !(`actor:${actor.user}` in fields)) return [];
  const history = await store.games.history(scope, id);
  const actions = history
    .filter(({ user }) => user === actor.user)
    .map(({ action }) => (action.kind === 'steps' ? action.lurd : action.kind));
  const own = isOwn && { startedAt: timeOf(startedAt), locale, moves: standingLine(history).lurd };
  return [{ channel, level: nameOf(level), board: level.rows, mode, ...own, yourActions: actions }];
}

function challengeIn({ fields }: Trace, user: string): object {
  const { users, moves, pushes } = JSON.parse(fields.rival ?? '{}') as Rival;
  return {
    level: nameOf(JSON.parse(fields.level ?? '{}') as LevelRecord),
    moves,
    pushes,
    isYours: users.includes(user),
    youTried: `tried:${user}` in fields,
  };
}

async function dataIn(
  context: Context,
  scope: Scope,
  name: Namer,
): Promise<{ place: object; madePacks: number }> {
  const { store, library } = context;
  const { user } = context.actor;
  const [scores, packScores, solves, days, { shared }, draft, lastImport, packs] = await Promise.all([
    store.scores.scoresOf(scope, user),
    store.scores.packProgress(scope, user),
    store.scores.solves(scope, ({ players }) => Object.hasOwn(players, user)),
    store.dailies.daysIn(scope, user),
    store.traces.find(scope, user),
    store.drafts.load({ ...context.origin, scope }),
    store.imports.latest(scope, user),
    library.packsIn(scope),
  ]);
  const ownPacks = packs.filter(({ header }) => header.owner === user);
  const ofKind = (kind: string): Trace[] => shared.filter((trace) => trace.kind === kind);
  const games = await Promise.all(
    ofKind('game').map((trace) => unlessDamaged(() => gameIn(context, scope, trace))),
  );
  const place = {
    bests: scoresOf(scores, name),
    bestsOnMembersPacks: scoresOf(packScores, name),
    dailyPuzzlesOnTime: days.sort(),
    solves: solves.map(({ solve: { level, lurd, players, at, hinted, par, daily } }) => ({
      level: daily ? `daily ${daily.day}` : name(level),
      moves: lurd,
      yourPushes: players[user],
      at: timeOf(at),
      hinted,
      par: par?.moves,
    })),
    games: games.flatMap((game) => game ?? { isDamaged: true }),
    challenges: ofKind('challenge').map((trace) => challengeIn(trace, user)),
    draft: draft?.sketch,
    lastImport,
    packs: ownPacks.map(({ header: { name: pack, file, at }, kept }) => ({
      pack,
      file,
      addedAt: timeOf(at),
      levels: kept,
    })),
  };
  return { place, madePacks: ownPacks.filter(({ header }) => !header.file).length };
}

export async function ownData(context: Context): Promise<OwnData> {
  const { store, catalogue } = context;
  const { user, at } = context.actor;
  const names = new Map(
    [...(await store.dailies.levels()), ...catalogue.levels].map((level) => [level.id, nameOf(level)]),
  );
  const name: Namer = (level) => names.get(level) ?? level;
  const [settings, progress, hints, days, servers, lastPlayed] = await Promise.all([
    store.users.taste(user),
    store.users.progress(user),
    store.users.hintMarks(user),
    store.dailies.daysOf(user),
    store.retention.serversOf(user),
    store.retention.lastPlayed(userScope(user)),
  ]);
  const direct = await dataIn(context, userScope(user), name);
  const places: Record<string, object> = {};
  let { madePacks } = direct;
  for (const server of servers) {
    const found = await dataIn(context, serverScope(server), name);
    places[server] = found.place;
    madePacks += found.madePacks;
  }
  const contents = {
    user,
    madeAt: timeOf(at),
    lastPlayedAt: lastPlayed ? timeOf(lastPlayed) : undefined,
    settings,
    progress: scoresOf(progress, name),
    hints: [...hints].map(([level, askedAt]) => ({ level: name(level), at: timeOf(askedAt) })),
    dailyPuzzlesOnTime: days.sort(),
    directMessages: direct.place,
    servers: places,
  };
  return { contents, servers: servers.length, madePacks };
}
