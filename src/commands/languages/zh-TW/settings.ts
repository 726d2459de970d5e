import type { settings as english } from '../en/settings.ts';
import { list, number } from './grammar.ts';

export const settings: typeof english = {
  settings: {
    title: '個人設定',
    saved: '設定已儲存',
    chosen: (look, theme) => `地圖：${look}\n主題：${theme}`,
    scope: '會套用到新開的遊戲，所有伺服器通用。',
    sample: '目前主題的範例地圖。',
  },

  admin: {
    title: '伺服器設定',
    saved: '伺服器設定已儲存',
    zone: (zone) => `時區：${zone}`,
    today: (today, when) => `今天是 ${today}，${when}結束。`,
    dailyChannel: (channel) =>
      channel ? `每日推播：${channel}` : '每日推播：未開啟\n-# 用 `/sokoban-admin daily-channel` 開啟',
    dateTurned: (old) => `日期已隨時區改變（原本是 ${old}）。如果設錯了，請馬上改回來。`,
    postProblems: {
      'no-channel': '上次推播失敗：頻道已不存在，請另選一個。',
      'no-permission': '上次推播失敗：我需要該頻道的「檢視頻道」和「傳送訊息」權限。',
      refused: '上次推播失敗：要求遭到拒絕。',
      'no-answer': '上次推播失敗：沒有收到確認，我會繼續重試。',
    },
    retries: '每小時會自動重試，重新選擇頻道可立即重試。',
    pings: (role) => `推播會提及 ${role}。`,
    cannotPing: '請在身分組設定中允許任何人提及它，否則不會有通知。',
    noRemindButton: '推播上不會有**通知我**按鈕。',
    channelFirst: '請同時用 `channel` 選擇推播頻道。',
    notEveryone: '每日推播只通知自願加入的人，請另選一個身分組。',
    cannotPost: (channel, isThread) =>
      `我需要 ${channel} 的「檢視頻道」和「${isThread ? '在討論串中' : ''}傳送訊息」權限，所以沒有做任何變更。`,
    roleProblems: {
      'no-permission': (role) => `我需要「管理身分組」權限才能給予 ${role}。`,
      'too-high': (role) => `請在伺服器設定中把我的身分組移到 ${role} 上方，我才能給予它。`,
      managed: (role) => `${role} 無法給予任何人。`,
      'has-powers': (role) => `${role} 有管理權限，所以我不會給予它。`,
      gone: () => '那個身分組已被刪除。',
    },
    defaultMode: {
      together: '預設模式：一起玩（共用地圖）',
      solo: '預設模式：單人（各玩各的）',
      private: '預設模式：私人（只有自己看得到）',
    },
    mayImport: (who) => `誰可以新增關卡：${who}`,
    importers: { everyone: '所有人', moderators: '只有管理員', nobody: '沒有人' },
    roleImporters: (role) => `只有 ${role} 和管理員`,
    whoOrRole: '`who` 和 `role` 只能選一個。',
    mayNotAdd: (who) => `本伺服器${who}可以新增關卡，不過你可以私訊我來新增。`,
    confirm: {
      'end-game': '結束遊戲',
      'end-event': '結束活動',
      'remove-pack': '移除關卡集',
      'remove-scores': '刪除成績',
      reset: '重設排行榜',
    },
    askToEnd: (level, channel, starter, moves) =>
      `**要結束 ${channel} 裡大家一起玩的遊戲嗎？**\n**${level}** · ${number(moves)} 步 · 由 ${starter} 發起\n這局的進度會被刪除，無法復原。\n-# 成績不受影響。`,
    ended: (level, channel) => `已結束 ${channel} 裡的 **${level}**。`,
    askToRemoveScores: (player, totals) =>
      `**要刪除 ${player} 在本伺服器的成績嗎？**\n${totals}\n紀錄和每日一題成績也會一併刪除，無法復原。\n-# 主線進度和連勝不受影響。`,
    scoresRemoved: (player) => `已刪除 ${player} 的成績。`,
    askToReset: (players) =>
      `**要重設本伺服器的排行榜嗎？**\n${number(players)} 位玩家的成績、紀錄和每日一題成績都會刪除，無法復原。\n-# 遊戲、關卡集、活動排名、主線進度和連勝不受影響。`,
    wasReset: '排行榜已重設。',
    notManager: '你需要「管理伺服器」權限。',
    notInstalled: '請先把我加入伺服器，我才能在頻道裡傳訊息。',
    unknownZone: (typed) => `找不到時區「${typed}」，可以試試 \`Asia/Taipei\`、\`Tokyo\` 或 \`UTC+8\`。`,
    unknownPack: (typed, packs, others) =>
      `本伺服器沒有名為「${typed}」的關卡集。${packs.length > 0 ? `\n-# 現有關卡集：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 裡沒有大家一起玩的遊戲。`,
    noScores: (player) => `${player} 在這裡沒有成績。`,
  },

  forget: {
    attached: '附件是你的資料，需要的話請下載保存。',
    cannotAttach: '這裡無法傳送檔案。如需備份，請先私訊我並使用 `/sokoban forget`。',
    tooLarge: '資料太大，無法傳送。如需備份，請先聯絡機器人的擁有者。',
    ask: '要刪除你的所有資料嗎？',
    warning: (servers) =>
      `這會刪除你${servers > 0 ? `在 ${number(servers)} 個伺服器和私訊中` : ''}的暱稱、遊戲、成績、紀錄、進度、連勝、草稿和設定，無法復原。`,
    madePacks: (packs) => `你發布的 ${number(packs)} 個關卡集也會一併刪除。`,
    whatStays: '和別人合作的遊戲與成績、你匯入的關卡集會匿名保留。頻道裡的訊息不會刪除。',
    erase: '刪除我的資料',
    done: '你的資料已刪除。',
  },
};
