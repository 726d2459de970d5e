import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { AlreadyHandled, Refused } from '../game/refusal.ts';
import { useControl } from './components.ts';
import { parseControlId } from './control-ids.ts';
import { failureMessage } from './failure-message.ts';
import type { FaultDetails, Kind, Observer, Outcome } from './observer.ts';
import { Painter } from './painter.ts';
import { Door, type Ticket } from './pressure/door.ts';
import { type Entered, type Means, type Request, requestOf } from './request.ts';
import { type ControlInteraction, DEFER_AFTER_MS, isExpired, Responder } from './responder.ts';
import { findSubcommand } from './slash/commands.ts';

const REMEMBERED = 10_000;

export interface RouterOptions extends Means {
  /** The interactions a second that one person may send. */
  readonly userRate: number;
  readonly observer: Observer;
  readonly reportFault: (error: unknown, details?: FaultDetails) => void;
}

type Answerable = ChatInputCommandInteraction | ControlInteraction;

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

function detailsOf(interaction: Interaction): FaultDetails {
  return {
    interaction: interaction.id,
    server: interaction.guildId ?? undefined,
    command: interaction.isChatInputCommand()
      ? (interaction.options.getSubcommand(false) ?? undefined)
      : undefined,
    control: isControl(interaction) ? interaction.customId.split(':')[1] : undefined,
  };
}

function outcomeOf(error: unknown): Outcome {
  if (!(error instanceof Refused)) return isExpired(error) ? 'expired' : 'failed';
  const { code } = error.refusal;
  return code === 'too-fast' ? 'limited' : code === 'overloaded' ? 'shed' : 'refused';
}

/** Sends each interaction to its handler, and answers every failure in one place. */
export class Router {
  private readonly painter: Painter;
  private readonly door: Door;
  private readonly delivered = new LRUCache<string, true>({ max: REMEMBERED });
  /** By message, when a press on it last went wrong. An earlier process may have left any board behind. */
  private readonly doubts = new LRUCache<string, number>({ max: REMEMBERED });
  private readonly startedAt: number;

  constructor(private readonly options: RouterOptions) {
    this.painter = new Painter(options.reportFault);
    this.door = new Door(options.userRate, options.observer);
    this.startedAt = options.now();
  }

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    // Redis catches a repeat of anything that wrote. This also catches what did not, such as a blocked move.
    if (this.delivered.has(interaction.id)) return;
    this.delivered.set(interaction.id, true);

    const kind: Kind = interaction.isAutocomplete()
      ? 'suggestion'
      : isControl(interaction)
        ? 'control'
        : 'command';
    const ticket = this.door.enter(interaction);
    let outcome: Outcome = 'failed';
    try {
      const request = requestOf(this.options, interaction);
      if (interaction.isAutocomplete()) outcome = await this.suggest(request, interaction, ticket);
      else if (interaction.isChatInputCommand() || isControl(interaction))
        outcome = await this.answer(request, interaction, ticket);
    } catch (error) {
      outcome = outcomeOf(error);
      this.options.reportFault(error, detailsOf(interaction));
    }
    ticket.leave();
    this.options.observer.ended(kind, outcome);
  }

  /** Suggestions cannot be deferred, so late ones give way to none. */
  private async suggest(
    request: Request,
    interaction: AutocompleteInteraction,
    ticket: Ticket,
  ): Promise<Outcome> {
    const subcommand = ticket.refusal
      ? undefined
      : findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
    const finding = subcommand?.suggest?.(request, interaction.options).catch(this.options.reportFault);
    const choices = await Promise.race([finding, sleep(DEFER_AFTER_MS, undefined, { ref: false })]);
    const response = interaction.respond(choices ?? []);
    ticket.acknowledging(response);
    await response;
    return ticket.refusal ? outcomeOf(ticket.refusal) : 'done';
  }

  private async answer(request: Request, interaction: Answerable, ticket: Ticket): Promise<Outcome> {
    const responder = new Responder(interaction, ticket.acknowledging);
    try {
      if (ticket.refusal) throw ticket.refusal;
      // Its sender has been told that it failed, unless Discord still takes an acknowledgement.
      if (ticket.noteInTime) await responder.defer().then(ticket.noteInTime);
      await this.route(request, interaction, responder);
      return 'done';
    } catch (error) {
      if (error instanceof AlreadyHandled) {
        responder.abandon();
        return 'done';
      }
      const outcome = outcomeOf(error);
      if (outcome !== 'refused' && isControl(interaction))
        this.doubts.set(interaction.message.id, request.now());
      if (!(error instanceof Refused)) this.options.reportFault(error, detailsOf(interaction));
      if (outcome !== 'expired') await responder.send(responder.amendFailure(failureMessage(error, request)));
      return outcome;
    }
  }

  private async route(request: Request, interaction: Answerable, responder: Responder): Promise<void> {
    const { painter } = this;
    if (interaction.isChatInputCommand()) {
      const subcommand = findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
      if (subcommand) return painter.send(responder, await subcommand.run(request, interaction.options));
    } else {
      const id = parseControlId(interaction.customId);
      const message = interaction.message.id;
      const doubtedAt = this.doubts.get(message) ?? this.startedAt;
      if (id)
        return useControl(
          { request, responder, painter },
          { id, message, doubtedAt, ...enteredIn(interaction) },
        );
    }
    await responder.send({ content: request.text.refusals.unknownControl, isPrivate: true });
  }
}
