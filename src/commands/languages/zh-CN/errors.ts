import type { errors as english } from '../en/errors.ts';
import { number } from './grammar.ts';

export const errors: typeof english = {
  refusals: {
    noGame: '这里还没有游戏。',
    gameGone: '那一局已经结束了。',
    nothingToUndo: '没有可以撤销的操作。',
    noNextLevel: '这已经是本关卡集的最后一关。',
    tooManyGames: '这个棋盘保存的进度太多了，请先完成或重来当前这一关。',
    cannotDraw: '本关太大，无法用表情显示，而这个机器人无法显示图片。',
    cannotShow: '本关太大，无法用表情显示，而我需要“添加附件”权限才能发图片。',
    contended: '同时操作的人太多，请再试一次。',
    alreadyWon: '本关已经过了。',
    noSolution: '我还不知道本关的答案。',
    solverBusy: '等提示的人太多，请过几秒再试。',
    hintOvertaken: '我思考时局面变了，请再问一次。',
    searchFailed: '搜索中断了，请再试一次。',
    generatorBusy: '我正忙着生成别的关卡，请过几秒再试。',
    historyFull: (limit) => `这一局已达到 ${number(limit)} 步的上限，请撤销几步，或重来以清空记录。`,
    historyShort: (limit, room) =>
      `每局最多 ${number(limit)} 步，这一局只剩 ${number(room)} 步，所以没有移动。`,
    notYours: '这是别人的地图。',
    setAside: '这一局已被另一局取代。',
    unknownLevel: (typed) => `找不到关卡“${typed}”。`,
    unknownPack: (typed) => `找不到关卡集“${typed}”。`,
    noSuchNumber: (pack, wanted, last) => `${pack} 没有第 ${wanted} 关，它一共只有 ${last} 关。`,
    brokenLevel: (name, reason) => `关卡 ${name} 无法游玩：${reason}。`,
    unknownControl: '我不认识这个命令或按钮，可以先看看 `/sokoban help`。',
    overloaded: '我现在太忙，这次操作没有生效。',
    tooFast: '你按得太快，这次操作没有生效。',
    outages: {
      down: '我连不上数据库',
      slow: '数据库现在太慢',
      full: '数据库已满',
      newer: '数据库需要更新版本的我',
    },
    didNotCount: (cause) => `${cause}，这次操作没有生效，但你的进度不会丢。`,
    mayHaveCounted: (cause) => `${cause}，请再按一次，看看刚才的操作是否生效。`,
    unreadableGame: {
      damaged: '这一局的记录已损坏，但你的星星都还在，用 `/sokoban start` 开新的一局吧。',
      newer: '这一局是更新的版本保存的，等我升级后才能继续。',
    },
    discordRefused: (reason) =>
      `Discord 没有接受我的回复（${reason}），但你的进度还在，用 \`/sokoban start\` 就能看到。`,
    connectionFailed: '连接失败',
    unexpected: '我这边出了点问题，用 `/sokoban start` 可以回到你的游戏。',
  },

  formerPlayer: '一位已离开的玩家',
  cancelled: '已取消，没有任何改变。',
  tooLateToConfirm: '这个确认已过期，请重新使用命令。',
  answerBelow: '好了，请看下方 ⬇️',
};
