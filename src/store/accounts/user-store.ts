import type { Award, Score } from '../../model/scores.ts';
import type { BoardStyle, Preferences } from '../../model/settings.ts';
import { USER_KEYS } from '../key-table.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import { RAISE_PROGRESS } from '../scores/score-scripts.ts';

const HINT_MARK_MS = USER_KEYS.hinted.ttl * 1000;

/** KEYS: hinted. ARGV: the time, then marks. It also removes the marks that have expired. */
const MARK_HINTED: LuaScript = {
  name: 'sokobanMarkHinted',
  lua: `
    redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[1] - ${HINT_MARK_MS})
    for at = 2, #ARGV do redis.call('ZADD', KEYS[1], ARGV[1], ARGV[at]) end
    redis.call('PEXPIRE', KEYS[1], ${HINT_MARK_MS})`,
};

/** What a hint showed: the whole solution, or pushes, each as `<position> <push>`. */
export type Shown = 'solution' | readonly string[];

export interface Help {
  readonly sawSolution: boolean;
  /** The pushes that hints showed, once for each position. */
  readonly pushes: readonly string[];
}

interface LevelHelp {
  readonly level: string;
  /** When the last help was taken. */
  readonly at: number;
  readonly pushesShown: number;
  readonly sawSolution: boolean;
}

/** A player's data that is the same in every server. */
export class UserStore {
  constructor(private readonly db: Database) {}

  async loadPreferences(user: string): Promise<Preferences> {
    const [look, theme, zoom] = await this.db.loadFields(this.db.keys.settings(user), [
      'look',
      'theme',
      'zoom',
    ]);
    return {
      look: (look as BoardStyle | null) ?? undefined,
      theme: theme ?? undefined,
      isZoomed: zoom ? zoom === '1' : undefined,
    };
  }

  /** What is left out stays as it was. */
  async savePreferences(user: string, { look, theme, isZoomed }: Preferences): Promise<void> {
    const zoom = isZoomed === undefined ? undefined : String(Number(isZoomed));
    const fields = Object.entries({ look, theme, zoom }).flatMap(([name, value]) =>
      value ? [name, value] : [],
    );
    if (fields.length === 0) return;
    await this.db.write('HSET', this.db.keys.settings(user), ...fields);
  }

  /** The best score on each solved level, by level id. */
  loadProgress(user: string): Promise<Map<string, Score>> {
    return this.db.loadJsonHash(this.db.keys.progress(user));
  }

  async raiseProgress({ user, level, stars, moves, streakDay }: Omit<Award, 'solve'>): Promise<void> {
    const { keys } = this.db;
    await Promise.all([
      streakDay && this.db.write('SADD', keys.streak(user), streakDay),
      this.db.run(RAISE_PROGRESS, [keys.progress(user)], [level, JSON.stringify({ stars, moves })]),
    ]);
  }

  async markHinted(user: string, level: string, now: number, shown: Shown = []): Promise<void> {
    const details = shown === 'solution' ? [shown] : shown.map((push) => `push ${push}`);
    const marks = [level, ...details.map((detail) => `${level} ${detail}`)];
    await this.db.run(MARK_HINTED, [this.db.keys.hinted(user)], [now, ...marks]);
  }

  /** The help that the user has had in the last week, in any game, by level id. */
  async loadHelp(user: string, now: number): Promise<Map<string, Help>> {
    const help = new Map<string, { sawSolution: boolean; pushes: string[] }>();
    for (const [mark, at] of await this.loadHintMarks(user)) {
      if (now - at >= HINT_MARK_MS) continue;
      const [level = '', kind, , push] = mark.split(' ');
      const found = help.get(level) ?? { sawSolution: false, pushes: [] };
      help.set(level, found);
      if (kind === 'solution') found.sawSolution = true;
      else if (push) found.pushes.push(push);
    }
    return help;
  }

  /** The help that the user has had on each level. */
  async listHelp(user: string): Promise<LevelHelp[]> {
    const marks = await this.loadHintMarks(user);
    return [...marks]
      .filter(([mark]) => !mark.includes(' '))
      .map(([level, at]) => ({
        level,
        at,
        pushesShown: [...marks.keys()].filter((mark) => mark.startsWith(`${level} push `)).length,
        sawSolution: marks.has(`${level} solution`),
      }));
  }

  /** When each mark was last set: `<level>` for any hint, `<level> solution` and `<level> push <position> <push>`. */
  private async loadHintMarks(user: string): Promise<Map<string, number>> {
    const key = this.db.keys.hinted(user);
    const flat = await this.db.read((redis) => redis.zrangebyscore(key, '-inf', '+inf', 'WITHSCORES'));
    return new Map(flat.flatMap((level, at) => (at % 2 === 0 ? [[level, Number(flat[at + 1])]] : [])));
  }
}
