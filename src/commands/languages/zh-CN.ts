import type { Direction, FaultCode } from '../../engine/types.ts';
import type { Par } from '../../model/levels.ts';
import type { Text } from '../ui/text.ts';

const number = (value: number): string => value.toLocaleString('zh-CN');
const list = (items: readonly string[], others: number, parted = '、'): string =>
  `${items.join(parted)}${others > 0 ? `，另有 ${number(others)} 个` : ''}`;
const point = (moves: number): string => (moves === 0 ? '开局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目标点上' : '');

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return '本关暂无标准步数';
  if (moves === par.moves) return `正好达到标准步数（${par.moves} 步）`;
  return `比标准的 ${par.moves} 步${moves > par.moves ? '多' : '少'} ${Math.abs(moves - par.moves)} 步`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

const FAULTS: Readonly<Record<FaultCode, string>> = {
  'file-too-large': '文件（或展开后的内容）超过了 8 MiB 的上限',
  'too-many-levels': '文件超过了 10,000 关的上限',
  'no-levels': '文件里没有关卡',
  'board-too-large': '地图超过了 100×100 的上限',
  'unknown-character': '地图里有无法识别的字符',
  'split-board': '地图被空行或其他文字截断了',
  'no-player': '地图里没有玩家',
  'several-players': '地图里不止一个玩家',
  'no-boxes': '地图里没有可推的箱子',
  'sealed-box': '有箱子被墙隔开，又不在目标点上',
  'too-few-goals': '箱子比能到达的目标点多',
  'already-solved': '开局时所有箱子就已在目标点上',
  'too-many-lines': '文件超过了 500,000 行的上限',
  'bad-xml': 'XML 不完整，或含有不允许的内容',
  'bad-run-length': '压缩写法里的次数或括号有误',
  'unknown-legend':
    '这些数字组不成关卡。数字网格应为 0 外部、1 墙、2 地板、3 箱子、4 目标点、5 玩家、6 到位的箱子、7 目标点上的玩家；map 应为 0 地板、1 外部、2 墙、3 目标点',
  'bad-map': 'map、box、person 的数据有误或不完整',
  'several-levels': '文字里不止一个关卡',
  unsolvable: '求解器已证明它无解',
  undecided: '还没有人解开过它，所以只有导入者能玩',
  'bad-moves': '走法无法识别',
  'too-many-moves': '步数超过了上限',
};

const simplifiedChinese: Text = {
  locales: ['zh-CN'],

  commands: {
    sokoban: '玩推箱子：把每个箱子都推到目标点上',
    start: '开始一关，或找回正在进行的游戏',
    level: '主线关卡的编号（如 3），或关卡集加编号（如 classics 1）',
    board: '用图片还是表情符号显示地图',
    theme: '地图的配色和角色',
    mode: '谁能移动：这里的所有人、只有你，或只有你且别人看不到',
    levels: '浏览关卡和你的星星，并选一关来玩',
    pack: '要显示的关卡集，如 campaign 或 classics',
    page: '要打开的页码',
    move: '一次走多步',
    moves: '如 3r2(ul)、wwdd、➡️➡️⬆️ 或 右3 上2。d 表示向下；同一行有 w、a 或 s 时表示向右',
    undo: '撤销上一次操作',
    restart: '回到本关开局（可以撤销）',
    hint: '先指出推哪个箱子，再指出方向，最后替你推（最多得两颗星）',
    leaderboard: '查看本服务器的排行榜',
    daily: '在私密地图上玩今天的每日一题，所有人的题目都一样',
    date: '以前的某一天，如 昨天 或 2026-01-31',
    view: '总榜、本周新得的星星、今天的每日一题，或某一关的纪录',
    recordLevel: '显示这一关的纪录；写成 daily 2026-01-31 则显示那天的成绩',
    stats: '查看玩家的星星、章节进度、纪录和连胜',
    statsUser: '要看谁的，不填就是你自己',
    settings: '选择你的地图外观',
    forget: '把你的数据导出为文件，确认后在所有地方删除',
    export: '导出关卡（XSB）和目前的走法（LURD）',
    random: '玩一个新生成的关卡',
    difficulty: '箱子之间互相妨碍的程度（不填则为中等）',
    seed: '一个数字或词语。种子和难度相同，关卡就相同',
    import: '把一个关卡文件加入本服务器',
    file: 'XSB、SOK、SLC、Boxoban 或教程里的关卡，最大 8 MiB',
    name: '关卡集的名称，不填则用文件名',
    create: '自己做一个关卡',
    packs: '查看本服务器自己的关卡集、报告和配额，或移除一个',
    help: '玩法说明',
    'sokoban-admin': '管理本服务器的推箱子',
    show: '查看本服务器的设置',
    timezone: '设置时区：每日一题和每周都在该时区的午夜切换',
    zone: '时区、城市或时差，如 Asia/Shanghai、Tokyo 或 UTC+8',
    'daily-channel': '每天把每日一题发到某个频道，或停止发送',
    postChannel: '发到哪个频道',
    off: '停止发送',
    imports: '设置谁可以导入和发布关卡',
    who: '所有人、仅管理员，或任何人都不行',
    role: '只允许这个身份组和管理员',
    'end-game': '结束某个频道的公开游戏（会先确认）',
    gameChannel: '哪个频道，不填就是这里',
    'remove-pack': '移除成员加入的关卡集（会先确认）',
    serverPack: '关卡集的名称',
    'remove-scores': '移除某位玩家在这里的成绩和纪录（会先确认）',
    scoresUser: '谁的成绩',
    'reset-leaderboard': '清除所有人在这里的成绩和纪录（会先确认）',
  },

  choices: {
    image: 'image（图片）',
    emoji: 'emoji（表情符号）',
    together: 'together（一起玩）',
    solo: 'solo（单人）',
    private: 'private（私密）',
    warehouse: 'warehouse（仓库）',
    night: 'night（夜空）',
    contrast: 'contrast（高对比度）',
    easy: 'easy（简单）',
    medium: 'medium（中等）',
    hard: 'hard（困难）',
    expert: 'expert（专家）',
    all: 'all（总榜）',
    week: 'week（本周）',
    daily: 'daily（每日一题）',
    level: 'level（单关纪录）',
    everyone: 'everyone（所有人）',
    moderators: 'moderators（管理员）',
    nobody: 'nobody（都不允许）',
  },

  levelText: {
    'First push': '第一推',
    'Walk into a box to push it.': '朝箱子走过去就能推动它。',
    'The other side': '另一边',
    'To push a box the other way, walk round it first.': '想往反方向推，先绕到箱子的另一边。',
    'Round the bend': '转个弯',
    'A box in a corner never moves again. Undo is free, so try things.':
      '箱子进了墙角就再也动不了。撤销没有代价，放心尝试。',
    'A pair': '一对箱子',
    'Every box needs a goal, and any goal will do.': '每个箱子都要有一个目标点，哪一个都行。',
    'Not so fast': '别着急',
    'The nearest goal is not always the one to fill first.': '最近的目标点不一定要最先填。',
    'One at a time': '一次一个',
    'Two boxes in a row are too heavy to push.': '两个箱子连在一起就推不动。',
    'The long way': '绕远路',
    'Sometimes a box must first go away from its goal.': '有时得先把箱子推离目标点。',
    'Not done yet': '还没完',
    'A box that is on a goal may have to leave it.': '已在目标点上的箱子，也可能得先挪开。',
    'Through the door': '穿过门口',
    'Leave yourself a way back to the boxes that are still waiting.': '给自己留条路，好回去推剩下的箱子。',
    'Two chutes': '两条通道',
    'A box in a passage shuts it. Look for another way to its far side.':
      '箱子会堵住通道。找别的路绕到它的另一头。',
    'Far end first': '先填最里面',
    'Fill a dead end from the back.': '死胡同要从最里面填起。',
    Graduation: '毕业考',
    'Before you push, picture where each box ends and where you will stand.':
      '动手之前，先想好每个箱子停在哪里、你会站在哪里。',
    'First steps': '入门',
    'The shed': '工具棚',
    'The yard': '货场',
    'The cellar': '地窖',
    'The depot': '货运站',
    'The docks': '码头',
    'The foundry': '铸造厂',
    'The mine': '矿井',
    'The vault': '金库',
    Crossroads: '十字路口',
    'The bell': '铃铛',
    'Nine goals': '九个目标点',
    'One goal is spare, and the left edge stops things as a wall would.':
      '有一个目标点是多余的，地图左边缘和墙一样挡路。',
  },

  fault: ({ code, character, line, column }) =>
    `${FAULTS[code]}${character ? ` ${JSON.stringify(character)}` : ''}${line ? `（第 ${line} 行${column ? `第 ${column} 个字符` : ''}）` : ''}`,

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

  picker: {
    progress: (solved, levels, stars) =>
      `已过 ${number(solved)}/${number(levels)} 关 · ★ ${number(stars)}/${number(levels * 3)}`,
    page: (page, pages) => `第 ${page} 页，共 ${pages} 页`,
    chooseLevel: '选一关开始…',
    chooseChapter: '前往某一章…',
    chapter: (name) => `章节：${name}`,
    undecided: '待定',
    choosePack: '查看其他关卡集…',
    boxes: (boxes) => `${number(boxes)} 个箱子`,
    altLevel: (level, stars) => `第 ${level} 关，${stars === 0 ? '未过关' : `${stars} 颗星`}`,
    alt: (pack, levels) => `${pack} 的缩略图：${levels.join('；')}。`,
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

  suggestion: {
    unfinished: (moves) => `从第 ${number(moves)} 步继续`,
  },

  packs: {
    servers: '本服务器自己的关卡集',
    yours: '你自己的关卡集',
    usage: (packs, levels, size) =>
      `配额：${packs.join('/')} 个关卡集 · ${levels.map(number).join('/')} 关 · ${size.join('/')}`,
    howToAdd: '用 /sokoban import 或 /sokoban create 加入关卡。',
    choose: '查看关卡集的报告…',
    none: '还没有关卡集',
    lastImport: '你上次的导入',
    all: '所有关卡集',
    play: '开始玩',
    browse: '关卡列表',
    remove: '移除',
    keep: '保留',
    removeForGood: '永久移除',
    refresh: '刷新',
    finish: '停止搜索',
    cancel: '取消',
    importing: (file) => `正在导入 **${file}**`,
    reading: '正在读取文件…',
    searching: {
      quick: (done, due) => `正在验证关卡：${number(done)}/${number(due)}`,
      long: (done, due) => `正在花更多时间搜索难关：${number(done)}/${number(due)}`,
    },
    goesOn:
      '可以关掉这条消息，报告会留在 /sokoban packs 里。按“停止搜索”会立刻加入关卡集，其余关卡列为待定。',
    noMoreUpdates: '导入还在继续，但这条消息不再更新。请按“刷新”，或查看 /sokoban packs。',
    tally: (accepted, refused, undecided) =>
      `接受 ${number(accepted)} 关 · 拒绝 ${number(refused)} 关 · 待定 ${number(undecided)} 关`,
    importedBy: (owner, file) => `由 ${owner} 从 ${file} 导入`,
    madeBy: (owner) => `由 ${owner} 在编辑器里制作`,
    soFar: (accepted, refused) => `目前：接受 ${number(accepted)} 关 · 拒绝 ${number(refused)} 关`,
    running: (owner) => `${owner} 的导入正在进行。`,
    halted: '那个导入会停止搜索并加入关卡集，其余关卡列为待定。',
    aboutUndecided: (levels, owner) => `待定：${levels}。这些关卡只有 ${owner} 能开局，过关后就会发布。`,
    aboutGaps: (levels) => `外墙有缺口：${levels}。这是允许的，但请确认没有漏掉哪一排。`,
    tooManyOwnPacks: (limit) =>
      `每位成员在这里最多有 ${limit} 个关卡集，你已经满了。请用 \`/sokoban packs\` 移除一个。`,
    refusedLine: (level, title, reason) => `第 ${level} 关${title ? `（${title}）` : ''}被拒绝：${reason}`,
    more: (lines, isAttached) =>
      `另有 ${number(lines)} 项。${isAttached ? '完整内容见附件。' : '在我能发附件的频道打开这份报告，就能看到全部。'}`,
    nothingFrom: (file) => `没有从 **${file}** 加入任何关卡。`,
    badFile: (reason) => `这个文件不能用：${reason}。`,
    formats: '我能读 XSB、SOK、SLC、Boxoban 文件，以及编程教程里的关卡。ZIP 请先解压缩。',
    download: {
      slow: '下载花了太久。请再试一次。',
      'too-large': '下载的内容超过了 8 MiB 的上限。',
      expired: '文件的链接已过期，或文件已被删除。请重新上传。',
      elsewhere: '文件的链接指向 Discord 以外的地方，而我只从 Discord 下载。',
      broken: '下载失败了。请再试一次。',
    },
    stopped: {
      cancelled: '你取消了导入。',
      'cut-short': '我重启或连不上数据库时，导入中断了。请重新导入。',
      failed: '导入在我这边出了问题，已记入日志。请再试一次。',
    },
    turnedOff: '本机器人的运营者没有开放成员加入关卡。',
    tooManyPacks: (limit) => `${limit} 个关卡集的配额已用完。请用 \`/sokoban packs\` 移除一个。`,
    tooManyLevels: (needed, free, limit) =>
      `${number(limit)} 关的配额${free === 0 ? '已用完' : `只剩 ${number(free)} 关，而这里有 ${number(needed)} 关`}。请用 \`/sokoban packs\` 移除一个关卡集。`,
    tooManyBytes: (free, limit) =>
      `${limit} 的配额只剩 ${free}，放不下。请用 \`/sokoban packs\` 移除一个关卡集。`,
    busy: '这里已有一个导入在进行，而我一次只处理一个。用 `/sokoban packs` 可以查看是谁的，管理员也能在那里结束它。',
    gone: '那个关卡集已经不在了。用 `/sokoban packs` 查看现有的。',
    notYours: (owner) => `只有 ${owner} 或管理员能移除那个关卡集。`,
    askToRemove: (name, levels) =>
      `要为所有人移除 **${name}** 和其中的 ${number(levels)} 关吗？这无法撤销。进行中的游戏不受影响。`,
    removed: (name) => `已移除 **${name}**。`,
  },

  editor: {
    name: '关卡编辑器',
    counts: (boxes, goals) => `${number(boxes)} 个箱子，${number(goals)} 个目标点`,
    cursor: (place, tile) => `光标：${place}（${tile}）。`,
    howTo: '选一种图块就会放在那里。“放置”再放一个，“连画”则边走边放。',
    howToDraw: '连画中：每按一次方向键就放一个。',
    alt: (rows) => `草稿的每一排（XSB）：${rows}`,
    tiles: {
      wall: '墙',
      floor: '空地板',
      box: '箱子',
      goal: '目标点',
      boxOnGoal: '目标点上的箱子',
      player: '玩家',
      playerOnGoal: '目标点上的玩家',
    },
    lacks: {
      'no-player': '还需要一个玩家。',
      'no-boxes': '还需要一个玩家够得着的箱子。',
      'sealed-box': '有箱子被墙和玩家隔开了。',
      'too-few-goals': '每个箱子都需要一个玩家到得了的目标点。',
      'already-solved': '所有箱子都已在目标点上。至少要有一个从别处开始。',
    },
    searching: '正在寻找解法…',
    solved: (par) => `有解。${par}。`,
    unsolvable: '本关无解。',
    unknown: '求解器无法判断本关是否有解。试玩过关就能证明。',
    gap: '外墙有缺口。这是允许的：地图边缘会挡路。',
    chooseTile: '在光标处放一个图块…',
    place: '放置',
    draw: '连画',
    stopDrawing: '连画中',
    resize: '调整大小',
    text: '文字',
    clear: '新建',
    test: '试玩',
    publish: '发布',
    forms: { size: '调整关卡大小', text: '复制或粘贴关卡', publish: '发布关卡' },
    width: '宽',
    height: '高',
    sides: (least, most) => `${least} 到 ${most}，包括外墙`,
    boardLabel: '地图，能导入的格式都可以',
    signs: '# 墙 · - 地板 · $ 箱子 · . 目标点 · * 目标点上的箱子 · @ 玩家 · + 目标点上的玩家',
    titleLabel: '标题',
    authorLabel: '作者',
    packLabel: '关卡集',
    packRule: '关卡会加入你的同名关卡集；没有就建立一个。',
    tooSlow: '我没来得及打开输入框。请再按一次按钮。',
    badSize: (least, most) => `编辑器里的宽和高必须是 ${least} 到 ${most} 的整数。草稿没有变化。`,
    unreadable: (reason) => `这段文字不能用：${reason}。草稿没有变化。`,
    notReady: '草稿还没准备好。',
    alreadyPublished: (name) => `这张地图已经在这里发布过了：${name}。`,
    published: (author, level) => `${author} 发布了新关卡：${level}`,
  },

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

  settings: {
    title: '你的设置',
    saved: '你的设置已保存',
    chosen: (look, theme) => `地图：${look} · 主题：${theme}`,
    scope: '在所有服务器都有效，用于你之后开始的游戏。',
    sample: '使用你的主题的示例地图。',
  },

  admin: {
    title: '本服务器的设置',
    saved: '本服务器的设置已保存',
    zone: (zone, today, when) => `时区：${zone}。今天是 ${today}，将在 ${when} 结束。`,
    dailyChannel: (channel) =>
      channel
        ? `每日一题会发到 ${channel}。`
        : '目前不发送每日一题。用 `/sokoban-admin daily-channel channel:` 选择频道。',
    dateTurned: (old) => `这里的日期因此变了，原来是 ${old}。如果不是有意的，请现在把时区改回去。`,
    postProblems: {
      'no-channel': '上次发送失败，因为那个频道已经不存在。请另选一个。',
      'no-permission': '上次发送失败：我在那里需要“查看频道”和“发送消息”权限。',
      refused: '我上次在那里发送时被拒绝了。',
    },
    retries: '我每小时重试一次；重新选择频道则会立即重试。',
    mayImport: (who) => `谁可以导入和发布关卡：${who}。`,
    importers: { everyone: '所有人', moderators: '只有管理员', nobody: '没有人' },
    roleImporters: (role) => `只有 ${role} 和管理员`,
    whoOrRole: '`who` 和 `role` 只能填一个。设置没有改变。',
    mayNotAdd: (who) => `在本服务器，${who}可以导入或发布关卡。你可以在和我的私信里加入自己的关卡。`,
    confirm: {
      'end-game': '结束这局',
      'remove-pack': '永久移除',
      'remove-scores': '移除成绩',
      reset: '永久清除',
    },
    askToEnd: (level, channel, starter, moves) =>
      `要结束 ${channel} 里的 **${level}** 吗？这局由 ${starter} 开始，已走 ${number(moves)} 步。局面和历史会被删除，无法恢复。成绩会保留。`,
    ended: (level, channel) => `${channel} 里的 **${level}** 已结束。`,
    askToRemoveScores: (player, totals) =>
      `要从这里的所有排行榜移除 ${player} 的成绩（${totals}），连同纪录和每日一题的成绩吗？此操作无法恢复。对方的主线进度和连胜会保留。`,
    scoresRemoved: (player) => `${player} 的成绩已移除。`,
    askToReset: (players) =>
      `要清除这里 ${number(players)} 位玩家的所有成绩、纪录和每日一题成绩吗？此操作无法恢复。游戏、关卡集、主线进度和连胜会保留。`,
    wasReset: '排行榜已清除。',
    notManager: '这需要“管理服务器”权限。',
    notInstalled: '我在这里只是你个人安装的应用，所以不能在频道里发消息。请先把我加入服务器。',
    unknownZone: (typed) =>
      `我不认识“${typed}”这个时区。请写时区名（如 \`Asia/Shanghai\`）、其中的城市名，或时差（如 \`UTC+8\`）。\`CST\` 这类缩写有多种含义，所以我不接受。`,
    unknownPack: (typed, packs, others) =>
      `本服务器没有名为“${typed}”的自有关卡集。${packs.length > 0 ? `\n现有的：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 里没有公开的游戏。`,
    noScores: (player) => `这里没有 ${player} 的成绩。`,
  },

  forget: {
    attached: '附件是我保存的关于你的数据。想留着的话请先下载。',
    cannotAttach: '我在这里不能发送文件。想先拿到数据，请在和我的私信里使用这个命令。',
    tooLarge: '你的数据太大，无法在这里作为文件发送。想先拿到数据，请联系本机器人的运营者。',
    ask: (servers) =>
      `**要全部删除吗？** 你${servers > 0 ? `在 ${number(servers)} 个服务器和私信里` : ''}的游戏、成绩、纪录、进度、连胜、草稿和设置都会被删除，无法恢复。`,
    madePacks: (packs) => `你用编辑器发布的 ${number(packs)} 个关卡集也会被删除。`,
    whatStays:
      '你和别人一起玩的游戏和成绩，以及你导入的关卡集，会去掉你的名字后留给其他人。频道里的消息不会被删除。',
    erase: '删除我的数据',
    done: '你的数据已删除。再玩的话会从头开始。',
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

  refusals: {
    noGame: '这里还没有游戏。用 `/sokoban start` 开一局吧。',
    gameGone: '那一局已经结束或被取代。用 `/sokoban start` 查看当前这局，或开始新的一局。',
    nothingToUndo: '还没有走过，没有可撤销的操作。',
    noNextLevel: '这个关卡集没有下一关了。用 `/sokoban start` 另选一关吧。',
    cannotShow:
      '本关太大，表情符号放不下，而我在这里没有“添加附件”权限，发不了图片。可以请管理员授予，或换个小一点的关卡。',
    contended: '我处理时局面一直在变，所以这次操作没有生效。请再试一次。',
    alreadyWon: '本关已经过了。用 `/sokoban start` 开始你的下一关。',
    solverBusy: '现在等提示的人太多，没能给你提示。请过几秒再试。',
    hintOvertaken: '我搜索时局面变了，那条提示已经不适用。请再问一次。',
    searchFailed: '搜索中断了。游戏没有变化，请再试一次。',
    generatorBusy: '我现在太忙，做不了那个关卡。请过几秒再试。',
    historyFull: (limit) =>
      `这一局的历史记录已达到 ${number(limit)} 步的上限。请撤销几步，或者重来（此时重来会清空历史记录）。`,
    historyShort: (limit, room) =>
      `这会超过历史记录 ${number(limit)} 步的上限，所以没有移动。还可以再走 ${number(room)} 步。`,
    notYours: (starter) => `这是单人游戏，只有 ${starter} 能移动。`,
    channelBusy:
      '最近 10 分钟内有别人在这里的游戏中走过，所以只有走过这局的人，或指定了关卡的管理员，才能换掉它。',
    setAside: '这一局已被另一局取代。用 `/sokoban start` 查看当前的游戏。',
    unknownLevel: (typed, packs, others) =>
      `找不到关卡“${typed}”。请输入主线关卡的编号（如 \`3\`），或关卡集加编号（如 \`classics 1\`）。\n关卡集：${list(packs, others)}`,
    unknownPack: (typed, packs, others) => `找不到关卡集“${typed}”。\n关卡集：${list(packs, others)}`,
    noSuchNumber: (pack, wanted, last) => `${pack} 没有第 ${wanted} 关，它一共只有 ${last} 关。`,
    brokenLevel: (name, reason) => `关卡 ${name} 无法游玩：${reason}。`,
    unknownControl: '我不认识这个命令或按钮。`/sokoban help` 列出了我能做的事。',
    overloaded: '我现在忙不过来，这次操作没有生效。请过几秒再试。',
    tooFast: '你发得太快，超过了每人的上限，这次操作没有生效。请等几秒。',
    outages: {
      down: '我连不上保存游戏的数据库',
      slow: '保存游戏的数据库没有及时响应',
      full: '保存游戏的数据库已满',
      newer: '数据库里的数据来自更新的版本',
    },
    didNotCount: (cause) => `${cause}，所以这次操作没有生效。已经显示过的每一步都不会丢。请稍后再试。`,
    mayHaveCounted: (cause) =>
      `${cause}，所以不确定这次操作是否生效。已经显示过的每一步都不会丢，再按一次就会显示当前局面。`,
    unreadableGame: {
      damaged:
        '这局游戏的记录已损坏，无法继续。你的星星和其他游戏都没有丢。用 `/sokoban start` 开始新的一局。',
      newer: '这局游戏是更新的版本保存的，所以我没有动它。等我升级后就能继续。',
    },
    discordRefused: (reason) =>
      `Discord 没有接受我的回复（${reason}），所以画面可能还没显示你的最后一步。游戏没有丢：用 \`/sokoban start\` 查看当前局面。`,
    connectionFailed: '连接失败',
    unexpected: '我这边出了问题，已记入日志。用 `/sokoban start` 查看当前局面。',
  },

  formerPlayer: '一位已离开的玩家',
  cancelled: '已取消，没有任何改变。',
  tooLateToConfirm: '这个确认已超过 15 分钟，所以没有任何改变。请重新使用命令。',
  oneMoment: '请稍候…',
};

export default simplifiedChinese;
