import type { settings as english } from '../en/settings.ts';
import { list, number } from './grammar.ts';

export const settings: typeof english = {
  settings: {
    title: '你的设置',
    saved: '你的设置已保存',
    chosen: (look, theme) => `地图：${look} · 主题：${theme}`,
    scope: '在所有服务器都有效，用于你之后开始的游戏。',
    sample: '使用你的主题的示例地图。',
  },

  admin: {
    title: '本服务器的设置',
    saved: '本服务器的设置已保存',
    zone: (zone, today, when) => `时区：${zone}。今天是 ${today}，将在 ${when} 结束。`,
    dailyChannel: (channel) =>
      channel
        ? `每日一题会发到 ${channel}。`
        : '目前不发送每日一题。用 `/sokoban-admin daily-channel channel:` 选择频道。',
    dateTurned: (old) => `这里的日期因此变了，原来是 ${old}。如果不是有意的，请现在把时区改回去。`,
    postProblems: {
      'no-channel': '上次发送失败，因为那个频道已经不存在。请另选一个。',
      'no-permission': '上次发送失败：我在那里需要“查看频道”和“发送消息”权限。',
      refused: '我上次在那里发送时被拒绝了。',
    },
    retries: '我每小时重试一次；重新选择频道则会立即重试。',
    defaultMode: {
      together: '默认模式：together（共用一张地图）',
      solo: '默认模式：solo（各玩各的）',
      private: '默认模式：private（各玩各的，仅自己可见）',
    },
    mayImport: (who) => `谁可以导入和发布关卡：${who}。`,
    importers: { everyone: '所有人', moderators: '只有管理员', nobody: '没有人' },
    roleImporters: (role) => `只有 ${role} 和管理员`,
    whoOrRole: '`who` 和 `role` 只能填一个。设置没有改变。',
    mayNotAdd: (who) => `在本服务器，${who}可以导入或发布关卡。你可以在和我的私信里加入自己的关卡。`,
    confirm: {
      'end-game': '结束这局',
      'remove-pack': '永久移除',
      'remove-scores': '移除成绩',
      reset: '永久清除',
    },
    askToEnd: (level, channel, starter, moves) =>
      `要结束 ${channel} 里的 **${level}** 吗？这局由 ${starter} 开始，已走 ${number(moves)} 步。局面和历史会被删除，无法恢复。成绩会保留。`,
    ended: (level, channel) => `${channel} 里的 **${level}** 已结束。`,
    askToRemoveScores: (player, totals) =>
      `要从这里的所有排行榜移除 ${player} 的成绩（${totals}），连同纪录和每日一题的成绩吗？此操作无法恢复。对方的主线进度和连胜会保留。`,
    scoresRemoved: (player) => `${player} 的成绩已移除。`,
    askToReset: (players) =>
      `要清除这里 ${number(players)} 位玩家的所有成绩、纪录和每日一题成绩吗？此操作无法恢复。游戏、关卡集、主线进度和连胜会保留。`,
    wasReset: '排行榜已清除。',
    notManager: '这需要“管理服务器”权限。',
    notInstalled: '我在这里只是你个人安装的应用，所以不能在频道里发消息。请先把我加入服务器。',
    unknownZone: (typed) =>
      `我不认识“${typed}”这个时区。请写时区名（如 \`Asia/Shanghai\`）、其中的城市名，或时差（如 \`UTC+8\`）。\`CST\` 这类缩写有多种含义，所以我不接受。`,
    unknownPack: (typed, packs, others) =>
      `本服务器没有名为“${typed}”的自有关卡集。${packs.length > 0 ? `\n现有的：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 里没有公开的游戏。`,
    noScores: (player) => `这里没有 ${player} 的成绩。`,
  },

  forget: {
    attached: '附件是我保存的关于你的数据。想留着的话请先下载。',
    cannotAttach: '我在这里不能发送文件。想先拿到数据，请在和我的私信里使用这个命令。',
    tooLarge: '你的数据太大，无法在这里作为文件发送。想先拿到数据，请联系本机器人的运营者。',
    ask: (servers) =>
      `**要全部删除吗？** 你${servers > 0 ? `在 ${number(servers)} 个服务器和私信里` : ''}的游戏、成绩、纪录、进度、连胜、草稿和设置都会被删除，无法恢复。`,
    madePacks: (packs) => `你用编辑器发布的 ${number(packs)} 个关卡集也会被删除。`,
    whatStays:
      '你和别人一起玩的游戏和成绩，以及你导入的关卡集，会去掉你的名字后留给其他人。频道里的消息不会被删除。',
    erase: '删除我的数据',
    done: '你的数据已删除。再玩的话会从头开始。',
  },
};
