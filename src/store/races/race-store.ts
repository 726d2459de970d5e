import type { Race, RaceFinish, RaceMessage, Racer, RaceSetup } from '../../model/races.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { Keys, Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** A process that has not renewed its claim for this long has died. It is over twice the time between two updates. */
const CLAIM_MS = 5000;

/** Both functions take a `RaceWinArgument`. */
export const RECORD_FINISH = `
  local function cannotFinish(win)
    local racer, finish, quit, closed = unpack(redis.call('HMGET', win.key,
      'racer:' .. win.user, 'finish:' .. win.user, 'quit:' .. win.user, 'closed'))
    return not racer or finish or quit or closed
  end

  local function recordFinish(win)
    redis.call('HSET', win.key, 'finish:' .. win.user, win.finish)
    redis.call('HINCRBY', win.key, 'version', 1)
  end`;

/**
 * KEYS: race, race wins, score keys. ARGV: the version that was read (0 for a new race), the racers whom the
 * change relies on, the winner or empty text, then names and values. An empty value deletes its field.
 */
const CHANGE_RACE: LuaScript = {
  name: 'sokobanChangeRace',
  lua: `
    if (redis.call('HGET', KEYS[1], 'version') or '0') ~= ARGV[1] then return 'conflict' end
    for user in ARGV[2]:gmatch('%S+') do
      if redis.call('HEXISTS', KEYS[1], 'racer:' .. user) == 0 then return 'conflict' end
    end
    for at = 4, #ARGV, 2 do
      if ARGV[at + 1] == '' then redis.call('HDEL', KEYS[1], ARGV[at]) else redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
    end
    if redis.call('HINCRBY', KEYS[1], 'version', 1) == 1 then redis.call('EXPIRE', KEYS[1], ${PLACE_KEYS.race.ttl}) end
    if ARGV[3] ~= '' then
      redis.call('HINCRBY', KEYS[2], ARGV[3], 1)
      redis.call('SADD', KEYS[3], KEYS[2])
    end
    return 'ok'`,
};

/** For what does not change the version. KEYS: race. ARGV: a field that must exist, one to delete, then one to set. */
const NOTE: LuaScript = {
  name: 'sokobanNoteInRace',
  onlyRemoves: true,
  lua: `
    if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 then return end
    redis.call('HDEL', KEYS[1], ARGV[2])
    if ARGV[3] then redis.call('HSET', KEYS[1], ARGV[3], ARGV[4]) end`,
};

/** KEYS: race. ARGV: the process. Returns 0 if another has claimed the race. */
const CLAIM: LuaScript = {
  name: 'sokobanClaimRace',
  onlyRemoves: true,
  lua: `
    local version, holder, at = unpack(redis.call('HMGET', KEYS[1], 'version', 'claimed-by', 'claimed-at'))
    if holder and holder ~= ARGV[1] and math.abs(now - at) < ${CLAIM_MS} then return 0 end
    if version then redis.call('HSET', KEYS[1], 'claimed-by', ARGV[1], 'claimed-at', string.format('%.0f', now)) end
    return 1`,
};

export interface RaceWin {
  readonly race: string;
  readonly user: string;
  readonly finish: RaceFinish;
}

/** The key that the win writes, and its `RaceWinArgument`. */
export function encodeRaceWin(keys: Keys, scope: Scope, { race, user, finish }: RaceWin) {
  const key = keys.race(scope, race);
  return { keys: [{ key, users: [user] }], argument: { key, user, finish: JSON.stringify(finish) } };
}

export type Joining = Pick<Racer, 'user' | 'joinedAt' | 'locale' | 'token'>;
type Fields = Readonly<Record<string, unknown>>;
type Written = Promise<'ok' | 'conflict'>;

const joinFields = ({ user, token, ...racer }: Joining): Fields => ({
  [`racer:${user}`]: racer,
  [`token:${user}`]: token,
});

/** Races, from the lobby to the result. Each change takes the race as it was read, and is refused if that is out of date. */
export class RaceStore {
  constructor(private readonly db: Database) {}

  async load(scope: Scope, id: string): Promise<Race | undefined> {
    const key = this.db.keys.race(scope, id);
    const fields = await this.db.loadHash(key);
    const read = <T>(name: string): T | undefined => this.db.parse<T>(key, fields[name]);
    const setup = read<RaceSetup>('setup');
    const racers = Object.keys(fields).flatMap((name): Racer[] => {
      const [kind, user = ''] = name.split(':');
      const racer = kind === 'racer' && read<Pick<Racer, 'joinedAt' | 'locale'>>(name);
      const own = <T>(part: string): T | undefined => read(`${part}:${user}`);
      const hasQuit = own('quit') === true;
      return racer
        ? [
            {
              ...racer,
              user,
              hasQuit,
              token: own('token'),
              game: own('game'),
              finish: own('finish'),
              placed: own('placed'),
            },
          ]
        : [];
    });
    return (
      setup && {
        id,
        version: Number(fields.version),
        setup,
        racers: racers.sort((one, other) => one.joinedAt - other.joinedAt),
        level: read('level'),
        isClosed: 'closed' in fields,
        message: read('message'),
        isShown: 'shown' in fields,
        rematch: read('rematch'),
      }
    );
  }

  /** `kept` must still be racers, since an erasure does not change the version. */
  private change(
    scope: Scope,
    { id, version }: Pick<Race, 'id' | 'version'>,
    fields: Fields,
    { kept = [], added = [], winner = '' }: { kept?: string[]; added?: string[]; winner?: string } = {},
  ): Written {
    const { keys } = this.db;
    const values = Object.entries(fields).flatMap(([name, value]) => [name, JSON.stringify(value) ?? '']);
    return this.db.run(
      CHANGE_RACE,
      [{ key: keys.race(scope, id), users: added }, keys.raceWins(scope), keys.scoreKeys(scope)],
      [version, kept.join(' '), winner, ...values],
    );
  }

  open(scope: Scope, id: string, setup: RaceSetup, host: Joining): Written {
    return this.change(scope, { id, version: 0 }, { setup, ...joinFields(host) }, { added: [host.user] });
  }

  join(scope: Scope, race: Race, racer: Joining): Written {
    return this.change(scope, race, joinFields(racer), { added: [racer.user] });
  }

  leave(scope: Scope, race: Race, user: string): Written {
    return this.change(scope, race, { [`racer:${user}`]: undefined, [`token:${user}`]: undefined });
  }

  start(scope: Scope, race: Race, level: Race['level']): Written {
    return this.change(scope, race, { level }, { kept: race.racers.map(({ user }) => user) });
  }

  quit(scope: Scope, race: Race, user: string): Written {
    return this.change(scope, race, { [`quit:${user}`]: true }, { kept: [user] });
  }

  saveRematch(scope: Scope, race: Race, rematch: string): Written {
    return this.change(scope, race, { rematch });
  }

  /** Keeps each racer's `placed`, and counts the win in the same step, so that it counts once. */
  close(scope: Scope, race: Race, winner: string | undefined): Written {
    const own = race.racers.flatMap(({ user, placed }) => [
      [`placed:${user}`, placed],
      [`token:${user}`, undefined],
    ]);
    const kept = race.racers.map(({ user }) => user);
    return this.change(scope, race, { closed: true, ...Object.fromEntries(own) }, { kept, winner });
  }

  private async note(
    scope: Scope,
    id: string,
    guard: string,
    stale: string,
    field?: [string, unknown],
  ): Promise<void> {
    const set = field ? [field[0], JSON.stringify(field[1])] : [];
    await this.db.run(NOTE, [this.db.keys.race(scope, id)], [guard, stale, ...set]);
  }

  /** The racer needs no board sent any more. With no `game`, none could be opened. */
  saveGame(scope: Scope, id: string, user: string, game: string | undefined): Promise<void> {
    return this.note(scope, id, `racer:${user}`, `token:${user}`, game ? [`game:${user}`, game] : undefined);
  }

  /** With no `message`, there is no way to edit it any more. */
  saveMessage(scope: Scope, id: string, message: RaceMessage | undefined): Promise<void> {
    return this.note(scope, id, 'setup', 'message', message && ['message', message]);
  }

  /** The public message shows the end. */
  markShown(scope: Scope, id: string): Promise<void> {
    return this.note(scope, id, 'setup', 'message', ['shown', true]);
  }

  /** Returns whether this process may update the race. The claim lasts only if it is renewed. */
  async claim(scope: Scope, id: string, process: string): Promise<boolean> {
    return (await this.db.run(CLAIM, [this.db.keys.race(scope, id)], [process])) === 1;
  }

  /** The race that the user last joined in the channel. */
  async loadLatest({ scope, channel, user }: Origin): Promise<Race | undefined> {
    const [id] = await this.db.loadFields(this.db.keys.channel(scope, channel), [`race:${user}`]);
    return id ? this.load(scope, id) : undefined;
  }

  async saveLatest({ scope, channel, user }: Origin, id: string): Promise<void> {
    await this.db.write(
      'HSET',
      { key: this.db.keys.channel(scope, channel), users: [user] },
      `race:${user}`,
      id,
    );
  }

  async countWins(scope: Scope, user: string): Promise<number> {
    return Number((await this.db.loadFields(this.db.keys.raceWins(scope), [user]))[0]);
  }
}
