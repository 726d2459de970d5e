import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { builtIn, xsb } from './support/boards.ts';
import { audit } from './support/bot/audit.ts';
import { eventually, moves, Player } from './support/bot/player.ts';
import { startStandIn } from './support/cli/cli-bot.ts';
import { runProgram } from './support/cli/process.ts';
import { renderBoard } from './support/pictures.ts';
import { scratch } from './support/scratch.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const INSTALL_MS = 300_000;

// npm keeps the user's settings, such as a registry. It loses what `npm test` or a git hook said of this checkout.
const OF_CHECKOUT = /^(GIT_|NODE_ENV$|npm_(package_|lifecycle_|config_(local_prefix|loglevel)$))/;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_CHECKOUT.test(name))),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** The files of this checkout as they stand. Other suites are using the checkout itself, so npm never runs in it. */
function copyOfCheckout() {
  const folder = scratch();
  const isSource = (name) =>
    /^(bin|docs|levels|scripts|src|LICENSE|\.gitignore|\.env\.example)$|\.(json|md)$/.test(name);
  for (const name of readdirSync(ROOT).filter(isSource))
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  return folder;
}

function expectBuildAlone(folder, path) {
  const shipped = readdirSync(join(folder, path)).filter((name) => name !== 'node_modules');
  expect(shipped.sort().join(' ')).toBe('.env.example LICENSE README.md bin dist docs levels package.json');
  const all = readdirSync(folder, { recursive: true });
  const isInstalled = (name) => all.some((each) => each.endsWith(join('node_modules', name)));
  expect(['canvas', 'tsx', 'esbuild', 'typescript'].filter(isInstalled)).toEqual(['canvas']);
}

async function expectPlaygroundFrom(program, args = []) {
  const bot = runProgram(program, [...args, 'playground'], { PORT: '0', RANDOM_STOCK: '0' }, scratch());
  const [, page] = await bot.says(/is ready at (http:\S+)/);
  const served = (path) => fetch(new URL(path, page)).then((response) => response.text());
  for (const [path, file] of Object.entries({ '/': 'index.html', '/style.css': 'style.css' }))
    expect(await served(path)).toBe(readFileSync(join(ROOT, 'src/playground/page', file), 'utf8'));
  const script = await served('/main.js');
  expect(script).toContain('new WebSocket(');
  expect(script).not.toMatch(/^import /m);
  expect([await bot.stop(), bot.err]).toEqual([0, '']);
}

async function expectGamesFrom(program, args = []) {
  const asked = runProgram(program, [...args, '--version'], {}, scratch());
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect([await asked.exited, asked.out]).toEqual([0, `${version}\n`]);

  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const { faults } = audit(discord);
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    LEVELS_PATH: scratch({ 'mine.xsb': xsb('#######|#@  $.#|#######') }),
    PORT: '0',
    RANDOM_STOCK: '0',
  };
  const bot = runProgram(program, [...args, 'run'], settings, scratch());
  await bot.says(/Ready as/);
  const player = new Player(discord);

  // The letters on this board's boxes come from the font.
  const { attachments } = await player.start('classics 1', { board: 'image' });
  expect(discord.files.read(attachments[0].id)).toEqual(renderBoard(builtIn('classics', 1), ''));

  // A par, a hint and a replay are each made by a thread.
  await eventually(async () => expect((await player.start('mine')).text).toContain('★★★ in 3'));
  const hinted = await player.followHint(await player.start('1'));
  expect(moves(hinted)).toBeGreaterThan(0);
  const won = await player.replayOn(await player.play(hinted, 'rrr'.slice(moves(hinted))));
  expect(won.text).toContain('Solved in 3 moves');

  const chinese = await player.friend({ locale: 'zh-CN' }).slash('help');
  expect(chinese.text).toMatch(/\p{Script=Han}/u);
  expect([await bot.stop(), bot.err, faults]).toEqual([0, '', []]);
}

describe('a tarball, packed from a fresh clone', () => {
  const folder = scratch({ 'package.json': '{}' });
  const program = join(folder, 'node_modules/.bin/sokoban-bot');

  beforeAll(async () => {
    const checkout = copyOfCheckout();
    cpSync(join(checkout, '.env.example'), join(checkout, '.env'));
    const tarball = (await run(checkout, 'npm', 'pack', '--silent')).trim();
    await run(folder, 'npm', 'install', join(checkout, tarball));
    rmSync(checkout, { recursive: true });
  }, INSTALL_MS);

  test('brings no source, no settings and no compiler', () =>
    expectBuildAlone(folder, 'node_modules/sokoban-bot'));
  test('plays a level to its win', () => expectGamesFrom(program));
  test('serves the playground', () => expectPlaygroundFrom(program));
});

describe('a git URL', () => {
  let url;

  beforeAll(async () => {
    const repository = copyOfCheckout();
    const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
    const git = (...args) => run(repository, 'git', ...settings.flatMap((each) => ['-c', each]), ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '--no-verify', '--message', 'Copy the checkout');
    url = `git+${pathToFileURL(repository)}`;
  });

  test('installs a build that plays without tsx', { timeout: INSTALL_MS }, async () => {
    const folder = scratch({ 'package.json': '{}' });
    await run(folder, 'npm', 'install', url);
    expectBuildAlone(folder, 'node_modules/sokoban-bot');
    await expectGamesFrom(join(folder, 'node_modules/.bin/sokoban-bot'));
    await expectPlaygroundFrom(join(folder, 'node_modules/.bin/sokoban-bot'));
  });

  test('installs globally by way of npm pack', { timeout: INSTALL_MS }, async () => {
    const [folder, prefix] = [scratch(), scratch()];
    const tarball = (await run(folder, 'npm', 'pack', '--silent', url)).trim();
    await run(folder, 'npm', 'install', '--global', '--prefix', prefix, `./${tarball}`);
    expectBuildAlone(prefix, 'lib/node_modules/sokoban-bot');
    await expectGamesFrom(join(prefix, 'bin/sokoban-bot'));
  });

  // The real command races with itself, and may fail before it gets to the build.
  test("names that way in the clone of npm's own global install", async () => {
    const inherited = { ...env, npm_config_global: 'true', _PACOTE_NO_PREPARE_: url };
    const building = promisify(execFile)(process.execPath, ['scripts/build.js'], {
      cwd: copyOfCheckout(),
      env: inherited,
    });
    await expect(building).rejects.toThrow('Run npm pack on the URL');
  });
});

describe('a checkout without its development dependencies', () => {
  let checkout;

  beforeAll(async () => {
    checkout = copyOfCheckout();
    await run(checkout, 'npm', 'ci', '--omit=dev');
  }, INSTALL_MS);

  test('plays from its source', () =>
    expectGamesFrom(process.execPath, [join(checkout, 'bin/sokoban-bot.js')]));
  test('serves the playground', () =>
    expectPlaygroundFrom(process.execPath, [join(checkout, 'bin/sokoban-bot.js')]));

  test('installs nothing more for `npm start`', async () => {
    expect(await run(checkout, 'npm', 'start', '--', '--help')).toContain('Usage: sokoban-bot');
    expect(existsSync(join(checkout, 'node_modules/typescript'))).toBe(false);
  });
});
