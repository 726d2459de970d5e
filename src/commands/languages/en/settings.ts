import type { Day } from '../../../model/daily.ts';
import { count, list, number } from './grammar.ts';

export const settings = {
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
    defaultMode: {
      together: 'Default mode: together (one shared board)',
      solo: 'Default mode: solo (a board each)',
      private: 'Default mode: private (a hidden board each)',
    },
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
};
