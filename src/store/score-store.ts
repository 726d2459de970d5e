import type { Database } from './database.ts';
import type { Keys, Scope } from './keys.ts';
import type { Award, Credit, Score, Solve } from './records.ts';
import { RANKING_PAGE, RATE_LEVEL, STAR } from './score-scripts.ts';

export interface Win {
  /** Names the awards in the scope's outbox. */
  readonly parcel: string;
  readonly awards: readonly Award[];
  readonly solveId: string;
  readonly solve: Solve;
  readonly rows: readonly string[];
}

/** A win that counts for no leaderboard. Its solve is not stored. */
export interface CasualWin {
  readonly isCasual: true;
  readonly solve: Solve;
  /** The stars to keep in the server's own record of its packs. */
  readonly credits: readonly Credit[];
  readonly proves?: { readonly pack: string } | { readonly draftOf: string } | undefined;
}

export interface Standing {
  readonly user: string;
  readonly rank: number;
  readonly stars: number;
  readonly moves: number;
  readonly levels: number;
}

export interface RankingPage {
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly Standing[];
  readonly viewer: Standing | undefined;
}

type Row = [user: string, score: string, rank: number, levels: string];

function awardKeys(keys: Keys, scope: Scope, level: string): string[] {
  return [
    keys.best(scope, level),
    keys.ranking(scope),
    keys.solvedCounts(scope),
    keys.outbox(scope),
    keys.unrated(scope),
  ];
}

interface Arguments {
  readonly keys: string[];
  readonly args: string[];
}

function casualArguments(
  keys: Keys,
  scope: Scope,
  { solve: { level, lurd }, credits, proves }: CasualWin,
): Arguments {
  const holder =
    proves && ('pack' in proves ? keys.pack(scope, proves.pack) : keys.draft(scope, proves.draftOf));
  return {
    keys: [
      holder ?? keys.packs(scope),
      keys.packs(scope),
      ...credits.map(({ user }) => keys.packProgress(scope, user)),
    ],
    args: [
      'casual',
      level,
      proves ? lurd : '',
      proves && 'pack' in proves ? proves.pack : '',
      ...credits.map(({ stars }) => JSON.stringify({ stars, moves: lurd.length })),
    ],
  };
}

/** What the script that saves an action needs in order to record a win. */
export function winArguments(keys: Keys, scope: Scope, win: Win | CasualWin): Arguments {
  if ('isCasual' in win) return casualArguments(keys, scope, win);
  const { level, par } = win.solve;
  return {
    keys: [...awardKeys(keys, scope, level), keys.solves(scope), keys.boards(scope)],
    args: [
      'ranked',
      win.parcel,
      JSON.stringify(win.awards),
      level,
      win.rows.join('\n'),
      win.solveId,
      JSON.stringify(win.solve),
      par ? '0' : '1',
    ],
  };
}

export const scoresIn = (fields: Readonly<Record<string, string>>): Map<string, Score> =>
  new Map(Object.entries(fields).map(([level, json]) => [level, JSON.parse(json) as Score]));

function standingOf([user, score, rank, levels]: Row): Standing {
  const stars = Math.ceil(Number(score) / STAR);
  return { user, rank, stars, moves: stars * STAR - Number(score), levels: Number(levels) };
}

export class ScoreStore {
  constructor(private readonly db: Database) {}

  async ranking(scope: Scope, wanted: number, size: number, viewer: string): Promise<RankingPage> {
    const keys = [this.db.keys.ranking(scope), this.db.keys.solvedCounts(scope)];
    const [players, page, rows, own] = await this.db.run<[number, number, Row[], Row | null]>(
      RANKING_PAGE,
      keys,
      [wanted, size, viewer],
    );
    return {
      players,
      page,
      pages: Math.max(1, Math.ceil(players / size)),
      rows: rows.map(standingOf),
      viewer: own ? standingOf(own) : undefined,
    };
  }

  /** A player's best score on each level of this server's own packs, by level id. */
  async packProgress(scope: Scope, user: string): Promise<Map<string, Score>> {
    return scoresIn(await this.db.call((redis) => redis.hgetall(this.db.keys.packProgress(scope, user))));
  }

  /** The levels that were solved here while they had no par. */
  unratedLevels(scope: Scope): Promise<string[]> {
    return this.db.call((redis) => redis.smembers(this.db.keys.unrated(scope)));
  }

  /** Every stored solve of some levels, by solve id. It reads all the scope's solves, in slices. */
  async solvesOf(scope: Scope, levels: ReadonlySet<string>): Promise<Map<string, Solve>> {
    const solves = new Map<string, Solve>();
    let cursor = '0';
    do {
      const [next, flat] = await this.db.call((redis) =>
        redis.hscan(this.db.keys.solves(scope), cursor, 'COUNT', 500),
      );
      for (let at = 0; at < flat.length; at += 2) {
        const solve = JSON.parse(flat[at + 1] as string) as Solve;
        if (levels.has(solve.level)) solves.set(flat[at] as string, solve);
      }
      cursor = next;
    } while (cursor !== '0');
    return solves;
  }

  /** Applies the awards that a level's new par gives. Stars only ever rise. */
  async rate(scope: Scope, level: string, parcel: string, awards: readonly Award[]): Promise<void> {
    await this.db.run(RATE_LEVEL, awardKeys(this.db.keys, scope, level), [
      parcel,
      JSON.stringify(awards),
      level,
    ]);
  }
}
