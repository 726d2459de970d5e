import { Refused } from '../../game/refusal.ts';
import type { Message } from '../ui/message.ts';
import { isMessageGone, type Responder } from './responder.ts';

export interface Frame {
  /** Says what the frame shows, in the same terms as the `seen` of a press made on it. */
  readonly shows: string;
  /** Called only if the frame is still the newest when its turn comes. */
  readonly draw: () => Message;
}

interface Lane {
  presses: number;
  newest: Frame | undefined;
  drawn: string | undefined;
  /** The latest presses. Any of them has the right to edit the message. */
  editors: Responder[];
  turn: Promise<unknown>;
}

/** A frame that Discord has taken, and whose token it was sent with. */
interface Drawn {
  readonly shows: string;
  readonly message: Message;
  readonly editor: Responder;
}

const EDITORS_TRIED = 3;

/**
 * Edits each message one request at a time, so that it cannot end on an older frame. A lone press
 * is answered by its edit, in one request. In a burst, each press is acknowledged at once and only
 * the newest frame is drawn.
 */
export class MessageUpdater {
  private readonly lanes = new Map<string, Lane>();
  /** By message, what it shows while that has a sequel to come. Any newer frame cancels the sequel. */
  private readonly awaitingSequel = new Map<string, Message>();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Answers with a new message, and then with its sequel. */
  async send(responder: Responder, message: Message): Promise<void> {
    const id = await responder.send(message);
    const drawn = { shows: 'a reply', message, editor: responder };
    const hasSequel = id && message.sequel && !this.lanes.has(id);
    if (hasSequel) this.awaitingSequel.set(id, message);
    await Promise.all([this.announce(drawn), hasSequel && this.drawSequel(id, drawn)]);
  }

  /** `work` gives the frame that a press leads to, or nothing if the message can stay as it is. */
  async press(
    message: string,
    seen: string,
    responder: Responder,
    work: () => Promise<Frame | undefined>,
  ): Promise<void> {
    const lane = this.lanes.get(message) ?? {
      presses: 0,
      newest: undefined,
      drawn: undefined,
      editors: [],
      turn: Promise.resolve(),
    };
    this.lanes.set(message, lane);
    // A press made on the frame in flight has merely overtaken Discord's receipt for it.
    const isBurst = lane.presses > (lane.drawn === seen ? 1 : 0);
    if (isBurst) void responder.defer();

    lane.presses++;
    let drawn: Drawn | undefined;
    try {
      const frame = await work();
      if (frame) {
        this.awaitingSequel.delete(message);
        lane.newest = frame;
        lane.editors = [responder, ...lane.editors].slice(0, EDITORS_TRIED);
        const turn = lane.turn.then(() => this.drawNewest(message, lane));
        lane.turn = turn.catch(() => {});
        drawn = await turn;
      }
    } finally {
      if (--lane.presses === 0) this.lanes.delete(message);
    }
    await Promise.all([
      responder.defer(),
      drawn && this.announce(drawn),
      drawn && this.drawSequel(message, drawn),
    ]);
  }

  private async announce({ message, editor }: Drawn): Promise<void> {
    try {
      const announcement = await message.announcement?.();
      if (announcement) await editor.followUp(announcement);
    } catch (error) {
      this.onError(error);
    }
  }

  /** A sequel is a courtesy, so its failure is logged and the player keeps what they have. */
  private async drawSequel(id: string, { shows, message, editor }: Drawn): Promise<void> {
    const isDue = (): boolean => this.awaitingSequel.get(id) === message;
    try {
      const sequel = isDue() && (await message.sequel?.());
      if (sequel && isDue())
        await this.press(id, shows, editor, async () =>
          isDue() ? { shows, draw: () => sequel } : undefined,
        );
    } catch (error) {
      if (!(isMessageGone(error) || error instanceof Refused)) this.onError(error);
    } finally {
      if (isDue()) this.awaitingSequel.delete(id);
    }
  }

  private async drawNewest(id: string, lane: Lane): Promise<Drawn | undefined> {
    const { newest, editors } = lane;
    if (!newest) return undefined;
    lane.newest = undefined;
    lane.drawn = newest.shows;
    const message = newest.draw();

    let firstError: unknown;
    for (const editor of editors) {
      try {
        await editor.edit(message);
        if (message.sequel && !lane.newest) this.awaitingSequel.set(id, message);
        return { shows: newest.shows, message, editor };
      } catch (error) {
        firstError ??= error;
      }
    }
    throw firstError;
  }
}
