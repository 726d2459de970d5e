import { ChallengeStore } from './challenge-store.ts';
import { DailyStore } from './daily-store.ts';
import { Database } from './database.ts';
import { DraftStore } from './draft-store.ts';
import { GameStore } from './game-store.ts';
import { ImportStore } from './import-store.ts';
import { Outbox } from './outbox.ts';
import { PackStore } from './pack-store.ts';
import { PostStore } from './post-store.ts';
import { RankingStore } from './ranking-store.ts';
import { RetentionStore } from './retention-store.ts';
import { ScoreRemoval } from './score-removal.ts';
import { ScoreStore } from './score-store.ts';
import { ServerStore } from './server-store.ts';
import { SolverStore } from './solver-store.ts';
import { StockStore } from './stock-store.ts';
import { TraceStore } from './traces.ts';
import { UpgradeStore } from './upgrade-store.ts';
import { UserStore } from './user-store.ts';

export interface Store {
  /** The same data for one request, which can then tell whether it changed anything. */
  forRequest(): Store;
  mayHaveWritten(): boolean;
  readonly games: GameStore;
  readonly scores: ScoreStore;
  readonly users: UserStore;
  readonly solver: SolverStore;
  readonly outbox: Outbox;
  readonly packs: PackStore;
  readonly imports: ImportStore;
  readonly drafts: DraftStore;
  readonly stock: StockStore;
  readonly rankings: RankingStore;
  readonly scoreRemoval: ScoreRemoval;
  readonly dailies: DailyStore;
  readonly posts: PostStore;
  readonly challenges: ChallengeStore;
  readonly servers: ServerStore;
  readonly retention: RetentionStore;
  readonly traces: TraceStore;
  readonly upgrade: UpgradeStore;
}

export function createStore(db: Database): Store {
  const users = new UserStore(db);
  return {
    forRequest: () => createStore(new Database(db.connection)),
    mayHaveWritten: () => db.mayHaveWritten,
    games: new GameStore(db),
    scores: new ScoreStore(db),
    users,
    solver: new SolverStore(db),
    outbox: new Outbox(db, users),
    packs: new PackStore(db),
    imports: new ImportStore(db),
    drafts: new DraftStore(db),
    stock: new StockStore(db),
    rankings: new RankingStore(db),
    scoreRemoval: new ScoreRemoval(db),
    dailies: new DailyStore(db),
    posts: new PostStore(db),
    challenges: new ChallengeStore(db),
    servers: new ServerStore(db),
    retention: new RetentionStore(db),
    traces: new TraceStore(db),
    upgrade: new UpgradeStore(db),
  };
}
