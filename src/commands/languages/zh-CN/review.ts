import type { review as english } from '../en/review.ts';
import { number } from './grammar.ts';

export const review: typeof english = {
  bests: {
    counts: (counts) => counts.join('，'),
    yours: (counts) => `你的最佳：${counts}`,
    theirs: (player, counts) => `${player} 的最佳：${counts}`,
    improved: (result) => `🏅 个人最佳：${result}`,
    equalled: '追平了你的最佳成绩。',
    missed: (moves) => `你的最佳是 ${moves}。`,
    unranked: '这一局接着导入或合作的答案玩，所以不计分。',
    exported: (pack, solved, levels) =>
      `你在 **${pack}** 的最佳答案：${number(levels)} 关中的 ${number(solved)} 关。\n-# 其他推箱子程序和 \`/sokoban import\` 都能读取这个文件。`,
    noSolutions: (pack) => `你在 ${pack} 还没有自己的答案。`,
    cannotAttach: '我需要“添加附件”权限才能在这里发送你的答案。',
    tooLarge: '答案太多，一个文件放不下，请按章导出。',
    importedFrom: (file) => `**${file} 里的答案**`,
    imported: (solved, improved) => `解开 ${number(solved)} 关 · 刷新 ${number(improved)} 关的个人最佳`,
    noPoints: '这些会算进你的进度，但不计入排行榜。',
    noPack: '这些关卡已经有了，所以没有新建关卡集。',
    noLevelsFrom: (file) => `没有从 **${file}** 添加关卡，只导入了你的答案。`,
    failedLine: (place, level) => `${level}（文件中的第 ${place} 关）有一个答案无法过关`,
  },

  review: {
    button: '复盘',
    title: '复盘',
    searching: '正在找更短的走法…',
    playOn: '从这里玩',
    jump: '跳到某一推…',
    saving: (moves, isProven) => `${isProven ? '' : '至少'}可省 ${number(moves)} 步`,
    perfect: '没有更短的走法了',
    nothingFound: '我没找到更短的走法',
    stretch: (place, first, last, lost) =>
      `${place} · 第 ${first === last ? '' : `${number(first)}–`}${number(last)} 步：多花 ${number(lost)} 步`,
    elsewhere: (moves) => `其他地方还有 ${number(moves)} 步`,
    betterWay: (place, saving) => `${place} · 这样走可省 ${number(saving)} 步`,
    afterPush: (push, pushes) => (push === 0 ? '开局' : `第 ${number(push)}/${number(pushes)} 推`),
    inStretch: (place) => `这里多走了，请看第 ${place} 段。`,
    alongBetter: (move, moves) => `更好走法的第 ${number(move)}/${number(moves)} 步`,
    own: (way) => `🔴 你的：${way}`,
    better: (way) => `🟢 更好：${way}`,
    runs: (runs) => runs.join('，'),
    walk: (steps) => `走 ${number(steps)} 步`,
    noMoves: '这几步可以不走',
    needless: '这几步走完又回到原处。',
    price: (stars) => `按 💡 看更好的走法：最多 ${stars}`,
    paid: '按 💡 看更好的走法',
    alt: (name, moves, own, better) =>
      `${name} 走了 ${number(moves)} 步后的局面。${own ? `箭头是你的走法（LURD）：${own}。` : ''}${better ? `更好的走法：${better}。` : ''}`,
    nothingYet: '请先过一关，或填入你解开过的关卡。',
    unsolved: (level) => `你在 ${level} 还没有自己的答案。`,
    gone: '那次复盘已经结束，用 `/sokoban review` 可以再次打开。',
  },
};
