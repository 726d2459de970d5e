import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

export async function listenOnLoopback(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  server.closeAllConnections();
  await closed;
}

/**
 * Any site that the user visits can make their browser call loopback, and DNS rebinding lets it
 * read the answers. So a request must name this host, and come from no other origin.
 */
export function isLocalRequest({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const isEmbedded =
    headers['sec-fetch-mode'] !== 'navigate' && /-site$/.test(headers['sec-fetch-site'] ?? '');
  return (
    [`${LOOPBACK}${port}`, `localhost${port}`].includes(headers.host ?? '') &&
    (headers.origin === undefined || headers.origin === `http://${headers.host}`) &&
    !isEmbedded
  );
}
