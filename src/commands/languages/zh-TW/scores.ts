import type { scores as english } from '../en/scores.ts';
import { number } from './grammar.ts';

export const scores: typeof english = {
  leaderboard: {
    title: '排行榜',
    score: (stars, moves) => `★ ${number(stars)} · ${number(moves)} 步`,
    totals: (stars, levels, moves) => `★ ${number(stars)} · ${number(levels)} 關 · ${number(moves)} 步`,
    empty: '還沒有人過關，快來搶第一：`/sokoban start`',
    ownLevels: (levels) => `你已通過 ${number(levels)} 關`,
    unranked: '過一關就能上榜',
    page: (page, pages) => `第 ${page}/${pages} 頁`,
    views: { all: '總榜', week: '本週', daily: '每日一題' },
    weekTitle: '本週新增星數',
    gained: (stars) => `★ +${number(stars)}`,
    emptyWeek: '本週還沒有人上榜，快來搶第一：`/sokoban daily`',
    weekEnds: (when) => `每週一重置（${when}）`,
    emptyToday: '還沒有人過關，快來搶第一！',
    emptyDay: '當天沒有人過關。',
    dayEnded: '補玩的成績不會上榜',
    levelTitle: (level) => `關卡紀錄：${level}`,
    par: (moves, isProven) => `${isProven ? '最佳解' : '已知最佳'}：${number(moves)} 步`,
    fewest: { moves: '步數最少', pushes: '推動最少' },
    noRecords: '還沒有紀錄。',
    recordRule: '不用提示獨力過關才能上榜',
    nameALevel: '請指定關卡，例如 `/sokoban leaderboard level:3`。',
    unrankedLevel: (level) => `隨機關卡和自訂關卡不列入排名，所以 ${level} 沒有紀錄。`,
    direct: (totals) => `**你的總成績**\n${totals}\n-# 排行榜請到伺服器裡查看。`,
  },

  counted: {
    moves: (moves) => `${number(moves)} 步`,
    pushes: (pushes) => `推 ${number(pushes)} 次`,
  },

  daily: {
    title: (day) => `每日一題 ${day}`,
    difficulty: { easy: '簡單', medium: '中等', hard: '困難', expert: '專家' },
    recent: ['今天', '昨天'],
    results: '成績榜',
    share: '分享',
    solution: '我的解法',
    firstRanks: '只計第一次過關的成績。',
    earlierDay: '過去的題目可以拿星星，但不計連勝和當日排名。',
    tooOld: (days) => `這題已超過 ${days} 天，僅供練習。`,
    solvedBefore: (result) => `以第一次的成績為準：${result}`,
    result: (stars, moves, hinted) => `${stars} ${number(moves)} 步${hinted ? ' 💡' : ''}`,
    shareTitle: (day) => `倉庫番每日一題 ${day}`,
    par: (moves) => `標準 ${moves} 步`,
    late: '補玩',
    streaks: (own, server) =>
      `🔥 連勝 ${number(own)} 天${server === undefined ? '' : ` · 伺服器連勝 ${number(server)} 天`}`,
    serverStreak: (days) => `🔥 伺服器連勝 ${number(days)} 天`,
    heldBack: '當天結束後就能看重播。',
    heldUntil: (when) => `這題的解法會在當天結束後解鎖（${when}）。`,
    ends: (when) => `${when}截止`,
    yesterday: (players) => (players === 0 ? '昨天沒有人過關。' : `**昨天有 ${number(players)} 人過關**`),
    badDate: (typed, today) => `無法辨識日期「${typed}」，請輸入 \`${today}\` 或 \`昨天\` 這樣的格式。`,
    beforeFirst: (first) => `每日一題從 ${first} 開始。`,
    notYet: (day, today, when) => `${day} 的題目還沒開放（${when}），今天才到 ${today}。`,
    unsolved: (day) => `你還沒在這裡完成 ${day} 的題目。`,
  },

  stats: {
    title: (player) => `${player} 的戰績`,
    labels: { stars: '星數', rank: '排名', records: '紀錄', streak: '連勝天數' },
    solved: (levels, moves) =>
      levels === 0 ? '還沒有過關' : `已過 ${number(levels)} 關，共 ${number(moves)} 步`,
    bestStreak: (days) => `最長連勝 ${number(days)} 天`,
    standing: (rank, players, records) =>
      `${rank === undefined ? '還沒有排名' : `第 ${number(rank)} 名，共 ${number(players)} 人`} · ${number(records)} 項紀錄`,
    streak: (current, best) => `每日一題連勝 ${number(current)} 天 · 最長 ${number(best)} 天`,
    progress: (solved, levels, stars) => `${number(solved)}/${number(levels)} 關 · ★ ${number(stars)}`,
    campaign: (progress) => `主線：${progress}`,
    chapter: (chapter, name, progress) => `第 ${chapter} 章 ${name}：${progress}`,
    ownScope: '除了章節進度和連勝，只計算本伺服器。',
    othersScope: '只計算本伺服器。',
  },
};
