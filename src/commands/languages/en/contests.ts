import { count, number } from './grammar.ts';

/** Each `when` is a time that Discord words for the reader, such as "in 3 hours". */
export const contests = {
  races: {
    title: 'Race',
    rules: 'Everyone gets the same new level. The first to solve it wins.',
    joined: (racers: number, most: number): string => `Racers: ${racers} of ${most}`,
    waiting: (when: string): string => `Waiting for a rival. Closes ${when}.`,
    ready: (when: string): string => `Ready to start. Closes ${when}.`,
    notStarted: 'This race did not start.',
    gaveUp: 'gave up',
    won: (player: string): string => `${player} wins the race!`,
    nobodyFinished: 'Nobody finished the race',
    winningMoves: (moves: string): string => `Winning moves: ${moves}`,
    buttons: {
      join: 'Join',
      start: 'Start',
      leave: 'Leave',
      board: 'My board',
      quit: 'Give up',
      rematch: 'Rematch',
      again: 'New race',
    },
    go: (when: string): string => `🏁 Go! The race ends ${when}.`,
    timeUp: '🏁 Time is up, but you can play on.',
    noHelp: 'A race has no hints or solutions.',
    finished: (time: string): string => `🏁 You finished in **${time}**`,
    placed: (medal: string, place: number, time: string): string =>
      `${medal} You finished ${place === 1 ? 'first' : place === 2 ? 'second' : place === 3 ? 'third' : `${place}th`}, in **${time}**`,
    notCounted: '🏁 The race was over for you, so this has no place.',
    youGaveUp: 'You gave up, so nobody waits for you. You can still play on.',
    joinedRematch: 'You joined the rematch. Your board comes when it starts.',
    held: (when: string): string =>
      `There are no hints, solutions or exports until the race ends, ${when} at the latest.`,
    alone: 'A race needs rivals, so start one in a server or a group chat.',
    over: 'That race is over.',
    started: 'That race has already started.',
    running: (when: string): string =>
      `Others are still racing. A rematch opens when they finish, ${when} at the latest.`,
    full: (most: number): string => `That race is full, with ${most} racers.`,
    alreadyIn: 'You are already in. Your board comes when the race starts.',
    notIn: 'You have not joined that race.',
    tooFew: 'A race needs two players, so wait for someone to join.',
    alreadyFinished: 'You have finished that race.',
    wins: (races: number): string => `🏁 ${count(races, 'race')} won`,
  },

  events: {
    unnamed: 'Event',
    levels: (levels: number): string => count(levels, 'level'),
    rules: 'Solve the most levels to win. Fewer moves break a tie.',
    fairPlay: 'Private boards, no hints.',
    prize: (role: string): string => `The winner gets ${role}.`,
    standings: 'Standings',
    empty: 'Nobody has solved a level yet. Be the first!',
    nobody: 'It is over, and nobody solved a level.',
    ended: (when: string): string => `Ended ${when}.`,
    won: (player: string): string => `${player} wins!`,
    entrants: (players: number): string => count(players, 'player'),
    gets: (player: string, role: string): string => `${role} goes to ${player}.`,
    best: (level: number): string => `Best on level ${level}`,
    onBoard: (when: string): string => `No hints. The event ends ${when}.`,
    progress: (solved: number, levels: number): string =>
      `🏆 Event: ${number(solved)} of ${number(levels)} solved`,
    improved: (moves: number): string => `That saves you ${count(moves, 'move')} in the event.`,
    noBetter: (moves: number): string => `Your ${count(moves, 'move')} from before still count.`,
    obstacles: {
      hinted: '⚠️ You had help on this level this week, so it does not count for the event.',
      'old-moves': '⚠️ These moves do not count for the event. Play the level from its start.',
    },
    held: (when: string): string => `This level is in an event, so its hints and solutions unlock ${when}.`,
    privateOnly: 'This level is in an event now, so it is played on private boards.',
    none: 'There has been no event here. A manager starts one with `/sokoban-admin event-start`.',
    over: 'That event is over.',
    started: 'The event has started.',
    status: (levels: number, channel: string, when: string): string =>
      `Event: ${count(levels, 'level')} in ${channel}. It ends ${when}.`,
    notPosted: {
      start: 'The event is not announced yet.',
      end: "The last event's podium is not posted yet.",
    },
    postProblems: {
      'no-channel': 'Its channel is gone.',
      'no-permission': 'I need View Channel and Send Messages in its channel, and retry every hour.',
      refused: 'Discord rejected it. I retry every hour.',
      'no-answer': 'Discord did not confirm it. I keep trying.',
    },
    roleNotGiven: "The last event's winner did not get the role.",
    notStarted: 'The event has not started. Fix that, or leave out `role`.',
    askToEnd: (when: string): string =>
      `**End the event now?**\nIt would end ${when}. The standings become final, and I post the podium.`,
    wasEnded: 'The event has ended.',
    noneRunning: 'No event is running.',
    running: (when: string): string =>
      `An event is running, and ends ${when}. To end it now, use \`/sokoban-admin event-end\`.`,
    podiumPending: "I am still posting the last event's podium, so try again in a minute.",
    badRange: (typed: string, first: number, last: number): string =>
      `“${typed}” is not a range of these levels. Give one within \`${first}-${last}\`.`,
    badDays: (most: number): string => `An event lasts 1 to ${most} days.`,
    noLevels: 'None of those levels is known to be solvable, so they cannot make an event.',
    packInUse: (when: string): string =>
      `An event uses this pack, so it can be removed once that ends ${when}.`,
  },
};
