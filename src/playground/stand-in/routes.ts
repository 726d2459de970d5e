import type { Application } from './application.ts';
import type { Channels } from './channels.ts';
import { ApiError, parse } from './errors.ts';
import type { Gateway } from './gateway.ts';
import type { Interactions } from './interactions.ts';
import { messageJson } from './message-json.ts';
import type { Messages } from './messages.ts';
import type { Payload } from './payload.ts';
import type { Roles } from './roles.ts';
import { messageBody } from './rules/message.ts';
import { APPLICATION } from './world.ts';

interface StandInState {
  readonly gateway: Gateway;
  readonly messages: Messages;
  readonly interactions: Interactions;
  readonly channels: Channels;
  readonly roles: Roles;
  readonly application: Application;
}

interface RouteCall extends Payload {
  readonly parameters: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
}

interface Route {
  readonly method: string;
  /** As Discord's API description writes it. */
  readonly path: string;
  readonly needsToken?: boolean;
  /** Returns the JSON body, or undefined for 204. */
  readonly answer: (discord: StandInState, call: RouteCall) => unknown;
}

const COMMANDS = '/applications/{application_id}/commands';
const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';
const WEBHOOK_MESSAGE = `${WEBHOOK}/messages/{message_id}`;
const CHANNEL_MESSAGES = '/channels/{channel_id}/messages';
const MEMBER = '/guilds/{guild_id}/members/{user_id}';

function findApplication({ application }: StandInState, { parameters }: RouteCall): Application {
  if (parameters.application_id !== APPLICATION) throw new ApiError('unknownApplication');
  return application;
}

function webhookToken({ parameters }: RouteCall): string {
  if (parameters.webhook_id !== APPLICATION) throw new ApiError('unknownWebhook');
  return parameters.webhook_token ?? '';
}

function messageId({ interactions }: StandInState, call: RouteCall): string {
  return interactions.findMessage(webhookToken(call), call.parameters.message_id ?? '').id;
}

const ROUTES: readonly Route[] = [
  {
    method: 'GET',
    path: '/gateway/bot',
    needsToken: true,
    answer: ({ gateway }) => ({
      url: gateway.url,
      shards: gateway.advisedShards,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
  },
  {
    method: 'GET',
    path: '/applications/@me',
    needsToken: true,
    answer: ({ application }) => application.toJSON(),
  },
  {
    method: 'GET',
    path: COMMANDS,
    needsToken: true,
    answer: (discord, call) =>
      findApplication(discord, call).listCommands(call.query.get('with_localizations') === 'true'),
  },
  {
    method: 'PUT',
    path: COMMANDS,
    needsToken: true,
    answer: (discord, call) => findApplication(discord, call).replaceCommands(call.body),
  },
  {
    method: 'POST',
    path: '/interactions/{interaction_id}/{interaction_token}/callback',
    answer({ interactions }, call) {
      const { interaction_id = '', interaction_token = '' } = call.parameters;
      const { interaction, message } = interactions.acknowledge(interaction_id, interaction_token, call);
      if (call.query.get('with_response') !== 'true') return undefined;
      return {
        interaction: { id: interaction.id, type: interaction.type, response_message_id: message?.id },
        resource: { type: interaction.callback?.type, message: message && messageJson(message) },
      };
    },
  },
  {
    method: 'POST',
    path: WEBHOOK,
    answer: ({ interactions }, call) => messageJson(interactions.followUp(webhookToken(call), call)),
  },
  {
    method: 'GET',
    path: WEBHOOK_MESSAGE,
    answer: (discord, call) => messageJson(discord.messages.get(messageId(discord, call))),
  },
  {
    method: 'PATCH',
    path: WEBHOOK_MESSAGE,
    answer: (discord, call) =>
      messageJson(
        discord.messages.edit(messageId(discord, call), { ...call, body: parse(messageBody, call.body) }),
      ),
  },
  {
    method: 'DELETE',
    path: WEBHOOK_MESSAGE,
    answer: (discord, call) => discord.messages.delete(messageId(discord, call)),
  },
  {
    method: 'POST',
    path: CHANNEL_MESSAGES,
    needsToken: true,
    answer: ({ channels }, call) => messageJson(channels.post(call.parameters.channel_id ?? '', call)),
  },
  {
    method: 'PATCH',
    path: `${CHANNEL_MESSAGES}/{message_id}`,
    needsToken: true,
    answer({ channels }, call) {
      const { channel_id = '', message_id = '' } = call.parameters;
      return messageJson(channels.edit(channel_id, message_id, call));
    },
  },
  {
    method: 'GET',
    path: CHANNEL_MESSAGES,
    needsToken: true,
    answer: ({ channels }, { parameters, query }) =>
      channels.history(parameters.channel_id ?? '', Number(query.get('limit') ?? 50)).map(messageJson),
  },
  {
    method: 'DELETE',
    path: `${CHANNEL_MESSAGES}/{message_id}`,
    needsToken: true,
    answer: ({ channels }, { parameters: { channel_id = '', message_id = '' } }) =>
      channels.delete(channel_id, message_id),
  },
  {
    method: 'GET',
    path: '/guilds/{guild_id}/roles',
    needsToken: true,
    answer: ({ roles }, { parameters }) => roles.list(parameters.guild_id ?? ''),
  },
  {
    method: 'GET',
    path: MEMBER,
    needsToken: true,
    answer: ({ roles }, { parameters: { guild_id = '', user_id = '' } }) => ({
      roles: roles.heldBy(guild_id, { id: user_id }),
    }),
  },
  ...['PUT', 'DELETE'].map(
    (method): Route => ({
      method,
      path: `${MEMBER}/roles/{role_id}`,
      needsToken: true,
      answer: ({ roles }, { parameters: { guild_id = '', user_id = '', role_id = '' } }) =>
        roles.change(guild_id, user_id, role_id, method === 'PUT'),
    }),
  ),
];

const PATTERNS = ROUTES.map((route) => ({
  route,
  pattern: new RegExp(`^/api/v10${route.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export function findRoute(method: string, path: string): (Route & Pick<RouteCall, 'parameters'>) | undefined {
  for (const { route, pattern } of PATTERNS) {
    const match = route.method === method && pattern.exec(path.replace('%40', '@'));
    if (match) return { ...route, parameters: match.groups ?? {} };
  }
  return undefined;
}
