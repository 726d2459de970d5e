import { list, number } from './grammar.ts';

const _point = (moves: number): string => (moves === 0 ? 'the start' : `move ${number(moves)}`);

export const errors = {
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
