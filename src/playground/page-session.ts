import { MessageFlags } from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import {
  type ActionOutcome,
  type PageEvent,
  type ParsedAction,
  pageRequest,
  type ShownMessage,
} from './protocol.ts';
import { describeSetup, findPlace } from './setup.ts';
import { ClientError } from './stand-in/errors.ts';
import type { Interaction } from './stand-in/interactions.ts';
import { DRAWING_LIMIT, flattenMarkdown, parseMarkdown } from './stand-in/markdown.ts';
import type { StoredMessage } from './stand-in/messages.ts';
import { markdownTexts, referencedFiles } from './stand-in/rules/message.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { Visitor } from './stand-in/visitor.ts';

const MESSAGES_SHOWN = 50;

/** What depends only on the message itself, and so is worked out once for each version of it. */
type MessageContent = Omit<ShownMessage, 'isOwn' | 'isOriginalDeleted'>;
const shownMessages = new WeakMap<StoredMessage, MessageContent>();

function show(message: StoredMessage): MessageContent {
  const known = shownMessages.get(message);
  if (known) return known;
  const { id, edits, createdAt, cause, flags, content, embeds, components, attachments } = message;
  const markdown = markdownTexts(message).map((text) => [text, parseMarkdown(text)] as const);
  const shown: MessageContent = {
    id,
    edits,
    createdAt,
    content,
    embeds,
    components,
    markdown,
    referencedFiles: referencedFiles(message),
    caller: cause.id && cause.place.person.name,
    command: cause.command,
    isPrivate: (flags & MessageFlags.Ephemeral) !== 0,
    isLoading: (flags & MessageFlags.Loading) !== 0,
    exceedsDrawingLimit: markdown.some(([, nodes]) => flattenMarkdown(nodes).length > DRAWING_LIMIT),
    // The page loads files from its own origin.
    attachments: attachments.map((attachment) => ({ ...attachment, url: new URL(attachment.url).pathname })),
  };
  shownMessages.set(message, shown);
  return shown;
}

/** One open page. It acts as the chosen player, and gets what that player can see. */
export class PageSession {
  private visitor: Visitor | undefined;
  private modalOpener: Interaction | undefined;

  constructor(
    private readonly discord: StandIn,
    private readonly socket: WebSocket,
  ) {
    const onChange = (message: StoredMessage): void => {
      if (message.cause.place.channel.id === this.visitor?.place.channel.id) this.sendMessages();
    };
    discord.messages.on('change', onChange);
    socket.on('close', () => discord.messages.off('change', onChange));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => this.receive(String(data)).catch(() => socket.close(1007)));
    this.send({ kind: 'setup', setup: describeSetup(discord.commands) });
  }

  private send(event: PageEvent): void {
    this.socket.send(JSON.stringify(event));
  }

  private sendMessages(): void {
    const { visitor, discord } = this;
    const messages = (visitor?.messages() ?? []).slice(-MESSAGES_SHOWN).map((message): ShownMessage => {
      const { place, original } = message.cause;
      return {
        ...show(message),
        isOwn: place.person.id === visitor?.place.person.id,
        isOriginalDeleted: original !== undefined && !discord.messages.find(original),
      };
    });
    this.send({ kind: 'messages', messages });
  }

  private async receive(json: string): Promise<void> {
    const { number, action } = pageRequest.parse(JSON.parse(json));
    const outcome = await this.runAction(action).catch((error: Error) => ({ error: error.message }));
    this.send({ kind: 'outcome', number, outcome });
  }

  private async runAction(action: ParsedAction): Promise<ActionOutcome> {
    const interaction = this.perform(action);
    if (!interaction) return {};
    const callback = await interaction.acknowledged;
    if (!callback) return { error: 'The application did not respond.' };
    if (callback.type === 8) return { choices: callback.data.choices };
    if (callback.type !== 9) return {};
    this.modalOpener = interaction;
    return { modal: callback.data };
  }

  private perform(action: ParsedAction): Interaction | undefined {
    if (action.kind === 'visit') {
      this.visitor = new Visitor(this.discord, findPlace(action.player, action.channel, action.locale));
      this.modalOpener = undefined;
      this.sendMessages();
      return undefined;
    }
    if (!this.visitor) throw new ClientError('Choose a player and a channel first.');
    switch (action.kind) {
      case 'command':
        return this.visitor.command(action.path, action.values);
      case 'suggest':
        return this.visitor.suggest(action.path, action.values, action.focused);
      case 'press':
        return this.visitor.press(action.message, action.customId, action.values);
      case 'submit':
        if (!this.modalOpener) throw new ClientError('No modal is open.');
        return this.visitor.submit(this.modalOpener, action.answers);
      case 'dismiss':
        this.visitor.dismiss(action.message);
        return undefined;
    }
  }
}
