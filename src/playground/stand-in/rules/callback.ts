import { InteractionType, MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { check, parse } from '../errors.ts';
import { choice } from './commands.ts';
import { checkIds, modalComponent, text } from './components.ts';
import { messageBody } from './message.ts';

const modal = z.strictObject({
  custom_id: text(100),
  title: text(45),
  components: z.array(modalComponent).min(1).max(5),
});

const callback = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal([4, 7]), data: messageBody }),
  z.strictObject({
    type: z.literal(5),
    data: z.strictObject({ flags: z.literal([0, MessageFlags.Ephemeral]).optional() }).optional(),
  }),
  z.strictObject({ type: z.literal(6) }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices: z.array(choice).max(25) }) }),
  z.strictObject({ type: z.literal(9), data: modal }),
]);

export type Modal = z.infer<typeof modal>;
export type Callback = z.infer<typeof callback>;

function allowedTypes(type: InteractionType, hasMessage: boolean): number[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [8];
  return [4, 5, ...(hasMessage ? [6, 7] : []), ...(type === InteractionType.ModalSubmit ? [] : [9])];
}

export function parseCallback(body: unknown, type: InteractionType, hasMessage: boolean): Callback {
  const parsed = parse(callback, body);
  check(
    allowedTypes(type, hasMessage).includes(parsed.type),
    `callback type ${parsed.type} cannot answer this interaction`,
  );
  if (parsed.type === 9) checkIds(parsed.data.components);
  return parsed;
}
