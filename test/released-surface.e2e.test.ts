// What users, operators and their scripts rely on, checked from outside the program: through the
// stand-in for Discord and the terminal. A release may add to it. Removing or changing anything fails.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { flatten } from '../src/playground/stand-in/rules/components.ts';
import { UNDECIDABLE, xsb } from './support/boards.ts';
import { postsIn, startEvent } from './support/bot/contests.ts';
import { eventually, isPrivate, Player, person } from './support/bot/player.ts';
import { startStandIn } from './support/cli/cli-bot.ts';
import { BIN, runCli } from './support/cli/process.ts';
import { startProgram } from './support/cli/program.ts';
import { scratch } from './support/scratch.ts';

// The numbers are Discord's option types.
const text = (more) => ({ type: 3, ...more });
const suggested = text({ autocomplete: true });
const required = { required: true };
const board = text({ choices: ['image', 'emoji'] });
const mode = text({ choices: ['together', 'solo', 'private'] });
const theme = text({ choices: ['warehouse', 'night', 'contrast'] });

const SLASH_COMMANDS = {
  sokoban: {
    access: { contexts: [0, 1, 2], integration_types: [0, 1] },
    subcommands: {
      start: { level: suggested, board, mode, theme },
      daily: { date: suggested, board, theme },
      levels: { pack: suggested, page: { type: 4, min_value: 1 }, mode },
      random: {
        difficulty: text({ choices: ['easy', 'medium', 'hard', 'expert'] }),
        seed: text({ max_length: 100 }),
        board,
        mode,
        theme,
      },
      race: { difficulty: text({ choices: ['easy', 'medium', 'hard', 'expert'] }) },
      event: {},
      move: { moves: text(required) },
      undo: {},
      restart: {},
      hint: {},
      leaderboard: { view: text({ choices: ['all', 'week', 'daily', 'level'] }), level: suggested },
      stats: { user: { type: 6 } },
      review: { level: suggested },
      export: { pack: suggested },
      import: { file: { type: 11, ...required }, name: text({ max_length: 50 }) },
      create: {},
      packs: {},
      settings: { board, theme },
      forget: {},
      help: {},
    },
  },
  'sokoban-admin': {
    access: { contexts: [0], integration_types: [0, 1], default_member_permissions: '32' },
    subcommands: {
      show: {},
      timezone: { zone: { ...suggested, ...required, max_length: 100 } },
      'daily-channel': {
        channel: { type: 7, channel_types: [0, 5, 11] },
        off: { type: 5 },
        role: { type: 8 },
      },
      'event-start': {
        pack: { ...suggested, ...required },
        days: { type: 4, ...required, min_value: 1, max_value: 90 },
        name: text({ max_length: 50 }),
        levels: text({ max_length: 50 }),
        role: { type: 8 },
      },
      'event-end': {},
      imports: { who: text({ choices: ['everyone', 'moderators', 'nobody'] }), role: { type: 8 } },
      'default-mode': { mode },
      'end-game': { channel: { type: 7 } },
      'remove-pack': { pack: { ...suggested, ...required } },
      'remove-scores': { user: { type: 6, ...required } },
      'reset-leaderboard': {},
    },
  },
};

/** Each setting's default as `.env.example` gives it, a value that is refused, and how the refusal begins. */
const SETTINGS = {
  DISCORD_TOKEN: ['serves the playground', 'two words', "must be the bot's token"],
  REDIS_URL: ['Unset: the bot runs a private', 'localhost', 'must be like redis://'],
  REDIS_CLUSTER: ['Unset: false', 'maybe', 'must be true or false.'],
  DATA_DIR: ['Unset: ./data', BIN, 'must be a folder'],
  LEVELS_PATH: ['Extra level files', 'missing', 'names '],
  DISCORD_API_URL: ['in place of Discord', 'nowhere', 'must be like http://'],
  PORT: ['Unset: 9464 and 3000', '65536', 'must be a whole number from 0 to 65535.'],
  HEALTH_HOST: ['Unset: 127.0.0.1', '127.0.0.1:80', 'must be an address'],
  LOG_FORMAT: ['Unset: text', 'xml', 'must be text or json.'],
  SHARDS: ['Unset: all', 'some', 'must be auto, or shard ids'],
  SHARD_COUNT: ['Unset: as many as Discord advises', '0', 'must be a whole number from 1 to 10000.'],
  USER_RATE: ['Unset: 20\n', '-1', 'must be a whole number from 0 to 10000.'],
  SOLVER_THREADS: ['Unset: one for each core, from 2 to 4', '0', 'must be a whole number from 1 to 64.'],
  PAR_SECONDS: ['Unset: 20\n', '3601', 'must be a whole number from 0 to 3600.'],
  RANDOM_STOCK: ['Unset: 10\n', '10001', 'must be a whole number from 0 to 10000.'],
  SERVER_LEVELS: ['Unset: 10000\n', '25001', 'must be a whole number from 0 to 25000.'],
  IMPORT_SECONDS: ['Unset: 5\n', '61', 'must be a whole number from 0 to 60.'],
};

const ROOM = '#######|#     #|# @$ .#|#     #|#######';
const PACK = `${xsb(ROOM)}\nTitle: Room\nAuthor: Someone\n\n${xsb('#####|#@$.#|#####')}\n`;
const folder = scratch({ 'packs/tiny.xsb': PACK, 'broken.xsb': xsb('#####|# $.#|#####') });
const TINY = join(folder, 'packs/tiny.xsb');
const jsonLines = (output) => output.trim().split('\n').map(JSON.parse);

let discord;
let bot;
beforeAll(async () => {
  discord = await startStandIn();
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    LEVELS_PATH: TINY,
    PORT: '0',
    USER_RATE: '0',
    PAR_SECONDS: '0',
    RANDOM_STOCK: '0',
  };
  bot = startProgram(process.execPath, [BIN, 'run', '--json'], settings, folder);
  await bot.says(/Ready as.*\n/);
});
afterAll(async () => {
  await bot?.stop();
  await discord?.close();
});

describe.each(Object.entries(SLASH_COMMANDS))('/%s', (name, { access, subcommands }) => {
  const registered = () => discord.commands.find((command) => command.name === name);

  test('is offered in the same places, to the same people', () => {
    const { contexts, integration_types, default_member_permissions } = registered();
    expect({ contexts, integration_types, default_member_permissions }).toEqual(access);
  });

  test.each(Object.entries(subcommands))('%s keeps its options', (subcommand, released) => {
    const { type, options = [] } = registered().options.find((option) => option.name === subcommand);
    expect(type).toBe(1);
    const found = {};
    for (const { name, description, name_localizations, description_localizations, ...option } of options) {
      if (name in released) found[name] = { ...option, choices: option.choices?.map(({ value }) => value) };
      else expect(option.required, `the new option ${name} is required`).toBeFalsy();
    }
    const expected = Object.entries(released).map(([name, option]) => [
      name,
      { ...option, choices: option.choices && expect.arrayContaining(option.choices) },
    ]);
    expect(found).toEqual(Object.fromEntries(expected));
  });
});

describe('control ids', () => {
  const newPlayer = () => new Player(discord, person({ isModerator: true }));
  const listIds = (message) => flatten(message.components).flatMap(({ custom_id }) => custom_id ?? []);

  /** Checks that the message has an id of each form, and returns what the first form's `*`s stand for. */
  function expectIds(message, ...forms) {
    const patterns = forms.map((form) => new RegExp(`^sokoban:${form.replaceAll('*', '([\\w-]+)')}$`));
    const ids = listIds(message);
    expect(ids).toEqual(expect.arrayContaining(patterns.map((pattern) => expect.stringMatching(pattern))));
    return patterns[0].exec(ids.find((id) => patterns[0].test(id))).slice(1);
  }

  /** Sends an id whether or not the message has it: a string is a menu's choice, and an object a form's fields. */
  function send({ visitor: { place } }, message, id, input) {
    const custom_id = `sokoban:${id}`;
    const source = discord.messages.get(message.id);
    if (typeof input !== 'object') {
      const data = { custom_id, component_type: input ? 3 : 2, values: input && [input] };
      return discord.interactions.send({ type: 3, place, data, source });
    }
    const components = Object.entries(input).map(([custom_id, value]) => ({
      type: 18,
      component: { type: 4, custom_id, value },
    }));
    return discord.interactions.send({ type: 5, place, data: { custom_id, components }, source });
  }

  /** Uses a control, and waits for an answer that says `expected`. It may be an edit or a new message. */
  async function use(player, message, id, expected, input) {
    const before = player.see(message);
    const interaction = send(player, message, id, input);
    await interaction.acknowledged;
    return eventually(() => {
      const reply = player.visitor.messages().findLast(({ cause }) => cause.id === interaction.id);
      const answer = reply ?? player.see(message);
      expect(answer, id).not.toBe(before);
      expect(answer.text, id).toMatch(expected);
      return answer;
    });
  }

  async function expectForm(player, message, id, formId, fields) {
    const { data } = await send(player, message, id).acknowledged;
    expect(data.custom_id).toBe(`sokoban:${formId}`);
    expect(data.components.map(({ component }) => component.custom_id)).toEqual(
      expect.arrayContaining(fields),
    );
  }

  /** A board, with the `<game>:<revision>` that its controls end in. */
  async function startGame(player, level = 'tiny 1') {
    const message = await player.start(level, { board: 'emoji' });
    const suffix = () => expectIds(player.see(message), '(?:up|replay):*:*').join(':');
    const press = (control, expected, input) =>
      use(player, message, `${control}:${suffix()}`, expected, input);
    return { message, suffix, press };
  }

  const atMove = (moves) => `\n${moves} move`;
  const exportGame = async (player) => (await player.slash('export')).text;

  test('an id that no release had is answered as unknown', async () => {
    const player = newPlayer();
    await use(
      player,
      await player.slash('help'),
      'no-such-control:1',
      'I do not know that command or button',
    );
  });

  test('on a board: the pad, restart and the style', async () => {
    const player = newPlayer();
    const { message, suffix, press } = await startGame(player);
    const controls = 'left up right down undo redo hint-box more push'.split(' ');
    expectIds(message, ...controls.map((control) => `${control}:${suffix()}`));
    for (const [index, control] of ['left', 'up', 'right', 'down'].entries())
      await press(control, atMove(index + 1));
    await press('undo', atMove(3));
    await press('redo', atMove(4));
    expect(await exportGame(player)).toContain('\nlurd\n');
    await press('restart', atMove(0));
    const picture = await press('image', atMove(0));
    expect(picture.attachments.map(({ filename }) => filename)).toEqual(['board.png']);
    expect((await press('emoji', atMove(0))).attachments).toEqual([]);
  });

  test('on a board: the push menu, typed moves, and what follows a win', async () => {
    const player = newPlayer();
    const { message, suffix, press } = await startGame(player);
    const { options } = flatten(message.components).find(({ type }) => type === 3);
    expect(options.map(({ value }) => value)).toEqual(
      expect.arrayContaining(['17r1', '17r2', '17u1', '17d1']),
    );
    await press('push', atMove(1), '17r1');
    await press('push', atMove(1), 'pages0-0');
    await expectForm(player, message, `type:${suffix()}`, `typed:${suffix()}`, ['moves']);
    // No form opens on an outdated board, or on someone else's.
    await use(player, message, `type:${suffix().replace(/\d+$/, '0')}`, atMove(1));
    const owner = newPlayer();
    const solo = await owner.start('tiny 1', { mode: 'solo' });
    await use(owner.friend(), solo, `type:${expectIds(solo, 'up:*:*').join(':')}`, "someone else's board");
    const won = await press('typed', 'Solved in 2', { moves: 'r' });
    const [challenge] = expectIds(won, 'beat:*', `replay:${suffix()}`, `next:${suffix()}`);
    await use(player.friend(), message, `beat:${challenge}`, /(Beat|Match) .*: 2 moves/);
    await player.replayOn(message);
    await press('replay', atMove(0));
    await press('typed', 'Solved in 2', { moves: 'rr' });
    await player.replayOn(message);
    await press('next', 'tiny 2');
  });

  test('on a board: hints and the ways back', async () => {
    const player = newPlayer();
    const { message, suffix, press } = await startGame(player);
    expectIds(await press('hint-box', 'Press 💡 again'), `hint-way:${suffix()}`);
    expectIds(await press('hint-way', /Push .* right/), `hint-push:${suffix()}`);
    await press('hint-push', 'Solved in 2');
    await player.replayOn(message);
    await press('replay', atMove(0));
    expectIds(await press('typed', 'Dead end', { moves: 'rdru' }), `back:${suffix()}`);
    await press('back', atMove(1));
    await press('push', 'Dead end', '18u1');
    await press('hint-box', '💡 Dead end');
    await press('rewind', atMove(1));
  });

  test('behind ⋯', async () => {
    const player = newPlayer();
    const { message, suffix, press } = await startGame(player);
    const open = () => press('more', 'If you see the solution');
    const controls = ['restart', 'skip', 'image', 'solution', 'type'];
    expectIds(await open(), ...controls.map((control) => `more-${control}:${suffix()}`));
    await expectForm(player, await open(), `more-type:${suffix()}`, `more-typed:${suffix()}`, ['moves']);
    await use(player, await open(), `more-solution:${suffix()}`, '\nRR\n');
    for (const [control, expected, input] of [
      ['typed', atMove(1), { moves: 'u' }],
      ['restart', atMove(0)],
      ['typed', atMove(1), { moves: 'r' }],
      ['undo-push', atMove(0)],
      ['image', /^(?!.*🟦)/s],
      ['emoji', '🟦'],
      ['skip', 'tiny 2'],
    ]) {
      send(player, await open(), `more-${control}:${suffix()}`, input);
      await eventually(() => expect(player.see(message).text).toMatch(expected));
    }
  });

  test('in a review', async () => {
    const player = newPlayer();
    const { message, suffix, press } = await startGame(player);
    await press('push', 'Solved in 2', '17to19');
    await player.replayOn(message);
    await press('replay', atMove(0));
    await press('typed', 'Solved in 4', { moves: 'udrr' });
    const shown = await use(player, message, `review:${suffix().split(':')[0]}`, '2 can be saved');
    const [review] = expectIds(
      shown,
      'review-stretch:*:0o0',
      'review-better:*:0b0',
      'review-earlier:*:0o0',
      'review-later:*:0o3',
    );
    await use(player, shown, `review-later:${review}:0o3`, 'Push 1 of 2');
    await use(player, shown, `review-jump:${review}:0o3`, 'Push 2 of 2', '4');
    await use(player, shown, `review-better:${review}:0b0`, 'saves 2 moves');
    await use(player, shown, `review-play:${review}:0o3`, atMove(3));
  });

  test('in help and on notices', async () => {
    const player = newPlayer();
    const help = await player.slash('help');
    expectIds(help, 'play', 'today', 'browse');
    await use(player, help, 'play', 'Shared board');
    await use(player, help, 'play-own', `${player.name}'s board`);
    await use(player, help, 'browse', '**campaign**');
    await use(player, help, 'browse-pack:tiny', '**tiny**');
  });

  test.each(['any', 'together', 'solo', 'private'])('in the level picker, with the mode %s', async (mode) => {
    const player = newPlayer();
    const picker = await player.slash('levels', mode === 'any' ? {} : { mode });
    const menus = [`pick-level:${mode}`, `pick-place:${mode}:campaign`];
    expectIds(picker, `levels:${mode}:2:campaign`, ...menus);
    expectIds(await use(player, picker, `levels:${mode}:2:campaign`, 'Page 2/'), ...menus);
    await use(player, picker, `pick-chapter:${mode}:campaign`, 'Page 3/', '3-1');
    await use(player, picker, `pick-place:${mode}:campaign`, 'Page 4/', '4-2');
    await use(player, picker, `pick-place:${mode}:campaign`, '**tiny**', 'pack:tiny');
    await use(player, picker, `pick-pack:${mode}`, '**classics**', 'classics');
    const boards = [await use(player, picker, `pick-level:${mode}`, /tiny 1.*\n0 moves/s, 'tiny 1')];
    boards.push(await use(player, picker, `open:${mode}:tiny 2`, /tiny 2.*\n0 moves/s));
    for (const board of boards) {
      expect(isPrivate(board)).toBe(mode === 'private');
      expect(board.text.includes("'s board")).toBe(mode === 'solo');
    }
  });

  test('in the editor', async () => {
    const player = newPlayer();
    const editor = await player.slash('create');
    const revision = () => expectIds(player.see(editor), 'edit:up:*')[0];
    const press = (control, expected, input) =>
      use(player, editor, `edit:${control}:${revision()}`, expected, input);
    const opens = (control, form, fields) =>
      expectForm(player, editor, `edit:${control}:${revision()}`, `edit:${form}:${revision()}`, fields);
    const controls = 'left up right down undo redo tile place draw size text new test publish'.split(' ');
    expectIds(editor, ...controls.map((control) => `edit:${control}:${revision()}`));

    await opens('size', 'sized', ['width', 'height']);
    await press('sized', '9×8', { width: '9', height: '8' });
    await opens('text', 'pasted', ['board']);
    await press('pasted', /7×5.*Solvable/s, { board: xsb(ROOM) });
    await press('test', atMove(0));
    await opens('publish', 'published', ['title', 'author', 'pack']);
    const news = await press('published', /published.*mine 1.*Den/s, {
      title: 'Den',
      author: 'Me',
      pack: 'mine',
    });
    expectIds(news, 'open:any:.+');
    expect((await player.forge('sokoban:open:private:mine 1')).text).toContain('**mine 1** · Den');

    await press('left', 'row 3, column 2');
    await press('down', 'row 4, column 2');
    await press('right', 'row 4, column 3');
    await press('tile', '2 boxes', 'box');
    await press('right', 'row 4, column 4');
    await press('place', '3 boxes');
    await press('undo', '2 boxes');
    await press('redo', '3 boxes');
    await press('up', 'row 3, column 4');
    await press('draw', 'Drawing');
    await press('new', '0 boxes');
  });

  test("on a server's packs", async () => {
    const player = newPlayer();
    const report = await player.import('own.xsb', PACK);
    const [pack] = expectIds(report, 'pack:ask:*', 'packs:1');
    expectIds(await use(player, report, 'packs:1', '1 of 100 packs'), 'pick-report');
    await use(player, report, 'pick-report', 'Imported by', pack);
    const question = await use(player, report, `pack:ask:${pack}`, 'Remove **own**');
    expectIds(question, `pack:show:${pack}`, `pack:remove:${pack}`);
    await use(player, report, `pack:show:${pack}`, 'Imported by');
    await use(player, report, `pack:remove:${pack}`, 'Removed **own**');
  });

  test.each([
    ['finish', '200 unverified'],
    ['cancel', 'You cancelled the import'],
    ['halt', 'Finishing the import'],
  ])('on a running import: %s', async (action, expected) => {
    const player = newPlayer();
    const progress = await player.upload('slow.xsb', `${xsb(UNDECIDABLE)}\n\n`.repeat(200));
    const [id] = await eventually(() =>
      expectIds(player.see(progress), 'import:show:*', 'import:finish:*', 'import:cancel:*'),
    );
    expectIds(await player.friend({ isModerator: true }).slash('packs'), `import:halt:${id}`);
    await use(player, await player.slash('help'), `import:show:${id}`, 'Importing **slow');
    await use(player, await player.slash('help'), `import:${action}:${id}`, expected);
  });

  test('on leaderboards', async () => {
    const player = newPlayer();
    const board = await player.slash('leaderboard');
    expectIds(board, `view:${player.id}:week`, `view:${player.id}:daily`);
    const views = {
      all: 'Leaderboard',
      week: 'New stars this week',
      daily: 'Daily puzzle',
      '2026-12-21': 'Daily puzzle 2026-12-21',
      'level-aa56dd8aa4c3c3aefbd5': 'Records: tiny 1',
    };
    await use(player, board, `ranks:1:${player.id}`, views.all);
    for (const [view, title] of Object.entries(views)) {
      expect((await use(player, board, `view:${player.id}:${view}`, title)).id).toBe(board.id);
      expect((await use(player, board, `ranks:1:${player.id}:${view}`, title)).id).toBe(board.id);
    }
    expect(isPrivate(await use(player, board, 'view:0:all', views.all))).toBe(true);
  });

  test('on a solved daily', async () => {
    const player = newPlayer();
    // Monday's puzzle is the quickest to generate and to solve. Today's would be held back.
    const monday = new Date(Date.now() - ((new Date().getUTCDay() + 6) % 7 || 7) * 86_400_000);
    const date = monday.toISOString().slice(0, 10);
    await player.slowly('daily', { date });
    const [, level] = /```\n([^`]+)```/.exec(await exportGame(player));
    const [{ solution }] = jsonLines(
      await run(['solve', 'daily.xsb', '--json'], scratch({ 'daily.xsb': level })),
    );
    const won = await player.slash('move', { moves: solution });
    expectIds(won, `share:${date}`, `view:0:${date}`);
    const shared = await use(player, won, `share:${date}`, `Sokoban daily ${date}`);
    expectIds(shared, `open:private:daily ${date}`);
    await use(player, won, `solution:${date}`, solution);
  });

  test('in a race', async () => {
    const player = newPlayer();
    const friend = player.friend();
    const lobby = await player.slash('race', { difficulty: 'easy' });
    const [race] = expectIds(lobby, 'race-join:*', 'race-start:*', 'race-leave:*');
    await use(friend, lobby, `race-leave:${race}`, 'have not joined');
    await use(friend, lobby, `race-join:${race}`, 'Racers: 2');
    await use(player, lobby, `race-start:${race}`, 'Ends');
    for (const racer of [player, friend]) {
      await use(racer, lobby, `race-board:${race}`, '**Race**');
      await use(racer, await racer.slash('help'), `race-quit:${race}`, 'You gave up');
    }
    await eventually(() => expectIds(player.see(lobby), `rematch:${race}:easy`));
    await use(player, lobby, `rematch:${race}:easy`, 'Racers: 1');
  });

  test("in an event, on the daily post, and under a level's records", async () => {
    const player = newPlayer();
    const post = await startEvent(player, { pack: 'tiny' });
    const [event] = expectIds(post, 'event-play:*', 'event-standings:*');
    await use(player, post, `event-standings:${event}`, 'Be the first');
    await use(player, post, `event-play:${event}`, 'tiny 1');
    await player.slash('move', { moves: 'rr' });
    await use(player, post, 'event-ranks:1:0', '1/2 · 2 moves');
    const question = await player.admin('event-end');
    const [askedAt] = expectIds(question, `admin:*:end-event:${event}`);
    await use(player, question, `admin:${askedAt}:end-event:${event}`, 'has ended');
    expectIds(postsIn(player)[1], `event-results:${event}`);
    await use(player, post, `event-results:${event}`, 'Ended');
    await use(player, post, 'remind', 'no longer pings');
    await use(player, post, 'beat-record:aa56dd8aa4c3c3aefbd5', /(Beat|Match) .*: 2 moves/);
  });

  test('in the settings', async () => {
    const player = newPlayer();
    const settings = await player.slash('settings');
    expectIds(settings, 'set-board', 'set-theme');
    await use(player, settings, 'set-board', /emoji.*warehouse/, 'emoji');
    await use(player, settings, 'set-theme', /emoji.*night/, 'night');
  });

  test('on confirmations', async () => {
    const player = newPlayer();
    async function confirm(question, form, expected) {
      const [askedAt] = expectIds(question, form, 'cancel');
      expect(Math.abs(Date.now() - askedAt)).toBeLessThan(60_000);
      await use(player, question, form.replace('*', askedAt), expected);
    }
    await player.start('tiny 2', { mode: 'private' });
    await player.slash('move', { moves: 'r' });
    const [pack] = expectIds(await player.import('own.xsb', PACK), 'pack:ask:*');
    const [game] = expectIds(await player.start('tiny 1', { mode: 'together' }), 'up:*:*');

    await confirm(await player.admin('end-game'), `admin:*:end-game:${player.channel.id}:${game}`, 'Ended');
    await confirm(
      await player.admin('remove-pack', { pack: 'own' }),
      `admin:*:remove-pack:${pack}`,
      'Removed',
    );
    await confirm(
      await player.admin('remove-scores', { user: player.id }),
      `admin:*:remove-scores:${player.id}`,
      'Deleted',
    );
    await confirm(await player.admin('reset-leaderboard'), 'admin:*:reset', 'is reset');
    await use(player, await player.slash('forget'), 'cancel', 'Cancelled');
    await confirm(await player.slash('forget'), 'forget:*', 'Your data has been deleted');
  });
});

describe('the running bot', () => {
  const origin = () => jsonLines(bot.out).find(({ event }) => event === 'listening').origin;

  test('logs JSON with the same fields', () => {
    const [string, number] = [expect.any(String), expect.any(Number)];
    const common = { level: 'info', time: string, pid: number, hostname: string, msg: string };
    expect(jsonLines(bot.out)).toContainEqual(
      expect.objectContaining({ ...common, event: 'ready', shards: '0' }),
    );
  });

  test('serves /healthz', async () => {
    const response = await fetch(`${origin()}/healthz`);
    expect(response.status).toBe(200);
    expect(await response.json()).toMatchObject({ status: 'ok', gateway: 'ok', redis: 'ok' });
  });

  test('serves /metrics', async () => {
    await new Player(discord).slash('help');
    const released = [
      '# TYPE sokoban_interactions_total counter',
      '# TYPE sokoban_acknowledgement_seconds histogram',
      '# TYPE sokoban_discord_requests_total counter',
      '# TYPE sokoban_faults_total counter',
      '# TYPE sokoban_shard_up gauge',
      '# TYPE sokoban_servers gauge',
      '# TYPE sokoban_redis_up gauge',
      '# TYPE sokoban_redis_commands_total counter',
      '# TYPE sokoban_jobs gauge',
      '# TYPE process_resident_memory_bytes gauge',
      'sokoban_interactions_total{kind="command",outcome="done"}',
      'sokoban_discord_requests_total{status="200"}',
      'sokoban_shard_up{shard="0"} 1',
      'sokoban_jobs{state="running"}',
      'sokoban_jobs{state="waiting"}',
    ];
    await eventually(async () => {
      const metrics = await (await fetch(`${origin()}/metrics`)).text();
      expect(released.filter((line) => !metrics.includes(line))).toEqual([]);
    });
  });
});

describe('settings', () => {
  test('are all read and checked', async () => {
    const entries = Object.entries(SETTINGS);
    const refused = runCli(['run'], Object.fromEntries(entries.map(([name, [, value]]) => [name, value])));
    expect(await refused.exited).toBe(1);
    for (const [name, [, , message]] of entries) expect(refused.err).toContain(`${name} ${message}`);
  });

  test('keep their documented defaults', () => {
    const paragraphs = readFileSync(new URL('../.env.example', import.meta.url), 'utf8').split(/(?<==)\n/);
    for (const [name, [documented]] of Object.entries(SETTINGS))
      expect(paragraphs.find((paragraph) => paragraph.endsWith(`\n${name}=`))).toContain(documented);
  });

  test('have their defaults in a bot that is given none', async () => {
    expect(existsSync(join(folder, 'data/redis/redis.sock'))).toBe(true);
    expect(bot.out).toContain('"origin":"http://127.0.0.1:');
    expect((await new Player(discord).slash('packs')).text).toContain('of 10,000 levels');
  });
});

/** Runs a terminal command, checks its exit code, and returns its standard output. */
async function run(args, cwd = folder, exitCode = 0) {
  const program = runCli(args, {}, cwd);
  expect(await program.exited, program.err).toBe(exitCode);
  return program.out;
}

describe('terminal commands', () => {
  const number = expect.any(Number);
  const runJson = async (line, exitCode) =>
    jsonLines(await run([...line.split(' '), '--json'], folder, exitCode));

  test('--version and --help', async () => {
    const [version, help, ...aliases] = await Promise.all(
      ['--version', '--help', '-h', 'help'].map((flag) => run([flag])),
    );
    expect(version).toMatch(/^\d+\.\d+\.\d+\n$/);
    expect(aliases).toEqual([help, help]);
    const commands = 'run playground doctor backup restore check generate solve optimize render';
    const flags =
      '--json --seconds --difficulty --count --seed --out --level --optimal --moves --theme --version';
    for (const word of `${commands} ${flags}`.split(' ')) expect(help).toContain(` ${word} `);
  });

  test('playground, which is also the default without a token', async () => {
    const programs = [['playground', '--json'], []].map((args) =>
      runCli(args, { PORT: '0', RANDOM_STOCK: '0' }),
    );
    await programs[0].says(/"msg":"The playground is ready at http:/);
    await programs[1].says(/^The playground is ready at http:/m);
    expect(await Promise.all(programs.map((program) => program.stop()))).toEqual([0, 0]);
  });

  test('doctor', async () => {
    const results = await runJson('doctor', 1);
    const message = expect.any(String);
    for (const check of ['settings', 'canvas', 'packs', 'redis'])
      expect(results).toContainEqual(expect.objectContaining({ check, status: 'ok', message }));
    expect(results).toContainEqual(
      expect.objectContaining({ check: 'token', status: 'fail', message, mend: message }),
    );
  });

  test('backup and restore', async () => {
    expect(await run(['backup', 'saved.rdb'])).toMatch(/^Backed up \d+ keys to saved.rdb/);
    expect(await run(['restore', join(folder, 'saved.rdb')], scratch())).toMatch(/^Restored \d+ keys into/);
  });

  test('check', async () => {
    const [[level], [refused]] = await Promise.all([
      runJson('check packs --seconds 5'),
      runJson('check broken.xsb', 1),
    ]);
    expect(level).toMatchObject({
      index: 1,
      title: 'Room',
      author: 'Someone',
      board: ROOM.split('|'),
      verdict: 'solved',
      pack: 'tiny',
    });
    expect(refused).toMatchObject({ index: 1, title: null, error: expect.any(String) });
  });

  test('check, on a folder of numbered files', async () => {
    const files = scratch({
      'set/1.xsb': xsb(ROOM),
      'set/1.sol': 'RR',
      'set/2.xsb': xsb('#####|#@$.#|#####'),
    });
    const [, second] = jsonLines(await run(['check', 'set', '--json'], files));
    expect(second).toMatchObject({ index: 2, pack: 'set', file: expect.stringContaining('2.xsb') });
  });

  test('generate', async () => {
    await run('generate --difficulty easy --count 2 --seed 7 --out new.jsonl --json'.split(' '));
    const level = {
      board: expect.any(Array),
      solution: expect.any(String),
      ms: number,
      changes: number,
      lines: number,
    };
    expect(jsonLines(readFileSync(join(folder, 'new.jsonl'), 'utf8'))).toMatchObject([
      { ...level, seed: 7 },
      level,
    ]);
  });

  test('solve', async () => {
    const [solved, refused] = await Promise.all([
      runJson('solve packs/tiny.xsb --level 2 --seconds 5 --optimal pushes'),
      runJson('solve broken.xsb --optimal moves', 1),
    ]);
    expect(solved).toMatchObject([
      { index: 2, verdict: 'solved', solution: 'R', moves: 1, pushes: 1, optimal: true, ms: number },
    ]);
    expect(refused).toMatchObject([{ index: 1, error: expect.any(String) }]);
  });

  test('optimize', async () => {
    expect(await runJson('optimize packs/tiny.xsb --level 1 --moves udrr --seconds 5')).toMatchObject([
      { index: 1, solution: 'RR', moves: 2, pushes: 2, optimal: true },
    ]);
  });

  test.each(['png', 'gif'])('render, as a %s', async (format) => {
    const line = `render packs/tiny.xsb --level 2 --moves r --theme night --out level.${format}`;
    expect(await run(line.split(' '))).toContain('level 2, 1 move, solved');
    expect(readFileSync(join(folder, `level.${format}`), 'latin1').slice(0, 4)).toContain(
      format.toUpperCase(),
    );
  });
});
