// The daily post is the only message that answers no interaction, so it alone needs access to a channel.

import {
  DiscordAPIError,
  type REST,
  type RESTGetAPIChannelMessagesResult,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { DailyPost, Poster } from '../../game/daily/posts.ts';
import { shortHash } from '../../game/ids.ts';
import type { PostProblem } from '../../model/daily.ts';
import { canvasError } from '../../render/canvas.ts';
import { getText } from '../ui/text.ts';
import { playDailyButton } from './controls.ts';
import { postMessage } from './messages.ts';

const MESSAGES_SEARCHED = 100;

const PROBLEMS = new Map<unknown, PostProblem>([
  [RESTJSONErrorCodes.UnknownChannel, 'no-channel'],
  [RESTJSONErrorCodes.MissingAccess, 'no-permission'],
  [RESTJSONErrorCodes.MissingPermissions, 'no-permission'],
]);

/** Without Read Message History, Discord gives an empty list. */
async function isPosted(rest: REST, { channel, day }: DailyPost): Promise<boolean> {
  const query = new URLSearchParams({ limit: String(MESSAGES_SEARCHED) });
  const messages = (await rest.get(Routes.channelMessages(channel.id), {
    query,
  })) as RESTGetAPIChannelMessagesResult;
  const play = playDailyButton(day, getText(channel.locale)).custom_id;
  // A shared result has the same button, but is the answer to an interaction.
  return messages.some(
    (message) => !message.interaction_metadata && JSON.stringify(message.components ?? []).includes(play),
  );
}

async function send(rest: REST, post: DailyPost, canAttach: boolean): Promise<void> {
  const { content, rows, files = [] } = postMessage(post, canAttach && !canvasError);
  await rest.post(Routes.channelMessages(post.channel.id), {
    body: {
      content,
      components: rows,
      attachments: files.map(({ description }, id) => ({ id: String(id), description })),
      allowed_mentions: { parse: [] },
      // For a few minutes, Discord answers a repeat with the existing message.
      nonce: shortHash(`${post.channel.id} ${post.day}`),
      enforce_nonce: true,
    },
    files: files.map(({ name, attachment }) => ({ name, data: attachment })),
  });
}

export function createPoster(rest: REST): Poster {
  return async (post) => {
    try {
      if (post.mayExist && (await isPosted(rest, post))) return undefined;
      await send(rest, post, true).catch((error: unknown) => {
        const mayBeTheFile =
          error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingPermissions;
        return mayBeTheFile ? send(rest, post, false) : Promise.reject(error);
      });
      return undefined;
    } catch (error) {
      if (error instanceof DiscordAPIError) return PROBLEMS.get(error.code) ?? 'refused';
      throw error;
    }
  };
}
