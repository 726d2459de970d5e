import type { Direction } from '../../../engine/types.ts';
import type { play as english } from '../en/play.ts';
import { list, number } from './grammar.ts';

const point = (moves: number): string => (moves === 0 ? '開局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目標點上' : '');

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

export const play: typeof english = {
  buttons: {
    back: '退回',
    next: '下一關',
    tryAgain: '再試一次',
    type: '輸入走法',
    restart: '重來',
    undoPush: '復原一推',
    zoom: { in: '放大', out: '縮小' },
    image: '圖片',
    emoji: '表情',
    solution: '查看解答',
    skip: '跳過',
    play: '開始玩',
    playMyOwn: '自己玩',
    resume: '繼續',
    daily: '每日一題',
    levels: '選關',
    previousPage: '上一頁',
    nextPage: '下一頁',
  },

  board: {
    shared: '共用地圖',
    solo: (owner) => `${owner} 的地圖`,
    private: '私人地圖',
    by: (author) => `作者 ${author}`,
    par: (par) =>
      par ? `標準 ${par.moves} 步（${par.proven ? '已證明最佳' : '已知最少'}）` : '尚無標準步數',
    target: (stars, moves) => `${number(moves)} 步內得 ${stars}`,
    goalOnImage: '把每個箱子都推到圓圈上。',
    goalOnEmoji: ({ player, box, goal }) => `你是 ${player}，把每個 ${box} 推到 ${goal} 上。`,
    players: (names, others) =>
      others > 0 ? `${names.join('、')} 等 ${names.length + others} 人` : names.join('、'),
    playing: (names) => `${names} 正在玩，一起來吧！`,
    diverted: '共用地圖有人在用，這是你自己的地圖。',
    kept: (level) => `${level} 的進度已儲存。`,
    moved: (level) => `**${level}** 已移到另一則訊息。`,
    restarted: (player) => `${player} 重來了，按 ↩️ 可復原。`,
    undecided: '還沒有人解開過本關，它也可能無解。過關後它就會發布。',
    replacesDamaged: '上一局的紀錄已損毀，所以換成了這一局。',
    tooLargeForEmoji: '本關太大，無法用表情顯示。',
    canZoom: '太小了？可以在 ⋯ 裡放大。',
    cannotAttach: '我需要「附加檔案」權限才能在這裡顯示圖片。',
    cannotDraw: '這個機器人無法顯示圖片。',
    solutionPrice: '看了解答，一週內本關只能得 ★。',
    // In Taiwan 列 is a row and 行 a column, the reverse of mainland use, so places are given by direction.
    place: (row, column) => `第 ${row} 排左起第 ${column} 格`,
  },

  win: {
    solved: (moves) => `${number(moves)} 步過關`,
    by: (player) => `${player}，做得好！`,
    byTeam: (players) => `${players}，合作愉快！`,
    teamLimit: '合作過關，每人得 ★。',
    spoiled: {
      hints: '大半靠提示：最多 ★',
      solution: '看過解答：最多 ★',
    },
    nextStar: (stars, moves, over) => `${number(moves)} 步內過關可得 ${stars}，還差 ${number(over)} 步。`,
    perfect: '完美！沒有更短的走法了。',
    equalsBest: '追平了已知最短的走法！',
    newBest: '這是至今最短的走法！',
    best: ({ moves, proven }) => `${proven ? '最少只要' : '已知最少'} ${number(moves)} 步。`,
    awaitsPar: '等我也解開本關，你可能會得到更多星星。',
    records: {
      taken: (results) => `🏆 伺服器新紀錄：${results.join(' · ')}`,
      shared: (results) => `🏆 追平伺服器紀錄：${results.join(' · ')}`,
      was: (result, previous) => `${result}（原為 ${number(previous)}）`,
    },
    chapterDone: (chapter) => `🏁 **本章全破：${chapter}**`,
    tryGallery: '想換換口味，可以逛逛展覽館。',
    publishes: '現在這裡的所有人都能玩本關了。',
    provesDraft: '你的關卡有解！用 `/sokoban create` 發布吧。',
    shareRandom: (level) => `朋友也能玩這一關：\`/sokoban start\` level:${level}`,
    lastLevel: '這是本關卡集的最後一關。',
    packGone: '這個關卡集已被刪除，所以沒有下一關。',
    replayLater: '重播要等今天結束後才能看。',
    removed: '這個成績已被管理員刪除，從頭再玩一次才會計分。',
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
    choose: '推箱子…',
    chooseAmong: (boxes) => `推 ${boxes}…`,
    none: '現在沒有推得動的箱子',
    run: (box, way, distance) => `${box} 往${WAYS[way]} ${distance} 格`,
    route: (box, goal) => `${box} 推到 ${goal}`,
    toAnyGoal: (box) => `把 ${box} 推到目標點…`,
    noGoal: (box) => `${box} 現在到不了目標點`,
    outcome: (moves, goal) => `${number(moves)} 步${goal ? ` · 推到目標點 ${goal}` : ''}`,
    more: (boxes) => `更多推法：${boxes}`,
    all: '所有箱子…',
    outdated: '局面變了，請重新選擇。',
  },

  typing: {
    title: '輸入走法',
    label: '從你目前位置開始的走法',
    rule: '可用 LURD、WASD、箭頭或上下左右。d 代表往下；同一串有 w、a 或 s 時代表往右。',
    example: '右3 上2   或   A 上2，B 到 3   或   wwdd   或   3r2(ul)',
    blocked: (step, steps, way) => `第 ${number(step)}/${number(steps)} 步往${WAYS[way]}被擋住，已停下。`,
    wonEarly: (step, steps) => `第 ${number(step)}/${number(steps)} 步就過關了，後面的已略過。`,
    blockedAtOnce: (way) => `這裡不能往${WAYS[way]}走，所以沒有移動。`,
    cannotPush: (box, way, distance) => `現在不能把 **${box}** 往${WAYS[way]}推 ${distance} 格。`,
    cannotReach: (box, goal) => `現在不能把 **${box}** 推到目標點 ${goal}。`,
    'no-box': (name) => `沒有箱子 ${name}。`,
    'no-goal': (name) => `沒有目標點 ${name}。`,
    'unnamed-goal': '請寫出目標點，例如 `B 到 3`。',
    'arrow-or-goal': '箭頭有兩種意思，請寫 `B 到 2` 或 `B 右2`。',
    tooManyBoxes: (limit) => `一次最多 ${number(limit)} 個推箱指令，請分段輸入。`,
    empty: '沒有找到走法。',
    unknown: (text) => `我看不懂「${text}」這種走法。`,
    mixed: 'WASD 和 LURD 不能混用。',
    'letters-and-words': '單個字母不能和文字或箭頭混用。',
    onlyD: '只有 d 時代表往下。想往右，請輸入 r 或「右」。',
    brackets: '少了一個括號。',
    count: (text) => `數字 ${text} 缺少方向。`,
    ambiguous: (text) => `請在「${text}」裡加個逗號，我才知道要重複哪個方向。`,
    tooMany: (limit) => `這超過了 ${number(limit)} 步的上限。`,
    howTo: '例如：`右3 上2` · `A 上2` · `B 到 3` · `wwdd` · `3r2(ul)`',
    overtaken: '你輸入時局面變了，所以沒有移動。',
    notAtStart: '這些走法要從開局走起，請先用 `/sokoban restart` 重來。',
    tooSlow: '輸入框來不及開啟，請再按一次。',
    yours: '你輸入的是：',
  },

  advice: {
    offer: '💡 需要提示嗎？',
    price: '再按 💡 看提示：一週內最多 ★★',
    halfPrice: '大半靠提示過關，只能得 ★',
    push: (box, way, distance) => `💡 把 **${box}** 往${WAYS[way]}推 ${distance} 格`,
    pressAgain: '再按 💡，我幫你推。',
    priceAtDeadEnd: '退回不扣星。再按 💡：最多 ★★',
    oneStar: '用過協助，最多 ★',
    used: (stars) => `用了提示：最多 ${stars}`,
    free: '這次提示不扣星。',
    searching: '💡 正在找路…',
    wayBack: (back) => (back ? `請退回到${point(back.moves)}。` : '請復原或重來。'),
    notFound: '💡 沒找到提示',
    knownFrom: (back) => (back ? `我知道從${point(back.moves)}起怎麼走。` : '先自己推幾下再問吧。'),
    unsolvable: '⚠️ 本關無解',
    pickAnother: '用 `/sokoban levels` 另選一關吧。',
    deadEnd: '死局',
    cause: (cause, boxes, box) => {
      const fate = {
        stranded: '到不了目標點',
        frozen: '卡住了',
        outnumbered: `只到得了 ${boxes - 1} 個目標點`,
      };
      return `${boxes === 1 ? `**${box}** ` : `${boxes} 個箱子`}${fate[cause]}。`;
    },
    solution: (level) => `**${level} 的解答**`,
  },

  challenge: {
    beatThis: '來挑戰',
    matchThis: '來追平',
    result: ({ moves, pushes, hinted }) =>
      `${number(moves)} 步，推 ${number(pushes)} 次${hinted ? '，用了提示' : ''}`,
    toBeat: (result, rivals) => `⚔️ 挑戰 ${rivals}：${result}`,
    toMatch: (result, rivals) => `⚔️ 追平 ${rivals}：${result}`,
    verdicts: {
      beat: (result) => `⚔️ 挑戰成功！對方是 ${result}。`,
      tied: (result) => `⚔️ 打平了：${result}。`,
      lost: (result) => `⚔️ 還差一點：目標是 ${result}。`,
    },
    ownWin: '自己之前的成績',
    news: {
      beat: (player, rivals, level) => `⚔️ ${player} 在 ${level} 贏過了 ${rivals}！`,
      tied: (player, rivals, level) => `⚔️ ${player} 在 ${level} 追平了 ${rivals}。`,
      lost: (player, rivals, level) => `⚔️ ${player} 在 ${level} 沒能贏過 ${rivals}。`,
    },
    gone: '那個挑戰已經結束。',
  },

  export: {
    level: (name) => `**${name}** 的地圖（XSB）：`,
    moves: (moves) => `共 ${number(moves)} 步（LURD，大寫代表推箱）：`,
    noMoves: '還沒有走過。',
    attached: (file) => `見附件 ${file}`,
    cannotAttach: '內容太長，我需要「附加檔案」權限才能用檔案傳送。',
  },

  help: {
    rules: '**把每個箱子都推到目標點上。** 一次只能推一個，不能拉。',
    emojiLegend: ({ player, box, goal, boxOnGoal }) =>
      `${player} 你 · ${box} 箱子 · ${goal} 目標點 · ${boxOnGoal} 到位的箱子`,
    imageLegend: '由左到右：你、箱子、目標點、到位的箱子',
    details: [
      '用方向鍵走，或從選單裡選一種推法。↩️ 復原，💡 給提示，其他功能在 ⋯ 裡。',
      '步數越少星星越多，最多 ★★★。想和朋友比賽就用 `/sokoban race`。',
    ],
  },
};
