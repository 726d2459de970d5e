import { setTimeout as sleep } from 'node:timers/promises';
import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  Interaction,
} from 'discord.js';
import { AlreadyHandled, Refused } from '../game/refusal.ts';
import type { Sokoban } from '../game/sokoban.ts';
import { parseButtonId } from './button-ids.ts';
import { pressButton } from './buttons.ts';
import { failureMessage } from './failure-message.ts';
import { Painter } from './painter.ts';
import { type Request, requestOf } from './request.ts';
import { DEFER_AFTER_MS, isBeyondAnswer, Responder } from './responder.ts';
import { findSubcommand } from './slash/sokoban.ts';
import { text } from './text.ts';

const REMEMBERED_DELIVERIES = 10_000;

export interface RouterOptions {
  readonly sokoban: Sokoban;
  readonly now: () => number;
  readonly reportFault: (error: unknown) => void;
}

/** Sends each interaction to its handler, and answers every failure in one place. */
export class Router {
  private readonly painter = new Painter();
  private readonly delivered = new Set<string>();

  constructor(private readonly options: RouterOptions) {}

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    if (this.isRedelivery(interaction.id)) return;
    try {
      const request = requestOf(this.options.sokoban, interaction, this.options.now());
      if (interaction.isAutocomplete()) await this.suggest(request, interaction);
      else if (interaction.isChatInputCommand() || interaction.isButton())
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
    interaction: ChatInputCommandInteraction | ButtonInteraction,
  ): Promise<void> {
    const responder = new Responder(interaction);
    try {
      if (interaction.isButton()) {
        const id = parseButtonId(interaction.customId);
        if (id)
          return await pressButton(request, { id, message: interaction.message.id }, responder, this.painter);
      } else {
        const subcommand = findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
        if (subcommand) return await responder.send(await subcommand.run(request, interaction.options));
      }
      await responder.send({ content: text.refusals.unknownControl, isPrivate: true });
    } catch (error) {
      if (error instanceof AlreadyHandled) return responder.abandon();
      if (!(error instanceof Refused)) this.options.reportFault(error);
      if (!isBeyondAnswer(error)) await responder.send(failureMessage(error));
    }
  }
}
