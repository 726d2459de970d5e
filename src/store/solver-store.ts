import type { Database } from './database.ts';
import type { Finding, Verdict } from './records.ts';
import { DECODED, type Script } from './script.ts';

const VERDICT_SECONDS = 7 * 24 * 60 * 60;
const MAX_VERDICTS_PER_LEVEL = 20_000;

/**
 * KEYS: verdicts. ARGV: a JSON list of position keys, each followed by its verdict as JSON text.
 * Of two pushes for a position it keeps the one nearer to the win, so pushes never lead in a circle.
 */
const ADD_VERDICTS: Script = {
  name: 'sokobanAddVerdicts',
  lua: `${DECODED}
    if redis.call('HLEN', KEYS[1]) > ${MAX_VERDICTS_PER_LEVEL} then redis.call('UNLINK', KEYS[1]) end
    local flat = cjson.decode(ARGV[1])
    for at = 1, #flat, 2 do
      local old = decoded(redis.call('HGET', KEYS[1], flat[at]))
      if not old or (cjson.decode(flat[at + 1]).left or 0) < (old.left or 0) then
        redis.call('HSET', KEYS[1], flat[at], flat[at + 1])
      end
    end
    redis.call('EXPIRE', KEYS[1], ${VERDICT_SECONDS})`,
};

/**
 * KEYS: findings. ARGV: level id, finding. Keeps the shorter solution, any proof and the longer
 * search, so it is safe to repeat. Returns what then stands.
 */
const ADD_FINDING: Script = {
  name: 'sokobanAddFinding',
  lua: `${DECODED}
    local new = cjson.decode(ARGV[2])
    local old = decoded(redis.call('HGET', KEYS[1], ARGV[1])) or new
    local function moves(finding) return finding.solution and #finding.solution or math.huge end
    local best = (moves(new) < moves(old) or (moves(new) == moves(old) and new.proven)) and new or old
    best.seconds = math.max(old.seconds, new.seconds)
    local json = cjson.encode(best)
    redis.call('HSET', KEYS[1], ARGV[1], json)
    return json`,
};

/** What searches have found out, shared by all servers and processes. */
export class SolverStore {
  constructor(private readonly db: Database) {}

  private async read<T>(key: string, fields: readonly string[]): Promise<(T | undefined)[]> {
    const texts = await this.db.read(
      (redis) => redis.call('HMGET', [key, ...fields]) as Promise<(string | null)[]>,
    );
    return texts.map((json) => this.db.parse<T>(key, json));
  }

  verdicts(level: string, positions: readonly string[]): Promise<(Verdict | undefined)[]> {
    return this.read(this.db.keys.verdicts(level), positions);
  }

  async addVerdicts(level: string, verdicts: readonly (readonly [string, Verdict])[]): Promise<void> {
    const flat = verdicts.flatMap(([position, verdict]) => [position, JSON.stringify(verdict)]);
    await this.db.run(ADD_VERDICTS, [this.db.keys.verdicts(level)], [JSON.stringify(flat)]);
  }

  findings(levels: readonly string[]): Promise<(Finding | undefined)[]> {
    return this.read(this.db.keys.findings(), levels);
  }

  async addFinding(level: string, finding: Finding): Promise<Finding> {
    const json = await this.db.run<string>(
      ADD_FINDING,
      [this.db.keys.findings()],
      [level, JSON.stringify(finding)],
    );
    return JSON.parse(json) as Finding;
  }
}
