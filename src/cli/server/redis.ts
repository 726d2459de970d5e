import type { RedisAddress } from '../../store/redis/client.ts';
import { PrivateServer } from '../../store/redis/private-server/private-server.ts';
import { privateRedisFolder, type Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';

/** Returns the address in the settings. If there is none, starts or joins the private Redis. */
export async function resolveRedisAddress(
  settings: Pick<Settings, 'redisUrl' | 'redisCluster' | 'dataDir'>,
  report: (line: string) => void,
  cleanup: Cleanup,
): Promise<RedisAddress> {
  const { redisUrl, redisCluster } = settings;
  if (redisCluster) return { cluster: redisCluster };
  if (redisUrl) return { url: redisUrl };
  const server = await PrivateServer.start(privateRedisFolder(settings), report);
  cleanup.add(() => server.stop());
  return { socket: server.socket };
}
