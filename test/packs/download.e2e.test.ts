import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createDownloader } from '../../src/commands/packs/download.ts';
import { closeServer, listenOnLoopback } from '../../src/playground/loopback.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();
const LEVEL = '#####\n#@$.#\n#####';

async function serve(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  });
  const origin = `http://127.0.0.1:${await listenOnLoopback(server, 0)}`;
  onTestFinished(() => closeServer(server));
  return { origin, asked };
}

/** Imports a file that the stand-in's CDN answers for with `answer`. */
async function importWith(answer) {
  const { files } = world.discord;
  files.serve = (path, response) =>
    path.startsWith('/attachments/') && Boolean(answer(response, path) ?? true);
  onTestFinished(() => delete files.serve);
  return (await world.player().import('level.txt', LEVEL)).text;
}

const redirect = (response, location) => response.writeHead(302, { location }).end();

test.each([
  ['has expired', (response) => response.writeHead(404).end(), 'file has expired'],
  ['fails', (response) => response.writeHead(503).end(), 'download failed'],
  [
    'breaks off',
    (response) =>
      response.writeHead(200, { 'content-length': 99 }).write(LEVEL, () => response.destroy()) || true,
    'download failed',
  ],
  [
    'is larger than was said',
    (response) => response.writeHead(200).end(Buffer.alloc(9 * 2 ** 20)),
    'over the limit of 8 MiB',
  ],
  ['redirects in a circle', (response, path) => redirect(response, path), 'download failed'],
  [
    'redirects within its origin',
    (response, path) => (path.endsWith('moved') ? response.end(LEVEL) : redirect(response, `${path}moved`)),
    '1 level ready',
  ],
])('a download that %s', async (_, answer, told) => {
  expect(await importWith(answer)).toContain(told);
});

test('a redirect to another server is refused, and that server is never asked', async () => {
  const other = await serve((response) => response.end(LEVEL));
  expect(await importWith((response) => redirect(response, `${other.origin}/level.txt`, 1000))).toContain(
    'Only files uploaded to Discord',
  );
  await expect(
    createDownloader(world.discord.apiUrl)(`${other.origin}/level.txt`, 1000),
  ).rejects.toMatchObject({
    refusal: { problem: { reason: 'elsewhere' } },
  });
  expect(other.asked).toEqual([]);
});

test.each([
  ['never answers', () => {}],
  ['never ends', (response) => response.write('#')],
])('a server that %s is given up on', async (_, answer) => {
  const { origin } = await serve(answer);
  await expect(createDownloader(`${origin}/api`, 200)(`${origin}/level.txt`, 1000)).rejects.toMatchObject({
    refusal: { problem: { reason: 'slow' } },
  });
});
