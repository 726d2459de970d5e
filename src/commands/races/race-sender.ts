// Sends a race's messages with the tokens that it has stored, which needs no access to the channel.

import { type Client, InteractionWebhook, type REST } from 'discord.js';
import type { RaceSender } from '../../game/races/race-updater.ts';
import { boardMessage } from '../play/board-message.ts';
import { makeLive } from '../play/live-message.ts';
import { editInChannel, isAccepted, TokenEditor } from '../routing/message-editor.ts';
import { toSendOptions } from '../routing/message-options.ts';
import { type MessageUpdater, TOKEN_MS } from '../routing/message-updater.ts';
import type { CommandIds } from '../ui/command-links.ts';
import { raceMessage } from './race-message.ts';
import type { TokenCipher } from './tokens.ts';

interface SenderOptions {
  readonly now: () => number;
  readonly client: Client;
  readonly rest: REST;
  readonly application: string;
  readonly cipher: TokenCipher;
  readonly updater: MessageUpdater;
  readonly commandIds: CommandIds;
}

export function createRaceSender(options: SenderOptions): RaceSender {
  const { now, client, rest, application, cipher, updater, commandIds } = options;
  const openWebhook = (encrypted: string): InteractionWebhook | undefined => {
    const token = cipher.decrypt(encrypted);
    return token ? new InteractionWebhook(client as Client<true>, application, token) : undefined;
  };

  return {
    describe: (progress) => JSON.stringify(raceMessage(progress)),

    async sendBoard(context, { race, names }, board, token) {
      const webhook = openWebhook(token);
      if (!webhook) return;
      const request = { ...context, updater, editInChannel: undefined, canDraw: race.setup.canDraw };
      const sending = webhook.send(toSendOptions(boardMessage(board, names, request), commandIds));
      if (!(await isAccepted(sending))) return;
      const { id } = await sending;
      updater.keepEditor(id, new TokenEditor(webhook, id, commandIds));
      await makeLive(request, board, id);
    },

    // After a long downtime the token has expired, and only the channel is left.
    async edit(progress, { id, token, target, at }, replay) {
      const { seesChannel, channel } = progress.race.setup;
      const layout = raceMessage(progress, replay);
      const webhook = now() - at < TOKEN_MS && openWebhook(token);
      if (webhook && (await isAccepted(new TokenEditor(webhook, target, commandIds).edit(layout))))
        return true;
      return seesChannel && isAccepted(editInChannel(rest, channel, id, layout));
    },
  };
}
