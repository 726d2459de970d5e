import { count, number } from './grammar.ts';

export const review = {
  bests: {
    counts: (counts: readonly string[]): string => counts.join(', '),
    yours: (counts: string): string => `Your best: ${counts}`,
    theirs: (player: string, counts: string): string => `${player}'s best: ${counts}`,
    improved: (result: string): string => `🏅 Personal best: ${result}`,
    alsoImproved: '🏅 That is your personal best too.',
    equalled: 'That ties your best.',
    missed: (moves: string): string => `Your best is ${moves}.`,
    unranked: "This began from an imported or a team's solution, so it earns no points.",
    willBeUnranked: 'A win from here earns no points.',
    importAgain: 'Import it again to add any solutions of its new levels.',
    exported: (pack: string, solved: number, levels: number): string =>
      `Your best solutions of **${pack}**: ${number(solved)} of ${count(levels, 'level')}.\n-# Other Sokoban programs open this file, and so does \`/sokoban import\`.`,
    heldBack: (levels: number): string => `${count(levels, 'level')} left out while others still compete.`,
    noSolutions: (pack: string): string => `You have no solution of your own in ${pack} yet.`,
    cannotAttach: 'I need the Attach Files permission to send your solutions here.',
    tooLarge: 'Those solutions are too large for one file, so export one chapter at a time.',
    importedFrom: (file: string): string => `**Solutions from ${file}**`,
    imported: (solved: number, improved: number): string =>
      `${count(solved, 'level')} solved · ${count(improved, 'new personal best')}`,
    noPoints: 'They count for your progress, but not for leaderboards.',
    noPack: 'These levels are here already, so no pack was added.',
    noLevelsFrom: (file: string): string => `No levels were added from **${file}**, only your solutions.`,
    /** The caller escapes the result. */
    failedLine: (place: number, level: string): string =>
      `A solution of ${level} (level ${place} in the file) does not win`,
  },

  review: {
    button: 'Review',
    title: 'Review',
    searching: 'Looking for a shorter solution…',
    playOn: 'Play from here',
    jump: 'Jump to a push…',
    saving: (moves: number, isProven: boolean): string =>
      `${number(moves)}${isProven ? '' : '+'} can be saved`,
    perfect: 'no solution is shorter',
    nothingFound: 'I found nothing shorter',
    stretch: (place: number, first: number, last: number, lost: number): string =>
      `${place} · ${first === last ? 'Move ' : `Moves ${number(first)}–`}${number(last)} cost ${number(lost)} extra`,
    plan: (place: number, first: number, lost: number): string =>
      `${place} · Your plan from move ${number(first)}: ${number(lost)} extra`,
    elsewhere: (moves: number): string => `${count(moves, 'more move')} elsewhere`,
    betterWay: (place: number, saving: number): string =>
      `${place} · This way saves ${count(saving, 'move')}`,
    afterPush: (push: number, pushes: number): string =>
      push === 0 ? 'The start' : `Push ${number(push)} of ${number(pushes)}`,
    inStretch: (place: number): string => `You lose moves here: see ${place}.`,
    atMove: (move: number): string => `move ${number(move)}`,
    winsIn: (moves: number): string => `With the later savings, it wins in ${number(moves)}.`,
    nextCosts: (stars: string): string => `⚠️ Seeing more of it means ${stars} at most.`,
    next: (way: string): string => `🔴 Next: ${way}`,
    alongBetter: (move: number, moves: number): string =>
      `Move ${number(move)} of ${number(moves)} along the better way`,
    own: (way: string): string => `🔴 Yours: ${way}`,
    better: (way: string): string => `🟢 Better: ${way}`,
    runs: (runs: readonly string[]): string => runs.join(', '),
    walk: (steps: number): string => `walk ${count(steps, 'step')}`,
    noMoves: 'leave these moves out',
    needless: 'That only brought you back here.',
    price: (stars: string): string => `💡 Better way: ${stars} at most for a week`,
    paid: '💡 shows a better way',
    alt: (name: string, moves: number, own: string | undefined, better: string | undefined): string =>
      `${name} after ${count(moves, 'move')}.${own ? ` Arrows show your way, in LURD: ${own}.` : ''}${better ? ` The better way: ${better}.` : ''}`,
    nothingYet: 'Solve a level first, or name one that you have solved.',
    unsolved: (level: string): string => `You have no solution of your own for ${level} yet.`,
    gone: 'That review has closed, but `/sokoban review` opens it again.',
  },
};
