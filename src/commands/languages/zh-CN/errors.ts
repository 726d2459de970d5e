import type { errors as english } from '../en/errors.ts';
import { list, number } from './grammar.ts';

export const errors: typeof english = {
  refusals: {
    noGame: '这里还没有游戏。用 `/sokoban start` 开一局吧。',
    gameGone: '那一局已经结束或被取代。用 `/sokoban start` 查看当前这局，或开始新的一局。',
    nothingToUndo: '还没有走过，没有可撤销的操作。',
    noNextLevel: '这个关卡集没有下一关了。用 `/sokoban start` 另选一关吧。',
    cannotShow:
      '本关太大，表情符号放不下，而我在这里没有“添加附件”权限，发不了图片。可以请管理员授予，或换个小一点的关卡。',
    contended: '我处理时局面一直在变，所以这次操作没有生效。请再试一次。',
    alreadyWon: '本关已经过了。用 `/sokoban start` 开始你的下一关。',
    solverBusy: '现在等提示的人太多，没能给你提示。请过几秒再试。',
    hintOvertaken: '我搜索时局面变了，那条提示已经不适用。请再问一次。',
    searchFailed: '搜索中断了。游戏没有变化，请再试一次。',
    generatorBusy: '我现在太忙，做不了那个关卡。请过几秒再试。',
    historyFull: (limit) =>
      `这一局的历史记录已达到 ${number(limit)} 步的上限。请撤销几步，或者重来（此时重来会清空历史记录）。`,
    historyShort: (limit, room) =>
      `这会超过历史记录 ${number(limit)} 步的上限，所以没有移动。还可以再走 ${number(room)} 步。`,
    notYours: (starter) => `这是单人游戏，只有 ${starter} 能移动。`,
    channelBusy:
      '最近 10 分钟内有别人在这里的游戏中走过，所以只有走过这局的人，或指定了关卡的管理员，才能换掉它。',
    setAside: '这一局已被另一局取代。用 `/sokoban start` 查看当前的游戏。',
    unknownLevel: (typed, packs, others) =>
      `找不到关卡“${typed}”。请输入主线关卡的编号（如 \`3\`），或关卡集加编号（如 \`classics 1\`）。\n关卡集：${list(packs, others)}`,
    unknownPack: (typed, packs, others) => `找不到关卡集“${typed}”。\n关卡集：${list(packs, others)}`,
    noSuchNumber: (pack, wanted, last) => `${pack} 没有第 ${wanted} 关，它一共只有 ${last} 关。`,
    brokenLevel: (name, reason) => `关卡 ${name} 无法游玩：${reason}。`,
    unknownControl: '我不认识这个命令或按钮。`/sokoban help` 列出了我能做的事。',
    overloaded: '我现在忙不过来，这次操作没有生效。请过几秒再试。',
    tooFast: '你发得太快，超过了每人的上限，这次操作没有生效。请等几秒。',
    outages: {
      down: '我连不上保存游戏的数据库',
      slow: '保存游戏的数据库没有及时响应',
      full: '保存游戏的数据库已满',
      newer: '数据库里的数据来自更新的版本',
    },
    didNotCount: (cause) => `${cause}，所以这次操作没有生效。已经显示过的每一步都不会丢。请稍后再试。`,
    mayHaveCounted: (cause) =>
      `${cause}，所以不确定这次操作是否生效。已经显示过的每一步都不会丢，再按一次就会显示当前局面。`,
    unreadableGame: {
      damaged:
        '这局游戏的记录已损坏，无法继续。你的星星和其他游戏都没有丢。用 `/sokoban start` 开始新的一局。',
      newer: '这局游戏是更新的版本保存的，所以我没有动它。等我升级后就能继续。',
    },
    discordRefused: (reason) =>
      `Discord 没有接受我的回复（${reason}），所以画面可能还没显示你的最后一步。游戏没有丢：用 \`/sokoban start\` 查看当前局面。`,
    connectionFailed: '连接失败',
    unexpected: '我这边出了问题，已记入日志。用 `/sokoban start` 查看当前局面。',
  },

  formerPlayer: '一位已离开的玩家',
  cancelled: '已取消，没有任何改变。',
  tooLateToConfirm: '这个确认已超过 15 分钟，所以没有任何改变。请重新使用命令。',
  oneMoment: '请稍候…',
};
