// A user's data file: all that is stored of them, in a form that they can read. It names nobody else.

import type { PersonalBests } from '../../model/bests.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { UserReference } from '../../store/accounts/user-data-store.ts';
import { parseSetup, unlessDamaged } from '../../store/games/game-records.ts';
import type { ExportSection, GLOBAL_KEYS, PLACE_KEYS, USER_KEYS } from '../../store/key-table.ts';
import { type Scope, scopeOwner, userScope } from '../../store/keys.ts';
import type { PackIndex } from '../../store/levels/pack-store.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { levelName, type Progress } from '../levels/catalogue.ts';
import { raceSource, serverPackId } from '../levels/level-kinds.ts';
import { isMadeBy } from '../packs/manage.ts';
import { currentLine } from '../play/history.ts';
import { loadHolds } from '../play/holds.ts';
import { findRacer } from '../races/rules.ts';

export interface UserExport {
  /** For the file. */
  readonly contents: object;
  readonly servers: number;
  /** The number of their packs from the editor, which are erased with them. */
  readonly madePacks: number;
}

/** How the file writes a level, by its id, and moves on it. Moves that are held back anywhere are left out everywhere. */
interface Wording {
  readonly name: (id: string) => string;
  readonly moves: <Moves>(level: Pick<LevelRecord, 'id' | 'source'>, moves: Moves) => Moves | string;
}

const formatTime = (at: number): string => new Date(at).toISOString();

const listScores = (scores: Progress, { name }: Wording): object[] =>
  [...scores].map(([level, { stars, moves }]) => ({ level: name(level), stars, moves }));

const listBests = (bests: ReadonlyMap<string, PersonalBests>, { name, moves: show }: Wording): object[] =>
  [...bests].map(([id, { moves, pushes }]) => {
    const [fewestMoves, fewestPushes] = [moves, pushes].map(
      (best) => best && { ...best, lurd: show({ id }, best.lurd) },
    );
    return { level: name(id), fewestMoves, fewestPushes };
  });

async function exportGameRecord(
  store: Store,
  user: string,
  { scope, ids, fields }: UserReference,
  { moves: show }: Wording,
): Promise<object[]> {
  const id = ids.game as string;
  const { level, channel, mode, starter, startedAt, locale } = parseSetup(id, fields.setup);
  const isOwn = starter === user;
  if (!isOwn && !(`actor:${user}` in fields)) return [];
  const history = await store.games.loadHistory(scope, id);
  const actions = history
    .filter((entry) => entry.user === user)
    .map(({ action }) => (action.kind === 'steps' ? action.lurd : action.kind));
  const own = isOwn && {
    startedAt: formatTime(startedAt),
    locale,
    moves: show(level, currentLine(history).lurd),
  };
  const board = raceSource(level) ? show(level, level.rows) : level.rows;
  return [{ channel, level: levelName(level), board, mode, ...own, yourActions: show(level, actions) }];
}

async function exportRace(
  store: Store,
  user: string,
  { scope, ids }: UserReference,
  wording: Wording,
): Promise<object> {
  const race = await store.races.load(scope, ids.race as string);
  const racer = race && findRacer(race, user);
  if (!racer) return { isDamaged: true };
  const { joinedAt, locale, finish, hasQuit } = racer;
  const moves = finish && race.level && wording.moves(race.level, finish.lurd);
  return {
    channel: race.setup.channel,
    joinedAt: formatTime(joinedAt),
    locale,
    ms: finish?.ms,
    moves,
    gaveUp: hasQuit,
  };
}

async function exportChallenge(
  store: Store,
  user: string,
  { scope, ids, fields }: UserReference,
  index: PackIndex,
): Promise<object> {
  const challenge = await store.challenges.load(scope, ids.challenge as string);
  if (!challenge) return { isDamaged: true };
  const { level, rival } = challenge;
  const pack =
    level.pack || (index.packs.find(({ id }) => id === serverPackId(level))?.name ?? 'removed pack');
  const { moves, pushes, users } = rival;
  return {
    level: levelName({ ...level, pack }),
    moves,
    pushes,
    isYours: users.includes(user),
    youTried: `tried:${user}` in fields,
  };
}

async function exportPlace(
  { store, serverPacks, origin }: Context,
  scope: Scope,
  wording: Wording,
): Promise<{ place: object; madePacks: number }> {
  const { name, moves: show } = wording;
  const { user } = origin;
  const [references, index] = await Promise.all([
    store.userData.find(scope, user),
    store.packs.loadIndex(scope),
  ]);
  const packs = await serverPacks.load(scope, { index, only: ({ owner }) => owner === user });
  const review = await store.reviews.load({ scope, user });
  const games = references.filter(({ ids }) => ids.game);
  const challenges = references.filter(({ ids }) => ids.challenge);
  const place: Record<ExportSection<typeof PLACE_KEYS>, unknown> = {
    name: (await store.names.load(scope, [user])).get(user),
    bests: listScores(await store.scores.loadScores(scope, user), wording),
    bestsOnMembersPacks: listScores(await store.scores.loadPackProgress(scope, user), wording),
    personalBests: listBests(await store.bests.loadAll({ user, scope }), wording),
    lastReview: review && { level: levelName(review.level), moves: show(review.level, review.lurd) },
    dailyPuzzlesOnTime: (await store.dailies.loadDays(scope, user)).sort(),
    dailyPuzzlesShared: (await store.dailies.loadSharedDays(scope, user)).sort(),
    solves: (await store.scores.loadUserSolves(scope, user))
      .flatMap(({ solve }) => solve ?? [])
      .map(({ level, lurd, players, at, hinted, par, daily }) => ({
        level: daily ? `daily ${daily.day}` : name(level),
        moves: show({ id: level }, lurd),
        yourPushes: players[user],
        at: formatTime(at),
        hinted,
        par: par?.moves,
      })),
    games: (
      await Promise.all(
        games.map((game) => unlessDamaged(() => exportGameRecord(store, user, game, wording))),
      )
    ).flatMap((game) => game ?? { isDamaged: true }),
    challenges: await Promise.all(challenges.map((each) => exportChallenge(store, user, each, index))),
    eventSolves: [...(await store.events.loadSolves(scope, undefined, user))].map(([id, { lurd, at }]) => ({
      level: name(id),
      moves: show({ id }, lurd),
      at: formatTime(at),
    })),
    eventRoles: (await store.events.loadRoleHolders(scope)).flatMap((holder) =>
      holder.user === user ? holder.role : [],
    ),
    races: await Promise.all(
      references.flatMap((each) => (each.ids.race ? exportRace(store, user, each, wording) : [])),
    ),
    racesWon: await store.races.countWins(scope, user),
    draft: (await store.drafts.load({ ...origin, scope }))?.sketch,
    lastImport: await store.imports.loadLatest(scope, user),
    packs: packs.map(({ header: { name: pack, file, at }, kept }) => ({
      pack,
      file,
      addedAt: formatTime(at),
      levels: kept,
    })),
  };
  return { place, madePacks: packs.filter(({ header }) => isMadeBy(user, header)).length };
}

export async function exportUserData(context: Context): Promise<UserExport> {
  const { store, catalogue } = context;
  const { user, at } = context.actor;
  const levels = [...(await store.dailies.loadAllLevels()), ...catalogue.levels];
  const names = new Map(levels.map((level) => [level.id, levelName(level)]));
  const name: Wording['name'] = (id) => names.get(id) ?? id;
  const [servers, lastPlayed, hints] = await Promise.all([
    store.retention.loadServers(user),
    store.retention.loadLastPlayed(userScope(user)),
    store.users.listHelp(user),
  ]);
  const holdFinders = await Promise.all(
    [userScope(user), ...servers].map((scope) => loadHolds(store, scope, at)),
  );
  const moves: Wording['moves'] = (level, played) => {
    const until = Math.max(...holdFinders.map((findHold) => findHold(level)?.until ?? 0));
    return until > 0 ? `held back until ${formatTime(until)}` : played;
  };
  const wording = { name, moves };
  const direct = await exportPlace(context, userScope(user), wording);
  const places: Record<string, object> = {};
  let { madePacks } = direct;
  for (const scope of servers) {
    const found = await exportPlace(context, scope, wording);
    places[scopeOwner(scope)] = found.place;
    madePacks += found.madePacks;
  }
  const sections: Record<ExportSection<typeof USER_KEYS & typeof GLOBAL_KEYS> | 'directMessages', unknown> = {
    lastPlayedAt: lastPlayed ? formatTime(lastPlayed) : undefined,
    settings: await store.users.loadPreferences(user),
    progress: listScores(await store.users.loadProgress(user), wording),
    personalBests: listBests(await store.bests.loadAll({ user }), wording),
    hints: hints.map((help) => ({ ...help, level: name(help.level), at: formatTime(help.at) })),
    dailyPuzzlesOnTime: (await store.dailies.loadStreakDays(user)).sort(),
    directMessages: direct.place,
    servers: places,
  };
  return { contents: { user, madeAt: formatTime(at), ...sections }, servers: servers.length, madePacks };
}
