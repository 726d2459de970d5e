import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback port in front of a Redis, at a socket's path or a loopback port, whose connections can be made to fail or lag. */
export async function startRelay(target, { delayMs = 0 } = {}) {
  const clients = new Set();
  let cutText;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect(
      typeof target === 'number' ? { host: '127.0.0.1', port: target, noDelay: true } : target,
    );
    let shouldCut = false;
    clients.add(client);
    client.on('data', (data) => {
      if (cutText && data.includes(cutText)) [shouldCut, cutText] = [true, undefined];
      upstream.write(data);
    });
    upstream.on('data', (data) => {
      if (shouldCut) client.destroy();
      else if (delayMs > 0) setTimeout(() => client.write(data), delayMs);
      else client.write(data);
    });
    for (const socket of [client, upstream]) socket.on('error', () => {});
    upstream.on('close', () => client.destroy());
    client.on('close', () => {
      clients.delete(client);
      upstream.end();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const cut = () => {
    for (const client of clients) client.destroy();
  };
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    cut,
    /** Sends new connections to another Redis. Open ones stay as they are. */
    pointAt(other) {
      target = other;
    },
    /** The next request that holds this text reaches Redis, and its answer is lost with the connection. */
    cutAfter(text) {
      cutText = text;
    },
    /** Holds back all requests, and returns a function that lets them through. */
    holdRequests() {
      const held = [...clients].map((client) => client.pause());
      return () => held.map((client) => client.resume());
    },
    close() {
      cut();
      server.close();
    },
  };
}
