import type { settings as english } from '../en/settings.ts';
import { list, number } from './grammar.ts';

export const settings: typeof english = {
  settings: {
    title: '个人设置',
    saved: '设置已保存',
    chosen: (look, theme) => `地图：${look}\n主题：${theme}`,
    scope: '对新开的游戏生效，所有服务器通用。',
    sample: '当前主题的示例地图。',
  },

  admin: {
    title: '服务器设置',
    saved: '服务器设置已保存',
    zone: (zone) => `时区：${zone}`,
    today: (today, when) => `今天是 ${today}，${when}结束。`,
    dailyChannel: (channel) =>
      channel ? `每日推送：${channel}` : '每日推送：未开启\n-# 用 `/sokoban-admin daily-channel` 开启',
    dateTurned: (old) => `日期已随时区改变（原为 ${old}）。如果是误操作，请马上改回。`,
    postProblems: {
      'no-channel': '上次推送失败：频道已不存在，请另选一个。',
      'no-permission': '上次推送失败：我需要该频道的“查看频道”和“发送消息”权限。',
      refused: '上次推送失败：请求被拒绝。',
      'no-answer': '上次推送失败：没有收到确认，我会继续重试。',
    },
    retries: '每小时自动重试，重新选择频道可立即重试。',
    pings: (role) => `推送会提及 ${role}。`,
    cannotPing: '请在身份组设置中允许任何人提及它，否则不会有通知。',
    noRemindButton: '推送上不会有**提醒我**按钮。',
    channelFirst: '请同时用 `channel` 选择推送频道。',
    notEveryone: '每日推送只提醒自愿加入的人，请另选一个身份组。',
    cannotPost: (channel, isThread) =>
      `我需要 ${channel} 的“查看频道”和“${isThread ? '在子区内' : ''}发送消息”权限，所以没有做任何更改。`,
    roleProblems: {
      'no-permission': (role) => `我需要“管理身份组”权限才能授予 ${role}。`,
      'too-high': (role) => `请在服务器设置中把我的身份组移到 ${role} 上方，我才能授予它。`,
      managed: (role) => `${role} 无法授予任何人。`,
      'has-powers': (role) => `${role} 有管理权限，所以我不会授予它。`,
      gone: () => '那个身份组已被删除。',
    },
    defaultMode: {
      together: '默认模式：一起玩（共用地图）',
      solo: '默认模式：单人（各玩各的）',
      private: '默认模式：私密（仅自己可见）',
    },
    mayImport: (who) => `谁可以添加关卡：${who}`,
    importers: { everyone: '所有人', moderators: '只有管理员', nobody: '没有人' },
    roleImporters: (role) => `只有 ${role} 和管理员`,
    whoOrRole: '`who` 和 `role` 只能选一个。',
    mayNotAdd: (who) => `本服务器${who}可以添加关卡，不过你可以私信我来添加。`,
    confirm: {
      'end-game': '结束游戏',
      'end-event': '结束活动',
      'remove-pack': '移除关卡集',
      'remove-scores': '删除成绩',
      reset: '重置排行榜',
    },
    askToEnd: (level, channel, starter, moves) =>
      `**要结束 ${channel} 里大家一起玩的游戏吗？**\n**${level}** · ${number(moves)} 步 · 由 ${starter} 发起\n本局进度将被删除，无法恢复。\n-# 成绩不受影响。`,
    ended: (level, channel) => `已结束 ${channel} 里的 **${level}**。`,
    askToRemoveScores: (player, totals) =>
      `**要删除 ${player} 在本服务器的成绩吗？**\n${totals}\n纪录和每日一题成绩也会一并删除，无法恢复。\n-# 主线进度和连胜不受影响。`,
    scoresRemoved: (player) => `已删除 ${player} 的成绩。`,
    askToReset: (players) =>
      `**要重置本服务器的排行榜吗？**\n${number(players)} 名玩家的成绩、纪录和每日一题成绩将被删除，无法恢复。\n-# 游戏、关卡集、活动排名、主线进度和连胜不受影响。`,
    wasReset: '排行榜已重置。',
    notManager: '你需要“管理服务器”权限。',
    notInstalled: '请先把我添加到服务器，我才能在频道里发消息。',
    unknownZone: (typed) => `找不到时区“${typed}”，可以试试 \`Asia/Shanghai\`、\`Tokyo\` 或 \`UTC+8\`。`,
    unknownPack: (typed, packs, others) =>
      `本服务器没有名为“${typed}”的关卡集。${packs.length > 0 ? `\n-# 现有关卡集：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 里没有大家一起玩的游戏。`,
    noScores: (player) => `${player} 在这里没有成绩。`,
  },

  forget: {
    attached: '附件是你的数据，需要的话请下载保存。',
    cannotAttach: '这里无法发送文件。如需备份，请先私信我并使用 `/sokoban forget`。',
    tooLarge: '数据太大，无法发送。如需备份，请先联系机器人的所有者。',
    ask: '要删除你的全部数据吗？',
    warning: (servers) =>
      `这将删除你${servers > 0 ? `在 ${number(servers)} 个服务器和私信中` : ''}的昵称、游戏、成绩、纪录、进度、连胜、草稿和设置，无法恢复。`,
    madePacks: (packs) => `你发布的 ${number(packs)} 个关卡集也会一并删除。`,
    whatStays: '与他人合作的游戏和成绩、你导入的关卡集会匿名保留。频道里的消息不会删除。',
    erase: '删除我的数据',
    done: '你的数据已删除。',
  },
};
