import type { scores as english } from '../en/scores.ts';
import { number } from './grammar.ts';

export const scores: typeof english = {
  leaderboard: {
    title: '推箱子排行榜',
    totals: (stars, levels, moves) => `★ ${number(stars)} · ${number(levels)} 关 · ${number(moves)} 步`,
    empty: '这里还没有人过关。来当第一个吧：`/sokoban start`',
    ownRank: (rank, players, totals) =>
      `你的排名：第 ${number(rank)} 名，共 ${number(players)} 人 · ${totals}`,
    unranked: '你在这里还没有排名。过一关就有了。',
    page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
    orders: {
      all: '星多者在前，其次比步数',
      week: '只计超过自己以往最好成绩的星星',
      daily: '只计首次过关，星多者在前，其次比步数',
      level: '只计独立完成且没用提示的成绩',
    },
    views: { all: '总榜', week: '本周', daily: '每日一题' },
    weekTitle: '本周新得的星星',
    gained: (stars) => `★ +${number(stars)}`,
    emptyWeek: '本周这里还没有人得星。来当第一个吧：`/sokoban daily`',
    noGain: '你本周在这里还没有得星。',
    weekEnds: (when) => `新的一周从星期一开始（${when}）。`,
    emptyToday: '这里还没有人解开。来当第一个吧！',
    unsolvedToday: '你还没有解开。',
    emptyDay: '当天这里没有人解开。',
    unsolvedDay: '你没有在当天解开。',
    levelTitle: (level) => `${level} 的纪录`,
    fewest: { moves: '最少步数', pushes: '最少推动' },
    noRecords: '这里还没有纪录。不用提示独立过关，纪录就是你的。',
    ownBests: (moves, pushes) =>
      `你的最好成绩：${number(moves.count)} 步（第 ${number(moves.rank)} 名） · 推 ${number(pushes.count)} 次（第 ${number(pushes.rank)} 名）`,
    noBest: '你在这里还没有不用提示独立过关的成绩。',
    nameALevel: '请指定要看哪一关的纪录，如 `/sokoban leaderboard level:3`。',
    unrankedLevel: (level) => `${level} 没有纪录：随机关卡和成员加入的关卡不计排名。`,
    direct: (totals) => `排行榜属于服务器，请到服务器里查看。\n你在各处的最好成绩合计：${totals}`,
  },

  counted: {
    moves: (moves) => `${number(moves)} 步`,
    pushes: (pushes) => `推 ${number(pushes)} 次`,
  },

  daily: {
    title: (day) => `每日一题 ${day}`,
    difficulty: { easy: '简单', medium: '中等', hard: '困难', expert: '专家' },
    recent: ['今天', '昨天'],
    results: '成绩榜',
    share: '分享',
    solution: '我的解法',
    firstRanks: '排名以你第一次过关为准。',
    earlierDay: '以前的题目可以得星，但不计入连胜，也不计入当天的成绩榜。',
    tooOld: (days) => `超过 ${days} 天的题目只供练习，不计排名。`,
    solvedBefore: (result) => `排名只计你第一次过关的成绩：${result}`,
    result: (stars, moves, hinted) => `${stars} ${number(moves)} 步${hinted ? '，用了提示' : ''}`,
    shareTitle: (day) => `推箱子每日一题 ${day}`,
    par: (moves) => `标准 ${moves} 步`,
    late: '事后补做',
    streaks: (own, server) =>
      `🔥 你已连胜 ${number(own)} 天${server === undefined ? '' : ` · 本服务器连胜 ${number(server)} 天`}`,
    serverStreak: (days) => `🔥 本服务器连胜 ${number(days)} 天`,
    heldBack: '这一句不会泄露解法，按“分享”就能发到这里。回放和走法要等这一天结束后才能看。',
    heldUntil: (when) => `回放和走法要等这一天结束（${when}）才能看。`,
    ends: (when) => `这一天将在 ${when} 结束。`,
    yesterday: (players) =>
      players === 0 ? '昨天的题目这里没有人解开。' : `**昨天有 ${number(players)} 人解开**`,
    badDate: (typed, today) =>
      `我看不懂“${typed}”这个日期。请把年份写在最前面，如 \`${today}\`，或者写 \`昨天\`。`,
    beforeFirst: (first) => `最早的每日一题是 ${first} 的。`,
    notYet: (day, today, when) => `这里今天是 ${today}，${day} 的题目将在 ${when} 开放。`,
    unsolved: (day) => `这里没有你 ${day} 的过关成绩。用 \`/sokoban daily date:${day}\` 来玩。`,
  },

  stats: {
    title: (player) => `${player} 的**推箱子战绩**`,
    labels: { stars: '星星', rank: '排名', records: '纪录', streak: '连胜' },
    standing: (rank, players, records) =>
      `${rank === undefined ? '还没有排名' : `第 ${number(rank)} 名，共 ${number(players)} 人`} · 🏆 ${number(records)} 项纪录`,
    streak: (current, best) => `🔥 每日一题连胜 ${number(current)} 天 · 最长 ${number(best)} 天`,
    campaign: (progress) => `主线：${progress}`,
    chapter: (chapter, name, progress) => `第 ${chapter} 章 ${name}：${progress}`,
    ownScope: '星星、排名和纪录只计本服务器，主线进度和连胜则合计所有地方。',
    othersScope: '这些只是对方在这里的成绩。',
  },
};
