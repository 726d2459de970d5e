import type {
  APIApplicationCommandBasicOption,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from 'discord.js';
import type { Message } from '../message.ts';
import type { Request } from '../request.ts';
import type { Text } from '../text.ts';

export interface Subcommand {
  /** It is also the key of its description. */
  readonly name: keyof Text['commands'];
  readonly options?: APIApplicationCommandBasicOption[];
  run(request: Request, options: ChatInputCommandInteraction['options']): Promise<Message>;
  suggest?(
    request: Request,
    options: AutocompleteInteraction['options'],
  ): Promise<ApplicationCommandOptionChoiceData[]>;
}
