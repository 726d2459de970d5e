import type { Fault, PieceCounts } from '../../../engine/types.ts';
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
    page: (page: number, pages: number): string => `Page ${page}/${pages}`,
    chooseLevel: 'Pick a level to play…',
    choosePlace: 'Go to a chapter or pack…',
    choosePack: 'Go to another pack…',
    gallery: 'Gallery',
    undecided: 'unverified',
    boxes: (boxes: number): string => count(boxes, 'box', 'boxes'),
    altLevel: (level: number, stars: number): string =>
      `level ${level}, ${stars === 0 ? 'unsolved' : count(stars, 'star')}`,
    alt: (pack: string, levels: readonly string[]): string => `Thumbnails of ${pack}: ${levels.join('; ')}.`,
  },

  suggestion: {
    unfinished: (moves: number): string => `resume at ${count(moves, 'move')}`,
  },

  packs: {
    servers: "This server's level packs",
    yours: 'Your level packs',
    usage: (packs: Pair<number>, levels: Pair<number>, size: Pair<string>): string[] => [
      `${packs.join(' of ')} packs · ${levels.map(number).join(' of ')} levels`,
      `${size.join(' of ')} used`,
    ],
    howToAdd: 'Upload levels: `/sokoban import`\nDraw your own: `/sokoban create`',
    choose: 'Pick a pack…',
    none: 'No packs yet.',
    lastImport: 'Your last import',
    all: 'All packs',
    play: 'Play',
    browse: 'Levels',
    remove: 'Remove',
    keep: 'Keep it',
    removeForGood: 'Remove pack',
    refresh: 'Refresh',
    finish: 'Finish now',
    cancel: 'Cancel',
    importing: (file: string): string => `Importing **${file}**`,
    reading: 'Reading the file…',
    searching: {
      quick: (done: number, due: number): string => `Checking levels: ${number(done)} of ${number(due)}`,
      long: (done: number, due: number): string =>
        `Checking the hard ones: ${number(done)} of ${number(due)}`,
    },
    soFar: (accepted: number, refused: number): string =>
      `So far: ${number(accepted)} solvable${refused > 0 ? ` · ${number(refused)} skipped` : ''}`,
    goesOn:
      'You can close this and see the result later in `/sokoban packs`. **Finish now** adds the pack and leaves the remaining levels unverified.',
    noMoreUpdates:
      'The import is still running, but this message has stopped updating. Press **Refresh** or use `/sokoban packs`.',
    accepted: (levels: number): string => `${count(levels, 'level')} ready`,
    undecided: (levels: number): string => `${number(levels)} unverified`,
    refused: (levels: number): string => `${number(levels)} skipped`,
    importedBy: (owner: string, file: string): string => `Imported by ${owner} from ${file}`,
    madeBy: (owner: string): string => `Made by ${owner} in the editor`,
    running: (owner: string): string => `⏳ ${owner} is importing a pack.`,
    halted: 'Finishing the import now. The remaining levels will be added as unverified.',
    aboutUndecided: (levels: string, owner: string): string =>
      `No solution found yet for: ${levels}. Only ${owner} can start these. Solving one unlocks it for everyone.`,
    aboutGaps: (levels: string): string =>
      `Gap in the outer wall: ${levels}. This is allowed, but check that no row is missing.`,
    /** The caller escapes the result. */
    refusedLine: (level: number, title: string | undefined, reason: string): string =>
      `Skipped level ${level}${title ? ` (${title})` : ''}, because ${reason}`,
    more: (lines: number, isAttached: boolean): string =>
      `And ${number(lines)} more. ${isAttached ? 'See the file for the full list.' : 'For the full list, open this pack in a channel where I can attach files.'}`,
    nothingFrom: (file: string): string => `Nothing was added from **${file}**.`,
    badFile: (reason: string): string => `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`,
    formats:
      'You can import XSB, SOK, SLC and Boxoban files, levels from coding tutorials, and a ZIP of any of these.',
    download: {
      slow: 'The download took too long, so please try again.',
      'too-large': 'The file is over the limit of 8 MiB.',
      expired: 'The file has expired or was deleted, so please attach it again.',
      elsewhere: 'Only files uploaded to Discord can be imported.',
      broken: 'The download failed, so please try again.',
    },
    stopped: {
      cancelled: 'You cancelled the import.',
      'cut-short': 'The import was cut short by a restart or an outage, so please try again.',
      failed: 'Something went wrong on my side, so please try again.',
    },
    turnedOff: 'Adding levels is turned off for this bot.',
    tooManyPacks: (limit: number): string =>
      `The limit here is ${count(limit, 'pack')}, so remove one with \`/sokoban packs\` first.`,
    tooManyOwnPacks: (limit: number): string =>
      `You have reached your limit of ${count(limit, 'pack')}, so remove one with \`/sokoban packs\` first.`,
    tooManyLevels: (needed: number, free: number, limit: number): string =>
      `${free === 0 ? `The limit here is ${count(limit, 'level')}` : `That is ${count(needed, 'level')} and there is only room for ${number(free)} more`}, so remove a pack with \`/sokoban packs\` first.`,
    tooManyBytes: (free: string, limit: string): string =>
      `Only ${free} of ${limit} is free, so remove a pack with \`/sokoban packs\` first.`,
    busy: 'Another import is running here, so wait or ask a moderator to finish it in `/sokoban packs`.',
    gone: 'That pack has been removed.',
    notYours: (owner: string): string => `Only ${owner} or a moderator can remove that pack.`,
    askToRemove: (name: string, levels: number): string =>
      `Remove **${name}** (${count(levels, 'level')})? This deletes it for everyone and cannot be undone. Games in progress can still be finished.`,
    removed: (name: string): string => `Removed **${name}**.`,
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
    cutOff: ({ boxes, goals, players }: PieceCounts): string =>
      `⚠️ Resizing removed ${[boxes && count(boxes, 'box', 'boxes'), goals && count(goals, 'goal'), players && 'the player'].filter(Boolean).join(', ')}. ↩️ undoes it.`,
    unreadable: (reason: string): string => `That text could not be loaded: ${reason}.`,
    /** One of the verdicts above follows it. */
    notReady: 'Your level is not ready yet:',
    alreadyPublished: (name: string): string => `This level is already published here as **${name}**.`,
    corrected: (level: string): string => `Updated ${level}`,
    published: (author: string, level: string): string => `🎉 ${author} published a new level!\n${level}`,
  },
};
