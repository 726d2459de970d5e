import { setTimeout as sleep } from 'node:timers/promises';
import { type AutocompleteInteraction, type Interaction, MessageFlags } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { AlreadyHandled, Refused } from '../../game/refusal.ts';
import { findControl, findSubcommand } from '../registry.ts';
import { FormError, withTypedText } from '../ui/form.ts';
import { failureMessage } from './failure-message.ts';
import type { ComponentEvent } from './handlers.ts';
import type { MessageUpdater } from './message-updater.ts';
import type { ErrorDetails, InteractionKind, InteractionOutcome, Observer } from './observer.ts';
import { type Admission, AdmissionControl } from './rate-limit/admission-control.ts';
import { createRequest, type Dependencies, type Request } from './request.ts';
import { type Answerable, DEFER_AFTER_MS, isControl, isExpired, Responder } from './responder.ts';

const CACHE_SIZE = 10_000;
/** Even a late request gets this long for its suggestions. */
const MIN_SUGGEST_MS = 300;

export interface RouterOptions extends Dependencies {
  /** How many interactions one user may send in a second. */
  readonly userRate: number;
  readonly observer: Observer;
  readonly updater: MessageUpdater;
  /** They are read at start-up, and come with each slash command too, in case another process registered later. */
  readonly commandIds: Map<string, string>;
  readonly onError: (error: unknown, details?: ErrorDetails) => void;
}

function describeForLog(interaction: Interaction): ErrorDetails {
  const command = interaction.isChatInputCommand() ? interaction.options.getSubcommand(false) : null;
  return {
    interaction: interaction.id,
    server: interaction.guildId ?? undefined,
    command: command ?? undefined,
    control: isControl(interaction) ? interaction.customId.split(':')[1] : undefined,
  };
}

function classifyInteraction(interaction: Interaction): InteractionKind {
  if (interaction.isAutocomplete()) return 'suggestion';
  return isControl(interaction) ? 'control' : 'command';
}

function classifyError(error: unknown): InteractionOutcome {
  if (!(error instanceof Refused)) return isExpired(error) ? 'expired' : 'failed';
  const { code } = error.refusal;
  return code === 'too-fast' ? 'limited' : code === 'overloaded' ? 'shed' : 'refused';
}

/** Sends each interaction to its handler, and answers every failure in one place. */
export class Router {
  private readonly admissionControl: AdmissionControl;
  private readonly delivered = new LRUCache<string, true>({ max: CACHE_SIZE });
  /** When a press on each message last failed. Any board may have been left outdated by an earlier process. */
  private readonly failedAt = new LRUCache<string, number>({ max: CACHE_SIZE });
  private readonly startedAt: number;

  constructor(private readonly options: RouterOptions) {
    this.admissionControl = new AdmissionControl(options.userRate, options.observer);
    this.startedAt = options.now();
  }

  /** Never rejects. */
  async handle(interaction: Interaction): Promise<void> {
    // Redis detects a repeated delivery only if it wrote something. This also covers a blocked move.
    if (this.delivered.has(interaction.id)) return;
    this.delivered.set(interaction.id, true);

    const admission = this.admissionControl.admit(interaction);
    let outcome: InteractionOutcome = 'failed';
    let request: Request | undefined;
    try {
      request = createRequest(this.options, interaction, this.options.updater);
      if (interaction.isAutocomplete()) outcome = await this.suggest(request, interaction, admission);
      else if (interaction.isChatInputCommand() || isControl(interaction))
        outcome = await this.answer(request, interaction, admission);
    } catch (error) {
      outcome = classifyError(error);
      this.options.onError(error, describeForLog(interaction));
    }
    admission.release();
    this.options.observer.ended(classifyInteraction(interaction), outcome);
    await Promise.all(request?.afterAnswer ?? []);
  }

  /** Suggestions cannot be deferred, so if they take too long the answer is an empty list. */
  private async suggest(
    request: Request,
    interaction: AutocompleteInteraction,
    admission: Admission,
  ): Promise<InteractionOutcome> {
    const { commandName, options } = interaction;
    const subcommand = findSubcommand(commandName, options.getSubcommand(false));
    const suggest = admission.refusal ? undefined : subcommand?.suggest;
    const loading = suggest?.(request, options).catch(this.options.onError);
    const choices = await Promise.race([
      loading,
      sleep(Math.max(MIN_SUGGEST_MS, DEFER_AFTER_MS - admission.delay), undefined, { ref: false }),
    ]);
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
    const responder = new Responder(
      interaction,
      this.options.commandIds,
      admission.onAcknowledge,
      admission.delay,
    );
    try {
      if (admission.refusal) throw admission.refusal;
      // If it has expired, the user saw it fail, so it must not run. Acknowledging first finds that out.
      if (admission.mayHaveExpired) await responder.defer();
      await this.route(request, interaction, responder);
      return 'done';
    } catch (thrown) {
      const error = thrown instanceof FormError ? thrown.cause : thrown;
      if (error instanceof AlreadyHandled) {
        responder.abandon();
        return 'done';
      }
      const outcome = classifyError(error);
      if (outcome !== 'refused' && isControl(interaction))
        this.failedAt.set(interaction.message.id, request.now());
      if (!(error instanceof Refused)) this.options.onError(error, describeForLog(interaction));
      if (outcome === 'expired') return outcome;
      const message = failureMessage(error, request);
      await responder.send(thrown instanceof FormError ? withTypedText(message, thrown, request) : message);
      return outcome;
    }
  }

  private async route(request: Request, interaction: Answerable, responder: Responder): Promise<unknown> {
    const { updater, commandIds } = this.options;
    if (interaction.isChatInputCommand()) {
      commandIds.set(interaction.commandName, interaction.commandId);
      const subcommand = findSubcommand(interaction.commandName, interaction.options.getSubcommand(false));
      if (subcommand) return updater.send(responder, await subcommand.run(request, interaction.options));
    } else {
      const found = findControl(interaction.customId);
      const event: ComponentEvent = {
        request,
        responder,
        messageId: interaction.message.id,
        isPrivate: interaction.message.flags.has(MessageFlags.Ephemeral),
        isLayout: interaction.message.flags.has(MessageFlags.IsComponentsV2),
        files: [...interaction.message.attachments.keys()],
        failedAt: this.failedAt.get(interaction.message.id) ?? this.startedAt,
        value: (interaction.isStringSelectMenu() && interaction.values[0]) || '',
        field: (name) => (interaction.isModalSubmit() ? interaction.fields.getTextInputValue(name) : ''),
      };
      if (found) return found.route.handle(event, found.values);
    }
    return responder.send({ content: request.text.refusals.unknownControl, isPrivate: true });
  }
}
