import type { Direction } from '../../../engine/types.ts';
import type { Par } from '../../../model/levels.ts';
import type { play as english } from '../en/play.ts';
import { list, number } from './grammar.ts';

const point = (moves: number): string => (moves === 0 ? '開局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目標點上' : '');

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return '本關還沒有標準步數';
  if (moves === par.moves) return `剛好達到標準步數（${par.moves} 步）`;
  return `比標準的 ${par.moves} 步${moves > par.moves ? '多' : '少'} ${Math.abs(moves - par.moves)} 步`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

export const play: typeof english = {
  buttons: {
    hint: '提示',
    type: '輸入走法',
    back: '退回到死局之前',
    rewind: (moves) => `退回到${point(moves)}`,
    restart: '重來',
    image: '圖片',
    emoji: '表情',
    replay: '再玩一次',
    next: '下一關',
    previousPage: '上一頁',
    nextPage: '下一頁',
    playPrivately: '開一局私人遊戲',
    resume: '繼續這一局',
  },

  board: {
    solo: (starter) => (starter ? `${starter} 的單人遊戲` : '單人遊戲'),
    private: '私人遊戲',
    par: (par) =>
      par ? `標準 ${par.moves} 步（${par.proven ? '已證明最佳' : '已知最少'}）` : '尚無標準步數',
    unsolvable: '無解',
    counters: (moves, pushes, par, placed, boxes) =>
      [`步數 ${moves}`, `推動 ${pushes}`, par, `箱子 ${placed}/${boxes}`].join(' · '),
    goalOnImage: '把每個箱子都推到圓圈標示的目標點上。只能推，不能拉。',
    goalOnEmoji: ({ player, box, goal }) =>
      `你是 ${player}。把每個箱子 ${box} 都推到目標點 ${goal} 上。只能推，不能拉。`,
    goalInWords: '那張臉就是你。把每個箱子都推到目標點上。只能推，不能拉。',
    tip: (tip) => `小訣竅：${tip}`,
    solved: (moves, par) => `用 ${number(moves)} 步過關，${againstPar(moves, par)}！`,
    beatPar: '這比已知的最佳解法還短，已成為所有人的新標準。',
    awaitsPar: '等本關有了標準步數，這次成績會依它重新評星。',
    hintedWin: '本局或一週內用過提示，所以最多得兩顆星。',
    ownWin: (stars, player) => `${player} 獲得 ${stars}`,
    sharedWin: (stars, players, others) =>
      `合作過關：${players.join('、')}${others > 0 ? ` 和另外 ${others} 人` : ' '}各得 ${stars}`,
    records: {
      taken: (results) => `🏆 本伺服器新紀錄：${results.join(' · ')}`,
      shared: (results) => `🏆 追平本伺服器紀錄：${results.join(' · ')}`,
      was: (result, previous) => `${result}，原紀錄為 ${number(previous)}`,
    },
    by: (author) => `作者 ${author}`,
    undecided: '還沒有人解開過本關，它也可能無解。過關後它就會發布。',
    publishes: '這證明了本關有解，現在這裡的所有人都能玩了。',
    casualWin: {
      random: (name) => `產生的關卡不計入排行榜。想分享本關就用：/sokoban start level:${name}`,
      server: () => '成員加入的關卡不計入排行榜。',
      draft: () => '這證明了你的草稿有解。到編輯器裡發布吧：/sokoban create',
    },
    packDone: '這是本關卡集的最後一關。用 /sokoban levels 另選一關吧。',
    replacesDamaged: '這裡先前的一局遊戲無法讀取，已經擱置。',
    tooLargeForEmoji: '本關太大，表情符號放不下，所以用圖片顯示。',
    cannotAttach: '我在這裡沒有「附加檔案」權限，所以用表情符號顯示。',
    kept: (name, mode) => `已保留原本的進度。想回去就用：/sokoban start level:${name} mode:${mode}`,
    // In Taiwan 列 is a row and 行 a column, the reverse of mainland use, so places are given by direction.
    place: (row, column) => `第 ${row} 排左起第 ${column} 格`,
  },

  alt: {
    board: (name, columns, rows, placed, boxes) =>
      `倉庫番地圖 ${name}，寬 ${columns} 格、高 ${rows} 格：${boxes} 個箱子中有 ${placed} 個在目標點上。`,
    player: (place, facing, isOnGoal) => `你在${place}${onGoal(isOnGoal)}，面朝${WAYS[facing]}。`,
    walls: (ways) => `你身邊有牆的方向：${ways.map((way) => WAYS[way]).join('、')}。`,
    box: (letter, place, isOnGoal) => `${letter} 在${place}${onGoal(isOnGoal)}`,
    boxes: (boxes, others) => `箱子：${list(boxes, others, '；')}。`,
    goals: (places, others) => `空的目標點：${list(places, others, '；')}。`,
    replay: (name, moves) => `${name} 的動畫重播，用 ${number(moves)} 步過關。`,
  },

  menu: {
    choose: '走到箱子旁並推動它…',
    onPage: (boxes, page, pages) => `推 ${boxes}（第 ${page}/${pages} 頁）…`,
    none: '現在沒有推得動的箱子',
    won: '所有箱子都在目標點上了',
    run: (box, way, distance) => `${box} 往${WAYS[way]} ${distance} 格`,
    outcome: (moves, endsOnGoal) => `${number(moves)} 步${endsOnGoal ? ' · 推到目標點上' : ''}`,
    span: (first, last) => `${first} 至 ${last}`,
    more: (boxes) => `更多推法：${boxes}`,
    pages: (first, last, pages) => `第 ${first === last ? first : `${first} 至 ${last}`} 頁，共 ${pages} 頁`,
    all: '所有箱子…',
    whichBox: '推哪個箱子？',
    outdated: '剛才選的推法屬於先前的局面，所以沒有執行。',
  },

  typing: {
    title: '輸入走法',
    label: '從你目前位置開始的走法',
    rule: '可用 LURD、WASD、箭頭或上下左右。d 代表往下；同一串有 w、a 或 s 時代表往右。',
    example: '右3 上2   或   wwdd   或   ➡️➡️⬆️   或   3r2(ul)',
    blocked: (step, steps, way) =>
      `已停下：共 ${number(steps)} 步，第 ${number(step)} 步（往${WAYS[way]}）被擋住了。`,
    wonEarly: (step, steps) => `共 ${number(steps)} 步，第 ${number(step)} 步就過關了，其餘的已略過。`,
    blockedAtOnce: (way) => `第 1 步（往${WAYS[way]}）就被擋住了，所以沒有移動。`,
    empty: '沒有辨識到任何走法。',
    unknown: (text) => `我看不懂「${text}」這種走法。`,
    mixed: '這裡混用了 WASD 的字母（w、a、s）和 LURD 的字母（l、u、r）。請只用一種。',
    'letters-and-words': '這裡混用了單個字母和文字或箭頭。請只用一種。想依名稱推箱子，請用方向鍵下方的選單。',
    onlyD: '只有 d 時代表往下。想往右，請輸入 r 或「右」。',
    brackets: '括號沒有成對。',
    count: (text) => `次數 ${text} 沒有對應的方向。`,
    ambiguous: (text) => `我分不清「${text}」裡的次數屬於哪個方向。請在兩個方向之間加個逗號。`,
    tooMany: (limit) => `這超過了 ${number(limit)} 步的上限。`,
    howTo:
      '沒有移動。走法可以寫成 `右3 上2`、`wwdd`、➡️➡️⬆️ 或 `3r2(ul)`。`d` 代表往下；同一串有 `w`、`a` 或 `s` 時代表往右。',
    overtaken: '你輸入時局面變了，所以沒有移動。請再看一下地圖，然後重新傳送。',
    notAtStart: '這些走法要從開局走起，而這一局已經不在開局。請先重來，再貼上一次。',
    tooSlow: '我來不及開啟輸入框。請再按一次按鈕，或使用 `/sokoban move`。',
    yours: '你輸入的是：',
  },

  advice: {
    box: (sign, place, isOnGoal) => `箱子 ${sign}（${place}${onGoal(isOnGoal)}）`,
    whichBox: (box) => `💡 提示：下一步推${box}。再問一次就告訴你方向。`,
    whichWay: (box, way) => `💡 提示：把${box}往${WAYS[way]}推。再問一次，我就幫你推。`,
    price: '用了提示的人，一週內在本關最多得兩顆星。',
    free: '這次不算提示：死局正是從那裡開始的。',
    furtherBack: '也可能更早就走錯了。提示能告訴你。',
    searching: '💡 正在尋找從這裡過關的走法…',
    lost: (back) => {
      const lost = '💡 這個局面已經無法過關。';
      if (!back) return `${lost}我來不及找到更早的可解局面。`;
      return `${lost}${back.isLast ? '最後一個' : '我所知最近的'}可解局面在${point(back.moves)}。`;
    },
    unknown: (back) =>
      `💡 搜尋到了上限還沒找到走法，所以我不知道這個局面是否有解。${back ? `不過我知道從${point(back.moves)}起怎麼走。` : '你可以自己先推幾下再問。'}`,
    unsolvable: '⚠️ 本關從開局起就無解。用 /sokoban start 另選一關吧。',
    deadEnd: (cause, boxes, first) => {
      const fate = {
        stranded: '再也到不了目標點',
        frozen: '已經完全卡住',
        outnumbered: `總共只到得了 ${boxes - 1} 個目標點`,
      };
      return `❌ 死局：${boxes === 1 ? first : `標示的 ${boxes} 個箱子`}${fate[cause]}。`;
    },
  },

  challenge: {
    beatThis: '來挑戰',
    rivals: (players, others) => list(players, others),
    result: ({ moves, pushes, hinted }) =>
      `${number(moves)} 步，推 ${number(pushes)} 次${hinted ? '，用了提示' : ''}`,
    toBeat: (result, rivals) => `⚔️ 挑戰目標：${result}${rivals ? `（${rivals}）` : ''}`,
    verdicts: {
      beat: (result) => `⚔️ 挑戰成功！對方是 ${result}。`,
      tied: (result) => `⚔️ 打平了：${result}。`,
      lost: (result) => `⚔️ 還差一點：目標是 ${result}。`,
    },
    ownWin: '自己之前的成績',
    withHints: (player) => `${player}（用了提示）`,
    news: {
      beat: (player, rivals, level) => `⚔️ ${player} 在 ${level} 贏過了 ${rivals}！`,
      tied: (player, rivals, level) => `⚔️ ${player} 在 ${level} 追平了 ${rivals}。`,
      lost: (player, rivals, level) => `⚔️ ${player} 在 ${level} 沒能贏過 ${rivals}。`,
    },
    gone: (days) => `那個挑戰已經結束：挑戰只保留 ${days} 天。你仍然可以用 \`/sokoban start\` 玩那一關。`,
  },

  export: {
    level: (name) => `**${name}** 的地圖（XSB）：`,
    moves: (moves) => `共 ${number(moves)} 步（LURD，大寫代表推箱）：`,
    noMoves: '還沒有走過。',
    attached: (file) => `內容太長，已放在附件 ${file} 中`,
    cannotAttach: '匯出的內容太長，一則訊息放不下，而我在這裡沒有「附加檔案」權限。管理員可以授予。',
  },

  help: (emoji) => [
    '**把每個箱子都推到目標點上。** 只能推，不能拉。↩️ 復原，選單可以替你走過去推。',
    `-# ${emoji.player} 你 · ${emoji.box} 箱子 · ${emoji.goal} 目標點 · ${emoji.boxOnGoal} 到位的箱子`,
    '過關得 ★，超出標準步數 50% 以內得 ★★，10% 以內且沒用提示得 ★★★。天天解開每日一題就有 🔥 連勝。',
    '-# **開始** `/sokoban start` `/sokoban daily` `/sokoban levels` `/sokoban random`',
    '-# **遊戲中** `/sokoban move` `/sokoban undo` `/sokoban restart` `/sokoban hint`',
    '-# **成績** `/sokoban leaderboard` `/sokoban stats` `/sokoban export`',
    '-# **加入關卡** `/sokoban import` `/sokoban create` `/sokoban packs`',
    '-# **個人** `/sokoban settings` `/sokoban forget`',
    '-# **管理員** `/sokoban-admin`',
  ],
};
