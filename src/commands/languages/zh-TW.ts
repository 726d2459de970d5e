import type { Direction, FaultCode } from '../../engine/types.ts';
import type { Par } from '../../model/levels.ts';
import type { Text } from '../ui/text.ts';

const number = (value: number): string => value.toLocaleString('zh-TW');
const list = (items: readonly string[], others: number, parted = '、'): string =>
  `${items.join(parted)}${others > 0 ? `，另有 ${number(others)} 個` : ''}`;
const point = (moves: number): string => (moves === 0 ? '開局' : `第 ${number(moves)} 步`);
const onGoal = (isOnGoal: boolean): string => (isOnGoal ? '，在目標點上' : '');

function againstPar(moves: number, par: Par | undefined): string {
  if (!par) return '本關還沒有標準步數';
  if (moves === par.moves) return `剛好達到標準步數（${par.moves} 步）`;
  return `比標準的 ${par.moves} 步${moves > par.moves ? '多' : '少'} ${Math.abs(moves - par.moves)} 步`;
}

const WAYS: Readonly<Record<Direction, string>> = { l: '左', u: '上', r: '右', d: '下' };

const FAULTS: Readonly<Record<FaultCode, string>> = {
  'file-too-large': '檔案（或展開後的內容）超過了 8 MiB 的上限',
  'too-many-levels': '檔案超過了 10,000 關的上限',
  'no-levels': '檔案裡沒有關卡',
  'board-too-large': '地圖超過了 100×100 的上限',
  'unknown-character': '地圖裡有無法辨識的字元',
  'split-board': '地圖被空行或其他文字截斷了',
  'no-player': '地圖裡沒有玩家',
  'several-players': '地圖裡不只一位玩家',
  'no-boxes': '地圖裡沒有可推的箱子',
  'sealed-box': '有箱子被牆隔開，又不在目標點上',
  'too-few-goals': '箱子比到得了的目標點多',
  'already-solved': '開局時所有箱子就已在目標點上',
  'too-many-lines': '檔案超過了 500,000 行的上限',
  'bad-xml': 'XML 不完整，或含有不允許的內容',
  'bad-run-length': '壓縮寫法裡的次數或括號有誤',
  'unknown-legend':
    '這些數字組不成關卡。數字網格應為 0 外部、1 牆、2 地板、3 箱子、4 目標點、5 玩家、6 到位的箱子、7 目標點上的玩家；map 應為 0 地板、1 外部、2 牆、3 目標點',
  'bad-map': 'map、box、person 的資料有誤或不完整',
  'several-levels': '文字裡不只一個關卡',
  unsolvable: '求解器已證明它無解',
  undecided: '還沒有人解開過它，所以只有匯入者能玩',
  'bad-moves': '走法無法辨識',
  'too-many-moves': '步數超過了上限',
};

// In Taiwan 列 is a row and 行 a column, the reverse of mainland use, so places are given by direction.
const traditionalChinese: Text = {
  locales: ['zh-TW'],

  commands: {
    sokoban: '玩倉庫番：把每個箱子都推到目標點上',
    start: '開始一關，或找回進行中的遊戲',
    level: '主線關卡的編號（如 3），或關卡集加編號（如 classics 1）',
    board: '用圖片還是表情符號顯示地圖',
    theme: '地圖的配色和角色',
    mode: '誰能移動：這裡的所有人、只有你，或只有你且別人看不到',
    levels: '瀏覽關卡和你的星星，並選一關來玩',
    pack: '要顯示的關卡集，如 campaign 或 classics',
    page: '要開啟的頁碼',
    move: '一次走好幾步',
    moves: '如 3r2(ul)、wwdd、➡️➡️⬆️ 或 右3 上2。d 代表往下；同一串有 w、a 或 s 時代表往右',
    undo: '復原上一個動作',
    restart: '回到本關開局（可以復原）',
    hint: '先指出推哪個箱子，再指出方向，最後幫你推（最多得兩顆星）',
    leaderboard: '查看本伺服器的排行榜',
    daily: '在私人地圖上玩今天的每日一題，所有人的題目都一樣',
    date: '以前的某一天，如 昨天 或 2026-01-31',
    view: '總榜、本週新得的星星、今天的每日一題，或某一關的紀錄',
    recordLevel: '顯示這一關的紀錄；寫成 daily 2026-01-31 則顯示那天的成績',
    stats: '查看玩家的星星、章節進度、紀錄和連勝',
    statsUser: '要看誰的，不填就是你自己',
    settings: '選擇你的地圖外觀',
    forget: '把你的資料匯出為檔案，確認後在所有地方刪除',
    export: '匯出關卡（XSB）和目前的走法（LURD）',
    random: '玩一個新產生的關卡',
    difficulty: '箱子之間互相妨礙的程度（不填則為中等）',
    seed: '一個數字或詞語。種子和難度相同，關卡就相同',
    import: '把一個關卡檔案加入本伺服器',
    file: 'XSB、SOK、SLC、Boxoban 或教學裡的關卡，最大 8 MiB',
    name: '關卡集的名稱，不填則用檔名',
    create: '自己做一個關卡',
    packs: '查看本伺服器自己的關卡集、報告和配額，或移除一個',
    help: '玩法說明',
    'sokoban-admin': '管理本伺服器的倉庫番',
    show: '查看本伺服器的設定',
    timezone: '設定時區：每日一題和每週都在該時區的午夜切換',
    zone: '時區、城市或時差，如 Asia/Taipei、Tokyo 或 UTC+8',
    'daily-channel': '每天把每日一題發到某個頻道，或停止傳送',
    postChannel: '發到哪個頻道',
    off: '停止傳送',
    imports: '設定誰可以匯入和發布關卡',
    who: '所有人、僅管理員，或任何人都不行',
    role: '只允許這個身分組和管理員',
    'end-game': '結束某個頻道的公開遊戲（會先確認）',
    gameChannel: '哪個頻道，不填就是這裡',
    'remove-pack': '移除成員加入的關卡集（會先確認）',
    serverPack: '關卡集的名稱',
    'remove-scores': '移除某位玩家在這裡的成績和紀錄（會先確認）',
    scoresUser: '誰的成績',
    'reset-leaderboard': '清除所有人在這裡的成績和紀錄（會先確認）',
  },

  choices: {
    image: 'image（圖片）',
    emoji: 'emoji（表情符號）',
    together: 'together（一起玩）',
    solo: 'solo（單人）',
    private: 'private（私人）',
    warehouse: 'warehouse（倉庫）',
    night: 'night（夜空）',
    contrast: 'contrast（高對比）',
    easy: 'easy（簡單）',
    medium: 'medium（中等）',
    hard: 'hard（困難）',
    expert: 'expert（專家）',
    all: 'all（總榜）',
    week: 'week（本週）',
    daily: 'daily（每日一題）',
    level: 'level（單關紀錄）',
    everyone: 'everyone（所有人）',
    moderators: 'moderators（管理員）',
    nobody: 'nobody（都不允許）',
  },

  levelText: {
    'First push': '第一推',
    'Walk into a box to push it.': '朝箱子走過去就能推動它。',
    'The other side': '另一邊',
    'To push a box the other way, walk round it first.': '想往反方向推，先繞到箱子的另一邊。',
    'Round the bend': '轉個彎',
    'A box in a corner never moves again. Undo is free, so try things.':
      '箱子進了牆角就再也動不了。復原沒有代價，儘管嘗試。',
    'A pair': '一對箱子',
    'Every box needs a goal, and any goal will do.': '每個箱子都要有一個目標點，哪一個都可以。',
    'Not so fast': '別急',
    'The nearest goal is not always the one to fill first.': '最近的目標點不一定要最先填。',
    'One at a time': '一次一個',
    'Two boxes in a row are too heavy to push.': '兩個箱子連在一起就推不動。',
    'The long way': '繞遠路',
    'Sometimes a box must first go away from its goal.': '有時得先把箱子推離目標點。',
    'Not done yet': '還沒結束',
    'A box that is on a goal may have to leave it.': '已在目標點上的箱子，也可能得先移開。',
    'Through the door': '穿過門口',
    'Leave yourself a way back to the boxes that are still waiting.': '替自己留條路，才能回去推剩下的箱子。',
    'Two chutes': '兩條通道',
    'A box in a passage shuts it. Look for another way to its far side.':
      '箱子會堵住通道。找別的路繞到它的另一頭。',
    'Far end first': '先填最裡面',
    'Fill a dead end from the back.': '死巷要從最裡面填起。',
    Graduation: '畢業考',
    'Before you push, picture where each box ends and where you will stand.':
      '動手之前，先想好每個箱子停在哪裡、你會站在哪裡。',
    'First steps': '入門',
    'The shed': '工具棚',
    'The yard': '貨場',
    'The cellar': '地窖',
    'The depot': '貨運站',
    'The docks': '碼頭',
    'The foundry': '鑄造廠',
    'The mine': '礦井',
    'The vault': '金庫',
    Crossroads: '十字路口',
    'The bell': '鈴鐺',
    'Nine goals': '九個目標點',
    'One goal is spare, and the left edge stops things as a wall would.':
      '有一個目標點是多的，地圖左側邊緣和牆一樣會擋路。',
  },

  fault: ({ code, character, line, column }) =>
    `${FAULTS[code]}${character ? ` ${JSON.stringify(character)}` : ''}${line ? `（第 ${line} 行${column ? `第 ${column} 個字元` : ''}）` : ''}`,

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

  picker: {
    progress: (solved, levels, stars) =>
      `已過 ${number(solved)}/${number(levels)} 關 · ★ ${number(stars)}/${number(levels * 3)}`,
    page: (page, pages) => `第 ${page} 頁，共 ${pages} 頁`,
    chooseLevel: '選一關開始…',
    chooseChapter: '前往某一章…',
    chapter: (name) => `章節：${name}`,
    undecided: '待定',
    choosePack: '查看其他關卡集…',
    boxes: (boxes) => `${number(boxes)} 個箱子`,
    altLevel: (level, stars) => `第 ${level} 關，${stars === 0 ? '未過關' : `${stars} 顆星`}`,
    alt: (pack, levels) => `${pack} 的縮圖：${levels.join('；')}。`,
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

  suggestion: {
    unfinished: (moves) => `從第 ${number(moves)} 步繼續`,
  },

  packs: {
    servers: '本伺服器自己的關卡集',
    yours: '你自己的關卡集',
    usage: (packs, levels, size) =>
      `配額：${packs.join('/')} 個關卡集 · ${levels.map(number).join('/')} 關 · ${size.join('/')}`,
    howToAdd: '用 /sokoban import 或 /sokoban create 加入關卡。',
    choose: '查看關卡集的報告…',
    none: '還沒有關卡集',
    lastImport: '你上次的匯入',
    all: '所有關卡集',
    play: '開始玩',
    browse: '關卡列表',
    remove: '移除',
    keep: '保留',
    removeForGood: '永久移除',
    refresh: '重新整理',
    finish: '停止搜尋',
    cancel: '取消',
    importing: (file) => `正在匯入 **${file}**`,
    reading: '正在讀取檔案…',
    searching: {
      quick: (done, due) => `正在驗證關卡：${number(done)}/${number(due)}`,
      long: (done, due) => `正在花更多時間搜尋難關：${number(done)}/${number(due)}`,
    },
    goesOn:
      '可以關掉這則訊息，報告會留在 /sokoban packs 裡。按「停止搜尋」會立刻加入關卡集，其餘關卡列為待定。',
    noMoreUpdates: '匯入還在繼續，但這則訊息不再更新。請按「重新整理」，或查看 /sokoban packs。',
    tally: (accepted, refused, undecided) =>
      `接受 ${number(accepted)} 關 · 拒絕 ${number(refused)} 關 · 待定 ${number(undecided)} 關`,
    importedBy: (owner, file) => `由 ${owner} 從 ${file} 匯入`,
    madeBy: (owner) => `由 ${owner} 在編輯器裡製作`,
    soFar: (accepted, refused) => `目前：接受 ${number(accepted)} 關 · 拒絕 ${number(refused)} 關`,
    running: (owner) => `${owner} 的匯入正在進行。`,
    halted: '那個匯入會停止搜尋並加入關卡集，其餘關卡列為待定。',
    aboutUndecided: (levels, owner) => `待定：${levels}。這些關卡只有 ${owner} 能開局，過關後就會發布。`,
    aboutGaps: (levels) => `外牆有缺口：${levels}。這是允許的，但請確認沒有漏掉哪一排。`,
    tooManyOwnPacks: (limit) =>
      `每位成員在這裡最多有 ${limit} 個關卡集，你已經滿了。請用 \`/sokoban packs\` 移除一個。`,
    refusedLine: (level, title, reason) => `第 ${level} 關${title ? `（${title}）` : ''}被拒絕：${reason}`,
    more: (lines, isAttached) =>
      `另有 ${number(lines)} 項。${isAttached ? '完整內容見附件。' : '在我能發附件的頻道開啟這份報告，就能看到全部。'}`,
    nothingFrom: (file) => `沒有從 **${file}** 加入任何關卡。`,
    badFile: (reason) => `這個檔案不能用：${reason}。`,
    formats: '我能讀 XSB、SOK、SLC、Boxoban 檔案，以及程式教學裡的關卡。ZIP 請先解壓縮。',
    download: {
      slow: '下載花了太久。請再試一次。',
      'too-large': '下載的內容超過了 8 MiB 的上限。',
      expired: '檔案的連結已過期，或檔案已被刪除。請重新上傳。',
      elsewhere: '檔案的連結指向 Discord 以外的地方，而我只從 Discord 下載。',
      broken: '下載失敗了。請再試一次。',
    },
    stopped: {
      cancelled: '你取消了匯入。',
      'cut-short': '我重新啟動或連不上資料庫時，匯入中斷了。請重新匯入。',
      failed: '匯入在我這邊出了問題，已記入記錄檔。請再試一次。',
    },
    turnedOff: '本機器人的營運者沒有開放成員加入關卡。',
    tooManyPacks: (limit) => `${limit} 個關卡集的配額已用完。請用 \`/sokoban packs\` 移除一個。`,
    tooManyLevels: (needed, free, limit) =>
      `${number(limit)} 關的配額${free === 0 ? '已用完' : `只剩 ${number(free)} 關，而這裡有 ${number(needed)} 關`}。請用 \`/sokoban packs\` 移除一個關卡集。`,
    tooManyBytes: (free, limit) =>
      `${limit} 的配額只剩 ${free}，放不下。請用 \`/sokoban packs\` 移除一個關卡集。`,
    busy: '這裡已有一個匯入在進行，而我一次只處理一個。用 `/sokoban packs` 可以查看是誰的，管理員也能在那裡結束它。',
    gone: '那個關卡集已經不在了。用 `/sokoban packs` 查看現有的。',
    notYours: (owner) => `只有 ${owner} 或管理員能移除那個關卡集。`,
    askToRemove: (name, levels) =>
      `要為所有人移除 **${name}** 和其中的 ${number(levels)} 關嗎？這無法復原。進行中的遊戲不受影響。`,
    removed: (name) => `已移除 **${name}**。`,
  },

  editor: {
    name: '關卡編輯器',
    counts: (boxes, goals) => `${number(boxes)} 個箱子，${number(goals)} 個目標點`,
    cursor: (place, tile) => `游標：${place}（${tile}）。`,
    howTo: '選一種圖塊就會放在那裡。「放置」再放一個，「連畫」則邊走邊放。',
    howToDraw: '連畫中：每按一次方向鍵就放一個。',
    alt: (rows) => `草稿的每一排（XSB）：${rows}`,
    tiles: {
      wall: '牆',
      floor: '空地板',
      box: '箱子',
      goal: '目標點',
      boxOnGoal: '目標點上的箱子',
      player: '玩家',
      playerOnGoal: '目標點上的玩家',
    },
    lacks: {
      'no-player': '還需要一個玩家。',
      'no-boxes': '還需要一個玩家碰得到的箱子。',
      'sealed-box': '有箱子被牆和玩家隔開了。',
      'too-few-goals': '每個箱子都需要一個玩家到得了的目標點。',
      'already-solved': '所有箱子都已在目標點上。至少要有一個從別處開始。',
    },
    searching: '正在尋找解法…',
    solved: (par) => `有解。${par}。`,
    unsolvable: '本關無解。',
    unknown: '求解器無法判斷本關是否有解。試玩過關就能證明。',
    gap: '外牆有缺口。這是允許的：地圖邊緣會擋路。',
    chooseTile: '在游標處放一個圖塊…',
    place: '放置',
    draw: '連畫',
    stopDrawing: '連畫中',
    resize: '調整大小',
    text: '文字',
    clear: '開新的',
    test: '試玩',
    publish: '發布',
    forms: { size: '調整關卡大小', text: '複製或貼上關卡', publish: '發布關卡' },
    width: '寬',
    height: '高',
    sides: (least, most) => `${least} 到 ${most}，包括外牆`,
    boardLabel: '地圖，能匯入的格式都可以',
    signs: '# 牆 · - 地板 · $ 箱子 · . 目標點 · * 目標點上的箱子 · @ 玩家 · + 目標點上的玩家',
    titleLabel: '標題',
    authorLabel: '作者',
    packLabel: '關卡集',
    packRule: '關卡會加入你的同名關卡集；沒有就建立一個。',
    tooSlow: '我沒來得及開啟輸入框。請再按一次按鈕。',
    badSize: (least, most) => `編輯器裡的寬和高必須是 ${least} 到 ${most} 的整數。草稿沒有變動。`,
    unreadable: (reason) => `這段文字不能用：${reason}。草稿沒有變動。`,
    notReady: '草稿還沒準備好。',
    alreadyPublished: (name) => `這張地圖已經在這裡發布過了：${name}。`,
    published: (author, level) => `${author} 發布了新關卡：${level}`,
  },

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

  settings: {
    title: '你的設定',
    saved: '你的設定已儲存',
    chosen: (look, theme) => `地圖：${look} · 主題：${theme}`,
    scope: '在所有伺服器都有效，用於你之後開始的遊戲。',
    sample: '使用你的主題的範例地圖。',
  },

  admin: {
    title: '本伺服器的設定',
    saved: '本伺服器的設定已儲存',
    zone: (zone, today, when) => `時區：${zone}。今天是 ${today}，將在 ${when} 結束。`,
    dailyChannel: (channel) =>
      channel
        ? `每日一題會發到 ${channel}。`
        : '目前不傳送每日一題。用 `/sokoban-admin daily-channel channel:` 選擇頻道。',
    dateTurned: (old) => `這裡的日期因此變了，原來是 ${old}。如果不是有意的，請現在把時區改回去。`,
    postProblems: {
      'no-channel': '上次傳送失敗，因為那個頻道已經不存在。請另選一個。',
      'no-permission': '上次傳送失敗：我在那裡需要「檢視頻道」和「傳送訊息」權限。',
      refused: '我上次在那裡傳送時被拒絕了。',
    },
    retries: '我每小時重試一次；重新選擇頻道則會立即重試。',
    mayImport: (who) => `誰可以匯入和發布關卡：${who}。`,
    importers: { everyone: '所有人', moderators: '只有管理員', nobody: '沒有人' },
    roleImporters: (role) => `只有 ${role} 和管理員`,
    whoOrRole: '`who` 和 `role` 只能填一個。設定沒有改變。',
    mayNotAdd: (who) => `在本伺服器，${who}可以匯入或發布關卡。你可以在和我的私訊裡加入自己的關卡。`,
    confirm: {
      'end-game': '結束這局',
      'remove-pack': '永久移除',
      'remove-scores': '移除成績',
      reset: '永久清除',
    },
    askToEnd: (level, channel, starter, moves) =>
      `要結束 ${channel} 裡的 **${level}** 嗎？這局由 ${starter} 開始，已走 ${number(moves)} 步。局面和歷史會被刪除，無法復原。成績會保留。`,
    ended: (level, channel) => `${channel} 裡的 **${level}** 已結束。`,
    askToRemoveScores: (player, totals) =>
      `要從這裡的所有排行榜移除 ${player} 的成績（${totals}），連同紀錄和每日一題的成績嗎？此操作無法復原。對方的主線進度和連勝會保留。`,
    scoresRemoved: (player) => `${player} 的成績已移除。`,
    askToReset: (players) =>
      `要清除這裡 ${number(players)} 位玩家的所有成績、紀錄和每日一題成績嗎？此操作無法復原。遊戲、關卡集、主線進度和連勝會保留。`,
    wasReset: '排行榜已清除。',
    notManager: '這需要「管理伺服器」權限。',
    notInstalled: '我在這裡只是你個人安裝的應用程式，所以不能在頻道裡發訊息。請先把我加入伺服器。',
    unknownZone: (typed) =>
      `我不認識「${typed}」這個時區。請寫時區名（如 \`Asia/Taipei\`）、其中的城市名，或時差（如 \`UTC+8\`）。\`CST\` 這類縮寫有多種含義，所以我不接受。`,
    unknownPack: (typed, packs, others) =>
      `本伺服器沒有名為「${typed}」的自有關卡集。${packs.length > 0 ? `\n現有的：${list(packs, others)}` : ''}`,
    noGame: (channel) => `${channel} 裡沒有公開的遊戲。`,
    noScores: (player) => `這裡沒有 ${player} 的成績。`,
  },

  forget: {
    attached: '附件是我儲存的關於你的資料。想留著的話請先下載。',
    cannotAttach: '我在這裡不能傳送檔案。想先拿到資料，請在和我的私訊裡使用這個指令。',
    tooLarge: '你的資料太大，無法在這裡作為檔案傳送。想先拿到資料，請聯絡本機器人的營運者。',
    ask: (servers) =>
      `**要全部刪除嗎？** 你${servers > 0 ? `在 ${number(servers)} 個伺服器和私訊裡` : ''}的遊戲、成績、紀錄、進度、連勝、草稿和設定都會被刪除，無法復原。`,
    madePacks: (packs) => `你用編輯器發布的 ${number(packs)} 個關卡集也會被刪除。`,
    whatStays:
      '你和別人一起玩的遊戲和成績，以及你匯入的關卡集，會去掉你的名字後留給其他人。頻道裡的訊息不會被刪除。',
    erase: '刪除我的資料',
    done: '你的資料已刪除。再玩的話會從頭開始。',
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

  refusals: {
    noGame: '這裡還沒有遊戲。用 `/sokoban start` 開一局吧。',
    gameGone: '那一局已經結束或被取代。用 `/sokoban start` 查看目前這局，或開始新的一局。',
    nothingToUndo: '還沒有走過，沒有可復原的動作。',
    noNextLevel: '這個關卡集沒有下一關了。用 `/sokoban start` 另選一關吧。',
    cannotShow:
      '本關太大，表情符號放不下，而我在這裡沒有「附加檔案」權限，無法傳送圖片。可以請管理員授予，或換個小一點的關卡。',
    contended: '我處理時局面一直在變，所以這個動作沒有生效。請再試一次。',
    alreadyWon: '本關已經過了。用 `/sokoban start` 開始你的下一關。',
    solverBusy: '現在等提示的人太多，沒能給你提示。請過幾秒再試。',
    hintOvertaken: '我搜尋時局面變了，那則提示已經不適用。請再問一次。',
    searchFailed: '搜尋中斷了。遊戲沒有變動，請再試一次。',
    generatorBusy: '我現在太忙，做不了那個關卡。請過幾秒再試。',
    historyFull: (limit) =>
      `這一局的歷史紀錄已達到 ${number(limit)} 步的上限。請復原幾步，或是重來（此時重來會清空歷史紀錄）。`,
    historyShort: (limit, room) =>
      `這會超過歷史紀錄 ${number(limit)} 步的上限，所以沒有移動。還可以再走 ${number(room)} 步。`,
    notYours: (starter) => `這是單人遊戲，只有 ${starter} 能移動。`,
    channelBusy:
      '最近 10 分鐘內有別人在這裡的遊戲中走過，所以只有走過這局的人，或指定了關卡的管理員，才能換掉它。',
    setAside: '這一局已被另一局取代。用 `/sokoban start` 查看目前的遊戲。',
    unknownLevel: (typed, packs, others) =>
      `找不到關卡「${typed}」。請輸入主線關卡的編號（如 \`3\`），或關卡集加編號（如 \`classics 1\`）。\n關卡集：${list(packs, others)}`,
    unknownPack: (typed, packs, others) => `找不到關卡集「${typed}」。\n關卡集：${list(packs, others)}`,
    noSuchNumber: (pack, wanted, last) => `${pack} 沒有第 ${wanted} 關，它總共只有 ${last} 關。`,
    brokenLevel: (name, reason) => `關卡 ${name} 無法遊玩：${reason}。`,
    unknownControl: '我不認得這個指令或按鈕。`/sokoban help` 列出了我能做的事。',
    overloaded: '我現在忙不過來，這個動作沒有生效。請過幾秒再試。',
    tooFast: '你送得太快，超過了每人的上限，這個動作沒有生效。請等幾秒。',
    outages: {
      down: '我連不上儲存遊戲的資料庫',
      slow: '儲存遊戲的資料庫沒有及時回應',
      full: '儲存遊戲的資料庫已滿',
      newer: '資料庫裡的資料來自較新的版本',
    },
    didNotCount: (cause) => `${cause}，所以這個動作沒有生效。已經顯示過的每一步都不會遺失。請稍後再試。`,
    mayHaveCounted: (cause) =>
      `${cause}，所以不確定這個動作是否生效。已經顯示過的每一步都不會遺失，再按一次就會顯示目前局面。`,
    unreadableGame: {
      damaged:
        '這局遊戲的記錄已損毀，無法繼續。你的星星和其他遊戲都沒有遺失。用 `/sokoban start` 開始新的一局。',
      newer: '這局遊戲是較新的版本儲存的，所以我沒有動它。等我升級後就能繼續。',
    },
    discordRefused: (reason) =>
      `Discord 沒有接受我的回覆（${reason}），所以畫面可能還沒顯示你的最後一步。遊戲沒有遺失：用 \`/sokoban start\` 查看目前局面。`,
    connectionFailed: '連線失敗',
    unexpected: '我這邊出了問題，已寫入記錄檔。用 `/sokoban start` 查看目前局面。',
  },

  formerPlayer: '一位已離開的玩家',
  cancelled: '已取消，沒有任何改變。',
  tooLateToConfirm: '這個確認已超過 15 分鐘，所以沒有任何改變。請重新使用指令。',
  oneMoment: '請稍候…',
};

export default traditionalChinese;
