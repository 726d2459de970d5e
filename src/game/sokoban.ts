import type { PushRun } from '../engine/types.ts';
import type { Store } from '../store/store.ts';
import { Pool } from '../workers/pool.ts';
import { Admin } from './admin.ts';
import { type Bookmark, browse, type LevelPage, suggestPacks } from './browsing.ts';
import type { Catalogue } from './catalogue.ts';
import { findChallenge } from './challenges.ts';
import {
  type Context,
  contextOf,
  currentGame,
  loadGame,
  type Services,
  type Supply,
  untilNoConflict,
} from './context.ts';
import { heldUntil, openDaily } from './daily.ts';
import { type PostRound, postAllDue } from './daily-posts.ts';
import { dailyIn } from './day-names.ts';
import { Dealer, type Order, orderIn } from './dealer.ts';
import { beginHint, findHint, finishHint } from './hinting.ts';
import { Library } from './library.ts';
import { Lobby } from './lobby.ts';
import { Oracle } from './oracle.ts';
import { Pars } from './pars.ts';
import { changeLook, commandMove, type Pushed, pressMove, pressRun, refresh } from './playing.ts';
import { DEFAULT_IMPORT_SECONDS } from './proving.ts';
import { replayOf } from './replays.ts';
import { standingLine } from './scoring.ts';
import { DEFAULT_SERVER_LEVELS } from './server-packs.ts';
import { playNext, type Started, type StartOptions, start } from './starting.ts';
import { type Suggestion, suggestLevels } from './suggestions.ts';
import { Turns } from './turns.ts';
import type { Actor, GameView, HintStep, LevelRecord, Look, Mode, Move, Press } from './types.ts';
import { type Typed, typeMoves } from './typing.ts';
import { Workshop } from './workshop.ts';

const NO_STOCK: Supply = {
  randomStock: 0,
  serverLevels: DEFAULT_SERVER_LEVELS,
  importSeconds: DEFAULT_IMPORT_SECONDS,
  reportFault: console.error,
};

/** Everything that players can do. A request that is turned down rejects with `Refused`. */
export class Sokoban {
  private readonly turns = new Turns();
  /** Each request has a store of its own, which knows whether it was written to. */
  private readonly stores = new WeakMap<Actor, Store>();
  private readonly services: Services;
  readonly workshop = new Workshop(
    (actor) => this.context(actor),
    (actor, work) => this.inTurn(actor, work),
  );
  readonly lobby = new Lobby((actor) => this.context(actor));
  readonly admin = new Admin((actor) => this.context(actor));

  /** Without `pars`, none are searched for. */
  constructor(
    store: Store,
    catalogue: Catalogue,
    pool = new Pool(),
    pars = new Pars(store, catalogue, pool),
    supply = NO_STOCK,
  ) {
    this.services = {
      store,
      catalogue,
      pars,
      pool,
      supply,
      oracle: new Oracle(store, catalogue, pool),
      library: new Library(store, catalogue),
      dealer: new Dealer(store, pool, supply),
    };
  }

  /** Fills the stock of generated levels. It never rejects. */
  restock(): Promise<void> {
    return this.services.dealer.refill();
  }

  /** `store` is the one for background work. */
  postDailies(store: Store, round: PostRound): Promise<void> {
    return postAllDue({ ...this.services, store }, round);
  }

  /** For a request that failed: false if it is known to have changed nothing. */
  mayHaveChanged(actor: Actor): boolean {
    return this.stores.get(actor)?.mayHaveWritten() ?? false;
  }

  private context(actor: Actor): Context {
    const store = this.stores.get(actor) ?? this.services.store.forRequest();
    this.stores.set(actor, store);
    return contextOf(this.services, actor, store);
  }

  private inTurn<T>(actor: Actor, work: (context: Context) => Promise<T>): Promise<T> {
    return this.turns.take(actor.channel, () => untilNoConflict(() => work(this.context(actor))));
  }

  start(actor: Actor, options: StartOptions): Promise<Started> {
    const { level } = options;
    if (typeof level === 'string' && !this.services.catalogue.answersTo(level)) {
      const [order, day] = [orderIn(level), dailyIn(level)];
      if (order) return this.random(actor, order, options);
      // `daily` may be the short form of an operator's pack.
      if (day && !this.services.catalogue.tryFind(level, new Map())) return this.daily(actor, day, options);
    }
    return this.inTurn(actor, (context) => start(context, options));
  }

  /** With no `date` it is today's. Like any generated level, it is dealt out of turn. */
  async daily(actor: Actor, date: string | undefined, options: StartOptions): Promise<Started> {
    return this.start(actor, { ...options, level: await openDaily(this.context(actor), date) });
  }

  async takeChallenge(actor: Actor, id: string): Promise<Started> {
    return this.start(actor, { ...(await findChallenge(this.context(actor), id)), mode: 'private' });
  }

  /** A level is dealt out of turn, since making one can take seconds. */
  private deal(actor: Actor, order: Order): Promise<LevelRecord> {
    return this.services.dealer.deal(order, this.context(actor).origin.scope);
  }

  async random(actor: Actor, order: Order, options: StartOptions): Promise<Started> {
    return this.start(actor, { ...options, level: await this.deal(actor, order) });
  }

  press(actor: Actor, press: Press, move: Move): Promise<GameView> {
    return this.inTurn(actor, (context) => pressMove(context, press, move));
  }

  push(actor: Actor, press: Press, run: PushRun): Promise<Pushed> {
    return this.inTurn(actor, (context) => pressRun(context, press, run));
  }

  /** A slash command has no `press`. */
  type(actor: Actor, text: string, press?: Press): Promise<Typed> {
    return this.inTurn(actor, (context) => typeMoves(context, text, press));
  }

  /** Drawn out of turn, so that it holds up no press. */
  replay(actor: Actor, won: GameView, maxBytes: number): Promise<Buffer | undefined> {
    return replayOf(this.context(actor), won, maxBytes);
  }

  async playNext(actor: Actor, press: Press, dealt?: LevelRecord): Promise<Started> {
    const next = await this.inTurn(actor, (context) => playNext(context, press, dealt));
    return 'view' in next ? next : this.playNext(actor, press, await this.deal(actor, next));
  }

  changeLook(actor: Actor, press: Press, look: Look): Promise<GameView> {
    return this.inTurn(actor, (context) => changeLook(context, press.game, look));
  }

  command(actor: Actor, move: 'undo' | 'restart'): Promise<GameView> {
    return this.inTurn(actor, (context) => commandMove(context, move));
  }

  /** The search is made out of turn, so that it holds up no press. A slash command has no `button`. */
  async hint(actor: Actor, button?: { press: Press; step: HintStep }): Promise<GameView> {
    const begun = await this.inTurn(actor, (context) => beginHint(context, button));
    if (!('game' in begun)) return begun;
    const hint = await findHint(this.context(actor), begun);
    return this.inTurn(actor, (context) => finishHint(context, begun, hint));
  }

  view(actor: Actor, press: Press): Promise<GameView> {
    return this.inTurn(actor, async (context) => refresh(context, await loadGame(context, press.game)));
  }

  /** The moves of today's daily puzzle are held back, and `heldUntil` then says for how long. */
  export(actor: Actor): Promise<{ record: LevelRecord; lurd: string; heldUntil?: number }> {
    return this.inTurn(actor, async (context) => {
      const game = await currentGame(context);
      const until = await heldUntil(context, game.setup.level);
      if (until) return { record: game.setup.level, lurd: '', heldUntil: until };
      const { lurd } = standingLine(await context.store.games.history(context.origin.scope, game.id));
      return { record: game.setup.level, lurd };
    });
  }

  suggest(actor: Actor, typed: string, mode: Mode, limit: number): Promise<Suggestion[]> {
    return suggestLevels(this.context(actor), typed, mode, limit);
  }

  browse(actor: Actor, bookmark: Bookmark): Promise<LevelPage> {
    return browse(this.context(actor), bookmark);
  }

  suggestPacks(actor: Actor, typed: string, limit: number): Promise<string[]> {
    return suggestPacks(this.context(actor), typed, limit);
  }
}
