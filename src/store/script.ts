export interface Script {
  readonly name: string;
  readonly lua: string;
  /** Any other is given a deadline, and counts as a write. */
  readonly onlyReads?: true;
}

/** Comes before each script that writes. It takes the deadline, by this node's clock, off the end of ARGV. */
export const CHECK_DEADLINE = `
  local clock = redis.call('TIME')
  if clock[1] * 1000 + clock[2] / 1000 > tonumber(table.remove(ARGV)) then
    return redis.error_reply('LATE the write came after its deadline')
  end`;

/** Redis undoes nothing when a script fails, so `decoded` gives nil for a damaged record and lets the script end. */
export const DECODED = `
  local function decoded(json)
    local isJson, value = pcall(cjson.decode, json or '')
    return isJson and type(value) == 'table' and value or nil
  end`;
