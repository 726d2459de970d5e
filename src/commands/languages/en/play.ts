import type { DeadEnd, Direction } from '../../../engine/types.ts';
import type { RewindPoint } from '../../../model/games.ts';
import type { Par } from '../../../model/levels.ts';
import type { WinResult } from '../../../model/scores.ts';
import type { Theme } from '../../../render/themes.ts';
import { count, list, number } from './grammar.ts';

type Emoji = Theme['emoji'];

const WAYS: Readonly<Record<Direction, string>> = { l: 'left', u: 'up', r: 'right', d: 'down' };

const point = (moves: number): string => (moves === 0 ? 'the start' : `move ${number(moves)}`);

export const play = {
  buttons: {
    back: 'Go back',
    next: 'Next',
    tryAgain: 'Try again',
    type: 'Type moves',
    restart: 'Restart',
    undoPush: 'Undo a push',
    zoom: { in: 'Zoom in', out: 'Zoom out' },
    image: 'Image',
    emoji: 'Emoji',
    solution: 'Show solution',
    skip: 'Skip',
    play: 'Play',
    playMyOwn: 'Play my own',
    resume: 'Resume',
    daily: 'Daily',
    levels: 'Levels',
    previousPage: 'Previous',
    nextPage: 'Next',
  },

  /** A line of a phone's screen holds about 35 letters. */
  board: {
    shared: 'Shared board',
    solo: (owner: string): string => `${owner}'s board`,
    private: 'Private board',
    by: (author: string): string => `by ${author}`,
    par: (par: Par | undefined): string =>
      par ? `Par ${par.moves} (${par.proven ? 'proven' : 'best known'})` : 'No par yet',
    target: (stars: string, moves: number): string => `${stars} in ${number(moves)}`,
    goalOnImage: 'Push every box onto a ring.',
    goalOnEmoji: ({ player, box, goal }: Emoji): string =>
      `You are ${player}. Push each ${box} onto a ${goal}`,
    players: (names: readonly string[], others: number): string => list(names, others),
    playing: (names: string, players: number): string =>
      `${names} ${players === 1 ? 'is' : 'are'} playing. Join in!`,
    diverted: 'The shared board is in use. This one is yours.',
    kept: (level: string): string => `${level} is saved for later.`,
    moved: (level: string): string => `**${level}** continues in another message.`,
    restarted: (player: string): string => `${player} restarted. ↩️ undoes that.`,
    undecided: 'Nobody has solved this level yet, and it may be impossible. Solve it to publish it.',
    replacesDamaged: 'The last game here was damaged, so this one replaces it.',
    tooLargeForEmoji: 'This level is too large for emoji.',
    canZoom: 'Too small? Zoom in with ⋯',
    cannotAttach: 'I need the Attach Files permission to show images here.',
    cannotDraw: 'Images are not available on this bot.',
    solutionPrice: 'If you see the solution, this level earns you only ★ for a week.',
    place: (row: number, column: number): string => `row ${row}, column ${column}`,
  },

  win: {
    solved: (moves: number): string => `Solved in ${count(moves, 'move')}`,
    by: (player: string): string => `Well done, ${player}!`,
    byTeam: (players: string): string => `Well done, ${players}!`,
    teamLimit: 'A team solve earns ★ each.',
    spoiled: {
      hints: 'Hints showed most of it: ★ at most',
      solution: 'Solution seen: ★ at most',
    },
    nextStar: (stars: string, moves: number, over: number): string =>
      `Solve it in ${count(moves, 'move')} (${number(over)} fewer) for ${stars}.`,
    perfect: 'Perfect! No solution is shorter.',
    equalsBest: 'That equals the best known solution!',
    newBest: 'That is the shortest solution ever found!',
    best: ({ moves, proven }: Par): string =>
      `The best ${proven ? 'possible' : 'known'} is ${count(moves, 'move')}.`,
    awaitsPar: 'You may get more stars once I have solved this level too.',
    records: {
      taken: (results: readonly string[]): string => `🏆 New server record: ${results.join(' · ')}`,
      shared: (results: readonly string[]): string => `🏆 Server record tied: ${results.join(' · ')}`,
      was: (result: string, previous: number): string => `${result} (was ${number(previous)})`,
    },
    chapterDone: (chapter: string): string => `🏁 **Chapter complete: ${chapter}**`,
    tryGallery: 'For a change, try the gallery.',
    publishes: 'Everyone here can play this level now.',
    provesDraft: 'Your level works! Publish it with `/sokoban create`.',
    shareRandom: (level: string): string => `Friends can play it too: \`/sokoban start\` level:${level}`,
    lastLevel: 'That was the last level of this pack.',
    packGone: 'This pack has been removed, so it has no next level.',
    replayLater: 'Your replay is hidden until the day ends.',
    removed: 'A manager removed this score. Play it from the start to earn it again.',
  },

  alt: {
    board: (name: string, columns: number, rows: number, placed: number, boxes: number): string =>
      `Sokoban board, ${name}, ${columns} columns by ${rows} rows: ${placed} of ${boxes} boxes on goals.`,
    player: (place: string, facing: Direction, isOnGoal: boolean): string =>
      `You are ${isOnGoal ? 'on the goal ' : ''}in ${place}, facing ${WAYS[facing]}.`,
    walls: (ways: readonly Direction[]): string =>
      `Walls beside you: ${ways.map((way) => WAYS[way]).join(', ')}.`,
    box: (letter: string, place: string, isOnGoal: boolean): string =>
      `${letter} ${isOnGoal ? 'on the goal ' : ''}in ${place}`,
    boxes: (boxes: readonly string[], others: number): string => `Boxes: ${list(boxes, others, '; ')}.`,
    goals: (places: readonly string[], others: number): string =>
      `Free goals: ${list(places, others, '; ')}.`,
    replay: (name: string, moves: number): string =>
      `Animated replay of ${name}, solved in ${count(moves, 'move')}.`,
  },

  menu: {
    choose: 'Push a box…',
    chooseAmong: (boxes: string): string => `Push ${boxes}…`,
    none: 'No box can be pushed',
    run: (box: string, way: Direction, distance: number): string =>
      `${box} ${WAYS[way]}${distance > 1 ? ` ×${distance}` : ''}`,
    route: (box: string, goal: string): string => `${box} to ${goal}`,
    toAnyGoal: (box: string): string => `${box} to a goal…`,
    noGoal: (box: string): string => `${box} cannot reach a goal from here`,
    outcome: (moves: number, goal: string | undefined): string =>
      `${count(moves, 'move')}${goal ? ` · onto goal ${goal}` : ''}`,
    more: (boxes: string): string => `More pushes: ${boxes}`,
    all: 'All boxes…',
    outdated: 'The board changed, so choose your push again.',
  },

  typing: {
    title: 'Type moves',
    label: 'Moves, from where you stand',
    rule: 'LURD, WASD, arrows or words. d is down, or right in a line that has w, a or s.',
    example: 'right 3, up   or   A up 2, B to 3   or   3r2(ul)   or   wwdd',
    blocked: (step: number, steps: number, way: Direction): string =>
      `Stopped at step ${number(step)} of ${number(steps)}: ${WAYS[way]} is blocked.`,
    wonEarly: (step: number, steps: number): string =>
      `You won at step ${number(step)} of ${number(steps)}, so I skipped the rest.`,
    blockedAtOnce: (way: Direction): string => `You cannot go ${WAYS[way]} from here, so nothing moved.`,
    cannotPush: (box: string, way: Direction, distance: number): string =>
      `**${box}** cannot be pushed ${WAYS[way]}${distance > 1 ? ` ×${distance}` : ''} from here.`,
    cannotReach: (box: string, goal: string): string =>
      `**${box}** cannot be pushed to goal ${goal} from here.`,
    'no-box': (name: string): string => `There is no box ${name}.`,
    'no-goal': (name: string): string => `There is no goal ${name}.`,
    'unnamed-goal': 'Name the goal too, as in `B to 3`.',
    'arrow-or-goal': 'An arrow could mean either, so write `B to 2` or `B right 2`.',
    tooManyBoxes: (limit: number): string =>
      `A line can hold ${number(limit)} box moves, so send it in parts.`,
    empty: 'No moves found.',
    unknown: (text: string): string => `I cannot read “${text}” as moves.`,
    mixed: 'Use either WASD or LURD, not both.',
    'letters-and-words': 'Use either single letters or words and arrows, not both.',
    onlyD: 'On its own, d means down. Type r for right.',
    brackets: 'A bracket is missing.',
    count: (text: string): string => `The number ${text} needs a direction.`,
    ambiguous: (text: string): string => `Add a comma to “${text}”, so that I can tell which move to repeat.`,
    tooMany: (limit: number): string => `That is over the limit of ${number(limit)} moves.`,
    howTo: 'Examples: `right 3, up` · `A up 2` · `B to 3` · `3r2(ul)` · `wwdd`',
    overtaken: 'The board changed while you were typing, so nothing moved.',
    notAtStart: 'Those moves begin at the start of the level, so use `/sokoban restart` first.',
    tooSlow: 'The form did not open in time, so please press the button again.',
    yours: 'You typed:',
  },

  /** A `box` is its letter, or on an emoji board its square. */
  advice: {
    offer: '💡 Need a hint?',
    price: 'Press 💡 again: ★★ at most for a week',
    halfPrice: 'Only ★ if hints solve most of the level',
    push: (box: string, way: Direction, distance: number): string =>
      `💡 Push **${box}** ${WAYS[way]}${distance > 1 ? ` ×${distance}` : ''}`,
    pressAgain: 'Press 💡 and I do it for you.',
    priceAtDeadEnd: 'Go back is free. 💡 again: ★★ at most',
    oneStar: '★ at most, after help',
    used: (stars: string): string => `Hint used: ${stars} at most`,
    free: 'This hint was free.',
    searching: '💡 Looking for a way…',
    wayBack: (back: RewindPoint | undefined): string =>
      back ? `Go back to ${point(back.moves)}.` : 'Try undo or restart.',
    notFound: '💡 No hint found',
    knownFrom: (back: RewindPoint | undefined): string =>
      back ? `I can win from ${point(back.moves)}.` : 'Make a few pushes and ask again.',
    unsolvable: '⚠️ This level is impossible',
    pickAnother: 'Pick another with `/sokoban levels`.',
    deadEnd: 'Dead end',
    cause: (cause: DeadEnd['cause'], boxes: number, box: string): string => {
      const subject = boxes === 1 ? `**${box}**` : `${boxes} boxes`;
      const fate = {
        stranded: 'cannot reach a goal',
        frozen: `${boxes === 1 ? 'is' : 'are'} stuck`,
        outnumbered: `can reach only ${count(boxes - 1, 'goal')}`,
      };
      return `${subject} ${fate[cause]}.`;
    },
    solution: (level: string): string => `**Solution of ${level}**`,
  },

  challenge: {
    beatThis: 'Beat this',
    matchThis: 'Match this',
    result: ({ moves, pushes, hinted }: WinResult): string =>
      `${count(moves, 'move')}, ${count(pushes, 'push', 'pushes')}${hinted ? ', with hints' : ''}`,
    toBeat: (result: string, rivals: string): string => `⚔️ Beat ${rivals}: ${result}`,
    toMatch: (result: string, rivals: string): string => `⚔️ Match ${rivals}: ${result}`,
    verdicts: {
      beat: (result: string): string => `⚔️ You beat ${result}!`,
      tied: (result: string): string => `⚔️ You tied with ${result}.`,
      lost: (result: string): string => `⚔️ Not quite! The score to beat is ${result}.`,
    },
    ownWin: 'their own win',
    news: {
      beat: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} beat ${rivals} on ${level}!`,
      tied: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} tied with ${rivals} on ${level}.`,
      lost: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} did not beat ${rivals} on ${level}.`,
    },
    gone: 'That challenge has closed.',
  },

  export: {
    level: (name: string): string => `**${name}** as XSB:`,
    moves: (moves: number): string => `${count(moves, 'move')} as LURD (capitals are pushes):`,
    noMoves: 'No moves yet.',
    attached: (file: string): string => `see ${file}`,
    cannotAttach:
      'This export is too long for a message, and I need the Attach Files permission to send it as a file.',
  },

  /** It must fit one screen of a phone. Discord describes each command as it is typed. */
  help: {
    rules: '**Push every box onto a goal.** You cannot pull, or push two at once.',
    emojiLegend: ({ player, box, goal, boxOnGoal }: Emoji): string =>
      `${player} you · ${box} box · ${goal} goal · ${boxOnGoal} box on a goal`,
    imageLegend: 'You, a box, a goal, and a box on a goal:',
    details: [
      'Walk with the arrows, or pick a push from the menu. ↩️ undoes, 💡 gives a hint, and ⋯ has the rest.',
      'Fewer moves earn more stars. To play friends, try `/sokoban race`.',
    ],
  },
};
