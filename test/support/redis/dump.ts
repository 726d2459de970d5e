const READERS = {
  string: (redis, key) => redis.get(key),
  hash: (redis, key) => redis.hgetall(key),
  list: (redis, key) => redis.lrange(key, 0, -1),
  set: async (redis, key) => (await redis.smembers(key)).sort(),
  zset: (redis, key) => redis.zrange(key, 0, -1, 'WITHSCORES'),
};

const WRITERS = {
  string: (redis, key, value) => redis.set(key, value),
  hash: (redis, key, value) => redis.hset(key, value),
  list: (redis, key, value) => redis.rpush(key, value),
  set: (redis, key, value) => redis.sadd(key, value),
  zset: (redis, key, flat) => redis.zadd(key, ...flat.toReversed()),
};

/** Every key with its type and all that it holds. */
export async function dump(redis, pattern = '*') {
  const entries = (await redis.keys(pattern)).sort().map(async (key) => {
    const type = await redis.type(key);
    return [key, { [type]: await READERS[type]?.(redis, key) }];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export async function restore(redis, dumped) {
  await redis.flushall();
  for (const [key, entry] of Object.entries(dumped))
    for (const [type, value] of Object.entries(entry)) await WRITERS[type](redis, key, value);
}

/** The keys whose name or contents hold an id, other than inside a longer number. */
export async function keysNaming(redis, text) {
  return Object.entries(await dump(redis)).flatMap((entry) =>
    new RegExp(`(?<!\\d)${text}(?!\\d)`).test(JSON.stringify(entry)) ? entry[0] : [],
  );
}

/** What an older dump must still hold after its upgrade: the list of unrated levels and `daily-post` are replaced, and `score-keys` grows. */
export function afterUpgrade(dumped) {
  const entries = Object.entries(dumped).filter(([key]) => !/:(?:unrated|daily-post)$/.test(key));
  const grown = (entry) => ({
    set: { asymmetricMatch: (members) => entry.set.every((member) => members.includes(member)) },
  });
  return Object.fromEntries(
    entries.map(([key, entry]) => [key, key.endsWith(':score-keys') ? grown(entry) : entry]),
  );
}
