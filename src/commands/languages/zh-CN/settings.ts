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
    },
    retries: '每小时自动重试，重新选择频道可立即重试。',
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
      `**要重置本服务器的排行榜吗？**\n${number(players)} 名玩家的成绩、纪录和每日一题成绩将被删除，无法恢复。\n-# 游戏、关卡集、主线进度和连胜不受影响。`,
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
