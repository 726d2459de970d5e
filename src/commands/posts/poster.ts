// The daily post and an event's two posts answer no interaction, so they alone need access to a channel.

import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  type RESTGetAPIChannelMessagesResult,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { PostAttempt, Poster } from '../../game/posts/post-once.ts';
import type { PostedMessage, PostProblem } from '../../model/posts.ts';
import { canvasError } from '../../render/canvas.ts';
import { isAccepted } from '../routing/message-editor.ts';
import { toRestRequest } from '../routing/message-options.ts';
import { isMessageGone } from '../routing/responder.ts';
import type { AnyMessage } from '../ui/message.ts';

const MESSAGES_SEARCHED = 100;

const PROBLEMS = new Map<unknown, PostProblem>([
  [RESTJSONErrorCodes.UnknownChannel, 'no-channel'],
  [RESTJSONErrorCodes.MissingAccess, 'no-permission'],
  [RESTJSONErrorCodes.MissingPermissions, 'no-permission'],
]);

export interface BuiltPost {
  readonly message: AnyMessage;
  /** The id of a button that no other post of the channel has. */
  readonly marker: string;
  readonly pingedRole?: string;
}

/** Without Read Message History, Discord gives an empty list. */
async function findPosted(rest: REST, channel: string, marker: string): Promise<PostedMessage | undefined> {
  const query = new URLSearchParams({ limit: String(MESSAGES_SEARCHED) });
  const messages = (await rest.get(Routes.channelMessages(channel), {
    query,
  })) as RESTGetAPIChannelMessagesResult;
  // The answer to an interaction, such as a shared result, may have the same button.
  const found = messages.find(
    (message) => !message.interaction_metadata && JSON.stringify(message.components ?? []).includes(marker),
  );
  return found && { id: found.id, hasFiles: found.attachments.length > 0 };
}

async function send(rest: REST, post: BuiltPost, { channel, nonce }: PostAttempt): Promise<PostedMessage> {
  const { body, files } = toRestRequest(post.message);
  const mentions = post.pingedRole && { allowed_mentions: { roles: [post.pingedRole], parse: [] } };
  const { id } = (await rest.post(Routes.channelMessages(channel), {
    body: { ...body, ...mentions, nonce, enforce_nonce: true },
    files,
  })) as APIMessage;
  return { id, hasFiles: files.length > 0 };
}

export function createPoster<Content>(
  rest: REST,
  build: (content: Content, canDraw: boolean) => BuiltPost,
): Poster<Content> {
  return {
    async send(content, attempt) {
      const post = build(content, !canvasError);
      try {
        const found = attempt.mayExist && (await findPosted(rest, attempt.channel, post.marker));
        if (found) return found;
        return await send(rest, post, attempt).catch((error: unknown): Promise<PostedMessage> => {
          const isForbidden =
            error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingPermissions;
          const mayBeTheFiles = isForbidden && post.message.files?.length;
          return mayBeTheFiles ? send(rest, build(content, false), attempt) : Promise.reject(error);
        });
      } catch (error) {
        if (error instanceof DiscordAPIError) return { problem: PROBLEMS.get(error.code) ?? 'refused' };
        throw error;
      }
    },

    edit(content, channel, { id, hasFiles }) {
      // With no list of attachments, the message keeps those that it has.
      const { attachments: _, ...body } = toRestRequest(build(content, hasFiles).message).body;
      return isAccepted(rest.patch(Routes.channelMessage(channel, id), { body }));
    },

    delete: (channel, { id }) =>
      isAccepted(
        rest
          .delete(Routes.channelMessage(channel, id))
          .catch((error: unknown) => isMessageGone(error) || Promise.reject(error)),
      ),
  };
}
