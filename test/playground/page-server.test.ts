import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { servePage } from '../../src/playground/page-server.ts';
import { useRawApi } from '../support/bot/raw-api.ts';

const api = useRawApi();
let page;
beforeAll(async () => {
  page = await servePage(api.discord, 0);
});
afterAll(() => page.close());

async function fetchWith(url, headers) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume();
}

function opens(url, headers) {
  const socket = new WebSocket(url.replace('http', 'ws'), { headers });
  return once(socket, 'open').then(
    () => !socket.terminate(),
    () => false,
  );
}

test('the page is on loopback, may load nothing from elsewhere, and says what it is', async () => {
  const response = await fetch(page.url);
  expect(new URL(page.url).hostname).toBe('127.0.0.1');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(await response.text()).toContain('A local stand-in for Discord');
});

test('its own origin is let in, by either name', async () => {
  for (const host of [new URL(page.url).host, `localhost:${new URL(page.url).port}`]) {
    const headers = { host, origin: `http://${host}` };
    expect([(await fetchWith(page.url, headers)).statusCode, await opens(page.url, headers)]).toEqual([
      200,
      true,
    ]);
  }
});

test.each([
  { host: 'rebound.example' },
  { host: '127.0.0.1.rebound.example' },
  { origin: 'https://other.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
])('%j is refused by the page and by the stand-in', async (headers) => {
  for (const url of [page.url, api.discord.apiUrl]) {
    expect([(await fetchWith(url, headers)).statusCode, await opens(url, headers)]).toEqual([403, false]);
  }
});

test("it serves no file but the page's own", async () => {
  for (const path of ['main.ts', 'tsconfig.json', '%2e%2e/%2e%2e/package.json', 'attachments/1/a.png']) {
    expect((await fetch(page.url + path)).status).toBe(404);
  }
});

test('a malformed request closes its own socket and nothing else', async () => {
  const socket = new WebSocket(page.url.replace('http', 'ws'));
  await once(socket, 'open');
  socket.send('{"number":');
  expect((await once(socket, 'close'))[0]).toBe(1007);
  expect(await opens(page.url)).toBe(true);
});
