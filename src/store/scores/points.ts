/**
 * A ranking score is stars × STAR − moves, so one sorted set orders by stars and then by fewest
 * moves. It is exact in a double up to two million stars and four billion moves a player.
 */
export const STAR = 2 ** 32;
