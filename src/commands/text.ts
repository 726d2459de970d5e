// Everything that the bot says. Arguments arrive ready to show: escaping is the caller's job.
import type { DeadEnd, Direction } from '../engine/types.ts';
import type { Mode, Par, WayBack } from '../game/types.ts';
import { EMOJI } from '../render/emoji.ts';

const number = (value: number): string => value.toLocaleString('en');
const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return 'no par yet';
  if (moves === par.moves) return `right on par ${par.moves}`;
  return `${Math.abs(moves - par.moves)} ${moves > par.moves ? 'over' : 'under'} par ${par.moves}`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: 'left', u: 'up', r: 'right', d: 'down' };

const point = (moves: number): string => (moves === 0 ? 'the start' : `move ${number(moves)}`);

export const text = {
  commands: {
    sokoban: 'Play Sokoban: push every box onto a goal',
    start: 'Start a level, or bring back the game in progress',
    level: 'A campaign number such as 3, or a pack and a number such as classics 1',
    board: 'Draw the board as an image or as emoji',
    mode: 'Who may move: everyone here, only you, or only you on a board that no one else sees',
    undo: 'Take back the last action',
    restart: 'Go back to the start of the level (this can be undone)',
    hint: 'Show which box to push, then which way, then make the push (two stars at most)',
    leaderboard: "Show this server's best players",
    export: 'Get the level as XSB and the moves so far as LURD',
    help: 'How to play',
  },

  buttons: {
    hint: 'Hint',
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
    goalOnImage: 'Push every box onto a red goal. You can push, but never pull.',
    goalOnEmoji: `You are ${EMOJI.player}. Push every box ${EMOJI.box} onto a goal ${EMOJI.goal}. You can never pull.`,
    goalInWords: 'You are the face. Push every box onto a star. You can never pull.',
    tip: (tip: string): string => `Tip: ${tip}`,
    solved: (moves: number, par: Par | undefined): string =>
      `Solved in ${count(moves, 'move')}, ${againstPar(moves, par)}!`,
    beatPar: 'That beats the best known solution, and sets a new par for everyone.',
    awaitsPar: 'Once this level has a par, this solve is scored against it.',
    hintedWin: 'Solved with hints, here or within a week, so two stars is the most.',
    ownWin: (stars: string, player: string): string => `${stars} for ${player}`,
    sharedWin: (stars: string, players: readonly string[], others: number): string =>
      `A shared solve: ${stars} each for ${players.join(', ')}${others > 0 ? ` and ${others} more` : ''}`,
    packDone: 'That was the last level of this pack. Pick another with /sokoban start.',
    tooLargeForEmoji: 'This level is too large for emoji, so it is shown as an image.',
    cannotAttach: 'Shown as emoji, because I lack the Attach Files permission here.',
    kept: (name: string, mode: Mode): string =>
      `Kept your place. To go back: /sokoban start level:${name} mode:${mode}`,
    alt: (name: string, placed: number, boxes: number): string =>
      `Sokoban board, ${name}: ${placed} of ${boxes} boxes on goals.`,
  },

  advice: {
    place: (row: number, column: number, isGoal: boolean): string =>
      `${isGoal ? 'on the goal ' : ''}in row ${row}, column ${column}`,
    box: (emoji: string | undefined, place: string): string => `the box ${emoji ? `${emoji} ` : ''}${place}`,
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
    deadEnd: (cause: DeadEnd['cause'], boxes: number, place: string): string => {
      const subject = boxes === 1 ? `the box ${place}` : `the ${boxes} marked boxes`;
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

  help: [
    '**Push every box onto a goal.** You can never pull, so mind the corners. ↩️ undoes, ↪️ redoes.',
    `-# In emoji: ${EMOJI.player} you · ${EMOJI.box} box · ${EMOJI.goal} goal · ${EMOJI.boxOnGoal} box on a goal · ${EMOJI.playerOnGoal} you on a goal`,
    '',
    '`/sokoban start` resumes, or opens your next level',
    '-# **level**: 3, or classics 1 · **board**: image or emoji · **mode**: together, solo (only you move) or private (only you see it)',
    '`/sokoban undo` takes back one action',
    '`/sokoban restart` starts over, and can be undone',
    '`/sokoban hint` shows the box, then the way, then pushes it',
    '`/sokoban leaderboard` ranks this server',
    '`/sokoban export` gives the level and moves',
    '',
    '★ for a solve, ★★ within 50% of par (the fewest moves known), ★★★ within 10% and with no hint.',
    '-# A solve is yours if you made four fifths of its pushes; otherwise each pusher gets ★. Games never time out.',
  ].join('\n'),

  refusals: {
    noGame: 'There is no game here yet. Begin one with `/sokoban start`.',
    gameGone: 'That game is over and has been replaced. `/sokoban start` shows the current one.',
    nothingToUndo: 'There is nothing to undo: no move has been made.',
    noNextLevel: 'This pack has no further level. Pick another with `/sokoban start`.',
    cannotShow:
      'This level is too large for emoji, and I lack the Attach Files permission here to send an image. A moderator can grant it, or you can pick a smaller level.',
    contended: 'The game kept changing while I handled that, so it did not count. Please try again.',
    alreadyWon: 'This level is solved, so there is nothing to hint at. `/sokoban start` opens your next one.',
    solverBusy: 'The queue for hints is full just now, so you got none. Try again in a few seconds.',
    hintOvertaken:
      'The board changed while I was searching, so that hint no longer fits. Ask again for a new one.',
    searchFailed: 'My search for that hint broke off. The game is as it was, so please ask again.',
    historyFull: (limit: number): string =>
      `This game has reached the limit of ${number(limit)} moves of history. Undo some, or restart, which at this point also clears the history.`,
    notYours: (starter: string): string => `This is a solo game: only ${starter} can move in it.`,
    channelBusy:
      'Someone else has moved in the game here in the last 10 minutes, so it can be replaced only by someone who moved in it, or by a moderator who names a level.',
    setAside: 'Another game has taken the place of this one. `/sokoban start` shows the current game.',
    unknownLevel: (typed: string, packs: readonly string[], others: number): string =>
      `I know no level “${typed}”. Give a campaign number such as \`3\`, or a pack and a number such as \`classics 1\`.\nPacks: ${packs.join(', ')}${others > 0 ? ` and ${others} more` : ''}`,
    noSuchNumber: (pack: string, wanted: number, last: number): string =>
      `There is no level ${wanted} in ${pack}, which has ${last === 1 ? 'only level 1' : `levels 1 to ${last}`}.`,
    brokenLevel: (name: string, reason: string): string => `The level ${name} cannot be played: ${reason}.`,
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

export function starsText(stars: number): string {
  return '★'.repeat(stars).padEnd(3, '☆');
}
