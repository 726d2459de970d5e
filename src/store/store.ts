import type { Database } from './database.ts';
import { DraftStore } from './draft-store.ts';
import { GameStore } from './game-store.ts';
import { ImportStore } from './import-store.ts';
import { Outbox } from './outbox.ts';
import { PackStore } from './pack-store.ts';
import { ScoreStore } from './score-store.ts';
import { SolverStore } from './solver-store.ts';
import { StockStore } from './stock-store.ts';
import { UserStore } from './user-store.ts';

export interface Store {
  readonly games: GameStore;
  readonly scores: ScoreStore;
  readonly users: UserStore;
  readonly solver: SolverStore;
  readonly outbox: Outbox;
  readonly packs: PackStore;
  readonly imports: ImportStore;
  readonly drafts: DraftStore;
  readonly stock: StockStore;
}

export function createStore(db: Database): Store {
  const users = new UserStore(db);
  return {
    games: new GameStore(db),
    scores: new ScoreStore(db),
    users,
    solver: new SolverStore(db),
    outbox: new Outbox(db, users),
    packs: new PackStore(db),
    imports: new ImportStore(db),
    drafts: new DraftStore(db),
    stock: new StockStore(db),
  };
}
