import type { errors as english } from '../en/errors.ts';
import { list, number } from './grammar.ts';

export const errors: typeof english = {
  refusals: {
    noGame: '這裡還沒有遊戲。用 `/sokoban start` 開一局吧。',
    gameGone: '那一局已經結束或被取代。用 `/sokoban start` 查看目前這局，或開始新的一局。',
    nothingToUndo: '還沒有走過，沒有可復原的動作。',
    noNextLevel: '這個關卡集沒有下一關了。用 `/sokoban start` 另選一關吧。',
    cannotShow:
      '本關太大，表情符號放不下，而我在這裡沒有「附加檔案」權限，無法傳送圖片。可以請管理員授予，或換個小一點的關卡。',
    contended: '我處理時局面一直在變，所以這個動作沒有生效。請再試一次。',
    alreadyWon: '本關已經過了。用 `/sokoban start` 開始你的下一關。',
    solverBusy: '現在等提示的人太多，沒能給你提示。請過幾秒再試。',
    hintOvertaken: '我搜尋時局面變了，那則提示已經不適用。請再問一次。',
    searchFailed: '搜尋中斷了。遊戲沒有變動，請再試一次。',
    generatorBusy: '我現在太忙，做不了那個關卡。請過幾秒再試。',
    historyFull: (limit) =>
      `這一局的歷史紀錄已達到 ${number(limit)} 步的上限。請復原幾步，或是重來（此時重來會清空歷史紀錄）。`,
    historyShort: (limit, room) =>
      `這會超過歷史紀錄 ${number(limit)} 步的上限，所以沒有移動。還可以再走 ${number(room)} 步。`,
    notYours: (starter) => `這是單人遊戲，只有 ${starter} 能移動。`,
    channelBusy:
      '最近 10 分鐘內有別人在這裡的遊戲中走過，所以只有走過這局的人，或指定了關卡的管理員，才能換掉它。',
    setAside: '這一局已被另一局取代。用 `/sokoban start` 查看目前的遊戲。',
    unknownLevel: (typed, packs, others) =>
      `找不到關卡「${typed}」。請輸入主線關卡的編號（如 \`3\`），或關卡集加編號（如 \`classics 1\`）。\n關卡集：${list(packs, others)}`,
    unknownPack: (typed, packs, others) => `找不到關卡集「${typed}」。\n關卡集：${list(packs, others)}`,
    noSuchNumber: (pack, wanted, last) => `${pack} 沒有第 ${wanted} 關，它總共只有 ${last} 關。`,
    brokenLevel: (name, reason) => `關卡 ${name} 無法遊玩：${reason}。`,
    unknownControl: '我不認得這個指令或按鈕。`/sokoban help` 列出了我能做的事。',
    overloaded: '我現在忙不過來，這個動作沒有生效。請過幾秒再試。',
    tooFast: '你送得太快，超過了每人的上限，這個動作沒有生效。請等幾秒。',
    outages: {
      down: '我連不上儲存遊戲的資料庫',
      slow: '儲存遊戲的資料庫沒有及時回應',
      full: '儲存遊戲的資料庫已滿',
      newer: '資料庫裡的資料來自較新的版本',
    },
    didNotCount: (cause) => `${cause}，所以這個動作沒有生效。已經顯示過的每一步都不會遺失。請稍後再試。`,
    mayHaveCounted: (cause) =>
      `${cause}，所以不確定這個動作是否生效。已經顯示過的每一步都不會遺失，再按一次就會顯示目前局面。`,
    unreadableGame: {
      damaged:
        '這局遊戲的記錄已損毀，無法繼續。你的星星和其他遊戲都沒有遺失。用 `/sokoban start` 開始新的一局。',
      newer: '這局遊戲是較新的版本儲存的，所以我沒有動它。等我升級後就能繼續。',
    },
    discordRefused: (reason) =>
      `Discord 沒有接受我的回覆（${reason}），所以畫面可能還沒顯示你的最後一步。遊戲沒有遺失：用 \`/sokoban start\` 查看目前局面。`,
    connectionFailed: '連線失敗',
    unexpected: '我這邊出了問題，已寫入記錄檔。用 `/sokoban start` 查看目前局面。',
  },

  formerPlayer: '一位已離開的玩家',
  cancelled: '已取消，沒有任何改變。',
  tooLateToConfirm: '這個確認已超過 15 分鐘，所以沒有任何改變。請重新使用指令。',
  oneMoment: '請稍候…',
};
