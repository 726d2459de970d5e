import type { review as english } from '../en/review.ts';
import { number } from './grammar.ts';

export const review: typeof english = {
  bests: {
    counts: (counts) => counts.join('，'),
    yours: (counts) => `你的最佳：${counts}`,
    theirs: (player, counts) => `${player} 的最佳：${counts}`,
    improved: (result) => `🏅 個人最佳：${result}`,
    equalled: '追平了你的最佳成績。',
    missed: (moves) => `你的最佳是 ${moves}。`,
    unranked: '這一局接續匯入或合作的解答，所以不計分。',
    exported: (pack, solved, levels) =>
      `你在 **${pack}** 的最佳解答：${number(levels)} 關中的 ${number(solved)} 關。\n-# 其他倉庫番程式和 \`/sokoban import\` 都能讀這個檔案。`,
    noSolutions: (pack) => `你在 ${pack} 還沒有自己的解答。`,
    cannotAttach: '我需要「附加檔案」權限才能在這裡傳送你的解答。',
    tooLarge: '解答太多，一個檔案放不下，請一章一章匯出。',
    importedFrom: (file) => `**${file} 裡的解答**`,
    imported: (solved, improved) => `解開 ${number(solved)} 關 · 刷新 ${number(improved)} 關的個人最佳`,
    noPoints: '這些會算進你的進度，但不計入排行榜。',
    noPack: '這些關卡已經有了，所以沒有新增關卡集。',
    noLevelsFrom: (file) => `沒有從 **${file}** 新增關卡，只匯入了你的解答。`,
    failedLine: (place, level) => `${level}（檔案中的第 ${place} 關）有一個解答無法過關`,
  },

  review: {
    button: '覆盤',
    title: '覆盤',
    searching: '正在找更短的走法…',
    playOn: '從這裡玩',
    jump: '跳到某一推…',
    saving: (moves, isProven) => `${isProven ? '' : '至少'}可省 ${number(moves)} 步`,
    perfect: '沒有更短的走法了',
    nothingFound: '我沒找到更短的走法',
    stretch: (place, first, last, lost) =>
      `${place} · 第 ${first === last ? '' : `${number(first)}–`}${number(last)} 步：多花 ${number(lost)} 步`,
    elsewhere: (moves) => `其他地方還有 ${number(moves)} 步`,
    betterWay: (place, saving) => `${place} · 這樣走可省 ${number(saving)} 步`,
    afterPush: (push, pushes) => (push === 0 ? '開局' : `第 ${number(push)}/${number(pushes)} 推`),
    inStretch: (place) => `這裡多走了，請看第 ${place} 段。`,
    alongBetter: (move, moves) => `更好走法的第 ${number(move)}/${number(moves)} 步`,
    own: (way) => `🔴 你的：${way}`,
    better: (way) => `🟢 更好：${way}`,
    runs: (runs) => runs.join('，'),
    walk: (steps) => `走 ${number(steps)} 步`,
    noMoves: '這幾步可以不走',
    needless: '這幾步走完又回到原處。',
    price: (stars) => `按 💡 看更好的走法：最多 ${stars}`,
    paid: '按 💡 看更好的走法',
    alt: (name, moves, own, better) =>
      `${name} 走了 ${number(moves)} 步後的局面。${own ? `箭頭是你的走法（LURD）：${own}。` : ''}${better ? `更好的走法：${better}。` : ''}`,
    nothingYet: '請先過一關，或填入你解開過的關卡。',
    unsolved: (level) => `你在 ${level} 還沒有自己的解答。`,
    gone: '那次覆盤已經結束，用 `/sokoban review` 可以再開。',
  },
};
