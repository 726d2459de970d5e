import type { SolutionsExport } from '../../game/bests/export-solutions.ts';
import type { BestCounts } from '../../model/bests.ts';
import type { Request } from '../routing/request.ts';
import { escapeText, joinLines, smallPrint } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

/** Such as "34 moves, 9 pushes", or nothing for a level that is unsolved. */
export function bestCountsText({ moves, pushes }: BestCounts, { counted, bests }: Text): string | undefined {
  if (moves === undefined) return undefined;
  return bests.counts([counted.moves(moves), ...(pushes === undefined ? [] : [counted.pushes(pushes)])]);
}

/** How a win compares with the solver's earlier bests. A first solve has nothing to compare with. */
export function bestComparisonText(
  before: BestCounts,
  now: Required<BestCounts>,
  text: Text,
): string | undefined {
  const { bests, counted, win } = text;
  if (before.moves === undefined) return undefined;
  const measure = (['moves', 'pushes'] as const).find((each) => now[each] < (before[each] ?? 0));
  if (measure)
    return bests.improved(win.records.was(counted[measure](now[measure]), before[measure] as number));
  return now.moves === before.moves ? bests.equalled : bests.missed(counted.moves(before.moves));
}

export function solutionsMessage(
  { pack, levels, solved, held, contents }: SolutionsExport,
  request: Request,
): Message {
  const { text, canAttach, maxFileBytes } = request;
  const attachment = Buffer.from(contents);
  if (!canAttach) return { content: text.bests.cannotAttach, isPrivate: true };
  if (attachment.length > maxFileBytes) return { content: text.bests.tooLarge, isPrivate: true };
  const name = `${pack.replace(/[^\w-]+/g, '-').replace(/^-|-$/g, '') || 'pack'}-solutions.sok`;
  return {
    content: joinLines(
      text.bests.exported(escapeText(pack), solved, levels),
      smallPrint(held > 0 && text.bests.heldBack(held)),
    ),
    files: [{ name, attachment }],
    isPrivate: true,
  };
}
