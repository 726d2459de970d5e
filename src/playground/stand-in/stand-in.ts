import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { closeServer, isLocalRequest, LOOPBACK, listenOnLoopback } from '../loopback.ts';
import { Application } from './application.ts';
import { Channels } from './channels.ts';
import { ApiError, type ErrorKind } from './errors.ts';
import { Files } from './files.ts';
import { Gateway } from './gateway.ts';
import { Interactions } from './interactions.ts';
import { Messages } from './messages.ts';
import { readPayload } from './payload.ts';
import { Roles } from './roles.ts';
import { findRoute } from './routes.ts';
import type { RegisteredCommand } from './rules/commands.ts';
import type { Person } from './world.ts';

interface StandInOptions {
  readonly guilds?: readonly string[];
  /** The clock of the 3 s and 15 min deadlines. */
  readonly now?: () => number;
  /** Replaces the 3 s deadline. */
  readonly acknowledgeMs?: number;
}

/** One REST request, and the error that it got, if any. */
interface RestExchange {
  readonly method: string;
  /** The route's template, or the path itself if no route has it. */
  readonly path: string;
  readonly body: unknown;
  readonly refusal: ApiError | undefined;
}

interface InjectedError {
  readonly answer: ErrorKind | 'hangUp';
  readonly takesEffect?: boolean;
}

const RETRY_AFTER_SECONDS = 0.2;

function respond(response: ServerResponse, answer: unknown): void {
  const status = answer instanceof ApiError ? answer.status : answer === undefined ? 204 : 200;
  if (status === 429) response.setHeader('retry-after', RETRY_AFTER_SECONDS);
  if (status !== 204) response.setHeader('content-type', 'application/json');
  response.writeHead(status).end(JSON.stringify(answer));
}

/** Discord's gateway and REST API on loopback, as far as the bot uses them. */
export class StandIn extends EventEmitter<{ exchange: [RestExchange] }> {
  readonly token = randomBytes(32).toString('base64url');
  readonly apiUrl: string;
  readonly gateway: Gateway;
  readonly files: Files;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly channels: Channels;
  readonly roles: Roles;
  /** Everyone whom a user option can name, by id. */
  readonly people = new Map<string, Person>();
  readonly application = new Application();
  /** How many connections have been opened to the REST API and the gateway. */
  connections = 0;
  /** How long each request is held before it takes effect, in milliseconds. */
  latency: ((body: unknown, uploadedBytes: number) => number | Promise<number>) | undefined;
  /** Called for each request, with its route's template. */
  injectError: ((method: string, path: string) => InjectedError | undefined) | undefined;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    // Like Discord, it keeps connections open and sends no Keep-Alive hint.
    const server = createServer({ keepAliveTimeout: 0 });
    return new StandIn(server, `${LOOPBACK}:${await listenOnLoopback(server, 0)}`, options);
  }

  private constructor(
    private readonly server: Server,
    host: string,
    { guilds = [], now = Date.now, acknowledgeMs }: StandInOptions,
  ) {
    super();
    this.apiUrl = `http://${host}/api`;
    this.gateway = new Gateway(`ws://${host}`, this.token, guilds);
    this.files = new Files(`http://${host}`);
    this.messages = new Messages(this.files, () => this.commands);
    this.interactions = new Interactions(this.gateway, this.messages, this.application, now, acknowledgeMs);
    this.channels = new Channels(this.messages, now);
    this.roles = new Roles(this.channels);

    server.on('connection', () => this.connections++);
    server.on('request', (request, response) => {
      if (isLocalRequest(request)) this.serve(request, response).catch(() => response.writeHead(500).end());
      else response.writeHead(403).end();
    });
    server.on('upgrade', (request, stream, head) => {
      if (isLocalRequest(request)) this.gateway.upgrade(request, stream, head);
      else stream.destroy();
    });
  }

  get commands(): readonly RegisteredCommand[] {
    return this.application.commands;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '', headers } = request;
    const { pathname, searchParams: query } = new URL(url, this.apiUrl);
    if (method === 'GET' && this.files.serve(pathname, response)) return;

    const found = findRoute(method, pathname);
    const path = found?.path ?? pathname;
    const injected = this.injectError?.(method, path);
    let body: unknown;
    let answer: unknown;
    try {
      const payload = await readPayload(request);
      body = payload.body;
      const uploadedBytes = [...payload.uploads.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
      if (this.latency) await sleep(await this.latency(body, uploadedBytes));
      if (!found) throw new ApiError('notFound');
      if (found.needsToken && headers.authorization !== `Bot ${this.token}`)
        throw new ApiError('unauthorised');
      if (!injected || injected.takesEffect)
        answer = found.answer(this, { ...payload, parameters: found.parameters, query });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      answer = error;
    }
    this.emit('exchange', { method, path, body, refusal: answer instanceof ApiError ? answer : undefined });
    if (!injected) respond(response, answer);
    else if (injected.answer === 'hangUp') response.destroy();
    else respond(response, new ApiError(injected.answer));
  }

  async close(): Promise<void> {
    this.gateway.close();
    await closeServer(this.server);
  }
}
