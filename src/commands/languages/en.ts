// Everything that the bot says. Arguments arrive ready to show: escaping is the caller's job.
// Another language is a file beside this one whose default export is a `Text`.
import type { LocaleString } from 'discord.js';
import type { DeadEnd, Direction, Fault } from '../../engine/types.ts';
import type { Day } from '../../model/daily.ts';
import type { Mode, RewindPoint } from '../../model/games.ts';
import type { Par } from '../../model/levels.ts';
import type { WinResult } from '../../model/scores.ts';
import type { Theme } from '../../render/themes.ts';

type Pair<T> = readonly [used: T, limit: T];
type Placing = { readonly count: number; readonly rank: number };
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
    daily: "Play today's puzzle, the same for everyone, on a private board",
    date: 'An earlier day, such as yesterday or 2026-01-31',
    leaderboard: "Show this server's best players",
    view: "All time, stars gained this week, today's daily puzzle, or one level's records",
    recordLevel: "Show this level's records, or with a name such as daily 2026-01-31, that day's results",
    stats: "Show a player's stars, chapters, records and streak",
    statsUser: 'Whose, if not your own',
    settings: 'Choose how your boards look',
    forget: 'Get your data as a file, and erase it everywhere if you confirm',
    export: 'Get the level as XSB and the moves so far as LURD',
    random: 'Play a newly generated level',
    difficulty: "How much the boxes get in each other's way (medium if left out)",
    seed: 'A number or a word. The same seed and difficulty give the same level',
    import: 'Add a file of levels to this server',
    file: "XSB, SOK, SLC, Boxoban or a tutorial's levels, up to 8 MiB",
    name: 'What to call the pack, if not after the file',
    create: 'Make a level of your own',
    packs: "See this server's own packs, their reports and the quota, or remove one",
    help: 'How to play',
    'sokoban-admin': 'Run Sokoban in this server',
    show: "Show this server's settings",
    timezone: 'Set where the day turns at midnight, for the daily puzzle and the week',
    zone: 'A zone, a city or an offset, such as Europe/Berlin, Tokyo or UTC+8',
    'daily-channel': "Post each day's puzzle to a channel, or stop doing so",
    postChannel: 'Where to post',
    off: 'Stop the posts',
    imports: 'Set who may import and publish levels',
    who: 'Everyone, only moderators, or nobody',
    role: 'Allow only this role and moderators',
    'end-game': "End a channel's public game (asks first)",
    gameChannel: 'Which channel, if not this one',
    'remove-pack': 'Remove a pack that a member added (asks first)',
    serverPack: "The pack's name",
    'remove-scores': "Remove a player's scores and records here (asks first)",
    scoresUser: 'Whose scores',
    'reset-leaderboard': "Erase everyone's scores and records here (asks first)",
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
    easy: 'easy',
    medium: 'medium',
    hard: 'hard',
    expert: 'expert',
    all: 'all time',
    week: 'week',
    daily: 'daily',
    level: 'level',
    everyone: 'everyone',
    moderators: 'moderators',
    nobody: 'nobody',
  },

  /** The titles, tips and chapters of the built-in levels, by their English text. */
  levelText: {} as Readonly<Record<string, string>>,

  /** Why a level or a file is refused, as a clause. The caller escapes the result. */
  fault: ({ message }: Fault): string => message,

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

  picker: {
    progress: (solved: number, levels: number, stars: number): string =>
      `${number(solved)} of ${number(levels)} solved · ★ ${number(stars)} of ${number(levels * 3)}`,
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    chooseLevel: 'Start a level…',
    chooseChapter: 'Go to a chapter…',
    chapter: (name: string): string => `Chapter: ${name}`,
    undecided: 'undecided',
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

  suggestion: {
    unfinished: (moves: number): string => `resume at ${count(moves, 'move')}`,
  },

  packs: {
    servers: "This server's own packs",
    yours: 'Your own packs',
    usage: (packs: Pair<number>, levels: Pair<number>, size: Pair<string>): string =>
      `Quota: ${packs.join(' of ')} packs · ${levels.map(number).join(' of ')} levels · ${size.join(' of ')}`,
    howToAdd: 'Add levels with /sokoban import or /sokoban create.',
    choose: "Show a pack's report…",
    none: 'There are none yet',
    lastImport: 'Your last import',
    all: 'All packs',
    play: 'Play',
    browse: 'Levels',
    remove: 'Remove',
    keep: 'Keep it',
    removeForGood: 'Remove for good',
    refresh: 'Refresh',
    finish: 'Stop searching',
    cancel: 'Cancel',
    importing: (file: string): string => `Importing **${file}**`,
    reading: 'Reading the file…',
    searching: {
      quick: (done: number, due: number): string => `Proving levels: ${number(done)} of ${number(due)}`,
      long: (done: number, due: number): string =>
        `Searching the hard ones for longer: ${number(done)} of ${number(due)}`,
    },
    goesOn:
      'You can close this: /sokoban packs will have the report. Stop searching adds the pack now, with the rest undecided.',
    noMoreUpdates:
      'The import goes on, but this message no longer follows it. Press Refresh, or see /sokoban packs.',
    tally: (accepted: number, refused: number, undecided: number): string =>
      `${number(accepted)} accepted · ${number(refused)} refused · ${number(undecided)} undecided`,
    importedBy: (owner: string, file: string): string => `Imported by ${owner} from ${file}`,
    madeBy: (owner: string): string => `Made by ${owner} in the editor`,
    soFar: (accepted: number, refused: number): string =>
      `So far: ${number(accepted)} accepted · ${number(refused)} refused`,
    running: (owner: string): string => `An import by ${owner} is running.`,
    halted: 'That import stops searching, and adds its pack with the rest undecided.',
    aboutUndecided: (levels: string, owner: string): string =>
      `Undecided: ${levels}. Only ${owner} can start these, and a win publishes each.`,
    aboutGaps: (levels: string): string =>
      `The outer wall has a gap in ${levels}. That is allowed, but check that no row was lost.`,
    /** The caller escapes the result. */
    refusedLine: (level: number, title: string | undefined, reason: string): string =>
      `Level ${level}${title ? ` (${title})` : ''} is refused, as ${reason}`,
    more: (lines: number, isAttached: boolean): string =>
      `And ${number(lines)} more. ${isAttached ? 'The file has them all.' : 'Open this report where I may attach files to get them all.'}`,
    nothingFrom: (file: string): string => `Nothing was added from **${file}**.`,
    badFile: (reason: string): string => `I cannot use that file: ${reason}.`,
    formats:
      'I read XSB, SOK, SLC and Boxoban files, and levels from programming tutorials. Unpack a ZIP first.',
    download: {
      slow: 'The download took too long. Please try again.',
      'too-large': 'The download is over the limit of 8 MiB.',
      expired: "The file's link has expired, or the file was deleted. Attach it again.",
      elsewhere: "The file's link leads away from Discord, and I download only from there.",
      broken: 'The download failed. Please try again.',
    },
    stopped: {
      cancelled: 'You cancelled the import.',
      'cut-short':
        'The import was cut short when I restarted or lost my storage. Please import the file again.',
      failed: 'The import broke off on my side, and it is in my log. Please try again.',
    },
    turnedOff: "This bot's operator does not let members add levels.",
    tooManyPacks: (limit: number): string =>
      `The quota of ${limit} packs is used up. Remove one with \`/sokoban packs\`.`,
    tooManyOwnPacks: (limit: number): string =>
      `A member may have ${limit} packs here, and you do. Remove one with \`/sokoban packs\`.`,
    tooManyLevels: (needed: number, free: number, limit: number): string =>
      `${free === 0 ? 'There is no room left' : `That is ${count(needed, 'level')}, and there is room for ${number(free)}`} in the quota of ${count(limit, 'level')}. Remove a pack with \`/sokoban packs\`.`,
    tooManyBytes: (free: string, limit: string): string =>
      `That takes more than the ${free} left in the quota of ${limit}. Remove a pack with \`/sokoban packs\`.`,
    busy: 'An import is running here already, and I take one at a time. `/sokoban packs` shows whose, and a moderator can end it there.',
    gone: 'That pack is no longer here. `/sokoban packs` shows those that are.',
    notYours: (owner: string): string => `Only ${owner} or a moderator can remove that pack.`,
    askToRemove: (name: string, levels: number): string =>
      `Remove **${name}** and its ${count(levels, 'level')} for everyone? This cannot be undone. Games in progress go on.`,
    removed: (name: string): string => `**${name}** is removed.`,
  },

  editor: {
    name: 'Level editor',
    counts: (boxes: number, goals: number): string =>
      `${count(boxes, 'box', 'boxes')}, ${count(goals, 'goal')}`,
    cursor: (place: string, tile: string): string => `Cursor: ${place} (${tile.toLowerCase()}).`,
    howTo: 'Pick a tile to put it there. Place repeats it, and Draw lays it as you move.',
    howToDraw: 'Drawing: each arrow lays the tile.',
    alt: (rows: string): string => `The draft, row by row in XSB: ${rows}`,
    tiles: {
      wall: 'Wall',
      floor: 'Empty floor',
      box: 'Box',
      goal: 'Goal',
      boxOnGoal: 'Box on a goal',
      player: 'Player',
      playerOnGoal: 'Player on a goal',
    },
    lacks: {
      'no-player': 'It needs a player.',
      'no-boxes': 'It needs a box that the player can get to.',
      'sealed-box': 'A box is walled off from the player.',
      'too-few-goals': 'It needs a goal for every box, where the player can get to it.',
      'already-solved': 'Every box is on a goal already. At least one must start elsewhere.',
    },
    searching: 'Looking for a solution…',
    solved: (par: string): string => `Solvable. ${par}.`,
    unsolvable: 'This level has no solution.',
    unknown: 'The solver cannot tell whether this can be solved. Win a test play to prove it.',
    gap: 'The outer wall has a gap. That is allowed: the edge stops things.',
    chooseTile: 'Put a tile at the cursor…',
    place: 'Place',
    draw: 'Draw',
    stopDrawing: 'Drawing',
    resize: 'Resize',
    text: 'Text',
    clear: 'New',
    test: 'Test',
    publish: 'Publish',
    forms: { size: 'Resize the level', text: 'Copy or paste the level', publish: 'Publish the level' },
    width: 'Width',
    height: 'Height',
    sides: (least: number, most: number): string => `From ${least} to ${most}, with the outer wall`,
    boardLabel: 'The board, in any format that I import',
    signs: '# wall · - floor · $ box · . goal · * box on a goal · @ player · + player on a goal',
    titleLabel: 'Title',
    authorLabel: 'Author',
    packLabel: 'Pack',
    packRule: 'The level joins your pack of this name, or begins a new one.',
    tooSlow: 'I was too slow to open the form. Press the button again.',
    badSize: (least: number, most: number): string =>
      `In the editor, the width and the height are whole numbers from ${least} to ${most}. The draft is as it was.`,
    unreadable: (reason: string): string => `I cannot use that text: ${reason}. The draft is as it was.`,
    notReady: 'The draft is not ready for that.',
    alreadyPublished: (name: string): string => `This board is published here already, as ${name}.`,
    published: (author: string, level: string): string => `${author} published a new level: ${level}`,
  },

  leaderboard: {
    title: 'Sokoban leaderboard',
    totals: (stars: number, levels: number, moves: number): string =>
      `★ ${number(stars)} · ${count(levels, 'level')} · ${count(moves, 'move')}`,
    empty: 'Nobody has solved a level here yet. Be the first: `/sokoban start`',
    ownRank: (rank: number, players: number, totals: string): string =>
      `Your rank: ${number(rank)} of ${number(players)} · ${totals}`,
    unranked: 'You have no rank here yet. Solve a level to get one.',
    page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
    orders: {
      all: 'most stars first, then fewest moves',
      week: 'only stars above your earlier best count',
      daily: 'first wins, by stars and then fewest moves',
      level: "only a player's own solves, with no hint",
    },
    views: { all: 'All time', week: 'This week', daily: 'Daily' },
    weekTitle: 'Stars gained this week',
    gained: (stars: number): string => `★ +${number(stars)}`,
    emptyWeek: 'Nobody has gained a star here this week. Be the first: `/sokoban daily`',
    noGain: 'You have gained no star here this week.',
    weekEnds: (when: string): string => `A new week begins on Monday, ${when}.`,
    emptyToday: 'Nobody here has solved it yet. Be the first!',
    unsolvedToday: 'You have not solved it yet.',
    emptyDay: 'Nobody here solved it on its day.',
    unsolvedDay: 'You did not solve it on its day.',
    levelTitle: (level: string): string => `Records of ${level}`,
    fewest: { moves: 'Fewest moves', pushes: 'Fewest pushes' },
    noRecords: 'There is no record here yet. A solve of your own, with no hint, takes it.',
    ownBests: (moves: Placing, pushes: Placing): string =>
      `Your bests: ${count(moves.count, 'move')} (rank ${number(moves.rank)}) · ${count(pushes.count, 'push', 'pushes')} (rank ${number(pushes.rank)})`,
    noBest: 'You have no solve of your own without a hint here yet.',
    nameALevel: 'Name the level whose records you want, as in `/sokoban leaderboard level:3`.',
    unrankedLevel: (level: string): string =>
      `There are no records for ${level}: generated levels and those that members add are not ranked.`,
    direct: (totals: string): string =>
      `Leaderboards belong to servers, so ask for one there.\nYour own bests, from everywhere: ${totals}`,
  },

  counted: {
    moves: (moves: number): string => count(moves, 'move'),
    pushes: (pushes: number): string => count(pushes, 'push', 'pushes'),
  },

  /** Each `when` is a time that Discord words for the reader, such as "in 3 hours". */
  daily: {
    title: (day: Day): string => `Daily puzzle ${day}`,
    difficulty: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
    recent: ['today', 'yesterday'] as readonly string[],
    results: 'Results',
    share: 'Share',
    solution: 'My solution',
    firstRanks: 'Your first win is the one that ranks.',
    earlierDay:
      "An earlier day's puzzle earns stars, but counts for no streak and not in that day's results.",
    tooOld: (days: number): string => `A puzzle over ${days} days old is for practice, and is not ranked.`,
    solvedBefore: (result: string): string => `Only your first win ranks, and it stands: ${result}`,
    result: (stars: string, moves: number, hinted: boolean): string =>
      `${stars} ${count(moves, 'move')}${hinted ? ', with hints' : ''}`,
    shareTitle: (day: Day): string => `Sokoban daily ${day}`,
    par: (moves: number): string => `par ${moves}`,
    late: 'after its day',
    streaks: (own: number, server: number | undefined): string =>
      `🔥 Your streak: ${count(own, 'day')}${server === undefined ? '' : ` · Server streak: ${count(server, 'day')}`}`,
    serverStreak: (days: number): string => `🔥 Server streak: ${count(days, 'day')}`,
    heldBack:
      'That line spoils nothing, and Share posts it here. Your replay and moves come out when the day ends.',
    heldUntil: (when: string): string => `The replay and the moves stay back until the day ends, ${when}.`,
    ends: (when: string): string => `The day ends ${when}.`,
    yesterday: (players: number): string =>
      players === 0
        ? "Nobody here solved yesterday's."
        : `**Yesterday: solved by ${count(players, 'player')}**`,
    badDate: (typed: string, today: Day): string =>
      `I cannot read “${typed}” as a date. Put the year first, as in \`${today}\`, or write \`yesterday\`.`,
    beforeFirst: (first: Day): string => `The first daily puzzle is that of ${first}.`,
    notYet: (day: Day, today: Day, when: string): string =>
      `It is ${today} here, and the puzzle of ${day} opens ${when}.`,
    unsolved: (day: Day): string =>
      `I have no win of yours here for ${day}. Play it with \`/sokoban daily date:${day}\`.`,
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

  stats: {
    title: (player: string): string => `**Sokoban stats** of ${player}`,
    /** The card's font has Latin letters only, so it leaves out any others. */
    labels: { stars: 'Stars', rank: 'Rank', records: 'Records', streak: 'Day streak' },
    standing: (rank: number | undefined, players: number, records: number): string =>
      `${rank === undefined ? 'No rank yet' : `Rank ${number(rank)} of ${number(players)}`} · ${count(records, 'record')}`,
    streak: (current: number, best: number): string =>
      `Daily streak: ${count(current, 'day')} · best ${number(best)}`,
    campaign: (progress: string): string => `Campaign: ${progress}`,
    chapter: (_number: number, name: string, progress: string): string => `${name}: ${progress}`,
    ownScope: "Stars, rank and records are this server's. The campaign and the streak are from everywhere.",
    othersScope: 'This is only what they have done here.',
  },

  settings: {
    title: 'Your settings',
    saved: 'Your settings are saved',
    chosen: (look: string, theme: string): string => `Board: ${look} · Theme: ${theme}`,
    scope: 'They hold in every server, for the boards that you start from now on.',
    sample: 'A sample board in your theme.',
  },

  admin: {
    title: "This server's settings",
    saved: "This server's settings are saved",
    zone: (zone: string, today: Day, when: string): string =>
      `Time zone: ${zone}. Today is ${today}, and ends ${when}.`,
    dailyChannel: (channel: string | undefined): string =>
      channel
        ? `The daily puzzle is posted in ${channel}.`
        : 'The daily puzzle is not posted. `/sokoban-admin daily-channel channel:` picks a channel for it.',
    dateTurned: (old: Day): string =>
      `That changed the date here, which was ${old}. If you did not mean to, set the zone back now.`,
    postProblems: {
      'no-channel': 'My last post failed, because that channel is gone. Pick another.',
      'no-permission': 'My last post failed: I need View Channel and Send Messages there.',
      refused: 'Discord refused my last post there.',
    },
    retries: 'I try again every hour, and at once if you pick the channel again.',
    mayImport: (who: string): string => `Who may import and publish levels: ${who}.`,
    importers: { everyone: 'everyone', moderators: 'only moderators', nobody: 'nobody' },
    roleImporters: (role: string): string => `only ${role} and moderators`,
    whoOrRole: 'Give `who` or `role`, not both. Nothing was changed.',
    mayNotAdd: (who: string): string =>
      `In this server, ${who} may import or publish levels. You can add your own in a direct message with me.`,
    confirm: {
      'end-game': 'End the game',
      'remove-pack': 'Remove for good',
      'remove-scores': 'Remove their scores',
      reset: 'Reset for good',
    },
    askToEnd: (level: string, channel: string, starter: string, moves: number): string =>
      `End the game of **${level}** in ${channel}, started by ${starter} and now at ${count(moves, 'move')}? Its position and history are deleted, and that cannot be undone. Scores stay.`,
    ended: (level: string, channel: string): string => `The game of **${level}** in ${channel} is ended.`,
    askToRemoveScores: (player: string, totals: string): string =>
      `Remove the scores of ${player} (${totals}) from every leaderboard here, with their records and daily results? This cannot be undone. Their campaign progress and streak stay.`,
    scoresRemoved: (player: string): string => `The scores of ${player} are removed.`,
    askToReset: (players: number): string =>
      `Erase every score, record and daily result here, of ${count(players, 'player')}? This cannot be undone. Games, packs, campaign progress and streaks stay.`,
    wasReset: 'The leaderboard is reset.',
    notManager: 'That needs the Manage Server permission.',
    notInstalled:
      'I am here only as your own app, so I cannot post to a channel. Add me to the server first.',
    unknownZone: (typed: string): string =>
      `I know no time zone “${typed}”. Give a zone such as \`America/New_York\`, its city, or an offset such as \`UTC+8\`. Abbreviations such as CST have several meanings, so I take none.`,
    unknownPack: (typed: string, packs: readonly string[], others: number): string =>
      `This server has no pack “${typed}” of its own.${packs.length > 0 ? `\nIts packs: ${list(packs, others)}` : ''}`,
    noGame: (channel: string): string => `There is no public game in ${channel}.`,
    noScores: (player: string): string => `There are no scores of ${player} here.`,
  },

  forget: {
    attached: 'The file holds the data that I have on you. Save it if you want to keep it.',
    cannotAttach:
      'I may not attach files here. To get your data first, use this command in a direct message with me.',
    tooLarge: "Your data is too large for a file here. To get it first, ask this bot's operator.",
    ask: (servers: number): string =>
      `**Erase it all?** Your games, scores, records, progress, streak, drafts and settings go${servers > 0 ? `, in ${count(servers, 'server')} and in direct messages` : ''}. This cannot be undone.`,
    madePacks: (packs: number): string =>
      `So ${packs === 1 ? 'does the pack' : `do the ${number(packs)} packs`} that you published from the editor.`,
    whatStays:
      'Games and solves that you shared, and packs that you imported, stay for the others without your name. Messages in channels are not deleted.',
    erase: 'Erase my data',
    done: 'Your data is erased. If you play again, you begin afresh.',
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

  refusals: {
    noGame: 'There is no game here yet. Begin one with `/sokoban start`.',
    gameGone:
      'That game is over and has been replaced or removed. `/sokoban start` shows the current one, or begins another.',
    nothingToUndo: 'There is nothing to undo: no move has been made.',
    noNextLevel: 'This pack has no further level. Pick another with `/sokoban start`.',
    cannotShow:
      'This level is too large for emoji, and I lack the Attach Files permission here to send an image. A moderator can grant it, or you can pick a smaller level.',
    contended: 'The game kept changing while I handled that, so it did not count. Please try again.',
    alreadyWon: 'This level is solved already. `/sokoban start` opens your next one.',
    solverBusy: 'The queue for hints is full just now, so you got none. Try again in a few seconds.',
    hintOvertaken:
      'The board changed while I was searching, so that hint no longer fits. Ask again for a new one.',
    searchFailed: 'My search broke off. The game is as it was, so please ask again.',
    generatorBusy: 'I am too busy to make that level just now. Try again in a few seconds.',
    historyFull: (limit: number): string =>
      `This game has reached the limit of ${number(limit)} moves of history. Undo some, or restart, which at this point also clears the history.`,
    historyShort: (limit: number, room: number): string =>
      `That would pass the limit of ${number(limit)} moves of history, so nothing moved. There is room for ${number(room)} more.`,
    notYours: (starter: string): string => `This is a solo game: only ${starter} can move in it.`,
    channelBusy:
      'Someone else has moved in the game here in the last 10 minutes, so it can be replaced only by someone who moved in it, or by a moderator who names a level.',
    setAside: 'Another game has taken the place of this one. `/sokoban start` shows the current game.',
    unknownLevel: (typed: string, packs: readonly string[], others: number): string =>
      `I know no level “${typed}”. Give a campaign number such as \`3\`, or a pack and a number such as \`classics 1\`. \`/sokoban random\` deals a new one.\nPacks: ${list(packs, others)}`,
    unknownPack: (typed: string, packs: readonly string[], others: number): string =>
      `I know no pack “${typed}”.\nPacks: ${list(packs, others)}`,
    noSuchNumber: (pack: string, wanted: number, last: number): string =>
      `There is no level ${wanted} in ${pack}, which has ${last === 1 ? 'only level 1' : `levels 1 to ${last}`}.`,
    brokenLevel: (name: string, reason: string): string => `The level ${name} cannot be played: ${reason}.`,
    unknownControl: 'I do not know that command or button. `/sokoban help` lists what I can do.',
    overloaded: 'I am overloaded just now, so that did not count. Try again in a few seconds.',
    tooFast: 'You are sending more than I take from one person, so that did not count. Wait a few seconds.',
    outages: {
      down: 'I cannot reach the storage that holds the games',
      slow: 'The storage that holds the games is not answering in time',
      full: 'The storage that holds the games is full',
      newer: 'The storage holds data from a newer version of me',
    },
    didNotCount: (cause: string): string =>
      `${cause}, so that did not count. Every move shown so far is safe. Try again in a moment.`,
    mayHaveCounted: (cause: string): string =>
      `${cause}, so I cannot tell whether that counted. Every move shown so far is safe, and your next press shows how things stand.`,
    unreadableGame: {
      damaged:
        'This game’s record is damaged, so it cannot go on. Your stars and other games are safe. `/sokoban start` begins a new one.',
      newer:
        'A newer version of me saved this game, so I have left it alone. It will work again once I am upgraded.',
    },
    discordRefused: (reason: string): string =>
      `Discord did not take my answer (${reason}), so the board may not show your last move. The game is safe: \`/sokoban start\` shows it as it stands.`,
    connectionFailed: 'the connection failed',
    unexpected:
      'Something went wrong on my side, and it is in my log. `/sokoban start` shows the game as it stands.',
  },

  formerPlayer: 'a former player',
  cancelled: 'Cancelled. Nothing was changed.',
  tooLateToConfirm: 'That question is over 15 minutes old, so nothing was changed. Use the command again.',
  oneMoment: 'One moment…',
};

export default english;
