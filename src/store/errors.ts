/** Redis could not be set up or reached. The message is one line, fit to show the operator. */
export class StoreSetupError extends Error {}

/** Redis is out of reach, too slow or out of memory, or a later release has upgraded its data. */
export type Outage = 'down' | 'slow' | 'full' | 'newer';

/** A command failed while the bot ran. */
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

/** A key holds another type than the stored format gives it. */
export class WrongType extends Error {}

/** One game's record cannot be used. It is left as it is. */
export class UnreadableGame extends Error {
  constructor(
    readonly game: string,
    readonly reason: 'damaged' | 'newer',
  ) {
    super(`The record of game ${game} is ${reason === 'newer' ? 'of a newer format' : 'damaged'}.`);
  }
}
