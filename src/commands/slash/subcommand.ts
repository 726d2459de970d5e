import type {
  APIApplicationCommandBasicOption,
  ApplicationCommandOptionChoiceData,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from 'discord.js';
import type { Message } from '../message.ts';
import type { Request } from '../request.ts';

export interface Subcommand {
  readonly name: string;
  readonly description: string;
  readonly options?: APIApplicationCommandBasicOption[];
  run(request: Request, options: ChatInputCommandInteraction['options']): Promise<Message>;
  suggest?(
    request: Request,
    options: AutocompleteInteraction['options'],
  ): Promise<ApplicationCommandOptionChoiceData[]>;
}
