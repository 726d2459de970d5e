import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import { AlreadyHandled, Refused } from '../game/refusal.ts';
import { useControl } from './components.ts';
import { parseControlId } from './control-ids.ts';
import { failureMessage } from './failure-message.ts';
import { Painter } from './painter.ts';
import { type Entered, type Means, type Request, requestOf } from './request.ts';
import { type ControlInteraction, DEFER_AFTER_MS, isBeyondAnswer, Responder } from './responder.ts';
import { findSubcommand } from './slash/commands.ts';

const REMEMBERED_DELIVERIES = 10_000;

export interface RouterOptions extends Means {
  readonly reportFault: (error: unknown) => void;
}

function isControl(interaction: Interaction): interaction is ControlInteraction {
  return (
    interaction.isButton() ||
    interaction.isStringSelectMenu() ||
    (interaction.isModalSubmit() && interaction.isFromMessage())
  );
}

function enteredIn(interaction: ControlInteraction): Entered {
  return {
    value: (interaction.isStringSelectMenu() && interaction.values[0]) || '',
    field: (name) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(name) : ''),
  };
}

/** Sends each interaction to its handler, and answers every failure in one place. */
export class Router {
  private readonly painter: Painter;
  private readonly delivered = new Set<string>();

  constructor(private readonly options: RouterOptions) {
    this.painter = new Painter(options.reportFault);
  }

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    if (this.isRedelivery(interaction.id)) return;
    try {
      const request = requestOf(this.options, interaction);
      if (interaction.isAutocomplete()) await this.suggest(request, interaction);
      else if (interaction.isChatInputCommand() || isControl(interaction))
        await this.answer(request, interaction);
    } catch (error) {
      this.options.reportFault(error);
    }
  }

  /** Redis catches a repeat of anything that wrote. This also catches what did not, such as a blocked move. */
  private isRedelivery(id: string): boolean {
    if (this.delivered.has(id)) return true;
    this.delivered.add(id);
    if (this.delivered.size > REMEMBERED_DELIVERIES)
      this.delivered.delete(this.delivered.values().next().value ?? '');
    return false;
  }

  /** Suggestions cannot be deferred, so late ones give way to none. */
  private async suggest(request: Request, interaction: AutocompleteInteraction): Promise<void> {
    const subcommand = findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
    const choices = subcommand?.suggest?.(request, interaction.options).catch(this.options.reportFault);
    await interaction.respond(
      (await Promise.race([choices, sleep(DEFER_AFTER_MS, undefined, { ref: false })])) ?? [],
    );
  }

  private async answer(
    request: Request,
    interaction: ChatInputCommandInteraction | ControlInteraction,
  ): Promise<void> {
    const { painter } = this;
    const responder = new Responder(interaction);
    try {
      if (interaction.isChatInputCommand()) {
        const subcommand = findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
        if (subcommand)
          return await painter.send(responder, await subcommand.run(request, interaction.options));
      } else {
        const id = parseControlId(interaction.customId);
        const message = interaction.message.id;
        if (id)
          return await useControl(
            { request, responder, painter },
            { id, message, ...enteredIn(interaction) },
          );
      }
      await responder.send({ content: request.text.refusals.unknownControl, isPrivate: true });
    } catch (error) {
      if (error instanceof AlreadyHandled) return responder.abandon();
      if (!(error instanceof Refused)) this.options.reportFault(error);
      if (!isBeyondAnswer(error)) await responder.send(failureMessage(error, request.text));
    }
  }
}
