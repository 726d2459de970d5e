import type { ShareableResult } from '../../game/daily/results.ts';
import type { Request } from '../routing/request.ts';
import { listedName } from '../scores/listed-name.ts';
import { dailyResultText } from '../scores/score-text.ts';
import { row } from '../ui/components.ts';
import { joinLines, joinParts, smallPrint } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { playDailyButton, resultsButton } from './controls.ts';

const BAR_SQUARES = 10;

/** Green for the share of the moves that par needs, and yellow for the rest. Only par itself is all green. */
function movesBar(moves: number, par: number): string {
  const green = Math.max(1, Math.floor(Math.min(1, par / moves) * BAR_SQUARES));
  return '🟩'.repeat(green) + '🟨'.repeat(BAR_SQUARES - green);
}

/** A card that says how good a solve was, and nothing of its moves. */
export function shareMessage({ day, win, par, streak }: ShareableResult, { actor, text }: Request): Message {
  const { daily } = text;
  const name = listedName(actor.user, new Map([[actor.user, actor.name]]), text);
  return {
    content: joinLines(
      `### ${daily.shareTitle(day)}`,
      `**${name}**`,
      joinParts(
        dailyResultText(win, text),
        par && daily.par(par),
        streak > 1 && `🔥 ${streak}`,
        !win.isOnTime && daily.late,
      ),
      par && movesBar(win.moves, par),
      smallPrint(win.isFlawless && daily.flawless),
    ),
    rows: [row(playDailyButton(day, text), resultsButton(day, text))],
  };
}
