// Lengths are in UTF-16 units, the cautious reading of Discord's "characters".
import emojiRegex from 'emoji-regex';
import { z } from 'zod';
import { check } from '../errors.ts';

export const text = (max: number, min = 1): z.ZodString =>
  z
    .string()
    .refine(
      (value) => value.length >= min && value.length <= max,
      `must be ${min} to ${max} characters long`,
    );
export const list = <T extends z.ZodType>(item: T, max: number, min = 0): z.ZodArray<T> =>
  z.array(item).min(min).max(max);
export const snowflake = z.string().regex(/^\d{1,20}$/);
export const isUnique = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const ONE_EMOJI = new RegExp(`^(?:${emojiRegex().source})$`);
const id = z.int().min(0).optional();
const flag = z.boolean().optional();
const customId = text(100);

const component = <const Type extends number, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), id, ...shape });

const emoji = z
  .strictObject({ id: snowflake.nullish(), name: text(32).nullish(), animated: flag })
  .refine((value) => value.id || ONE_EMOJI.test(value.name ?? ''), 'is not an emoji')
  .optional();

const button = component(2, {
  style: z.int().min(1).max(5),
  custom_id: customId.optional(),
  url: text(512).optional(),
  label: text(80).optional(),
  emoji,
  disabled: flag,
})
  .refine((value) => value.label || value.emoji, 'a button needs a label or an emoji')
  .refine(
    (value) => (value.style === 5 ? value.url && !value.custom_id : value.custom_id && !value.url),
    'a link button needs a url and no custom_id; any other, a custom_id and no url',
  );

const valueCounts = (max: number) => ({
  min_values: z.int().min(0).max(max).optional(),
  max_values: z.int().min(1).max(max).optional(),
});
const selectFields = {
  id,
  custom_id: customId,
  placeholder: text(150, 0).optional(),
  disabled: flag,
  required: flag,
  ...valueCounts(25),
};

const selectOption = z.strictObject({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji,
  default: flag,
});

const stringSelect = component(3, { ...selectFields, options: list(selectOption, 25, 1) })
  .refine(({ options }) => isUnique(options.map((option) => option.value)), 'option values must differ')
  .refine(
    ({ options, max_values = 1 }) => max_values <= options.length,
    'max_values is above the number of options',
  )
  .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values is above max_values');

/** A menu of users, roles, both, or channels. */
const entitySelect = z.strictObject({
  type: z.literal([5, 6, 7, 8]),
  ...selectFields,
  channel_types: z.array(z.int()).optional(),
  default_values: list(z.strictObject({ id: snowflake, type: z.string() }), 25).optional(),
});

const actionRow = component(1, {
  components: list(z.discriminatedUnion('type', [button, stringSelect, entitySelect]), 5, 1),
}).refine(
  ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
  'a menu needs a row of its own',
);

const media = z.strictObject({ url: text(2048).regex(/^(https?|attachment):\/\//, 'is not a URL') });
const upload = z.strictObject({ url: text(2048).startsWith('attachment://') });
const picture = { media, description: text(1024).nullish(), spoiler: flag };
const textDisplay = component(10, { content: text(4000) });
const layouts = [
  actionRow,
  textDisplay,
  component(9, {
    components: list(textDisplay, 3, 1),
    accessory: z.discriminatedUnion('type', [button, component(11, picture)]),
  }),
  component(12, { items: list(z.strictObject(picture), 10, 1) }),
  component(13, { file: upload, spoiler: flag }),
  component(14, { divider: flag, spacing: z.literal([1, 2]).optional() }),
] as const;

export const messageComponent = z.discriminatedUnion('type', [
  ...layouts,
  component(17, {
    accent_color: z.int().min(0).max(0xffffff).nullish(),
    spoiler: flag,
    components: z.array(z.discriminatedUnion('type', layouts)).min(1),
  }),
]);

const textInput = component(4, {
  custom_id: customId,
  style: z.literal([1, 2]),
  label: text(45).optional(),
  value: text(4000, 0).optional(),
  placeholder: text(100, 0).optional(),
  required: flag,
  min_length: z.int().min(0).max(4000).optional(),
  max_length: z.int().min(1).max(4000).optional(),
});
const fileUpload = component(19, { custom_id: customId, required: flag, ...valueCounts(10) });

export const modalComponent = z.discriminatedUnion('type', [
  textDisplay,
  component(1, {
    components: z.tuple([textInput.refine(({ label }) => label, 'a text input in a row needs a label')]),
  }),
  component(18, {
    label: text(45),
    description: text(100).optional(),
    component: z.discriminatedUnion('type', [
      textInput.refine(({ label }) => !label, 'a text input in a label has no label of its own'),
      stringSelect,
      entitySelect,
      fileUpload,
    ]),
  }),
]);

export type MessageComponent = z.infer<typeof messageComponent>;
type ModalComponent = z.infer<typeof modalComponent>;
export type InteractiveComponent = z.infer<typeof actionRow>['components'][number];
export type ModalField = Extract<ModalComponent, { type: 18 }>['component'];
export type AnyComponent =
  | MessageComponent
  | ModalComponent
  | InteractiveComponent
  | ModalField
  | Extract<MessageComponent, { type: 9 }>['accessory'];

/** The components and all that they hold, in order. */
export function flatten(components: readonly AnyComponent[]): AnyComponent[] {
  return components.flatMap((component) => [
    component,
    ...flatten([
      ...('components' in component ? component.components : []),
      ...('component' in component ? [component.component] : []),
      ...('accessory' in component ? [component.accessory] : []),
    ]),
  ]);
}

export function checkIds(components: readonly AnyComponent[]): void {
  const all = flatten(components);
  const customIds = all.map((each) => 'custom_id' in each && each.custom_id);
  check(isUnique(customIds.filter(Boolean)), 'custom_id values must differ');
  check(isUnique(all.map((each) => each.id).filter(Boolean)), 'id values must differ');
}

/** What a gallery, a thumbnail or a file component shows. */
export interface MediaItem {
  readonly media: { readonly url: string };
  readonly description?: string | null;
  readonly isDownload?: boolean;
  readonly spoiler?: boolean | null;
}

export function listMedia(components: readonly AnyComponent[]): MediaItem[] {
  return flatten(components).flatMap((each): MediaItem[] => {
    if (each.type === 12) return each.items;
    if (each.type === 13) return [{ media: each.file, isDownload: true }];
    return each.type === 11 ? [each] : [];
  });
}
