import type { Day } from '../../../model/daily.ts';
import { count, list, number } from './grammar.ts';

export const settings = {
  settings: {
    title: 'Your settings',
    saved: 'Settings saved',
    chosen: (look: string, theme: string): string => `Board: ${look} · Theme: ${theme}`,
    scope: 'Used for your new boards, in every server.',
    sample: 'A sample board in your theme.',
  },

  admin: {
    title: 'Server settings',
    saved: 'Server settings saved',
    zone: (zone: string): string => `Time zone: ${zone}`,
    today: (today: Day, when: string): string => `Today is ${today}. It ends ${when}.`,
    dailyChannel: (channel: string | undefined): string =>
      channel
        ? `Daily post: ${channel}`
        : 'Daily post: off\n-# Turn it on with `/sokoban-admin daily-channel`',
    dateTurned: (old: Day): string =>
      `This changed the date from ${old}. If that was a mistake, change the zone back now.`,
    postProblems: {
      'no-channel': 'The last post failed: that channel is gone. Choose another.',
      'no-permission': 'The last post failed: I need View Channel and Send Messages there.',
      refused: 'The last post failed: Discord rejected it.',
      'no-answer': 'The last post failed: Discord did not confirm it. I keep trying.',
    },
    retries: 'I retry every hour. Choose the channel again to retry now.',
    pings: (role: string): string => `It pings ${role}.`,
    cannotPing: 'That ping is silent until you let anyone @mention the role, in its settings.',
    noRemindButton: 'The post has no **Ping me** button.',
    channelFirst: 'Choose a `channel` for the daily post too.',
    notEveryone: 'The daily post pings only those who opt in, so choose another role.',
    cannotPost: (channel: string, isThread: boolean): string =>
      `I need View Channel and Send Messages${isThread ? ' in Threads' : ''} in ${channel}, so nothing was changed.`,
    roleProblems: {
      'no-permission': (role: string): string => `I need the Manage Roles permission to hand out ${role}.`,
      'too-high': (role: string): string =>
        `Move my role above ${role} in the server's settings, so that I can hand it out.`,
      managed: (role: string): string => `Discord lets nobody hand out ${role}.`,
      'has-powers': (role: string): string =>
        `I do not hand out ${role}, because it has moderator permissions.`,
      gone: (_role: string): string => 'That role has been deleted.',
    },
    defaultMode: {
      together: 'Default mode: together (shared)',
      solo: 'Default mode: solo (a board each)',
      private: 'Default mode: private (hidden)',
    },
    mayImport: (who: string): string => `Who can add levels: ${who}`,
    importers: { everyone: 'everyone', moderators: 'only moderators', nobody: 'nobody' },
    roleImporters: (role: string): string => `only ${role} and moderators`,
    whoOrRole: 'Choose either `who` or `role`, not both.',
    mayNotAdd: (who: string): string =>
      `In this server ${who} can add levels, but you can add your own in a DM with me.`,
    confirm: {
      'end-game': 'End game',
      'end-event': 'End event',
      'remove-pack': 'Remove pack',
      'remove-scores': 'Delete scores',
      reset: 'Reset leaderboard',
    },
    askToEnd: (level: string, channel: string, starter: string, moves: number): string =>
      `**End the shared game in ${channel}?**\n**${level}** · ${count(moves, 'move')} · started by ${starter}\nThis deletes its moves and cannot be undone.\n-# Scores are kept.`,
    ended: (level: string, channel: string): string => `Ended **${level}** in ${channel}.`,
    askToRemoveScores: (player: string, totals: string): string =>
      `**Delete ${player}'s scores in this server?**\n${totals}\nThis also deletes their records and daily results, and cannot be undone.\n-# They keep their campaign progress and streak.`,
    scoresRemoved: (player: string): string => `Deleted ${player}'s scores.`,
    askToReset: (players: number): string =>
      `**Reset this server's leaderboard?**\nThis deletes the scores, records and daily results of ${count(players, 'player')}, and cannot be undone.\n-# Games, packs, event standings, campaign progress and streaks are kept.`,
    wasReset: 'The leaderboard is reset.',
    notManager: 'You need the Manage Server permission.',
    notInstalled: 'Add me to the server first, so that I can post in its channels.',
    unknownZone: (typed: string): string =>
      `Unknown time zone “${typed}”: try one like \`America/New_York\`, \`Tokyo\` or \`UTC+8\`.`,
    unknownPack: (typed: string, packs: readonly string[], others: number): string =>
      `This server has no pack called “${typed}”.${packs.length > 0 ? `\n-# Packs: ${list(packs, others)}` : ''}`,
    noGame: (channel: string): string => `There is no shared game in ${channel}.`,
    noScores: (player: string): string => `${player} has no scores here.`,
  },

  forget: {
    attached: 'Your data is in the file below. Download it to keep a copy.',
    cannotAttach:
      'I cannot attach files here. For a copy of your data, use `/sokoban forget` in a DM with me first.',
    tooLarge: "Your data is too large to attach. For a copy, ask this bot's owner first.",
    ask: 'Delete all your data?',
    warning: (servers: number): string =>
      `This deletes your name, games, scores, records, progress, streak, drafts and settings${servers > 0 ? `, in ${count(servers, 'server')} and in DMs` : ''}. It cannot be undone.`,
    madePacks: (packs: number): string =>
      `It also deletes the ${packs === 1 ? 'pack' : `${number(packs)} packs`} you published.`,
    whatStays:
      'Shared games and wins, and packs you imported, stay without your name. Messages in channels are not deleted.',
    erase: 'Delete my data',
    done: 'Your data has been deleted.',
  },
};
