import type { Fault } from '../../../engine/types.ts';
import type { Par } from '../../../model/levels.ts';
import { count, number } from './grammar.ts';

type Pair<T> = readonly [used: T, limit: T];

export const levels = {
  /** The titles, tips and chapters of the built-in levels, by their English text. */
  levelText: {} as Readonly<Record<string, string>>,

  /** Why a level or a file is refused, as a clause. The caller escapes the result. */
  fault: ({ message }: Fault): string => message,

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
    gap: 'gap in wall',
    square: (row: number, column: number): string => `row ${row}, column ${column}`,
    drawingAt: (square: string): string => `Drawing at ${square}`,
    alt: (rows: string): string => `Your level, row by row in XSB: ${rows}`,
    tiles: {
      wall: 'Wall',
      floor: 'Floor',
      box: 'Box',
      goal: 'Goal',
      boxOnGoal: 'Box on goal',
      player: 'Player',
      playerOnGoal: 'Player on goal',
    },
    // These stand beside Publish, where a phone has room for two lines of about 24 letters.
    howTo: 'Move with the arrows, then pick a tile.',
    lacks: {
      'no-player': 'Add a player.',
      'no-boxes': 'Add a box that the player can reach.',
      'sealed-box': 'A box is walled off from the player.',
      'too-few-goals': 'Add a reachable goal for every box.',
      'already-solved': 'At least one box must start off a goal.',
    },
    searching: 'Looking for a solution…',
    solved: ({ moves, proven }: Par): string =>
      `Solvable in ${count(moves, 'move')}${proven ? '' : ' or fewer'}`,
    unsolvable: 'This level has no solution.',
    unknown: 'Press **Test** and win to prove it can be solved.',
    chosenTile: (tile: string): string => `Tile: ${tile}`,
    // These three stand beside the arrows. More than five letters would wrap the row on a phone.
    place: 'Place',
    draw: 'Draw',
    stopDrawing: 'Stop',
    resize: 'Resize',
    text: 'Text',
    clear: 'New',
    test: 'Test',
    publish: 'Publish',
    forms: { size: 'Resize the level', text: 'Copy or paste a level', publish: 'Publish your level' },
    width: 'Width',
    height: 'Height',
    sides: (least: number, most: number): string => `${least} to ${most}, including the outer wall`,
    boardLabel: 'Level text (XSB or any import format)',
    signs: '# wall · - floor · $ box · . goal · * box on goal · @ player · + player on goal',
    titleLabel: 'Title',
    authorLabel: 'Author',
    packLabel: 'Pack',
    packRule: 'Name one of your packs, or type a new name to start one.',
    tooSlow: 'The form did not open in time, so press the button again.',
    badSize: (least: number, most: number): string =>
      `Width and height must be whole numbers from ${least} to ${most}.`,
    unreadable: (reason: string): string => `That text could not be loaded: ${reason}.`,
    /** One of the verdicts above follows it. */
    notReady: 'Your level is not ready yet:',
    alreadyPublished: (name: string): string => `This level is already published here as **${name}**.`,
    published: (author: string, level: string): string => `🎉 ${author} published a new level!\n${level}`,
  },
};
