import type {
  APIApplicationCommandBasicOption,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from 'discord.js';
import type { Request } from '../routing/request.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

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
