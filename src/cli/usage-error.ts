/** A problem that the operator can fix. It is printed without a stack trace. */
export class UsageError extends Error {}
