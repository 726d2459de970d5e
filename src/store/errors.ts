/** Redis could not be set up or reached. The message is one line for the operator. */
export class StoreSetupError extends Error {}

/** Redis is unreachable, too slow or out of memory or disk, or a later release has upgraded its data. */
export type Outage = 'down' | 'slow' | 'full' | 'newer';

export class StoreUnavailableError extends Error {
  constructor(
    readonly outage: Outage,
    reason: string,
    /** Whether the command is known to have had no effect. */
    readonly wasRefused: boolean,
  ) {
    super(`A Redis command failed: ${reason}`);
  }
}

/** Redis is up, and answered with an error: a script failed, for example, or a command is not permitted. */
export class RedisCommandError extends Error {}

/** A key has another type than the stored format gives it. */
export class WrongTypeError extends RedisCommandError {}

/** One game's record cannot be used. It is left as it is. */
export class UnreadableGameError extends Error {
  constructor(
    readonly game: string,
    readonly reason: 'damaged' | 'newer',
  ) {
    super(`The record of game ${game} is ${reason === 'newer' ? 'of a newer format' : 'damaged'}.`);
  }
}
