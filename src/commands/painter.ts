import type { Message } from './message.ts';
import type { Responder } from './responder.ts';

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

const EDITORS_TRIED = 3;

/**
 * Edits each message one request at a time, so that it cannot end on an older frame. A lone press
 * is answered by its edit, in one request. In a burst, each press is acknowledged at once and only
 * the newest frame is drawn.
 */
export class Painter {
  private readonly lanes = new Map<string, Lane>();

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
    try {
      const frame = await work();
      if (frame) {
        lane.newest = frame;
        lane.editors = [responder, ...lane.editors].slice(0, EDITORS_TRIED);
        const turn = lane.turn.then(() => this.drawNewest(lane));
        lane.turn = turn.catch(() => {});
        await turn;
      }
    } finally {
      if (--lane.presses === 0) this.lanes.delete(message);
    }
    await responder.defer();
  }

  private async drawNewest(lane: Lane): Promise<void> {
    const { newest, editors } = lane;
    if (!newest) return;
    lane.newest = undefined;
    lane.drawn = newest.shows;
    const message = newest.draw();

    let firstError: unknown;
    for (const editor of editors) {
      try {
        return await editor.edit(message);
      } catch (error) {
        firstError ??= error;
      }
    }
    throw firstError;
  }
}
