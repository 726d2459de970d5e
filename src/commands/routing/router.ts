import { setTimeout as sleep } from 'node:timers/promises';
import type { AutocompleteInteraction, ChatInputCommandInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { AlreadyHandled, Refused } from '../../game/refusal.ts';
import { findSubcommand } from '../registry.ts';
import { parseControlId } from '../ui/control-id.ts';
import { failureMessage } from './failure-message.ts';
import { useControl } from './handlers.ts';
import { MessageUpdater } from './message-updater.ts';
import type { ErrorDetails, InteractionKind, InteractionOutcome, Observer } from './observer.ts';
import { type Admission, AdmissionControl } from './rate-limit/admission-control.ts';
import { createRequest, type Dependencies, type Entered, type Request } from './request.ts';
import { type ControlInteraction, DEFER_AFTER_MS, isExpired, Responder } from './responder.ts';

const REMEMBERED = 10_000;

export interface RouterOptions extends Dependencies {
  /** The interactions a second that one person may send. */
  readonly userRate: number;
  readonly observer: Observer;
  readonly onError: (error: unknown, details?: ErrorDetails) => void;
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

function describeForLog(interaction: Interaction): ErrorDetails {
  return {
    interaction: interaction.id,
    server: interaction.guildId ?? undefined,
    command: interaction.isChatInputCommand()
      ? (interaction.options.getSubcommand(false) ?? undefined)
      : undefined,
    control: isControl(interaction) ? interaction.customId.split(':')[1] : undefined,
  };
}

function classifyError(error: unknown): InteractionOutcome {
  if (!(error instanceof Refused)) return isExpired(error) ? 'expired' : 'failed';
  const { code } = error.refusal;
  return code === 'too-fast' ? 'limited' : code === 'overloaded' ? 'shed' : 'refused';
}

/** Sends each interaction to its handler, and answers every failure in one place. */
export class Router {
  private readonly painter: MessageUpdater;
  private readonly admissionControl: AdmissionControl;
  private readonly delivered = new LRUCache<string, true>({ max: REMEMBERED });
  /** By message, when a press on it last went wrong. An earlier process may have left any board behind. */
  private readonly doubts = new LRUCache<string, number>({ max: REMEMBERED });
  private readonly startedAt: number;

  constructor(private readonly options: RouterOptions) {
    this.painter = new MessageUpdater(options.onError);
    this.admissionControl = new AdmissionControl(options.userRate, options.observer);
    this.startedAt = options.now();
  }

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    // Redis catches a repeat of anything that wrote. This also catches what did not, such as a blocked move.
    if (this.delivered.has(interaction.id)) return;
    this.delivered.set(interaction.id, true);

    const kind: InteractionKind = interaction.isAutocomplete()
      ? 'suggestion'
      : isControl(interaction)
        ? 'control'
        : 'command';
    const admission = this.admissionControl.admit(interaction);
    let outcome: InteractionOutcome = 'failed';
    try {
      const request = createRequest(this.options, interaction);
      if (interaction.isAutocomplete()) outcome = await this.suggest(request, interaction, admission);
      else if (interaction.isChatInputCommand() || isControl(interaction))
        outcome = await this.answer(request, interaction, admission);
    } catch (error) {
      outcome = classifyError(error);
      this.options.onError(error, describeForLog(interaction));
    }
    admission.release();
    this.options.observer.ended(kind, outcome);
  }

  /** Suggestions cannot be deferred, so late ones give way to none. */
  private async suggest(
    request: Request,
    interaction: AutocompleteInteraction,
    admission: Admission,
  ): Promise<InteractionOutcome> {
    const subcommand = admission.refusal
      ? undefined
      : findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
    const finding = subcommand?.suggest?.(request, interaction.options).catch(this.options.onError);
    const choices = await Promise.race([finding, sleep(DEFER_AFTER_MS, undefined, { ref: false })]);
    const response = interaction.respond(choices ?? []);
    admission.onAcknowledge(response);
    await response;
    return admission.refusal ? classifyError(admission.refusal) : 'done';
  }

  private async answer(
    request: Request,
    interaction: Answerable,
    admission: Admission,
  ): Promise<InteractionOutcome> {
    const responder = new Responder(interaction, admission.onAcknowledge);
    try {
      if (admission.refusal) throw admission.refusal;
      // Its sender has been told that it failed, unless Discord still takes an acknowledgement.
      if (admission.recordInTime) await responder.defer().then(admission.recordInTime);
      await this.route(request, interaction, responder);
      return 'done';
    } catch (error) {
      if (error instanceof AlreadyHandled) {
        responder.abandon();
        return 'done';
      }
      const outcome = classifyError(error);
      if (outcome !== 'refused' && isControl(interaction))
        this.doubts.set(interaction.message.id, request.now());
      if (!(error instanceof Refused)) this.options.onError(error, describeForLog(interaction));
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
