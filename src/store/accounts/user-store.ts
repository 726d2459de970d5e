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
    const [look, theme] = await this.db.loadFields(this.db.keys.settings(user), ['look', 'theme']);
    return { look: (look as BoardStyle | null) ?? undefined, theme: theme ?? undefined };
  }

  /** What is left out stays as it was. */
  async savePreferences(user: string, { look, theme }: Preferences): Promise<void> {
    if (!look && !theme) return;
    const fields = [...(look ? ['look', look] : []), ...(theme ? ['theme', theme] : [])];
    await this.db.write('HSET', this.db.keys.settings(user), ...fields);
  }

  /** The best score on each solved level, by level id. */
  loadProgress(user: string): Promise<Map<string, Score>> {
    return this.db.loadJsonHash(this.db.keys.progress(user));
  }

  async raiseProgress({ user, level, stars, moves, streakDay }: Award): Promise<void> {
    if (streakDay) await this.db.write('SADD', this.db.keys.streak(user), streakDay);
    await this.db.run(
      RAISE_PROGRESS,
      [this.db.keys.progress(user)],
      [level, JSON.stringify({ stars, moves })],
    );
  }

  async markHinted(user: string, level: string, now: number, shown: Shown = []): Promise<void> {
    const details = shown === 'solution' ? [shown] : shown.map((push) => `push ${push}`);
    const marks = [level, ...details.map((detail) => `${level} ${detail}`)];
    await this.db.run(MARK_HINTED, [this.db.keys.hinted(user)], [now, ...marks]);
  }

  /** The most help that the user has had on a level in the last week, in any game. */
  async loadHelp(user: string, level: string, now: number): Promise<'solution' | 'hint' | undefined> {
    const isMarked = async (mark: string): Promise<boolean> => {
      const at = await this.db.read((redis) => redis.zscore(this.db.keys.hinted(user), mark));
      return at !== null && now - Number(at) < HINT_MARK_MS;
    };
    const [sawSolution, tookHint] = await Promise.all([isMarked(`${level} solution`), isMarked(level)]);
    return sawSolution ? 'solution' : tookHint ? 'hint' : undefined;
  }

  /** The pushes that hints showed the user on a level in the last week, once for each position. */
  async loadShownPushes(user: string, level: string, now: number): Promise<string[]> {
    return [...(await this.loadHintMarks(user))].flatMap(([mark, at]) =>
      mark.startsWith(`${level} push `) && now - at < HINT_MARK_MS
        ? mark.slice(mark.lastIndexOf(' ') + 1)
        : [],
    );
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
