import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import { closeServer, LOOPBACK } from '../../../playground/loopback.ts';
import type { Settings } from '../../settings.ts';
import { UsageError } from '../../usage-error.ts';
import type { Cleanup } from '../cleanup.ts';
import type { Log } from './log.ts';
import type { Metrics, ServiceStatus } from './metrics.ts';

const DEFAULT_PORT = 9464;

function answerHealth(response: ServerResponse, status: ServiceStatus | undefined): void {
  const isConnected = status && [...status.shards.values()].every(Boolean);
  const isHealthy = isConnected && status.redis === 'ok';
  const health = status
    ? { status: isHealthy ? 'ok' : 'down', gateway: isConnected ? 'ok' : 'down', redis: status.redis }
    : { status: 'starting' };
  response
    .writeHead(isHealthy ? 200 : 503, { 'content-type': 'application/json' })
    .end(`${JSON.stringify(health)}\n`);
}

/** Serves `/healthz` and `/metrics`. If the port is taken, it uses a free one, so that the bot still runs. */
export async function serveHealth(
  { port, healthHost: host = LOOPBACK }: Settings,
  { metrics, status }: { metrics: Metrics; status: () => Promise<ServiceStatus> | undefined },
  log: Log,
  cleanup: Cleanup,
): Promise<void> {
  collectDefaultMetrics({ register: metrics.registry });
  const server = createServer(async ({ url = '' }, response) => {
    const [path] = url.split('?');
    if (path === '/healthz') answerHealth(response, await status());
    else if (path === '/metrics')
      metrics.text(await status()).then(
        (text) => response.writeHead(200, { 'content-type': metrics.registry.contentType }).end(text),
        () => response.writeHead(500).end(),
      );
    else response.writeHead(404).end('There are only /healthz and /metrics.\n');
  });

  // Resolves to the error code, if listening fails.
  const tryListen = (wanted: number): Promise<string | undefined> =>
    once(server.listen(wanted, host), 'listening').then(
      () => undefined,
      ({ code }: NodeJS.ErrnoException) => String(code),
    );
  const errorCode = await tryListen(port ?? DEFAULT_PORT);
  if (errorCode && (await tryListen(0)))
    throw new UsageError(`HEALTH_HOST ${host} is no address of this machine (${errorCode}).`);
  cleanup.add(() => closeServer(server));
  if (errorCode && port !== undefined)
    log.warn(
      `PORT ${port} is ${errorCode === 'EADDRINUSE' ? 'already in use' : 'not allowed'}, so another takes its place.`,
    );

  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  log.info(`Health and metrics: ${origin}/healthz and ${origin}/metrics`, { event: 'listening', origin });
}
