import type { z } from 'zod';

const ERRORS = {
  unauthorised: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  rateLimited: [429, 0, 'You are being rate limited.'],
  serverError: [500, 0, '500: Internal Server Error'],
  badGateway: [502, 0, '502: Bad Gateway'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  requestTooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowups: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  missingAccess: [403, 50001, 'Missing Access'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  invalidWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidForm: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointMissing: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update"],
} as const;

export type ErrorKind = keyof typeof ERRORS;

/** An error response, with Discord's HTTP status and JSON error code. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(
    kind: ErrorKind,
    readonly detail?: string,
  ) {
    super(ERRORS[kind][2]);
    [this.status, this.code] = ERRORS[kind];
  }

  toJSON(): object {
    const errors = this.detail && { _errors: [{ code: 'STAND_IN', message: this.detail }] };
    return { code: this.code, message: this.message, errors };
  }
}

export function check(condition: unknown, rule: string): asserts condition {
  if (!condition) throw new ApiError('invalidForm', rule);
}

export function parse<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new ApiError('invalidForm', `${issue?.path.join('.')}: ${issue?.message}`);
}

/** Something that Discord's own client would not have let the user do. */
export class ClientError extends Error {}
