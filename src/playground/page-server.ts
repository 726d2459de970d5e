import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { WebSocketServer } from 'ws';
import { closeServer, isLocalRequest, LOOPBACK, listenOnLoopback } from './loopback.ts';
import { PageSession } from './page-session.ts';
import type { StandIn } from './stand-in/stand-in.ts';

export interface PageServer {
  readonly url: string;
  close(): Promise<void>;
}

/** The page may load nothing from anywhere else, and no other page may frame it. */
const POLICY =
  "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const pageFile = (name: string): string => fileURLToPath(new URL(`page/${name}`, import.meta.url));

/** A build has the page's script prebuilt. A checkout bundles it with esbuild, which only it has. */
async function loadScript(): Promise<Uint8Array | undefined> {
  if (import.meta.url.endsWith('.js')) return readFile(pageFile('main.js'));
  const { build, stop } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [pageFile('main.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  await stop();
  return outputFiles[0]?.contents;
}

async function loadAssets(): Promise<Map<string, { type: string; body: Uint8Array | undefined }>> {
  return new Map([
    ['/', { type: 'text/html', body: await readFile(pageFile('index.html')) }],
    ['/style.css', { type: 'text/css', body: await readFile(pageFile('style.css')) }],
    ['/main.js', { type: 'text/javascript', body: await loadScript() }],
  ]);
}

/** Port 0 takes any free port. */
export async function servePage(discord: StandIn, port: number): Promise<PageServer> {
  const assets = await loadAssets();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 32 * 1024 * 1024 });

  const server = createServer((request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const asset = assets.get(path);
    response.setHeader('content-security-policy', POLICY);
    if (!isLocalRequest(request)) {
      response
        .writeHead(403)
        .end('The playground answers only its own page, opened at 127.0.0.1 or localhost.\n');
    } else if (asset) {
      response
        .writeHead(200, { 'content-type': `${asset.type}; charset=utf-8`, 'cache-control': 'no-cache' })
        .end(asset.body);
    } else if (!discord.files.serve(path, response)) {
      response.writeHead(404).end('Not found.\n');
    }
  });
  server.on('upgrade', (request, stream, head) => {
    if (!isLocalRequest(request)) stream.destroy();
    else sockets.handleUpgrade(request, stream, head, (socket) => new PageSession(discord, socket));
  });

  return {
    url: `http://${LOOPBACK}:${await listenOnLoopback(server, port)}/`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await closeServer(server);
    },
  };
}
