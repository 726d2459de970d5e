import { join } from 'node:path';
import type { Address } from '../store/client.ts';
import { PrivateServer } from '../store/private-server/private-server.ts';
import type { Cleanup } from './cleanup.ts';
import type { Settings } from './settings.ts';

type RedisSettings = Pick<Settings, 'redisUrl' | 'redisCluster' | 'dataDir'>;

export const privateFolder = ({ dataDir }: RedisSettings): string => join(dataDir, 'redis');

/** Where the settings say that Redis is. If they name none, the private one is started, or joined. */
export async function reachRedis(
  settings: RedisSettings,
  report: (line: string) => void,
  cleanup: Cleanup,
): Promise<Address> {
  const { redisUrl, redisCluster } = settings;
  if (redisCluster) return { cluster: redisCluster };
  if (redisUrl) return { url: redisUrl };
  const server = await PrivateServer.start(privateFolder(settings), report);
  cleanup.add(() => server.stop());
  return { socket: server.socket };
}
