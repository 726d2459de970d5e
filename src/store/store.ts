import type { Database } from './database.ts';
import { GameStore } from './game-store.ts';
import { Outbox } from './outbox.ts';
import { ScoreStore } from './score-store.ts';
import { SolverStore } from './solver-store.ts';
import { UserStore } from './user-store.ts';

export interface Store {
  readonly games: GameStore;
  readonly scores: ScoreStore;
  readonly users: UserStore;
  readonly solver: SolverStore;
  readonly outbox: Outbox;
}

export function createStore(db: Database): Store {
  const users = new UserStore(db);
  return {
    games: new GameStore(db),
    scores: new ScoreStore(db),
    users,
    solver: new SolverStore(db),
    outbox: new Outbox(db, users),
  };
}
