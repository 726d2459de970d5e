import type { ServerSettings } from '../store/records.ts';
import { dayAt, endOf } from './calendar.ts';
import { packKey } from './catalogue.ts';
import { type Context, checkWritten, notePresence, untilNoConflict } from './context.ts';
import { todayIn } from './daily.ts';
import { type Poster, postIfDue } from './daily-posts.ts';
import { removeScores } from './erasing.ts';
import { Refused } from './refusal.ts';
import { holdings, type PackReport, removePack } from './server-packs.ts';
import { totalsOf } from './standings.ts';
import { readZone } from './time-zones.ts';
import type { Actor, Day, Importers, LevelRecord, PostProblem, Totals } from './types.ts';

/** A zone that was picked by mistake can be changed back before it has a new day's puzzle posted. */
const SECOND_THOUGHTS_MS = 10 * 60_000;

export interface Overview extends ServerSettings {
  readonly today: Day;
  readonly endsAt: number;
  readonly postProblem: PostProblem | undefined;
}

export interface PublicGame {
  readonly id: string;
  readonly record: LevelRecord;
  readonly starter: string;
  readonly moves: number;
}

/** What a server's managers can do. Every step checks their right anew, a confirmation too. */
export class Admin {
  constructor(private readonly contextOf: (actor: Actor) => Context) {}

  private context(actor: Actor): Context {
    if (!actor.isManager) throw new Refused({ code: 'not-manager' });
    return this.contextOf(actor);
  }

  check(actor: Actor): void {
    this.context(actor);
  }

  async overview(actor: Actor): Promise<Overview> {
    const { store, origin } = this.context(actor);
    const [settings, problem] = await Promise.all([
      store.servers.settings(origin.scope),
      store.posts.problem(origin.scope),
    ]);
    const today = dayAt(actor.at, settings.zone);
    return {
      ...settings,
      today,
      endsAt: endOf(today, settings.zone),
      postProblem: settings.dailyChannel ? problem : undefined,
    };
  }

  private async set<Name extends keyof ServerSettings>(
    context: Context,
    name: Name,
    value: ServerSettings[Name],
  ): Promise<void> {
    await notePresence(context);
    await context.store.servers.set(context.origin.scope, name, value);
  }

  /** The date here changes at once. Returns the old one, if it was another. */
  async setZone(actor: Actor, text: string): Promise<Day | undefined> {
    const context = this.context(actor);
    const zone = readZone(text);
    if (!zone) throw new Refused({ code: 'unknown-zone', text });
    const [{ today: old }, today] = [await todayIn(context), dayAt(actor.at, zone)];
    await this.set(context, 'zone', zone);
    await context.store.posts.schedule(
      context.origin.scope,
      Math.min(actor.at + SECOND_THOUGHTS_MS, endOf(today, zone)),
    );
    return old === today ? undefined : old;
  }

  /** Today's puzzle is posted at once, which shows whether the bot may post there. With no channel, the posts stop. */
  async setDailyChannel(
    actor: Actor,
    channel: string | undefined,
    poster: Poster | undefined,
  ): Promise<void> {
    const context = this.context(actor);
    const { store, origin, supply } = context;
    if (channel === undefined) return this.set(context, 'dailyChannel', null);
    if (!poster) throw new Refused({ code: 'not-installed' });
    await this.set(context, 'dailyChannel', { id: channel, locale: actor.locale });
    await store.posts.schedule(origin.scope, actor.at);
    // It stays due if this fails.
    await postIfDue(context, origin.scope, actor.at, poster).catch(supply.reportFault);
  }

  async setImporters(actor: Actor, importers: Importers): Promise<void> {
    await this.set(this.context(actor), 'importers', importers);
  }

  async publicGame(actor: Actor, channel: string): Promise<PublicGame> {
    const { store, origin } = this.context(actor);
    const id = await store.games.publicGame(origin.scope, channel);
    const game = id && (await store.games.load({ ...origin, channel }, id));
    if (!game) throw new Refused({ code: 'no-public-game', channel });
    return {
      id: game.id,
      record: game.setup.level,
      starter: game.setup.starter,
      moves: game.state.play.moves,
    };
  }

  /** Ends the game that was asked about, and never one that has taken its place. */
  async endGame(actor: Actor, channel: string, id: string): Promise<LevelRecord> {
    const { store, origin } = this.context(actor);
    const game = await store.games.load({ ...origin, channel }, id);
    if (!game || game.setup.mode === 'private') throw new Refused({ code: 'game-gone' });
    await store.games.drop(origin.scope, game);
    return game.setup.level;
  }

  async packs(actor: Actor): Promise<readonly PackReport[]> {
    return (await holdings(this.context(actor))).packs;
  }

  async findPack(actor: Actor, text: string): Promise<PackReport> {
    const packs = await this.packs(actor);
    const pack = packs.find(({ header }) => packKey(header.name) === packKey(text));
    if (!pack)
      throw new Refused({ code: 'unknown-server-pack', text, packs: packs.map(({ header }) => header.name) });
    return pack;
  }

  async removePack(actor: Actor, id: string): Promise<{ name: string }> {
    return removePack(this.context(actor), id);
  }

  async scoresOf(actor: Actor, user: string): Promise<Totals> {
    const { store, origin } = this.context(actor);
    const scores = await store.scores.scoresOf(origin.scope, user);
    if (scores.size === 0) throw new Refused({ code: 'no-scores', user });
    return totalsOf(scores);
  }

  async removeScores(actor: Actor, user: string): Promise<void> {
    const { store, origin } = this.context(actor);
    // They may have been forgotten since the question was asked, and their id must not come back.
    await this.scoresOf(actor, user);
    await store.scoreRemoval.noteClearing(origin.scope, actor.at, user);
    await removeScores(store, origin.scope, user);
  }

  async rankedPlayers(actor: Actor): Promise<number> {
    const { store, origin } = this.context(actor);
    return (await store.rankings.allTime(origin.scope, { page: 1, size: 1, viewer: origin.user })).players;
  }

  async resetLeaderboard(actor: Actor): Promise<void> {
    const { store, origin } = this.context(actor);
    await untilNoConflict(async () => checkWritten(await store.scoreRemoval.reset(origin)));
    await store.scoreRemoval.noteClearing(origin.scope, actor.at);
  }
}
