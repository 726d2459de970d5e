// Everything that the bot says. Arguments arrive ready to show: escaping is the caller's job.
// Another language is a file beside this one whose default export is a `Text`.
import type { LocaleString } from 'discord.js';
import type { DeadEnd, Direction, Fault } from '../../engine/types.ts';
import type { Mode, Par, WayBack } from '../../game/types.ts';
import type { Theme } from '../../render/themes.ts';

export type Text = typeof english;

type Emoji = Theme['emoji'];

const number = (value: number): string => value.toLocaleString('en');
const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${number(value)} ${value === 1 ? noun : plural}`;
const list = (items: readonly string[], others: number, parted = ', '): string =>
  `${items.join(parted)}${others > 0 ? ` and ${number(others)} more` : ''}`;

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return 'no par yet';
  if (moves === par.moves) return `right on par ${par.moves}`;
  return `${Math.abs(moves - par.moves)} ${moves > par.moves ? 'over' : 'under'} par ${par.moves}`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: 'left', u: 'up', r: 'right', d: 'down' };

const point = (moves: number): string => (moves === 0 ? 'the start' : `move ${number(moves)}`);

const english = {
  /** The Discord locales that get this language. One that no file lists gets English. */
  locales: ['en-US', 'en-GB'] as readonly LocaleString[],

  commands: {
    sokoban: 'Play Sokoban: push every box onto a goal',
    start: 'Start a level, or bring back the game in progress',
    level: 'A campaign number such as 3, or a pack and a number such as classics 1',
    board: 'Draw the board as an image or as emoji',
    theme: 'The colours and figures of the board',
    mode: 'Who may move: everyone here, only you, or only you on a board that no one else sees',
    levels: 'Browse the levels with your stars, and pick one',
    pack: 'The pack to show, such as campaign or classics',
    page: 'The page to open',
    move: 'Make several moves at once',
    moves: 'Such as 3r2(ul), wwdd, ➡️➡️⬆️ or right 3, up. d is down, or right in a line with w, a or s',
    undo: 'Take back the last action',
    restart: 'Go back to the start of the level (this can be undone)',
    hint: 'Show which box to push, then which way, then make the push (two stars at most)',
    leaderboard: "Show this server's best players",
    export: 'Get the level as XSB and the moves so far as LURD',
    help: 'How to play',
  },

  /** Each begins with its value, which is what the bot's own messages tell people to type. */
  choices: {
    image: 'image',
    emoji: 'emoji',
    together: 'together',
    solo: 'solo',
    private: 'private',
    warehouse: 'warehouse',
    night: 'night',
    contrast: 'contrast',
  },

  /** The titles and tips of the built-in levels, by their English text. */
  levelText: {} as Readonly<Record<string, string>>,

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
    packDone: 'That was the last level of this pack. Pick another with /sokoban levels.',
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

  picker: {
    progress: (solved: number, levels: number, stars: number): string =>
      `${number(solved)} of ${number(levels)} solved · ★ ${number(stars)} of ${number(levels * 3)}`,
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    chooseLevel: 'Start a level…',
    choosePack: 'Show another pack…',
    boxes: (boxes: number): string => count(boxes, 'box', 'boxes'),
    altLevel: (level: number, stars: number): string =>
      `level ${level}, ${stars === 0 ? 'unsolved' : count(stars, 'star')}`,
    alt: (pack: string, levels: readonly string[]): string => `Thumbnails of ${pack}: ${levels.join('; ')}.`,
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
    lost: (back: WayBack | undefined): string => {
      const lost = '💡 This position cannot be won any more.';
      if (!back) return `${lost} I ran out of time looking for an earlier one that can.`;
      return back.isLast
        ? `${lost} The last one that can is at ${point(back.moves)}.`
        : `${lost} The latest that I know can is at ${point(back.moves)}.`;
    },
    unknown: (back: WayBack | undefined): string =>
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

  suggestion: {
    unfinished: (moves: number): string => `resume at ${count(moves, 'move')}`,
  },

  leaderboard: {
    title: 'Sokoban leaderboard',
    totals: (stars: number, levels: number, moves: number): string =>
      `★ ${number(stars)} · ${count(levels, 'level')} · ${count(moves, 'move')}`,
    empty: 'Nobody has solved a level here yet. Be the first: `/sokoban start`',
    ownRank: (rank: number, players: number, totals: string): string =>
      `Your rank: ${number(rank)} of ${number(players)} · ${totals}`,
    unranked: 'You have no rank here yet. Solve a level to get one.',
    page: (page: number, pages: number): string =>
      `Page ${page} of ${pages} · most stars first, then fewest moves`,
    direct: (totals: string): string =>
      `Leaderboards belong to servers, so ask for one there.\nYour own bests, from everywhere: ${totals}`,
  },

  export: {
    level: (name: string): string => `**${name}** as XSB:`,
    moves: (moves: number): string => `${count(moves, 'move')} as LURD (capitals are pushes):`,
    noMoves: 'No moves yet.',
    attached: (file: string): string => `too long for a message, so it is attached as ${file}`,
    cannotAttach:
      'The export is too long for a message, and I lack the Attach Files permission here. A moderator can grant it.',
  },

  help: (emoji: Emoji): string[] => [
    '**Push every box onto a goal.** You can never pull, so mind the corners. ↩️ undoes, ↪️ redoes. The menu walks to a box and pushes it for you.',
    `-# In emoji: ${emoji.player} you · ${emoji.box} box · ${emoji.goal} goal · ${emoji.boxOnGoal} box on a goal · ${emoji.playerOnGoal} you on a goal`,
    '',
    '`/sokoban start` resumes, or opens your next level',
    '-# **level**: 3, or classics 1 · **board**: image or emoji · **theme**: warehouse, night or contrast · **mode**: together, solo (only you move) or private (only you see it)',
    '`/sokoban levels` shows the levels and your stars',
    '`/sokoban move` plays a line such as `3r2(ul)`, `wwdd` or `right 3, up`',
    '-# d is down, or right in a line that has w, a or s',
    '`/sokoban undo` takes back one action',
    '`/sokoban restart` starts over, and can be undone',
    '`/sokoban hint` shows the box, then the way, then pushes it',
    '`/sokoban leaderboard` ranks this server',
    '`/sokoban export` gives the level and moves',
    '',
    '★ for a solve, ★★ within 50% of par (the fewest moves known), ★★★ within 10% and with no hint.',
    '-# A solve is yours if you made four fifths of its pushes; otherwise each pusher gets ★. Games never time out.',
  ],

  refusals: {
    noGame: 'There is no game here yet. Begin one with `/sokoban start`.',
    gameGone: 'That game is over and has been replaced. `/sokoban start` shows the current one.',
    nothingToUndo: 'There is nothing to undo: no move has been made.',
    noNextLevel: 'This pack has no further level. Pick another with `/sokoban start`.',
    cannotShow:
      'This level is too large for emoji, and I lack the Attach Files permission here to send an image. A moderator can grant it, or you can pick a smaller level.',
    contended: 'The game kept changing while I handled that, so it did not count. Please try again.',
    alreadyWon: 'This level is solved already. `/sokoban start` opens your next one.',
    solverBusy: 'The queue for hints is full just now, so you got none. Try again in a few seconds.',
    hintOvertaken:
      'The board changed while I was searching, so that hint no longer fits. Ask again for a new one.',
    searchFailed: 'My search for that hint broke off. The game is as it was, so please ask again.',
    historyFull: (limit: number): string =>
      `This game has reached the limit of ${number(limit)} moves of history. Undo some, or restart, which at this point also clears the history.`,
    historyShort: (limit: number, room: number): string =>
      `That would pass the limit of ${number(limit)} moves of history, so nothing moved. There is room for ${number(room)} more.`,
    notYours: (starter: string): string => `This is a solo game: only ${starter} can move in it.`,
    channelBusy:
      'Someone else has moved in the game here in the last 10 minutes, so it can be replaced only by someone who moved in it, or by a moderator who names a level.',
    setAside: 'Another game has taken the place of this one. `/sokoban start` shows the current game.',
    unknownLevel: (typed: string, packs: readonly string[], others: number): string =>
      `I know no level “${typed}”. Give a campaign number such as \`3\`, or a pack and a number such as \`classics 1\`.\nPacks: ${list(packs, others)}`,
    unknownPack: (typed: string, packs: readonly string[], others: number): string =>
      `I know no pack “${typed}”.\nPacks: ${list(packs, others)}`,
    noSuchNumber: (pack: string, wanted: number, last: number): string =>
      `There is no level ${wanted} in ${pack}, which has ${last === 1 ? 'only level 1' : `levels 1 to ${last}`}.`,
    brokenLevel: (name: string, fault: Fault): string =>
      `The level ${name} cannot be played: ${fault.message}.`,
    unknownControl: 'I do not know that command or button. `/sokoban help` lists what I can do.',
    storeUnavailable:
      'I cannot reach the storage that holds the games, so I cannot tell whether that counted. Every move shown so far is safe. Try again in a moment.',
    discordRefused: (reason: string): string =>
      `Discord did not take my answer (${reason}). The game is safe: \`/sokoban start\` shows it as it stands.`,
    unexpected:
      'Something went wrong on my side, and it is in my log. `/sokoban start` shows the game as it stands.',
  },

  oneMoment: 'One moment…',
};

export default english;
