import { EventEmitter } from 'node:events';
import { MessageFlags } from 'discord-api-types/v10';
import { ApiError, check } from './errors.ts';
import type { Attachment, Files } from './files.ts';
import { flattenMarkdown, parseMarkdown } from './markdown.ts';
import type { Payload } from './payload.ts';
import { checkCommandLinks } from './rules/command-links.ts';
import type { RegisteredCommand } from './rules/commands.ts';
import { flatten, type InteractiveComponent } from './rules/components.ts';
import { checkEdit } from './rules/edit.ts';
import { checkMessage, type MessageBody, type MessageParts, markdownTexts } from './rules/message.ts';
import { type Place, snowflake } from './world.ts';

/** The interaction that a message answers. A post with no interaction has only a place. */
export interface Cause {
  readonly id?: string;
  readonly type?: number;
  readonly place: Place;
  readonly command: string | undefined;
  /** The interaction's first message, or the one that it updated. A followup is shown as a reply to it. */
  readonly original?: string;
}

export interface StoredMessage extends MessageParts {
  readonly id: string;
  readonly cause: Cause;
  readonly attachments: readonly Attachment[];
  /** All the text that it shows, from the top, whether as content or in components. */
  readonly text: string;
  /** The user and role ids that were notified, and `everyone`. */
  readonly pinged: readonly string[];
  readonly createdAt: number;
  readonly edits: number;
}

type MessageDraft = Payload<MessageBody>;

function findPings(content: string, allowed: MessageBody['allowed_mentions']): string[] {
  if (!content.includes('@')) return [];
  const { parse = [], users = [], roles = [] } = allowed ?? { parse: ['users'] };
  return flattenMarkdown(parseMarkdown(content)).flatMap(({ type, id = '' }) => {
    if (type === 'user') return parse.includes('users') || users.includes(id) ? [id] : [];
    if (type === 'role') return parse.includes('roles') || roles.includes(id) ? [id] : [];
    return (type === 'everyone' || type === 'here') && parse.includes('everyone') ? ['everyone'] : [];
  });
}

export function isVisible({ flags, cause }: StoredMessage, { person, channel }: Place): boolean {
  return (
    cause.place.channel.id === channel.id &&
    (!(flags & MessageFlags.Ephemeral) || cause.place.person.id === person.id)
  );
}

/** The messages of every channel. Each version of a message is a new object. */
export class Messages extends EventEmitter<{ change: [StoredMessage] }> {
  /** The old controls kept per message: a client that has not seen an edit can still press them. */
  controlsKept = 2000;
  private readonly byId = new Map<string, StoredMessage>();
  private readonly controls = new Map<string, Map<string, InteractiveComponent>>();

  constructor(
    private readonly files: Files,
    private readonly listCommands: () => readonly RegisteredCommand[],
  ) {
    super();
    this.setMaxListeners(0);
  }

  get(id: string | undefined): StoredMessage {
    const message = this.byId.get(id ?? '');
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  find(id: string): StoredMessage | undefined {
    return this.byId.get(id);
  }

  seenFrom(place: Place): StoredMessage[] {
    return [...this.byId.values()].filter((message) => isVisible(message, place));
  }

  /** A control that the message has, or had a moment ago. */
  control(message: string, customId: string): InteractiveComponent | undefined {
    return this.controls.get(message)?.get(customId);
  }

  /** With no draft, the placeholder that says the bot is thinking. */
  create(cause: Cause, flags: number, draft?: MessageDraft): StoredMessage {
    const blank: StoredMessage = {
      id: snowflake(),
      cause,
      flags: flags | MessageFlags.Loading,
      createdAt: Date.now(),
      edits: 0,
      content: '',
      text: '',
      embeds: [],
      components: [],
      attachments: [],
      pinged: [],
    };
    return this.store(draft ? this.applyDraft(blank, draft) : blank);
  }

  edit(id: string | undefined, draft: MessageDraft): StoredMessage {
    const old = this.get(id);
    return this.store({ ...this.applyDraft(old, draft), edits: old.edits + 1 });
  }

  delete(id: string | undefined): void {
    const message = this.get(id);
    this.byId.delete(message.id);
    this.controls.delete(message.id);
    this.files.remove(message.attachments);
    this.emit('change', message);
  }

  private applyDraft(old: StoredMessage, { body, uploads }: MessageDraft): StoredMessage {
    if (uploads.size > 0 && old.cause.place.channel.forbidsFiles) throw new ApiError('missingPermissions');
    const listed = new Map(body.attachments?.map((entry) => [entry.id, entry]));
    for (const id of listed.keys()) {
      const exists = uploads.has(id) || old.attachments.some((each) => each.id === id);
      check(exists, `attachment ${id} does not exist`);
    }
    // Files are added to those there, unless the request lists the ones to keep.
    const kept = old.attachments.filter(({ id }) => body.attachments === undefined || listed.has(id));
    const added = [...uploads].map(([id, upload]) =>
      this.files.add(
        { ...upload, name: listed.get(id)?.filename ?? upload.name },
        listed.get(id)?.description ?? undefined,
      ),
    );

    const content = body.content === undefined ? old.content : (body.content ?? '');
    const parts = {
      ...old,
      // Whether a message is private is fixed at creation, and Components V2 cannot be turned off.
      flags: (old.flags & ~MessageFlags.Loading) | ((body.flags ?? 0) & ~MessageFlags.Ephemeral),
      content,
      embeds: body.embeds === undefined ? old.embeds : (body.embeds ?? []),
      components: body.components === undefined ? old.components : (body.components ?? []),
      attachments: [...kept, ...added],
    };
    const text = markdownTexts(parts).join('\n');
    const message: StoredMessage = { ...parts, text, pinged: findPings(text, body.allowed_mentions) };
    try {
      checkEdit(old, body, { kept, added });
      checkMessage(message);
      checkCommandLinks(text, this.listCommands());
    } catch (error) {
      this.files.remove(added);
      throw error;
    }
    this.files.remove(old.attachments.filter((attachment) => !kept.includes(attachment)));
    return message;
  }

  private store(message: StoredMessage): StoredMessage {
    const controls = this.controls.get(message.id) ?? new Map<string, InteractiveComponent>();
    for (const component of flatten(message.components)) {
      if ('custom_id' in component && component.custom_id)
        controls.set(component.custom_id, component as InteractiveComponent);
    }
    for (const oldest of controls.keys()) {
      if (controls.size <= this.controlsKept) break;
      controls.delete(oldest);
    }
    this.controls.set(message.id, controls);
    this.byId.set(message.id, message);
    this.emit('change', message);
    return message;
  }
}
