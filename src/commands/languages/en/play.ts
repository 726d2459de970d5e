import type { DeadEnd, Direction } from '../../../engine/types.ts';
import type { RewindPoint } from '../../../model/games.ts';
import type { Par } from '../../../model/levels.ts';
import type { WinResult } from '../../../model/scores.ts';
import type { Mode } from '../../../model/settings.ts';
import type { Theme } from '../../../render/themes.ts';
import { count, list, number } from './grammar.ts';

type Emoji = Theme['emoji'];

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return 'no par yet';
  if (moves === par.moves) return `right on par ${par.moves}`;
  return `${Math.abs(moves - par.moves)} ${moves > par.moves ? 'over' : 'under'} par ${par.moves}`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: 'left', u: 'up', r: 'right', d: 'down' };

const point = (moves: number): string => (moves === 0 ? 'the start' : `move ${number(moves)}`);

export const play = {
  buttons: {
    hint: 'Hint',
    type: 'Type moves',
    back: 'Go back before the dead end',
    rewind: (moves: number): string => `Go back to ${point(moves)}`,
    restart: 'Restart',
    image: 'Image',
    emoji: 'Emoji',
    replay: 'Replay',
    next: 'Next',
    previousPage: 'Previous',
    nextPage: 'Next',
    playPrivately: 'Play on a private board',
    resume: 'Resume it',
  },

  board: {
    solo: (starter?: string): string => (starter ? `Solo game of ${starter}` : 'Solo game'),
    private: 'Private game',
    par: (par: Par | undefined): string =>
      par ? `Par ${par.moves} (${par.proven ? 'proven' : 'best known'})` : 'No par yet',
    unsolvable: 'No solution',
    counters: (moves: number, pushes: number, par: string, placed: number, boxes: number): string =>
      [`Moves ${moves}`, `Pushes ${pushes}`, par, `Boxes ${placed}/${boxes}`].join(' · '),
    goalOnImage: 'Push every box onto a ringed goal. You can push, but never pull.',
    goalOnEmoji: ({ player, box, goal }: Emoji): string =>
      `You are ${player}. Push every box ${box} onto a goal ${goal}. You can never pull.`,
    goalInWords: 'You are the face. Push every box onto a goal. You can never pull.',
    tip: (tip: string): string => `Tip: ${tip}`,
    solved: (moves: number, par: Par | undefined): string =>
      `Solved in ${count(moves, 'move')}, ${againstPar(moves, par)}!`,
    beatPar: 'That beats the best known solution, and sets a new par for everyone.',
    awaitsPar: 'Once this level has a par, this solve is scored against it.',
    hintedWin: 'Solved with hints, here or within a week, so two stars is the most.',
    ownWin: (stars: string, player: string): string => `${stars} for ${player}`,
    sharedWin: (stars: string, players: readonly string[], others: number): string =>
      `A shared solve: ${stars} each for ${list(players, others)}`,
    records: {
      taken: (results: readonly string[]): string => `🏆 New server record: ${results.join(' · ')}`,
      shared: (results: readonly string[]): string => `🏆 Equals the server record: ${results.join(' · ')}`,
      was: (result: string, previous: number): string => `${result}, down from ${number(previous)}`,
    },
    by: (author: string): string => `by ${author}`,
    undecided: 'Nobody has solved this level yet, and it may have no solution. A win publishes it.',
    publishes: 'That proves this level, so it is now published to everyone here.',
    casualWin: {
      random: (name: string): string =>
        `Generated levels are not ranked. To share this one: /sokoban start level:${name}`,
      server: (_name: string): string => 'Levels that members add are not ranked.',
      draft: (_name: string): string => 'That proves your draft. Publish it from the editor: /sokoban create',
    },
    packDone: 'That was the last level of this pack. Pick another with /sokoban levels.',
    replacesDamaged: 'An earlier game here could not be read, and has been set aside.',
    tooLargeForEmoji: 'This level is too large for emoji, so it is shown as an image.',
    cannotAttach: 'Shown as emoji, because I lack the Attach Files permission here.',
    kept: (name: string, mode: Mode): string =>
      `Kept your place. To go back: /sokoban start level:${name} mode:${mode}`,
    place: (row: number, column: number): string => `row ${row}, column ${column}`,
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
    choose: 'Walk to a box and push it…',
    onPage: (boxes: string, page: number, pages: number): string =>
      `Push ${boxes} (page ${page} of ${pages})…`,
    none: 'No box can be pushed from here',
    won: 'Every box is on a goal',
    run: (box: string, way: Direction, distance: number): string =>
      `${box} ${WAYS[way]}${distance > 1 ? ` ×${distance}` : ''}`,
    outcome: (moves: number, endsOnGoal: boolean): string =>
      `${count(moves, 'move')}${endsOnGoal ? ' · onto a goal' : ''}`,
    span: (first: string, last: string): string => `${first} to ${last}`,
    more: (boxes: string): string => `More pushes: ${boxes}`,
    pages: (first: number, last: number, pages: number): string =>
      `${first === last ? `Page ${first}` : `Pages ${first} to ${last}`} of ${pages}`,
    all: 'All boxes…',
    whichBox: 'Which box?',
    outdated: 'That push was chosen for an earlier position, so it was not made.',
  },

  typing: {
    title: 'Type moves',
    label: 'Moves, from where you stand',
    rule: 'LURD, WASD, arrows or words. d is down, or right in a line that has w, a or s.',
    example: '3r2(ul)   or   wwdd   or   ➡️➡️⬆️   or   right 3, up',
    blocked: (step: number, steps: number, way: Direction): string =>
      `Stopped: step ${number(step)} of ${number(steps)}, ${WAYS[way]}, is blocked.`,
    wonEarly: (step: number, steps: number): string =>
      `Step ${number(step)} of ${number(steps)} won the level, so the rest was dropped.`,
    blockedAtOnce: (way: Direction): string => `Step 1, ${WAYS[way]}, is blocked, so nothing moved.`,
    empty: 'That holds no move.',
    unknown: (text: string): string => `I cannot read “${text}” as moves.`,
    mixed: 'That mixes WASD letters (w, a, s) with LURD letters (l, u, r). Keep to one kind.',
    'letters-and-words':
      'That mixes single letters with words or arrows. Keep to one kind. To push a box by its name, use the menu under the arrows.',
    onlyD: 'A line of nothing but d goes down. To go right, type r.',
    brackets: 'Its brackets do not pair up.',
    count: (text: string): string => `The count ${text} has no step of its own to repeat.`,
    ambiguous: (text: string): string =>
      `In “${text}” I cannot tell which step the count repeats. Put a comma between the steps.`,
    tooMany: (limit: number): string => `That is more than the limit of ${number(limit)} moves.`,
    howTo:
      'Nothing moved. Write moves like `3r2(ul)`, `wwdd`, ➡️➡️⬆️ or `right 3, up`. `d` is down, or right in a line that has `w`, `a` or `s`.',
    overtaken:
      'The board changed while you were typing, so nothing moved. Look at it again, and send what still fits.',
    notAtStart:
      'Those moves begin at the start of the level, and this game is past it. Restart, then paste them again.',
    tooSlow: 'I was too slow to open the form. Press the button again, or use `/sokoban move`.',
    yours: 'You typed:',
  },

  advice: {
    /** `sign` is the box's letter, or the emoji that marks it. */
    box: (sign: string, place: string, isOnGoal: boolean): string =>
      `the box ${sign} ${isOnGoal ? 'on the goal ' : ''}at ${place}`,
    whichBox: (box: string): string => `💡 Hint: push ${box} next. Ask again for which way.`,
    whichWay: (box: string, way: Direction): string =>
      `💡 Hint: ${box} goes ${WAYS[way]}. Ask again, and I make that push.`,
    price: 'Whoever takes a hint earns at most two stars on this level for a week.',
    free: 'That costs no star: it is where the dead end began.',
    furtherBack: 'The mistake may lie further back. A hint can tell.',
    searching: '💡 Looking for a way from here…',
    lost: (back: RewindPoint | undefined): string => {
      const lost = '💡 This position cannot be won any more.';
      if (!back) return `${lost} I ran out of time looking for an earlier one that can.`;
      return back.isLast
        ? `${lost} The last one that can is at ${point(back.moves)}.`
        : `${lost} The latest that I know can is at ${point(back.moves)}.`;
    },
    unknown: (back: RewindPoint | undefined): string =>
      `💡 My search ran out before it found a way from here, so I cannot tell whether there is one. ${back ? `I do know a way from ${point(back.moves)}.` : 'Ask again after a few pushes of your own.'}`,
    unsolvable: '⚠️ This level cannot be solved, even from its start. Pick another with /sokoban start.',
    deadEnd: (cause: DeadEnd['cause'], boxes: number, first: string): string => {
      const subject = boxes === 1 ? first : `the ${boxes} marked boxes`;
      const fate = {
        stranded: 'can no longer reach a goal',
        frozen: `${boxes === 1 ? 'is' : 'are'} stuck for good`,
        outnumbered: `can reach only ${count(boxes - 1, 'goal')} between them`,
      };
      return `❌ Dead end: ${subject} ${fate[cause]}.`;
    },
  },

  challenge: {
    beatThis: 'Beat this',
    rivals: (players: readonly string[], others: number): string => list(players, others),
    result: ({ moves, pushes, hinted }: WinResult): string =>
      `${count(moves, 'move')}, ${count(pushes, 'push', 'pushes')}${hinted ? ', with hints' : ''}`,
    toBeat: (result: string, rivals: string | undefined): string =>
      `⚔️ To beat: ${result}${rivals ? `, by ${rivals}` : ''}`,
    verdicts: {
      beat: (result: string): string => `⚔️ You beat ${result}!`,
      tied: (result: string): string => `⚔️ A tie with ${result}.`,
      lost: (result: string): string => `⚔️ Not quite: the one to beat is ${result}.`,
    },
    ownWin: 'their own win',
    withHints: (player: string): string => `${player}, with hints,`,
    news: {
      beat: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} beat ${rivals} on ${level}!`,
      tied: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} tied with ${rivals} on ${level}.`,
      lost: (player: string, rivals: string, level: string): string =>
        `⚔️ ${player} did not beat ${rivals} on ${level}.`,
    },
    gone: (days: number): string =>
      `That challenge has closed: they stay open for ${days} days. \`/sokoban start\` can still open its level.`,
  },

  export: {
    level: (name: string): string => `**${name}** as XSB:`,
    moves: (moves: number): string => `${count(moves, 'move')} as LURD (capitals are pushes):`,
    noMoves: 'No moves yet.',
    attached: (file: string): string => `too long for a message, so it is attached as ${file}`,
    cannotAttach:
      'The export is too long for a message, and I lack the Attach Files permission here. A moderator can grant it.',
  },

  /** It must fit one screen of a phone. Discord describes each command as it is typed. */
  help: (emoji: Emoji): string[] => [
    '**Push every box onto a goal.** You can never pull. ↩️ undoes, and the menu walks and pushes for you.',
    `-# ${emoji.player} you · ${emoji.box} box · ${emoji.goal} goal · ${emoji.boxOnGoal} box on a goal`,
    '★ for a solve, ★★ within 50% of par, ★★★ within 10% and with no hint. Solve each daily for a 🔥 streak.',
    '-# **Play** `/sokoban start` `/sokoban daily` `/sokoban levels` `/sokoban random`',
    '-# **In a game** `/sokoban move` `/sokoban undo` `/sokoban restart` `/sokoban hint`',
    '-# **Results** `/sokoban leaderboard` `/sokoban stats` `/sokoban export`',
    '-# **Add levels** `/sokoban import` `/sokoban create` `/sokoban packs`',
    '-# **You** `/sokoban settings` `/sokoban forget`',
    '-# **Managers** `/sokoban-admin`',
  ],
};
