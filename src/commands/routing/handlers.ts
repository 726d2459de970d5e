import type { AutocompleteInteraction, ChatInputCommandInteraction } from 'discord.js';
import type { Control } from '../ui/control-id.ts';
import type { OptionChoices, SlashOption } from '../ui/options.ts';
import type { Text } from '../ui/text.ts';
import type { Reply } from './message-updater.ts';
import type { Request } from './request.ts';
import type { Responder } from './responder.ts';

const NAME_START = 'sokoban:'.length;

export interface Subcommand {
  /** Also the key of its description in the language files. */
  readonly name: keyof Text['commands'];
  readonly options?: SlashOption[];
  run(request: Request, options: ChatInputCommandInteraction['options']): Promise<Reply>;
  suggest?(request: Request, options: AutocompleteInteraction['options']): Promise<OptionChoices>;
}

/** A button press, a menu choice or a submitted form, with what is needed to answer it. */
export interface ComponentEvent {
  readonly request: Request;
  readonly responder: Responder;
  /** The message that the control is on. */
  readonly messageId: string;
  readonly isPrivate: boolean;
  readonly isLayout: boolean;
  /** The ids of that message's attachments. */
  readonly files: readonly string[];
  /** When a press on that message last failed. */
  readonly failedAt: number;
  /** The option chosen in a menu. */
  readonly value: string;
  /** Reads a field of a form. */
  readonly field: (name: string) => string;
}

export type ControlHandler<Values> = (event: ComponentEvent, values: Values) => Promise<unknown>;

export interface ControlRoute {
  readonly control: Control<unknown>;
  readonly handle: ControlHandler<unknown>;
}

/** Pairs controls with their handlers. Leaving one out does not compile. */
export function handleControls<Table>(
  controls: { [Name in keyof Table]: Control<Table[Name]> },
  handlers: NoInfer<{ [Name in keyof Table]: ControlHandler<Table[Name]> }>,
): ControlRoute[] {
  const names = Object.keys(controls) as (keyof Table)[];
  return names.map((name) => ({ control: controls[name], handle: handlers[name] }) as ControlRoute);
}

/** Returns a function that finds an id's handler and field values, or nothing for an unknown id. */
export function createControlLookup(routes: readonly ControlRoute[]) {
  const byName = new Map<string, ControlRoute>();
  for (const route of routes) {
    const { name } = route.control;
    if (byName.has(name)) throw new Error(`Two controls are named ${name}.`);
    byName.set(name, route);
  }
  return (id: string): { route: ControlRoute; values: unknown } | undefined => {
    const nameEnd = id.indexOf(':', NAME_START);
    const route = byName.get(id.slice(NAME_START, nameEnd < 0 ? undefined : nameEnd));
    const values = route?.control.parse(id);
    return route && values ? { route, values } : undefined;
  };
}

/** Answers a control with a new message. */
export const sendReply = (event: ComponentEvent, reply: Reply): Promise<void> =>
  event.request.updater.send(event.responder, reply);

/** Answers a control by replacing the message that it is on. For a board, use `redrawBoard`. */
export function replaceMessage(
  event: ComponentEvent,
  load: (request: Request) => Promise<Reply>,
): Promise<void> {
  // Only boards have revisions. These two states never match, so an overlapping press is acknowledged at once.
  return event.request.updater.update(event.messageId, 'old-page', event.responder, async () => {
    const reply = await load(event.request);
    return { state: 'new-page', build: () => reply };
  });
}
