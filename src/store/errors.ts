/** Redis could not be set up or reached. The message is one line, fit to show the operator. */
export class StoreSetupError extends Error {}

/** A command failed while running. A write that fails this way may or may not have happened. */
export class StoreUnavailableError extends Error {}
