import { number } from './grammar.ts';

export const errors = {
  /** A refusal is one sentence. Many come with a button. */
  refusals: {
    noGame: 'There is no game here yet.',
    gameGone: 'That game is over.',
    nothingToUndo: 'There is nothing to undo.',
    noNextLevel: 'That was the last level of this pack.',
    tooManyGames: 'This board has too many saved games, so finish or restart the current one first.',
    cannotDraw: 'This level is too large for emoji, and images are not available on this bot.',
    cannotShow:
      'This level is too large for emoji, and I need the Attach Files permission to show it as an image.',
    contended: 'Too much happened at once, so please try again.',
    alreadyWon: 'This level is already solved.',
    noSolution: 'I do not know a solution for this level yet.',
    solverBusy: 'I am busy with other hints, so please try again in a few seconds.',
    hintOvertaken: 'The board changed while I was thinking, so please ask again.',
    searchFailed: 'My search was interrupted, so please ask again.',
    generatorBusy: 'I am busy making other levels, so please try again in a few seconds.',
    historyFull: (limit: number): string =>
      `This game has reached the limit of ${number(limit)} moves, so undo some, or restart to clear its history.`,
    historyShort: (limit: number, room: number): string =>
      `This game has room for only ${number(room)} more of its ${number(limit)} moves, so nothing moved.`,
    notYours: "This is someone else's board.",
    setAside: 'Another game has replaced this one.',
    unknownLevel: (typed: string): string => `There is no level called “${typed}”.`,
    unknownPack: (typed: string): string => `There is no pack called “${typed}”.`,
    noSuchNumber: (pack: string, wanted: number, last: number): string =>
      `There is no level ${wanted} in ${pack}, which has ${last === 1 ? 'only level 1' : `levels 1 to ${last}`}.`,
    brokenLevel: (name: string, reason: string): string => `The level ${name} cannot be played: ${reason}.`,
    unknownControl: 'I do not know that command or button, but `/sokoban help` can get you started.',
    overloaded: 'I am too busy right now, so that did not count.',
    tooFast: 'You are pressing too fast, so that did not count.',
    outages: {
      down: 'I cannot reach my database',
      slow: 'My database is too slow right now',
      full: 'My database is full',
      newer: 'My database needs a newer version of me',
    },
    didNotCount: (cause: string): string => `${cause}, so that did not count, but your game is safe.`,
    mayHaveCounted: (cause: string): string => `${cause}, so press again to see whether that counted.`,
    unreadableGame: {
      damaged: 'This game is damaged, but your stars are safe and `/sokoban start` begins a new one.',
      newer: 'A newer version of me saved this game, so it has to wait until I am upgraded.',
    },
    discordRefused: (reason: string): string =>
      `Discord did not accept my answer (${reason}), but your game is safe and \`/sokoban start\` shows it.`,
    connectionFailed: 'the connection failed',
    unexpected: 'Something went wrong on my side, but `/sokoban start` brings back your game.',
  },

  formerPlayer: 'a former player',
  cancelled: 'Cancelled. Nothing was changed.',
  tooLateToConfirm: 'That question has expired, so please use the command again.',
  answerBelow: 'Here you go ⬇️',
};
