// A stored message as Discord sends it back to a bot.
import { MessageType } from 'discord-api-types/v10';
import type { Attachment } from './files.ts';
import type { StoredMessage } from './messages.ts';
import { type AnyComponent, flatten, type MessageComponent } from './rules/components.ts';
import { ATTACHMENT_SCHEME, type Embed, referencedFiles } from './rules/message.ts';
import { APPLICATION, BOT, userJson } from './world.ts';

function mediaJson(media: { url: string }, attachments: readonly Attachment[]): object {
  const file = attachments.find(({ filename }) => media.url === ATTACHMENT_SCHEME + filename);
  if (!file) return media;
  const { id, url, proxy_url, width, height, content_type } = file;
  return { url, proxy_url, width, height, content_type, attachment_id: id };
}

/** Discord numbers the components that have no id, in order, and skips the ids that the bot chose. */
function componentsJson(components: readonly MessageComponent[], files: readonly Attachment[]): object[] {
  const chosenIds = new Set(flatten(components).map(({ id }) => id));
  let lastId = 0;
  const nextId = (): number => (chosenIds.has(++lastId) ? nextId() : lastId);
  const toJson = (component: AnyComponent): object => {
    const json: Record<string, unknown> = { ...component, id: component.id || nextId() };
    if ('components' in component) json.components = component.components.map(toJson);
    if ('accessory' in component) json.accessory = toJson(component.accessory);
    if ('media' in component) json.media = mediaJson(component.media, files);
    if ('file' in component) json.file = mediaJson(component.file, files);
    if ('items' in component)
      json.items = component.items.map((item) => ({ ...item, media: mediaJson(item.media, files) }));
    return json;
  };
  return components.map(toJson);
}

const embedJson = (embed: Embed, files: readonly Attachment[]): object => ({
  ...embed,
  image: embed.image && mediaJson(embed.image, files),
  thumbnail: embed.thumbnail && mediaJson(embed.thumbnail, files),
});

export function messageJson(message: StoredMessage): object {
  const { id, cause, createdAt, flags, content, embeds, components, attachments } = message;
  const referenced = referencedFiles(message);
  return {
    id,
    flags,
    content,
    embeds: embeds.map((embed) => embedJson(embed, attachments)),
    components: componentsJson(components, attachments),
    // A file that a component or an embed shows is described there, and left out here.
    attachments: attachments.filter(({ filename }) => !referenced.includes(filename)),
    type: cause.command ? MessageType.ChatInputCommand : cause.id ? MessageType.Reply : MessageType.Default,
    channel_id: cause.place.channel.id,
    author: userJson(BOT),
    application_id: APPLICATION,
    webhook_id: APPLICATION,
    timestamp: new Date(createdAt).toISOString(),
    edited_timestamp: null,
    tts: false,
    pinned: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    interaction_metadata: cause.id && {
      id: cause.id,
      type: cause.type,
      user: userJson(cause.place.person),
      authorizing_integration_owners: {},
    },
  };
}
