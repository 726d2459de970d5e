import type { scores as english } from '../en/scores.ts';
import { number } from './grammar.ts';

export const scores: typeof english = {
  leaderboard: {
    title: '排行榜',
    score: (stars, moves) => `★ ${number(stars)} · ${number(moves)} 步`,
    totals: (stars, levels, moves) => `★ ${number(stars)} · ${number(levels)} 关 · ${number(moves)} 步`,
    empty: '还没有人过关，快来抢第一：`/sokoban start`',
    ownLevels: (levels) => `你已通过 ${number(levels)} 关`,
    unranked: '过一关即可上榜',
    page: (page, pages) => `第 ${page}/${pages} 页`,
    views: { all: '总榜', week: '本周', daily: '每日一题' },
    weekTitle: '本周新增星数',
    gained: (stars) => `★ +${number(stars)}`,
    emptyWeek: '本周还没有人上榜，快来抢第一：`/sokoban daily`',
    weekEnds: (when) => `每周一重置（${when}）`,
    emptyToday: '还没有人过关，快来抢第一！',
    emptyDay: '当天没有人过关。',
    dayEnded: '补做的成绩不上榜',
    levelTitle: (level) => `关卡纪录：${level}`,
    par: (moves, isProven) => `${isProven ? '最优解' : '已知最佳'}：${number(moves)} 步`,
    fewest: { moves: '步数最少', pushes: '推动最少' },
    noRecords: '暂无纪录。',
    recordRule: '不用提示独立过关才能上榜',
    nameALevel: '请指定关卡，例如 `/sokoban leaderboard level:3`。',
    unrankedLevel: (level) => `随机关卡和自定义关卡不计排名，所以 ${level} 没有纪录。`,
    direct: (totals) => `**你的总成绩**\n${totals}\n-# 排行榜请到服务器里查看。`,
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
    firstRanks: '只计首次过关的成绩。',
    earlierDay: '往期题目可以得星，但不计连胜和当日排名。',
    tooOld: (days) => `本题已超过 ${days} 天，仅供练习。`,
    solvedBefore: (result) => `以首次成绩为准：${result}`,
    result: (stars, moves, hinted) => `${stars} ${number(moves)} 步${hinted ? ' 💡' : ''}`,
    shareTitle: (day) => `推箱子每日一题 ${day}`,
    par: (moves) => `标准 ${moves} 步`,
    late: '补做',
    streaks: (own, server) =>
      `🔥 连胜 ${number(own)} 天${server === undefined ? '' : ` · 服务器连胜 ${number(server)} 天`}`,
    serverStreak: (days) => `🔥 服务器连胜 ${number(days)} 天`,
    heldBack: '回放将在当天结束后解锁。',
    heldUntil: (when) => `本题的解法将在当天结束后解锁（${when}）。`,
    ends: (when) => `${when}截止`,
    yesterday: (players) => (players === 0 ? '昨天没有人过关。' : `**昨天有 ${number(players)} 人过关**`),
    badDate: (typed, today) => `无法识别日期“${typed}”，请输入 \`${today}\` 或 \`昨天\` 这样的格式。`,
    beforeFirst: (first) => `每日一题从 ${first} 开始。`,
    notYet: (day, today, when) => `${day} 的题目还没开放（${when}），今天才到 ${today}。`,
    unsolved: (day) => `你还没有在这里完成 ${day} 的题目。`,
  },

  stats: {
    title: (player) => `${player} 的战绩`,
    labels: { stars: '星数', rank: '排名', records: '纪录', streak: '连胜天数' },
    solved: (levels, moves) =>
      levels === 0 ? '还没有过关' : `已过 ${number(levels)} 关，共 ${number(moves)} 步`,
    bestStreak: (days) => `最长连胜 ${number(days)} 天`,
    standing: (rank, players, records) =>
      `${rank === undefined ? '暂无排名' : `第 ${number(rank)} 名，共 ${number(players)} 人`} · ${number(records)} 项纪录`,
    streak: (current, best) => `每日一题连胜 ${number(current)} 天 · 最长 ${number(best)} 天`,
    progress: (solved, levels, stars) => `${number(solved)}/${number(levels)} 关 · ★ ${number(stars)}`,
    campaign: (progress) => `主线：${progress}`,
    chapter: (chapter, name, progress) => `第 ${chapter} 章 ${name}：${progress}`,
    ownScope: '除章节进度和连胜外，只统计本服务器。',
    othersScope: '只统计本服务器。',
  },
};
