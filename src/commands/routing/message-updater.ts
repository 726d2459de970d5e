import { LRUCache } from 'lru-cache';
import { KeyedQueue } from '../../game/keyed-queue.ts';
import { Refused } from '../../game/refusal.ts';
import type { AnyMessage, Message } from '../ui/message.ts';
import type { MessageEditor } from './message-editor.ts';
import { isMessageGone, type Responder } from './responder.ts';

/** A handler's answer: a message, with any work to do once it is shown. */
export type Reply = AnyMessage & {
  /** Loads a replacement for the message. It is dropped if something else replaces the message first. */
  readonly nextEdit?: () => Promise<Reply | undefined>;
  /** Loads a further, public message. */
  readonly followUp?: () => Promise<Message | undefined>;
  /** Runs once the message is shown. */
  readonly onShown?: (id: string) => Promise<unknown>;
};

export interface PendingEdit {
  /** Identifies what the edit shows. A press made on it has this as its `seenState`. */
  readonly state: string;
  /** Called only if no newer edit has arrived by its turn. */
  readonly build: () => Reply;
}

/** Exists for a message while presses on it are being handled. */
interface EditQueue {
  presses: number;
  newest?: PendingEdit;
  sentState?: string;
  /** Of the latest presses. Any of them may edit the message. */
  responders: MessageEditor[];
}

/** A reply that Discord has accepted, and the responder that sent it. */
interface SentReply {
  readonly state: string;
  readonly reply: Reply;
  readonly responder: MessageEditor;
}

const RESPONDERS_TRIED = 3;
const TOKENS_KEPT = 20_000;
/** A little less than a token lasts. */
export const TOKEN_MS = 14.5 * 60_000;

/**
 * Edits each message one request at a time, so that an older edit cannot land last. A single press
 * is answered by its edit, in one request. In a burst, each press is acknowledged at once and only
 * the newest edit is sent.
 */
export class MessageUpdater {
  private readonly queues = new Map<string, EditQueue>();
  private readonly sending = new KeyedQueue();
  /** By message, the reply whose `nextEdit` is still wanted. Any newer edit cancels it. */
  private readonly awaitingNextEdit = new Map<string, Reply>();
  /** By message, the latest token that can edit it. Tokens are credentials, so these stay in memory. */
  private readonly editors = new LRUCache<string, MessageEditor>({ max: TOKENS_KEPT, ttl: TOKEN_MS });

  constructor(private readonly onError: (error: unknown) => void) {}

  /** A way to edit a message that the current interaction is not on. */
  findEditor(id: string): MessageEditor | undefined {
    return this.editors.get(id);
  }

  keepEditor(id: string, responder: MessageEditor): void {
    if (responder.keep) this.editors.set(id, responder.keep());
  }

  /** Answers with a new message. */
  async send(responder: Responder, reply: Reply): Promise<void> {
    const id = await responder.send(reply, { needsId: Boolean(reply.nextEdit ?? reply.onShown) });
    if (id) this.keepEditor(id, responder);
    const sent = { state: 'first-reply', reply, responder };
    const hasNextEdit = id && reply.nextEdit && !this.queues.has(id);
    if (hasNextEdit) this.awaitingNextEdit.set(id, reply);
    await Promise.all([
      id && reply.onShown?.(id).catch(this.onError),
      this.sendFollowUp(sent),
      hasNextEdit && this.sendNextEdit(id, sent),
    ]);
  }

  /** Answers a press on message `id`. `work` returns the edit, or nothing to leave the message alone. */
  async update(
    id: string,
    seenState: string,
    responder: MessageEditor,
    work: () => Promise<PendingEdit | undefined>,
  ): Promise<void> {
    const queue = this.queues.get(id) ?? { presses: 0, responders: [] };
    this.queues.set(id, queue);
    // A press made on the edit in flight is no burst: it only arrived before Discord's response did.
    const isBurst = queue.presses > (queue.sentState === seenState ? 1 : 0);
    if (isBurst) void responder.defer();

    queue.presses++;
    let sent: SentReply | undefined;
    try {
      const edit = await work();
      if (edit) {
        this.awaitingNextEdit.delete(id);
        queue.newest = edit;
        queue.responders = [responder, ...queue.responders].slice(0, RESPONDERS_TRIED);
        sent = await this.sending.run(id, () => this.sendNewest(id, queue));
      }
    } finally {
      if (--queue.presses === 0) this.queues.delete(id);
    }
    await Promise.all([
      responder.defer(),
      sent?.reply.onShown?.(id).catch(this.onError),
      sent && this.sendFollowUp(sent),
      sent && this.sendNextEdit(id, sent),
    ]);
  }

  private async sendFollowUp({ reply, responder }: SentReply): Promise<void> {
    try {
      const message = await reply.followUp?.();
      if (message) await responder.followUp(message);
    } catch (error) {
      this.onError(error);
    }
  }

  /** The player already has an answer, so a failure here is only logged. */
  private async sendNextEdit(id: string, { state, reply, responder }: SentReply): Promise<void> {
    const isWanted = (): boolean => this.awaitingNextEdit.get(id) === reply;
    try {
      const next = isWanted() && (await reply.nextEdit?.());
      if (next && isWanted())
        await this.update(id, state, responder, async () =>
          isWanted() ? { state, build: () => next } : undefined,
        );
    } catch (error) {
      if (!(isMessageGone(error) || error instanceof Refused)) this.onError(error);
    } finally {
      if (isWanted()) this.awaitingNextEdit.delete(id);
    }
  }

  private async sendNewest(id: string, queue: EditQueue): Promise<SentReply | undefined> {
    const { newest, responders } = queue;
    if (!newest) return undefined;
    queue.newest = undefined;
    queue.sentState = newest.state;
    const reply = newest.build();

    let firstError: unknown;
    for (const responder of responders) {
      try {
        await responder.edit(reply);
        this.keepEditor(id, responder);
        if (reply.nextEdit && !queue.newest) this.awaitingNextEdit.set(id, reply);
        return { state: newest.state, reply, responder };
      } catch (error) {
        firstError ??= error;
      }
    }
    throw firstError;
  }
}
