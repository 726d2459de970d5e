import type { RedisAddress } from '../../store/redis/client.ts';
import { findDiskProblem } from '../../store/redis/private-server/disk.ts';
import { PrivateServer } from '../../store/redis/private-server/private-server.ts';
import { privateRedisFolder, type Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';

/** Returns the address in the settings. If there is none, starts or joins the private Redis. */
export async function resolveRedisAddress(
  settings: Pick<Settings, 'redisUrl' | 'redisCluster' | 'dataDir' | 'verifiesCertificate'>,
  report: (line: string) => void,
  cleanup: Cleanup,
): Promise<RedisAddress> {
  const { redisUrl, redisCluster, verifiesCertificate } = settings;
  if (redisCluster) return { cluster: redisCluster, verifiesCertificate };
  if (redisUrl) return { url: redisUrl, verifiesCertificate };
  const folder = privateRedisFolder(settings);
  const server = await PrivateServer.start(folder, report);
  cleanup.add(() => server.stop());
  return { socket: server.socket, findDiskProblem: () => findDiskProblem(folder) };
}
