import { NameStore } from './accounts/name-store.ts';
import { RetentionStore } from './accounts/retention-store.ts';
import { ServerStore } from './accounts/server-store.ts';
import { UserDataStore } from './accounts/user-data-store.ts';
import { UserStore } from './accounts/user-store.ts';
import { BestStore } from './bests/best-store.ts';
import { DailyStore } from './daily/daily-store.ts';
import { EventStore } from './events/event-store.ts';
import { GameStore } from './games/game-store.ts';
import { SeatStore } from './games/seat-store.ts';
import { DraftStore } from './levels/draft-store.ts';
import { ImportStore } from './levels/import-store.ts';
import { PackStore } from './levels/pack-store.ts';
import { RandomLevelStore } from './levels/random-level-store.ts';
import { SolverStore } from './levels/solver-store.ts';
import { PostStore } from './posts/post-store.ts';
import { ScheduleStore } from './posts/schedule-store.ts';
import { RaceStore } from './races/race-store.ts';
import type { Database } from './redis/database.ts';
import { ReviewStore } from './review/review-store.ts';
import { ChallengeStore } from './scores/challenge-store.ts';
import { Outbox } from './scores/outbox.ts';
import { RankingStore } from './scores/ranking-store.ts';
import { ScoreRemoval } from './scores/score-removal.ts';
import { ScoreStore } from './scores/score-store.ts';

export type Store = Readonly<ReturnType<typeof createStore>>;

export function createStore(db: Database) {
  const users = new UserStore(db);
  const userData = new UserDataStore(db);
  const bests = new BestStore(db);
  return {
    db,
    games: new GameStore(db),
    seats: new SeatStore(db),
    scores: new ScoreStore(db),
    rankings: new RankingStore(db),
    scoreRemoval: new ScoreRemoval(db, userData),
    outbox: new Outbox(db, users, bests),
    bests,
    reviews: new ReviewStore(db),
    challenges: new ChallengeStore(db),
    solver: new SolverStore(db),
    randomLevels: new RandomLevelStore(db),
    packs: new PackStore(db),
    imports: new ImportStore(db),
    drafts: new DraftStore(db),
    dailies: new DailyStore(db),
    events: new EventStore(db),
    races: new RaceStore(db),
    posts: new PostStore(db),
    schedule: new ScheduleStore(db),
    users,
    names: new NameStore(db),
    servers: new ServerStore(db),
    retention: new RetentionStore(db),
    userData,
  };
}
