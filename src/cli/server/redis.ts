import { join } from 'node:path';
import type { Address } from '../../store/client.ts';
import { PrivateServer } from '../../store/private-server/private-server.ts';
import type { Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';

type RedisSettings = Pick<Settings, 'redisUrl' | 'redisCluster' | 'dataDir'>;

export const privateRedisFolder = ({ dataDir }: RedisSettings): string => join(dataDir, 'redis');

/** Where the settings say that Redis is. If they name none, the private one is started, or joined. */
export async function resolveRedisAddress(
  settings: RedisSettings,
  report: (line: string) => void,
  cleanup: Cleanup,
): Promise<Address> {
  const { redisUrl, redisCluster } = settings;
  if (redisCluster) return { cluster: redisCluster };
  if (redisUrl) return { url: redisUrl };
  const server = await PrivateServer.start(privateRedisFolder(settings), report);
  cleanup.add(() => server.stop());
  return { socket: server.socket };
}
