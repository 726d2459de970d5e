import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord-api-types/v10';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { APPLICATION, BOT, channelJson, roleJson, userJson } from './world.ts';

const HEARTBEAT_MS = 41_250;
const EVENTS_KEPT = 1000;
const PRIVILEGED =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const packet = z.object({ op: z.int(), d: z.unknown() });
const identifyOrResume = z.object({
  token: z.string(),
  intents: z.int().default(0),
  session_id: z.string().optional(),
  seq: z.int().default(0),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});

interface Session {
  readonly id: string;
  readonly intents: number;
  readonly shard: readonly [number, number];
  socket: WebSocket;
  sequence: number;
  readonly sent: { op: number; t: string; s: number; d: unknown }[];
}

const isOpen = ({ socket }: Session): boolean => socket.readyState === socket.OPEN;

/** Events outside any server go to shard 0. */
const serves = ({ shard: [id, count] }: Session, guild = '0'): boolean =>
  Number((BigInt(guild) >> 22n) % BigInt(count)) === id;

function send(session: Session, name: string, data: unknown): void {
  const event = { op: GatewayOpcodes.Dispatch, t: name, s: ++session.sequence, d: data };
  if (session.sent.push(event) > EVENTS_KEPT) session.sent.shift();
  if (isOpen(session)) session.socket.send(JSON.stringify(event));
}

/** Server events go to all of a shard's sessions, and other events to the latest. */
export class Gateway {
  advisedShards = 1;
  /** How many of the token's daily logins have been used. */
  logins = 0;
  private readonly server = new WebSocketServer({ noServer: true });
  private sessions: Session[] = [];
  /** The servers that the bot is in, each with its roles. */
  private readonly guilds: Map<string, readonly string[]>;
  private readonly outages = new Set<string>();

  constructor(
    readonly url: string,
    private readonly token: string,
    guilds: readonly string[],
  ) {
    this.guilds = new Map(guilds.map((id) => [id, []]));
  }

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

    const { token, intents, session_id, seq, shard } = identifyOrResume.parse(d);
    const session = this.sessions.find(({ id }) => id === session_id);
    if (token !== this.token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (intents & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (shard[0] >= shard[1]) socket.close(GatewayCloseCodes.InvalidShard);
    else if (op === GatewayOpcodes.Identify) this.identify(socket, intents, shard);
    else if (session) this.resume(session, socket, seq);
    else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
  }

  private identify(socket: WebSocket, intents: number, shard: Session['shard']): void {
    this.logins++;
    const session = { id: randomUUID(), intents, shard, socket, sequence: 0, sent: [] };
    const isOtherShard = ({ shard: [id, count] }: Session): boolean => count === shard[1] && id !== shard[0];
    this.sessions = [...this.sessions.filter((old) => isOpen(old) || isOtherShard(old)), session];
    const guilds = [...this.guilds.keys()].filter((id) => serves(session, id));
    send(session, 'READY', {
      v: 10,
      user: userJson(BOT),
      application: { id: APPLICATION, flags: 0 },
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
    });
    for (const id of guilds) if (!this.outages.has(id)) this.sendGuildState(id, [session]);
  }

  private resume(session: Session, socket: WebSocket, received: number): void {
    session.socket = socket;
    for (const event of session.sent) if (event.s > received) socket.send(JSON.stringify(event));
    send(session, 'RESUMED', {});
  }

  private sessionFor(guild: string | undefined): Session | undefined {
    const sessions = this.sessions.filter((session) => serves(session, guild));
    return sessions.findLast(isOpen) ?? sessions.at(-1);
  }

  /** With no bot connected the event goes unanswered, as on Discord. */
  dispatch(name: string, data: unknown, guild?: string): void {
    const session = this.sessionFor(guild);
    if (session) send(session, name, data);
  }

  /** Sends GUILD_CREATE or GUILD_DELETE, by the server's current state. */
  private sendGuildState(id: string, sessions = this.sessions): void {
    const roles = this.guilds.get(id)?.map((role) => roleJson({ id: role }));
    for (const session of sessions) {
      if (!(session.intents & GatewayIntentBits.Guilds && serves(session, id))) continue;
      if (!roles) send(session, 'GUILD_DELETE', { id });
      else if (this.outages.has(id)) send(session, 'GUILD_DELETE', { id, unavailable: true });
      else
        send(session, 'GUILD_CREATE', {
          id,
          name: 'Playground',
          channels: [channelJson({ id, name: 'welcome', guild: id })],
          roles,
        });
    }
  }

  /** The bot is added to a server, or the server's outage ends. */
  join(id: string, roles: readonly string[] = []): void {
    this.guilds.set(id, roles);
    this.outages.delete(id);
    this.sendGuildState(id);
  }

  leave(id: string): void {
    this.guilds.delete(id);
    this.sendGuildState(id);
  }

  beginOutage(id: string): void {
    this.outages.add(id);
    this.sendGuildState(id);
  }

  disconnect(code: number): void {
    for (const { socket } of this.sessions) socket.close(code);
  }

  /** Tells the bot that its sessions cannot be resumed. */
  invalidate(): void {
    for (const { socket } of this.sessions.splice(0).filter(isOpen))
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
  }

  /** Drops every connection without a close frame. */
  close(): void {
    for (const socket of this.server.clients) socket.terminate();
  }
}
