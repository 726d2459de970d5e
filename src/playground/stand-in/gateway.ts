import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { APPLICATION, BOT, userJson } from './world.ts';

const HEARTBEAT_MS = 41_250;
const EVENTS_KEPT = 1000;
const PRIVILEGED =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const packet = z.object({ op: z.int(), d: z.unknown() });
const greeting = z.object({
  token: z.string(),
  intents: z.int().default(0),
  session_id: z.string().optional(),
  seq: z.int().default(0),
});

interface Session {
  readonly id: string;
  socket: WebSocket;
  sequence: number;
  readonly sent: { op: number; t: string; s: number; d: unknown }[];
}

/** The gateway of a bot with one shard. Events go to the session that identified last. */
export class Gateway {
  private readonly server = new WebSocketServer({ noServer: true });
  private session: Session | undefined;

  constructor(
    readonly url: string,
    private readonly token: string,
    private readonly guilds: readonly string[],
  ) {}

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      socket.on('message', (data) => {
        try {
          this.receive(socket, packet.parse(JSON.parse(String(data))));
        } catch {
          socket.close(GatewayCloseCodes.DecodeError);
        }
      });
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof packet>): void {
    if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    if (op !== GatewayOpcodes.Identify && op !== GatewayOpcodes.Resume) return;

    const { token, intents, session_id, seq } = greeting.parse(d);
    if (token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (intents & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (op === GatewayOpcodes.Identify) this.identify(socket, intents);
    else if (this.session && this.session.id === session_id) this.resume(this.session, socket, seq);
    else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
  }

  private identify(socket: WebSocket, intents: number): void {
    this.session = { id: randomUUID(), socket, sequence: 0, sent: [] };
    this.dispatch('READY', {
      v: 10,
      user: userJson(BOT),
      application: { id: APPLICATION, flags: 0 },
      guilds: this.guilds.map((id) => ({ id, unavailable: true })),
      session_id: this.session.id,
      resume_gateway_url: this.url,
    });
    if (!(intents & GatewayIntentBits.Guilds)) return;
    for (const id of this.guilds)
      this.dispatch('GUILD_CREATE', { id, name: 'Playground', channels: [], roles: [] });
  }

  private resume(session: Session, socket: WebSocket, received: number): void {
    session.socket = socket;
    for (const event of session.sent) if (event.s > received) socket.send(JSON.stringify(event));
    this.dispatch('RESUMED', {});
  }

  /** With no bot connected the event goes unanswered, as on Discord. */
  dispatch(name: string, data: unknown): void {
    if (!this.session) return;
    const { socket, sent } = this.session;
    const event = { op: GatewayOpcodes.Dispatch, t: name, s: ++this.session.sequence, d: data };
    if (sent.push(event) > EVENTS_KEPT) sent.shift();
    if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(event));
  }

  /** Ends the bot's connection with one of Discord's close codes. */
  disconnect(code: number): void {
    this.session?.socket.close(code);
  }

  close(): void {
    for (const socket of this.server.clients) socket.terminate();
  }
}
