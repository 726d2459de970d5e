import type { Draft, DraftVerdict } from '../../model/drafts.ts';
import { type Origin, REQUEST_SECONDS, type WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';

/** Past this many, what is known of other versions of the draft is deleted. */
const MAX_FIELDS = 20;

/** KEYS: draft, request. ARGV: the revision that was read, the draft, its level id or nothing, then any solution. */
const SAVE_DRAFT: LuaScript = {
  name: 'sokobanSaveDraft',
  lua: `${DECODED}
    if redis.call('EXISTS', KEYS[2]) == 1 then return 'repeated' end
    local stored = decoded(redis.call('HGET', KEYS[1], 'draft')) and redis.call('HGET', KEYS[1], 'revision')
    if (stored or '0') ~= ARGV[1] then return 'conflict' end
    redis.call('SET', KEYS[2], '', 'EX', ${REQUEST_SECONDS})
    redis.call('HSET', KEYS[1], 'revision', ARGV[1] + 1, 'draft', ARGV[2])
    if redis.call('HLEN', KEYS[1]) > ${MAX_FIELDS} then
      for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
        local level = field:match(':(.*)')
        if level and level ~= ARGV[3] then redis.call('HDEL', KEYS[1], field) end
      end
    end
    if ARGV[4] then redis.call('HSETNX', KEYS[1], 'proof:' .. ARGV[3], ARGV[4]) end
    return 'ok'`,
};

/** KEYS: draft. ARGV: verdict. A draft that was erased during the search stays erased. */
const SAVE_DRAFT_VERDICT: LuaScript = {
  name: 'sokobanSaveDraftVerdict',
  lua: `if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'verdict', ARGV[1]) end`,
};

/** The level that each member has in the editor, one per server. */
export class DraftStore {
  constructor(private readonly db: Database) {}

  load({ scope, user }: Origin): Promise<Draft | undefined> {
    return this.db.loadJson(this.db.keys.draft(scope, user), 'draft');
  }

  /** Writes a draft only if the stored one is the revision before it. */
  save({ scope, user, request }: Origin, draft: Draft, level = '', solution?: string): Promise<WriteStatus> {
    return this.db.run(
      SAVE_DRAFT,
      [this.db.keys.draft(scope, user), this.db.keys.request(scope, request)],
      [draft.revision - 1, JSON.stringify(draft), level, ...(level && solution ? [solution] : [])],
    );
  }

  /** The solver's verdict on one version of the draft, and any solution from a test play or pasted text. */
  async loadVerdict(
    { scope, user }: Origin,
    level: string,
  ): Promise<{ verdict?: DraftVerdict; proof?: string }> {
    const key = this.db.keys.draft(scope, user);
    const [json, proof] = await this.db.loadFields(key, ['verdict', `proof:${level}`]);
    const verdict = this.db.parse<DraftVerdict>(key, json);
    return { verdict: verdict?.level === level ? verdict : undefined, proof: proof ?? undefined };
  }

  async saveVerdict({ scope, user }: Origin, verdict: DraftVerdict): Promise<void> {
    await this.db.run(SAVE_DRAFT_VERDICT, [this.db.keys.draft(scope, user)], [JSON.stringify(verdict)]);
  }
}
