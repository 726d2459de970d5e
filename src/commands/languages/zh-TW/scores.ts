import type { scores as english } from '../en/scores.ts';
import { number } from './grammar.ts';

export const scores: typeof english = {
  leaderboard: {
    title: '倉庫番排行榜',
    totals: (stars, levels, moves) => `★ ${number(stars)} · ${number(levels)} 關 · ${number(moves)} 步`,
    empty: '這裡還沒有人過關。來當第一個吧：`/sokoban start`',
    ownRank: (rank, players, totals) =>
      `你的排名：第 ${number(rank)} 名，共 ${number(players)} 人 · ${totals}`,
    unranked: '你在這裡還沒有排名。過一關就有了。',
    page: (page, pages) => `第 ${page} 頁，共 ${pages} 頁`,
    orders: {
      all: '星多者在前，其次比步數',
      week: '只計超過自己以往最佳成績的星星',
      daily: '只計首次過關，星多者在前，其次比步數',
      level: '只計獨立完成且沒用提示的成績',
    },
    views: { all: '總榜', week: '本週', daily: '每日一題' },
    weekTitle: '本週新得的星星',
    gained: (stars) => `★ +${number(stars)}`,
    emptyWeek: '本週這裡還沒有人得星。來當第一個吧：`/sokoban daily`',
    noGain: '你本週在這裡還沒有得星。',
    weekEnds: (when) => `新的一週從星期一開始（${when}）。`,
    emptyToday: '這裡還沒有人解開。來當第一個吧！',
    unsolvedToday: '你還沒有解開。',
    emptyDay: '當天這裡沒有人解開。',
    unsolvedDay: '你沒有在當天解開。',
    levelTitle: (level) => `${level} 的紀錄`,
    fewest: { moves: '最少步數', pushes: '最少推動' },
    noRecords: '這裡還沒有紀錄。不用提示獨立過關，紀錄就是你的。',
    ownBests: (moves, pushes) =>
      `你的最佳成績：${number(moves.count)} 步（第 ${number(moves.rank)} 名） · 推 ${number(pushes.count)} 次（第 ${number(pushes.rank)} 名）`,
    noBest: '你在這裡還沒有不用提示獨立過關的成績。',
    nameALevel: '請指定要看哪一關的紀錄，如 `/sokoban leaderboard level:3`。',
    unrankedLevel: (level) => `${level} 沒有紀錄：隨機關卡和成員加入的關卡不計排名。`,
    direct: (totals) => `排行榜屬於伺服器，請到伺服器裡查看。\n你在各處的最佳成績合計：${totals}`,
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
    firstRanks: '排名以你第一次過關為準。',
    earlierDay: '以前的題目可以得星，但不計入連勝，也不計入當天的成績榜。',
    tooOld: (days) => `超過 ${days} 天的題目只供練習，不計排名。`,
    solvedBefore: (result) => `排名只計你第一次過關的成績：${result}`,
    result: (stars, moves, hinted) => `${stars} ${number(moves)} 步${hinted ? '，用了提示' : ''}`,
    shareTitle: (day) => `倉庫番每日一題 ${day}`,
    par: (moves) => `標準 ${moves} 步`,
    late: '事後補做',
    streaks: (own, server) =>
      `🔥 你已連勝 ${number(own)} 天${server === undefined ? '' : ` · 本伺服器連勝 ${number(server)} 天`}`,
    serverStreak: (days) => `🔥 本伺服器連勝 ${number(days)} 天`,
    heldBack: '這一句不會洩露解法，按「分享」就能發到這裡。重播和走法要等這一天結束後才能看。',
    heldUntil: (when) => `重播和走法要等這一天結束（${when}）才能看。`,
    ends: (when) => `這一天將在 ${when} 結束。`,
    yesterday: (players) =>
      players === 0 ? '昨天的題目這裡沒有人解開。' : `**昨天有 ${number(players)} 人解開**`,
    badDate: (typed, today) =>
      `我看不懂「${typed}」這個日期。請把年份寫在最前面，如 \`${today}\`，或者寫 \`昨天\`。`,
    beforeFirst: (first) => `最早的每日一題是 ${first} 的。`,
    notYet: (day, today, when) => `這裡今天是 ${today}，${day} 的題目將在 ${when} 開放。`,
    unsolved: (day) => `這裡沒有你 ${day} 的過關成績。用 \`/sokoban daily date:${day}\` 來玩。`,
  },

  stats: {
    title: (player) => `${player} 的**倉庫番戰績**`,
    labels: { stars: '星星', rank: '排名', records: '紀錄', streak: '連勝' },
    standing: (rank, players, records) =>
      `${rank === undefined ? '還沒有排名' : `第 ${number(rank)} 名，共 ${number(players)} 人`} · 🏆 ${number(records)} 項紀錄`,
    streak: (current, best) => `🔥 每日一題連勝 ${number(current)} 天 · 最長 ${number(best)} 天`,
    campaign: (progress) => `主線：${progress}`,
    chapter: (chapter, name, progress) => `第 ${chapter} 章 ${name}：${progress}`,
    ownScope: '星星、排名和紀錄只計本伺服器，主線進度和連勝則合計所有地方。',
    othersScope: '這些只是對方在這裡的成績。',
  },
};
