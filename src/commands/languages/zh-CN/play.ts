import type { Direction } from '../../../engine/types.ts';
import type { play as english } from '../en/play.ts';
import { list, number } from './grammar.ts';

const point = (moves: number): string => (moves === 0 ? '开局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目标点上' : '');

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

export const play: typeof english = {
  buttons: {
    back: '退回',
    next: '下一关',
    tryAgain: '再试一次',
    type: '输入走法',
    restart: '重来',
    undoPush: '撤销一推',
    zoom: { in: '放大', out: '缩小' },
    image: '图片',
    emoji: '表情',
    solution: '查看答案',
    skip: '跳过',
    play: '开始玩',
    playMyOwn: '自己玩',
    resume: '继续',
    daily: '每日一题',
    levels: '选关',
    previousPage: '上一页',
    nextPage: '下一页',
  },

  board: {
    shared: '共用地图',
    solo: (owner) => `${owner} 的地图`,
    private: '私密地图',
    by: (author) => `作者 ${author}`,
    par: (par) =>
      par ? `标准 ${par.moves} 步（${par.proven ? '已证明最优' : '已知最少'}）` : '暂无标准步数',
    target: (stars, moves) => `${number(moves)} 步内得 ${stars}`,
    goalOnImage: '把每个箱子都推到圆圈上。',
    goalOnEmoji: ({ player, box, goal }) => `你是 ${player}，把每个 ${box} 推到 ${goal} 上。`,
    players: (names, others) =>
      others > 0 ? `${names.join('、')} 等 ${names.length + others} 人` : names.join('、'),
    playing: (names) => `${names} 正在玩，一起来吧！`,
    diverted: '共用地图有人在用，这是你自己的地图。',
    kept: (level) => `${level} 的进度已保存。`,
    moved: (level) => `**${level}** 已移到另一条消息。`,
    restarted: (player) => `${player} 重来了，按 ↩️ 可撤销。`,
    undecided: '还没有人解开过本关，它也可能无解。过关后它就会发布。',
    replacesDamaged: '上一局的记录已损坏，所以换成了这一局。',
    tooLargeForEmoji: '本关太大，无法用表情显示。',
    canZoom: '太小了？可以在 ⋯ 里放大。',
    cannotAttach: '我需要“添加附件”权限才能在这里显示图片。',
    cannotDraw: '这个机器人无法显示图片。',
    solutionPrice: '看了答案，一周内本关只能得 ★。',
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
  },

  win: {
    solved: (moves) => `${number(moves)} 步过关`,
    by: (player) => `${player}，干得漂亮！`,
    byTeam: (players) => `${players}，配合得漂亮！`,
    teamLimit: '合作过关，每人得 ★。',
    spoiled: {
      hints: '大半靠提示：最多 ★',
      solution: '看过答案：最多 ★',
    },
    nextStar: (stars, moves, over) => `${number(moves)} 步内过关可得 ${stars}，还差 ${number(over)} 步。`,
    perfect: '完美！没有更短的走法了。',
    equalsBest: '追平了已知最短的走法！',
    newBest: '这是迄今最短的走法！',
    best: ({ moves, proven }) => `${proven ? '最少只要' : '已知最少'} ${number(moves)} 步。`,
    awaitsPar: '等我也解开本关，你可能会得到更多星星。',
    records: {
      taken: (results) => `🏆 服务器新纪录：${results.join(' · ')}`,
      shared: (results) => `🏆 追平服务器纪录：${results.join(' · ')}`,
      was: (result, previous) => `${result}（原为 ${number(previous)}）`,
    },
    chapterDone: (chapter) => `🏁 **本章通关：${chapter}**`,
    tryGallery: '想换换口味，可以逛逛展览馆。',
    publishes: '现在这里的所有人都能玩本关了。',
    provesDraft: '你的关卡有解！用 `/sokoban create` 发布吧。',
    shareRandom: (level) => `朋友也能玩这一关：\`/sokoban start\` level:${level}`,
    lastLevel: '这是本关卡集的最后一关。',
    packGone: '这个关卡集已被删除，所以没有下一关。',
    replayLater: '回放要等今天结束后才能看。',
    removed: '这个成绩已被管理员删除，从头再玩一次才会计分。',
  },

  alt: {
    board: (name, columns, rows, placed, boxes) =>
      `推箱子地图 ${name}，${rows} 行 ${columns} 列：${boxes} 个箱子中有 ${placed} 个在目标点上。`,
    player: (place, facing, isOnGoal) => `你在${place}${onGoal(isOnGoal)}，面朝${WAYS[facing]}。`,
    walls: (ways) => `你身边有墙的方向：${ways.map((way) => WAYS[way]).join('、')}。`,
    box: (letter, place, isOnGoal) => `${letter} 在${place}${onGoal(isOnGoal)}`,
    boxes: (boxes, others) => `箱子：${list(boxes, others, '；')}。`,
    goals: (places, others) => `空的目标点：${list(places, others, '；')}。`,
    replay: (name, moves) => `${name} 的动画回放，用 ${number(moves)} 步过关。`,
  },

  menu: {
    choose: '推箱子…',
    chooseAmong: (boxes) => `推 ${boxes}…`,
    none: '现在没有能推的箱子',
    run: (box, way, distance) => `${box} 向${WAYS[way]} ${distance} 格`,
    route: (box, goal) => `${box} 推到 ${goal}`,
    toAnyGoal: (box) => `把 ${box} 推到目标点…`,
    noGoal: (box) => `${box} 现在到不了目标点`,
    outcome: (moves, goal) => `${number(moves)} 步${goal ? ` · 推到目标点 ${goal}` : ''}`,
    more: (boxes) => `更多推法：${boxes}`,
    all: '所有箱子…',
    outdated: '局面变了，请重新选择。',
  },

  typing: {
    title: '输入走法',
    label: '从你现在的位置开始的走法',
    rule: '可用 LURD、WASD、箭头或上下左右。d 表示向下；同一行有 w、a 或 s 时表示向右。',
    example: '右3 上2   或   A 上2，B 到 3   或   wwdd   或   3r2(ul)',
    blocked: (step, steps, way) => `第 ${number(step)}/${number(steps)} 步向${WAYS[way]}被挡住，已停下。`,
    wonEarly: (step, steps) => `第 ${number(step)}/${number(steps)} 步就过关了，后面的已忽略。`,
    blockedAtOnce: (way) => `这里不能向${WAYS[way]}走，所以没有移动。`,
    cannotPush: (box, way, distance) => `现在不能把 **${box}** 向${WAYS[way]}推 ${distance} 格。`,
    cannotReach: (box, goal) => `现在不能把 **${box}** 推到目标点 ${goal}。`,
    'no-box': (name) => `没有箱子 ${name}。`,
    'no-goal': (name) => `没有目标点 ${name}。`,
    'unnamed-goal': '请写出目标点，例如 `B 到 3`。',
    'arrow-or-goal': '箭头有两种意思，请写 `B 到 2` 或 `B 右2`。',
    tooManyBoxes: (limit) => `一次最多 ${number(limit)} 个推箱指令，请分段输入。`,
    empty: '没有找到走法。',
    unknown: (text) => `我看不懂“${text}”这种走法。`,
    mixed: 'WASD 和 LURD 不能混用。',
    'letters-and-words': '单个字母不能和文字或箭头混用。',
    onlyD: '只有 d 时表示向下。想向右，请输入 r 或“右”。',
    brackets: '少了一个括号。',
    count: (text) => `数字 ${text} 缺少方向。`,
    ambiguous: (text) => `请在“${text}”里加个逗号，我才知道要重复哪个方向。`,
    tooMany: (limit) => `这超过了 ${number(limit)} 步的上限。`,
    howTo: '例如：`右3 上2` · `A 上2` · `B 到 3` · `wwdd` · `3r2(ul)`',
    overtaken: '你输入时局面变了，所以没有移动。',
    notAtStart: '这些走法要从开局走起，请先用 `/sokoban restart` 重来。',
    tooSlow: '输入框没能及时打开，请再按一次。',
    yours: '你输入的是：',
  },

  advice: {
    offer: '💡 需要提示吗？',
    price: '再按 💡 看提示：一周内最多 ★★',
    halfPrice: '大半靠提示过关，只能得 ★',
    push: (box, way, distance) => `💡 把 **${box}** 向${WAYS[way]}推 ${distance} 格`,
    pressAgain: '再按 💡，我替你推。',
    priceAtDeadEnd: '退回不扣星。再按 💡：最多 ★★',
    oneStar: '用过帮助，最多 ★',
    used: (stars) => `用了提示：最多 ${stars}`,
    free: '这次提示不扣星。',
    searching: '💡 正在找路…',
    wayBack: (back) => (back ? `请退回到${point(back.moves)}。` : '请撤销或重来。'),
    notFound: '💡 没找到提示',
    knownFrom: (back) => (back ? `我知道从${point(back.moves)}起怎么走。` : '先自己推几下再问吧。'),
    unsolvable: '⚠️ 本关无解',
    pickAnother: '用 `/sokoban levels` 另选一关吧。',
    deadEnd: '死局',
    cause: (cause, boxes, box) => {
      const fate = {
        stranded: '到不了目标点',
        frozen: '卡住了',
        outnumbered: `只能到达 ${boxes - 1} 个目标点`,
      };
      return `${boxes === 1 ? `**${box}** ` : `${boxes} 个箱子`}${fate[cause]}。`;
    },
    solution: (level) => `**${level} 的答案**`,
  },

  challenge: {
    beatThis: '来挑战',
    matchThis: '来追平',
    result: ({ moves, pushes, hinted }) =>
      `${number(moves)} 步，推 ${number(pushes)} 次${hinted ? '，用了提示' : ''}`,
    toBeat: (result, rivals) => `⚔️ 挑战 ${rivals}：${result}`,
    toMatch: (result, rivals) => `⚔️ 追平 ${rivals}：${result}`,
    verdicts: {
      beat: (result) => `⚔️ 挑战成功！对方是 ${result}。`,
      tied: (result) => `⚔️ 打平了：${result}。`,
      lost: (result) => `⚔️ 还差一点：目标是 ${result}。`,
    },
    ownWin: '自己之前的成绩',
    news: {
      beat: (player, rivals, level) => `⚔️ ${player} 在 ${level} 赢过了 ${rivals}！`,
      tied: (player, rivals, level) => `⚔️ ${player} 在 ${level} 追平了 ${rivals}。`,
      lost: (player, rivals, level) => `⚔️ ${player} 在 ${level} 没能赢过 ${rivals}。`,
    },
    gone: '那个挑战已经结束。',
  },

  export: {
    level: (name) => `**${name}** 的地图（XSB）：`,
    moves: (moves) => `共 ${number(moves)} 步（LURD，大写表示推箱）：`,
    noMoves: '还没有走过。',
    attached: (file) => `见附件 ${file}`,
    cannotAttach: '内容太长，我需要“添加附件”权限才能把它作为文件发送。',
  },

  help: {
    rules: '**把每个箱子都推到目标点上。** 一次只能推一个，不能拉。',
    emojiLegend: ({ player, box, goal, boxOnGoal }) =>
      `${player} 你 · ${box} 箱子 · ${goal} 目标点 · ${boxOnGoal} 到位的箱子`,
    imageLegend: '从左到右：你、箱子、目标点、到位的箱子',
    details: [
      '用方向键走，或从菜单里选一种推法。↩️ 撤销，💡 给提示，其他功能在 ⋯ 里。',
      '步数越少星星越多，最多 ★★★。想和朋友比赛就用 `/sokoban race`。',
    ],
  },
};
