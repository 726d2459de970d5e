import { type Comparison, isNews } from './challenges.ts';
import { type Context, notePresence } from './context.ts';
import { type Boast, boastOf, type DayChoice, ownSolution, suggestDays } from './daily-results.ts';
import { eraseUser } from './erasing.ts';
import { type Leaderboard, leaderboard, type View, viewOfLevel } from './leaderboards.ts';
import { type OwnData, ownData } from './own-data.ts';
import { gifOf } from './replays.ts';
import { ownTotals } from './standings.ts';
import { type Stats, statsOf } from './stats.ts';
import { levelOf } from './stored-levels.ts';
import { type Suggestion, suggestRanked } from './suggestions.ts';
import type { Actor, Day, LevelRecord, Taste, Totals } from './types.ts';

interface Solution {
  readonly record: LevelRecord;
  readonly lurd: string;
  readonly replay: (maxBytes: number) => Promise<Buffer | undefined>;
}

/** What players can do apart from any board: see results, and look after their own data. */
export class Lobby {
  constructor(private readonly context: (actor: Actor) => Context) {}

  leaderboard(actor: Actor, view: View, page: number): Promise<Leaderboard> {
    return leaderboard(this.context(actor), view, page);
  }

  viewOfLevel(actor: Actor, text: string | undefined): Promise<View> {
    return viewOfLevel(this.context(actor), text);
  }

  suggestRanked(actor: Actor, typed: string, limit: number): Promise<Suggestion[]> {
    return suggestRanked(this.context(actor), typed, limit);
  }

  ownTotals(actor: Actor): Promise<Totals> {
    return ownTotals(this.context(actor));
  }

  stats(actor: Actor, user: string): Promise<Stats> {
    return statsOf(this.context(actor), user);
  }

  suggestDays(actor: Actor, typed: string, limit: number): Promise<DayChoice[]> {
    return suggestDays(this.context(actor), typed, limit);
  }

  boast(actor: Actor, day: Day): Promise<Boast> {
    return boastOf(this.context(actor), day);
  }

  async solution(actor: Actor, day: Day): Promise<Solution> {
    const context = this.context(actor);
    const { record, lurd, theme } = await ownSolution(context, day);
    return {
      record,
      lurd,
      replay: (maxBytes) => gifOf(context, { level: levelOf(record), lurd, theme, maxBytes }),
    };
  }

  /** True only once for one result. */
  isNews(actor: Actor, comparison: Comparison): Promise<boolean> {
    return isNews(this.context(actor), comparison);
  }

  /** Stores what is given, and returns all that then stands. */
  async taste(actor: Actor, change: Taste): Promise<Taste> {
    const context = this.context(actor);
    const { users } = context.store;
    if (change.look || change.theme) await notePresence(context);
    await users.setTaste(actor.user, change);
    return users.taste(actor.user);
  }

  ownData(actor: Actor): Promise<OwnData> {
    return ownData(this.context(actor));
  }

  forget(actor: Actor): Promise<void> {
    return eraseUser(this.context(actor).store, actor.user);
  }
}
