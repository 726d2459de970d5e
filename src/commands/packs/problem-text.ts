import type { Fault } from '../../engine/types.ts';
import type { PackProblem } from '../../model/packs.ts';
import { importersText } from '../admin/messages.ts';
import { escapeText } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** Escaped, because a fault's message may quote the file. */
export const faultText = (fault: Fault, text: Text): string => escapeText(text.fault(fault));

export const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`;

/** Says why nothing was added to the server. */
export function packProblemText(problem: PackProblem, text: Text): string {
  const { packs } = text;
  switch (problem.kind) {
    case 'file':
      return (
        packs.badFile(faultText(problem.fault, text)) +
        (problem.fault.code === 'no-levels' ? `\n-# ${packs.formats}` : '')
      );
    case 'download':
      return packs.download[problem.reason];
    case 'not-allowed':
      return text.admin.mayNotAdd(importersText(problem.importers, text));
    case 'quota': {
      const { of, needed, free, limit } = problem;
      if (limit === 0) return packs.turnedOff;
      if (of === 'own-packs') return packs.tooManyOwnPacks(limit);
      if (of === 'packs') return packs.tooManyPacks(limit);
      return of === 'levels'
        ? packs.tooManyLevels(needed, free, limit)
        : packs.tooManyBytes(mebibytes(free), mebibytes(limit));
    }
    default:
      return packs.stopped[problem.kind];
  }
}
