import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { ApiError, check } from '../errors.ts';
import {
  checkIds,
  flatten,
  isUnique,
  list,
  listMedia,
  type MessageComponent,
  messageComponent,
  snowflake,
  text,
} from './components.ts';

export const ATTACHMENT_SCHEME = 'attachment://';

const url = text(2048).optional();
const picture = z.strictObject({ url: text(2048) }).optional();

const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: text(256).optional(),
  description: text(4096).optional(),
  url,
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  author: z.strictObject({ name: text(256), url, icon_url: url }).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: url }).optional(),
  image: picture,
  thumbnail: picture,
  fields: list(
    z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }),
    25,
  ).optional(),
});

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (allowed) =>
      (['users', 'roles'] as const).every(
        (kind) => !(allowed.parse?.includes(kind) && allowed[kind]?.length),
      ),
    'a kind of mention cannot be both parsed and listed',
  );

const attachment = z.object({
  id: z.union([snowflake, z.int().min(0)]).transform(String),
  filename: text(1024).optional(),
  description: text(1024, 0).nullish(),
});

const SETTABLE_FLAGS =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

/** Discord ignores unknown fields. They are refused here, because each is a typo. */
export const messageBody = z.strictObject({
  content: text(2000, 0).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: list(attachment, 10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that cannot be set')
    .nullish(),
  tts: z.boolean().optional(),
  enforce_nonce: z.boolean().optional(),
});

export type Embed = z.infer<typeof embed>;
export type MessageBody = z.infer<typeof messageBody>;

export interface MessageParts {
  readonly flags: number;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly MessageComponent[];
  readonly attachments: readonly { readonly filename: string; readonly description?: string }[];
}

const totalLength = (texts: readonly (string | undefined)[]): number => texts.join('').length;

function displayedTexts(components: readonly MessageComponent[]): string[] {
  return flatten(components).flatMap((component) => (component.type === 10 ? [component.content] : []));
}

/** The texts that a client parses as markdown, to which the drawing limit applies. */
export function markdownTexts({ content, embeds, components }: MessageParts): string[] {
  const embedded = embeds.flatMap(({ description = '', fields = [] }) => [
    description,
    ...fields.map(({ value }) => value),
  ]);
  return [content, ...embedded, ...displayedTexts(components)].filter(Boolean);
}

/** The names of the attachments that embeds and components show. */
export function referencedFiles({
  embeds,
  components,
}: Pick<MessageParts, 'embeds' | 'components'>): string[] {
  const urls = [
    ...embeds.flatMap((each) => [
      each.image?.url,
      each.thumbnail?.url,
      each.author?.icon_url,
      each.footer?.icon_url,
    ]),
    ...listMedia(components).map(({ media }) => media.url),
  ];
  return urls.flatMap((each) =>
    each?.startsWith(ATTACHMENT_SCHEME) ? [each.slice(ATTACHMENT_SCHEME.length)] : [],
  );
}

/** Discord accepts a file that nobody can see, and alt text that nobody can hear, but each is a bug. */
function checkFilesAreShown({ components, attachments }: MessageParts): void {
  const items = listMedia(components);
  check(isUnique(attachments.map(({ filename }) => filename)), 'two files have the same name');
  for (const { filename, description } of attachments) {
    const item = items.find(({ media }) => media.url === ATTACHMENT_SCHEME + filename);
    check(item, `no component shows ${filename}`);
    const losesAltText = description && !item.isDownload && !item.description;
    check(!losesAltText, `the alt text of ${filename} must be on the component that shows it`);
  }
}

function checkLayout({ flags, content, embeds, components }: MessageParts): void {
  if (flags & MessageFlags.IsComponentsV2) {
    check(content === '' && embeds.length === 0, 'a Components V2 message has no content or embeds');
    check(flatten(components).length <= 40, 'more than 40 components');
    check(totalLength(displayedTexts(components)) <= 4000, 'more than 4000 characters of text displays');
  } else {
    const hasOnlyRows = components.every(({ type }) => type === 1);
    check(hasOnlyRows, 'these components need the Components V2 flag');
    check(components.length <= 5, 'more than 5 rows');
  }
  checkIds(components);
}

/** The rules that span a whole message, as it stands after a request. */
export function checkMessage(parts: MessageParts): void {
  const { content, embeds, components, attachments } = parts;
  if (content.trim() === '' && embeds.length + components.length + attachments.length === 0) {
    throw new ApiError('emptyMessage');
  }
  checkLayout(parts);
  check(attachments.length <= 10, 'more than 10 attachments');

  const embedTexts = embeds.flatMap(({ title, description, author, footer, fields = [] }) => [
    title,
    description,
    author?.name,
    footer?.text,
    ...fields.flatMap(({ name, value }) => [name, value]),
  ]);
  check(totalLength(embedTexts) <= 6000, 'the embeds total more than 6000 characters');

  for (const name of referencedFiles(parts)) {
    const exists = attachments.some(({ filename }) => filename === name);
    check(exists, `attachment://${name} names no file`);
  }
  if (parts.flags & MessageFlags.IsComponentsV2) checkFilesAreShown(parts);
}
