// Where a solution loses moves against the shortest that the optimiser finds.

import { type OptimizeOptions, optimize } from '../optimize.ts';
import type { Level, SolutionReview, Stretch } from '../types.ts';
import { findStretches } from './compare.ts';
import { removeDetours, shortenParts } from './local.ts';
import { LONG_STRETCH, narrowStretch } from './narrow.ts';

/** By when each step must end, as a share of the time. Small levels need next to none of it. */
const DEADLINES = { detours: 0.1, optimize: 0.55, narrow: 0.75, parts: 1 };

/** A stretch of more moves than this, most of which are needed, hardly says where the loss is. */
const VAGUE_STRETCH = 40;

const sumSavings = (stretches: readonly Stretch[]): number =>
  stretches.reduce((sum, { saving }) => sum + saving, 0);

/** Where plain detours explain all of a stretch's loss, they say it better than another plan does. */
function preferDetours(stretch: Stretch, detours: readonly Stretch[]): Stretch[] {
  const inside = detours.filter(({ from, to }) => from < stretch.to && to > stretch.from);
  return sumSavings(inside) === stretch.saving ? inside : [stretch];
}

/** The moves from `at` to the win, by the better way of every stretch that follows. */
function finishFrom(lurd: string, at: number, stretches: readonly Stretch[]): string {
  let [finish, next] = ['', at];
  for (const { from, to, better } of stretches) {
    if (from < at) continue;
    finish += lurd.slice(next, from) + better;
    next = to;
  }
  return finish + lurd.slice(next);
}

/** Takes the local savings out of a stretch that stayed long. It keeps the rest, which only another plan saves. */
function splitOffLocal(stretch: Stretch, local: readonly Stretch[]): Stretch[] {
  const parts: Stretch[] = [];
  let { saving } = stretch;
  for (const part of local) {
    if (part.from < stretch.from || part.to > stretch.to || part.saving > saving) continue;
    parts.push(part);
    saving -= part.saving;
  }
  return saving > 0 ? [...parts, { ...stretch, saving }] : parts;
}

const bySaving = (one: Stretch, other: Stretch): number => other.saving - one.saving;
const isLong = ({ from, to }: Stretch): boolean => to - from > LONG_STRETCH;

/** The solution must win at its last step, and have its pushes in capitals. */
export function reviewSolution(
  level: Level,
  lurd: string,
  options: OptimizeOptions & { seconds: number },
): SolutionReview {
  const began = performance.now();
  const deadline = (step: keyof typeof DEADLINES): number => began + DEADLINES[step] * options.seconds * 1000;
  const until = (step: keyof typeof DEADLINES): OptimizeOptions => ({
    ...options,
    seconds: (deadline(step) - performance.now()) / 1000,
  });
  const direct = removeDetours(level, lurd, until('detours'));
  const { solution, optimal } = optimize(level, direct, until('optimize'));
  const whole = findStretches(level, lurd, solution);

  let detours = findStretches(level, lurd, direct);
  const narrowed = whole
    .toSorted(bySaving)
    .flatMap((stretch) =>
      isLong(stretch) && performance.now() < deadline('narrow')
        ? narrowStretch(
            level,
            lurd,
            stretch,
            finishFrom(lurd, stretch.to, whole),
            options,
            deadline('narrow'),
          )
        : stretch,
    )
    .flatMap((stretch) => {
      const parts = preferDetours(stretch, detours);
      // A detour may touch two stretches, and must count once.
      if (parts[0] !== stretch) detours = detours.filter((detour) => !parts.includes(detour));
      return parts;
    });

  const isVague = ({ from, to, saving }: Stretch): boolean => to - from > Math.max(VAGUE_STRETCH, 2 * saving);
  const local = narrowed.some(isVague)
    ? findStretches(level, lurd, shortenParts(level, direct, options, deadline('parts'))).sort(bySaving)
    : [];
  const stretches = narrowed.flatMap((stretch) =>
    isVague(stretch) ? splitOffLocal(stretch, local) : stretch,
  );
  return { saving: sumSavings(whole), optimal, stretches: stretches.sort(bySaving) };
}
