import { UPDATE_INDEXES } from '../key-index.ts';

export interface LuaScript {
  readonly name: string;
  readonly lua: string;
  /** Any other script counts as a write, and is given a deadline. */
  readonly onlyReads?: true;
  /** It puts no user's id anywhere, so the index of users' keys needs no update. */
  readonly onlyRemoves?: true;
}

/**
 * Wraps a script that writes. The end of ARGV has the number of index entries at the end of KEYS, and the
 * deadline by this node's clock. The script itself sees neither.
 */
export const wrapWrite = (lua: string): string => `
  local clock = redis.call('TIME')
  local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
  if now > tonumber(table.remove(ARGV)) then
    return redis.error_reply('LATE the write came after its deadline')
  end
  local entries = {}
  for at = tonumber(table.remove(ARGV)), 1, -1 do entries[at] = table.remove(KEYS) end
  local reply = (function() ${lua}
  end)()
  ${UPDATE_INDEXES}
  return reply`;

/** Redis undoes nothing when a script fails, so `decoded` returns nil for a damaged record instead of failing. */
export const DECODED = `
  local function decoded(json)
    local isJson, value = pcall(cjson.decode, json or '')
    return isJson and type(value) == 'table' and value or nil
  end`;
