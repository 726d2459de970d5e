import type { errors as english } from '../en/errors.ts';
import { number } from './grammar.ts';

export const errors: typeof english = {
  refusals: {
    noGame: '這裡還沒有遊戲。',
    gameGone: '那一局已經結束了。',
    nothingToUndo: '沒有可以復原的動作。',
    noNextLevel: '這已經是本關卡集的最後一關。',
    tooManyGames: '這個棋盤儲存的進度太多了，請先完成或重來目前這一關。',
    cannotDraw: '本關太大，無法用表情顯示，而這個機器人無法顯示圖片。',
    cannotShow: '本關太大，無法用表情顯示，而我需要「附加檔案」權限才能傳送圖片。',
    contended: '同時操作的人太多，請再試一次。',
    alreadyWon: '本關已經過了。',
    noSolution: '我還不知道本關的解答。',
    solverBusy: '等提示的人太多，請過幾秒再試。',
    hintOvertaken: '我思考時局面變了，請再問一次。',
    searchFailed: '搜尋中斷了，請再試一次。',
    generatorBusy: '我正忙著產生別的關卡，請過幾秒再試。',
    historyFull: (limit) => `這一局已達到 ${number(limit)} 步的上限，請復原幾步，或重來以清空紀錄。`,
    historyShort: (limit, room) =>
      `每局最多 ${number(limit)} 步，這一局只剩 ${number(room)} 步，所以沒有移動。`,
    notYours: '這是別人的地圖。',
    setAside: '這一局已被另一局取代。',
    unknownLevel: (typed) => `找不到關卡「${typed}」。`,
    unknownPack: (typed) => `找不到關卡集「${typed}」。`,
    noSuchNumber: (pack, wanted, last) => `${pack} 沒有第 ${wanted} 關，它總共只有 ${last} 關。`,
    brokenLevel: (name, reason) => `關卡 ${name} 無法遊玩：${reason}。`,
    unknownControl: '我不認得這個指令或按鈕，可以先看看 `/sokoban help`。',
    overloaded: '我現在太忙，這個動作沒有生效。',
    tooFast: '你按得太快，這個動作沒有生效。',
    outages: {
      down: '我連不上資料庫',
      slow: '資料庫現在太慢',
      full: '資料庫已滿',
      newer: '資料庫需要較新版本的我',
    },
    didNotCount: (cause) => `${cause}，這個動作沒有生效，但你的進度不會遺失。`,
    mayHaveCounted: (cause) => `${cause}，請再按一次，看看剛才的動作是否生效。`,
    unreadableGame: {
      damaged: '這一局的紀錄已損毀，但你的星星都還在，用 `/sokoban start` 開新的一局吧。',
      newer: '這一局是較新的版本儲存的，等我升級後才能繼續。',
    },
    discordRefused: (reason) =>
      `Discord 沒有接受我的回覆（${reason}），但你的進度還在，用 \`/sokoban start\` 就能看到。`,
    connectionFailed: '連線失敗',
    unexpected: '我這邊出了點問題，用 `/sokoban start` 可以回到你的遊戲。',
  },

  formerPlayer: '一位已離開的玩家',
  cancelled: '已取消，沒有任何改變。',
  tooLateToConfirm: '這個確認已過期，請重新使用指令。',
  answerBelow: '好了，請看下方 ⬇️',
};
