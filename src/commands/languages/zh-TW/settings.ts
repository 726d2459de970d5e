import type { settings as english } from '../en/settings.ts';
import { list, number } from './grammar.ts';

export const settings: typeof english = {
  settings: {
    title: '你的設定',
    saved: '你的設定已儲存',
    chosen: (look, theme) => `地圖：${look} · 主題：${theme}`,
    scope: '在所有伺服器都有效，用於你之後開始的遊戲。',
    sample: '使用你的主題的範例地圖。',
  },

  admin: {
    title: '本伺服器的設定',
    saved: '本伺服器的設定已儲存',
    zone: (zone, today, when) => `時區：${zone}。今天是 ${today}，將在 ${when} 結束。`,
    dailyChannel: (channel) =>
      channel
        ? `每日一題會發到 ${channel}。`
        : '目前不傳送每日一題。用 `/sokoban-admin daily-channel channel:` 選擇頻道。',
    dateTurned: (old) => `這裡的日期因此變了，原來是 ${old}。如果不是有意的，請現在把時區改回去。`,
    postProblems: {
      'no-channel': '上次傳送失敗，因為那個頻道已經不存在。請另選一個。',
      'no-permission': '上次傳送失敗：我在那裡需要「檢視頻道」和「傳送訊息」權限。',
      refused: '我上次在那裡傳送時被拒絕了。',
    },
    retries: '我每小時重試一次；重新選擇頻道則會立即重試。',
    defaultMode: {
      together: '預設模式：together（共用一張地圖）',
      solo: '預設模式：solo（各玩各的）',
      private: '預設模式：private（各玩各的，只有自己看得到）',
    },
    mayImport: (who) => `誰可以匯入和發布關卡：${who}。`,
    importers: { everyone: '所有人', moderators: '只有管理員', nobody: '沒有人' },
    roleImporters: (role) => `只有 ${role} 和管理員`,
    whoOrRole: '`who` 和 `role` 只能填一個。設定沒有改變。',
    mayNotAdd: (who) => `在本伺服器，${who}可以匯入或發布關卡。你可以在和我的私訊裡加入自己的關卡。`,
    confirm: {
      'end-game': '結束這局',
      'remove-pack': '永久移除',
      'remove-scores': '移除成績',
      reset: '永久清除',
    },
    askToEnd: (level, channel, starter, moves) =>
      `要結束 ${channel} 裡的 **${level}** 嗎？這局由 ${starter} 開始，已走 ${number(moves)} 步。局面和歷史會被刪除，無法復原。成績會保留。`,
    ended: (level, channel) => `${channel} 裡的 **${level}** 已結束。`,
    askToRemoveScores: (player, totals) =>
      `要從這裡的所有排行榜移除 ${player} 的成績（${totals}），連同紀錄和每日一題的成績嗎？此操作無法復原。對方的主線進度和連勝會保留。`,
    scoresRemoved: (player) => `${player} 的成績已移除。`,
    askToReset: (players) =>
      `要清除這裡 ${number(players)} 位玩家的所有成績、紀錄和每日一題成績嗎？此操作無法復原。遊戲、關卡集、主線進度和連勝會保留。`,
    wasReset: '排行榜已清除。',
    notManager: '這需要「管理伺服器」權限。',
    notInstalled: '我在這裡只是你個人安裝的應用程式，所以不能在頻道裡發訊息。請先把我加入伺服器。',
    unknownZone: (typed) =>
      `我不認識「${typed}」這個時區。請寫時區名（如 \`Asia/Taipei\`）、其中的城市名，或時差（如 \`UTC+8\`）。\`CST\` 這類縮寫有多種含義，所以我不接受。`,
    unknownPack: (typed, packs, others) =>
      `本伺服器沒有名為「${typed}」的自有關卡集。${packs.length > 0 ? `\n現有的：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 裡沒有公開的遊戲。`,
    noScores: (player) => `這裡沒有 ${player} 的成績。`,
  },

  forget: {
    attached: '附件是我儲存的關於你的資料。想留著的話請先下載。',
    cannotAttach: '我在這裡不能傳送檔案。想先拿到資料，請在和我的私訊裡使用這個指令。',
    tooLarge: '你的資料太大，無法在這裡作為檔案傳送。想先拿到資料，請聯絡本機器人的營運者。',
    ask: (servers) =>
      `**要全部刪除嗎？** 你${servers > 0 ? `在 ${number(servers)} 個伺服器和私訊裡` : ''}的遊戲、成績、紀錄、進度、連勝、草稿和設定都會被刪除，無法復原。`,
    madePacks: (packs) => `你用編輯器發布的 ${number(packs)} 個關卡集也會被刪除。`,
    whatStays:
      '你和別人一起玩的遊戲和成績，以及你匯入的關卡集，會去掉你的名字後留給其他人。頻道裡的訊息不會被刪除。',
    erase: '刪除我的資料',
    done: '你的資料已刪除。再玩的話會從頭開始。',
  },
};
