import { ButtonStyle } from 'discord.js';
import { dailySource, raceSource } from '../../game/levels/level-kinds.ts';
import { type GameView, isTodaysDaily } from '../../game/play/view.ts';
import { canZoom } from '../../render/zoom.ts';
import { resultsButton, solutionButton } from '../daily/controls.ts';
import { quitButton } from '../races/controls.ts';
import type { Request } from '../routing/request.ts';
import { possibleStyles } from '../ui/board-size.ts';
import { button, buttonRow, type NamedButton } from '../ui/components.ts';
import { BOARD_FIELDS, defineControls } from '../ui/control-id.ts';
import type { Message } from '../ui/message.ts';

export const moreControls = defineControls({
  'more-restart': BOARD_FIELDS,
  'more-skip': BOARD_FIELDS,
  'more-image': BOARD_FIELDS,
  'more-emoji': BOARD_FIELDS,
  'more-zoom-in': BOARD_FIELDS,
  'more-zoom-out': BOARD_FIELDS,
  'more-undo-push': BOARD_FIELDS,
  'more-solution': BOARD_FIELDS,
  /** The Type moves button, and the form that it opens. */
  'more-type': BOARD_FIELDS,
  'more-typed': BOARD_FIELDS,
});

/** What ⋯ opens. It pushes the board up, so the costly button is at the top, away from a second tap on ⋯. */
export function moreMessage(view: GameView, { text, canDraw }: Request): Message {
  const { buttons } = text;
  const control: NamedButton<keyof typeof moreControls> = (name, options) =>
    button(moreControls[name].id({ game: view.id, revision: view.revision }), options);
  const other = view.look === 'image' ? 'emoji' : 'image';
  const canSwitch = possibleStyles(view.level, canDraw).length > 1;
  const zoom = view.isZoomed ? 'out' : 'in';
  const day = view.dailyWin && dailySource(view.record)?.day;
  const race = view.isRacing && raceSource(view.record)?.race;
  const heldNote = race
    ? text.races.noHelp
    : view.event
      ? text.events.fairPlay
      : isTodaysDaily(view) && text.daily.noSolutionYet;
  return {
    content: `-# ${heldNote || text.board.solutionPrice}`,
    rows: [
      ...buttonRow(
        race
          ? quitButton(race, text)
          : !heldNote && control('more-solution', { label: buttons.solution, style: ButtonStyle.Danger }),
        view.hasNext && control('more-skip', { emoji: '⏭️', label: buttons.skip }),
      ),
      ...buttonRow(
        control('more-type', { emoji: '⌨️', label: buttons.type }),
        canSwitch &&
          control(`more-${other}`, { emoji: other === 'image' ? '🖼️' : '🙂', label: buttons[other] }),
        canDraw &&
          canZoom(view.level) &&
          !(canSwitch && view.look === 'emoji') &&
          control(`more-zoom-${zoom}`, { emoji: '🔍', label: buttons.zoom[zoom] }),
      ),
      ...(day ? buttonRow(resultsButton(day, text), solutionButton(day, text)) : []),
      ...buttonRow(
        control('more-restart', { emoji: '🔄', label: buttons.restart, style: ButtonStyle.Primary }),
        view.play.pushes > 0 && control('more-undo-push', { emoji: '↩️', label: buttons.undoPush }),
      ),
    ],
    isPrivate: true,
  };
}
