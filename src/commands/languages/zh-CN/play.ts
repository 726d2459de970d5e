import type { Direction } from '../../../engine/types.ts';
import type { Par } from '../../../model/levels.ts';
import type { play as english } from '../en/play.ts';
import { list, number } from './grammar.ts';

const point = (moves: number): string => (moves === 0 ? '开局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目标点上' : '');

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return '本关暂无标准步数';
  if (moves === par.moves) return `正好达到标准步数（${par.moves} 步）`;
  return `比标准的 ${par.moves} 步${moves > par.moves ? '多' : '少'} ${Math.abs(moves - par.moves)} 步`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

export const play: typeof english = {
  buttons: {
    hint: '提示',
    type: '输入走法',
    back: '退回到死局之前',
    rewind: (moves) => `退回到${point(moves)}`,
    restart: '重来',
    image: '图片',
    emoji: '表情',
    replay: '再玩一次',
    next: '下一关',
    previousPage: '上一页',
    nextPage: '下一页',
    playPrivately: '开一局私密游戏',
    resume: '继续这一局',
  },

  board: {
    solo: (starter) => (starter ? `${starter} 的单人游戏` : '单人游戏'),
    private: '私密游戏',
    par: (par) =>
      par ? `标准 ${par.moves} 步（${par.proven ? '已证明最优' : '已知最少'}）` : '暂无标准步数',
    unsolvable: '无解',
    counters: (moves, pushes, par, placed, boxes) =>
      [`步数 ${moves}`, `推动 ${pushes}`, par, `箱子 ${placed}/${boxes}`].join(' · '),
    goalOnImage: '把每个箱子都推到圆圈标出的目标点上。只能推，不能拉。',
    goalOnEmoji: ({ player, box, goal }) =>
      `你是 ${player}。把每个箱子 ${box} 都推到目标点 ${goal} 上。只能推，不能拉。`,
    goalInWords: '那张脸就是你。把每个箱子都推到目标点上。只能推，不能拉。',
    tip: (tip) => `小技巧：${tip}`,
    solved: (moves, par) => `用 ${number(moves)} 步过关，${againstPar(moves, par)}！`,
    beatPar: '这比已知的最佳解法还短，已成为所有人的新标准。',
    awaitsPar: '等本关有了标准步数，这次成绩会按它重新评星。',
    hintedWin: '本局或一周内用过提示，所以最多得两颗星。',
    ownWin: (stars, player) => `${player} 获得 ${stars}`,
    sharedWin: (stars, players, others) =>
      `合作过关：${players.join('、')}${others > 0 ? ` 和另外 ${others} 人` : ' '}各得 ${stars}`,
    records: {
      taken: (results) => `🏆 本服务器新纪录：${results.join(' · ')}`,
      shared: (results) => `🏆 追平本服务器纪录：${results.join(' · ')}`,
      was: (result, previous) => `${result}，原纪录为 ${number(previous)}`,
    },
    by: (author) => `作者 ${author}`,
    undecided: '还没有人解开过本关，它也可能无解。过关后它就会发布。',
    publishes: '这证明了本关有解，现在这里的所有人都能玩了。',
    casualWin: {
      random: (name) => `生成的关卡不计入排行榜。想分享本关就用：/sokoban start level:${name}`,
      server: () => '成员加入的关卡不计入排行榜。',
      draft: () => '这证明了你的草稿有解。到编辑器里发布吧：/sokoban create',
    },
    packDone: '这是本关卡集的最后一关。用 /sokoban levels 另选一关吧。',
    replacesDamaged: '这里先前的一局游戏无法读取，已经搁置。',
    tooLargeForEmoji: '本关太大，表情符号放不下，所以用图片显示。',
    cannotAttach: '我在这里没有“添加附件”权限，所以用表情符号显示。',
    kept: (name, mode) => `已保留原来的进度。想回去就用：/sokoban start level:${name} mode:${mode}`,
    place: (row, column) => `第 ${row} 行第 ${column} 列`,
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
    choose: '走到箱子旁并推动它…',
    onPage: (boxes, page, pages) => `推 ${boxes}（第 ${page}/${pages} 页）…`,
    none: '现在没有能推的箱子',
    won: '所有箱子都在目标点上了',
    run: (box, way, distance) => `${box} 向${WAYS[way]} ${distance} 格`,
    outcome: (moves, endsOnGoal) => `${number(moves)} 步${endsOnGoal ? ' · 推到目标点上' : ''}`,
    span: (first, last) => `${first} 至 ${last}`,
    more: (boxes) => `更多推法：${boxes}`,
    pages: (first, last, pages) => `第 ${first === last ? first : `${first} 至 ${last}`} 页，共 ${pages} 页`,
    all: '所有箱子…',
    whichBox: '推哪个箱子？',
    outdated: '刚才选的推法属于之前的局面，所以没有执行。',
  },

  typing: {
    title: '输入走法',
    label: '从你现在的位置开始的走法',
    rule: '可用 LURD、WASD、箭头或上下左右。d 表示向下；同一行有 w、a 或 s 时表示向右。',
    example: '右3 上2   或   wwdd   或   ➡️➡️⬆️   或   3r2(ul)',
    blocked: (step, steps, way) =>
      `已停下：共 ${number(steps)} 步，第 ${number(step)} 步（向${WAYS[way]}）被挡住了。`,
    wonEarly: (step, steps) => `共 ${number(steps)} 步，第 ${number(step)} 步就过关了，其余的已忽略。`,
    blockedAtOnce: (way) => `第 1 步（向${WAYS[way]}）就被挡住了，所以没有移动。`,
    empty: '没有识别到任何走法。',
    unknown: (text) => `我看不懂“${text}”这种走法。`,
    mixed: '这里混用了 WASD 的字母（w、a、s）和 LURD 的字母（l、u、r）。请只用一种。',
    'letters-and-words': '这里混用了单个字母和文字或箭头。请只用一种。想按名称推箱子，请用方向键下面的菜单。',
    onlyD: '只有 d 时表示向下。想向右，请输入 r 或“右”。',
    brackets: '括号没有配对。',
    count: (text) => `次数 ${text} 没有对应的方向。`,
    ambiguous: (text) => `我分不清“${text}”里的次数属于哪个方向。请在两个方向之间加个逗号。`,
    tooMany: (limit) => `这超过了 ${number(limit)} 步的上限。`,
    howTo:
      '没有移动。走法可以写成 `右3 上2`、`wwdd`、➡️➡️⬆️ 或 `3r2(ul)`。`d` 表示向下；同一行有 `w`、`a` 或 `s` 时表示向右。',
    overtaken: '你输入时局面变了，所以没有移动。请再看一眼地图，然后重新发送。',
    notAtStart: '这些走法要从开局走起，而这一局已经不在开局。请先重来，再粘贴一次。',
    tooSlow: '我没来得及打开输入框。请再按一次按钮，或使用 `/sokoban move`。',
    yours: '你输入的是：',
  },

  advice: {
    box: (sign, place, isOnGoal) => `箱子 ${sign}（${place}${onGoal(isOnGoal)}）`,
    whichBox: (box) => `💡 提示：下一步推${box}。再问一次就告诉你方向。`,
    whichWay: (box, way) => `💡 提示：把${box}向${WAYS[way]}推。再问一次，我就替你推。`,
    price: '用了提示的人，一周内在本关最多得两颗星。',
    free: '这次不算提示：死局正是从那里开始的。',
    furtherBack: '也可能更早就走错了。提示能告诉你。',
    searching: '💡 正在寻找从这里过关的走法…',
    lost: (back) => {
      const lost = '💡 这个局面已经无法过关。';
      if (!back) return `${lost}我没来得及找到更早的可解局面。`;
      return `${lost}${back.isLast ? '最后一个' : '我所知最近的'}可解局面在${point(back.moves)}。`;
    },
    unknown: (back) =>
      `💡 搜索到了上限还没找到走法，所以我不知道这个局面是否有解。${back ? `不过我知道从${point(back.moves)}起怎么走。` : '你可以自己先推几下再问。'}`,
    unsolvable: '⚠️ 本关从开局起就无解。用 /sokoban start 另选一关吧。',
    deadEnd: (cause, boxes, first) => {
      const fate = {
        stranded: '再也到不了目标点',
        frozen: '已经彻底卡住',
        outnumbered: `总共只能到达 ${boxes - 1} 个目标点`,
      };
      return `❌ 死局：${boxes === 1 ? first : `标出的 ${boxes} 个箱子`}${fate[cause]}。`;
    },
  },

  challenge: {
    beatThis: '来挑战',
    rivals: (players, others) => list(players, others),
    result: ({ moves, pushes, hinted }) =>
      `${number(moves)} 步，推 ${number(pushes)} 次${hinted ? '，用了提示' : ''}`,
    toBeat: (result, rivals) => `⚔️ 挑战目标：${result}${rivals ? `（${rivals}）` : ''}`,
    verdicts: {
      beat: (result) => `⚔️ 挑战成功！对方是 ${result}。`,
      tied: (result) => `⚔️ 打平了：${result}。`,
      lost: (result) => `⚔️ 还差一点：目标是 ${result}。`,
    },
    ownWin: '自己之前的成绩',
    withHints: (player) => `${player}（用了提示）`,
    news: {
      beat: (player, rivals, level) => `⚔️ ${player} 在 ${level} 赢过了 ${rivals}！`,
      tied: (player, rivals, level) => `⚔️ ${player} 在 ${level} 追平了 ${rivals}。`,
      lost: (player, rivals, level) => `⚔️ ${player} 在 ${level} 没能赢过 ${rivals}。`,
    },
    gone: (days) => `那个挑战已经结束：挑战只保留 ${days} 天。你仍然可以用 \`/sokoban start\` 玩那一关。`,
  },

  export: {
    level: (name) => `**${name}** 的地图（XSB）：`,
    moves: (moves) => `共 ${number(moves)} 步（LURD，大写表示推箱）：`,
    noMoves: '还没有走过。',
    attached: (file) => `内容太长，已放在附件 ${file} 中`,
    cannotAttach: '导出的内容太长，一条消息放不下，而我在这里没有“添加附件”权限。管理员可以授予。',
  },

  help: (emoji) => [
    '**把每个箱子都推到目标点上。** 只能推，不能拉。↩️ 撤销，菜单可以替你走过去推。',
    `-# ${emoji.player} 你 · ${emoji.box} 箱子 · ${emoji.goal} 目标点 · ${emoji.boxOnGoal} 到位的箱子`,
    '过关得 ★，超出标准步数 50% 以内得 ★★，10% 以内且没用提示得 ★★★。天天解开每日一题就有 🔥 连胜。',
    '-# **开始** `/sokoban start` `/sokoban daily` `/sokoban levels` `/sokoban random`',
    '-# **游戏中** `/sokoban move` `/sokoban undo` `/sokoban restart` `/sokoban hint`',
    '-# **成绩** `/sokoban leaderboard` `/sokoban stats` `/sokoban export`',
    '-# **加入关卡** `/sokoban import` `/sokoban create` `/sokoban packs`',
    '-# **个人** `/sokoban settings` `/sokoban forget`',
    '-# **管理员** `/sokoban-admin`',
  ],
};
