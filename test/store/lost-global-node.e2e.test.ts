// On a cluster, play goes on without the node that holds the global keys.
import slotOf from 'cluster-key-slot';
import { expect, test } from 'vitest';
import { startService } from '../../src/cli/server/service.ts';
import { xsb } from '../support/boards.ts';
import { channel, eventually, person, readStars } from '../support/bot/player.ts';
import { ranks, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { freeze, startCluster } from '../support/redis/redis-node.ts';

const nodeIndex = (scope) => Math.floor((slotOf(`{${scope}}`) * 3) / 16_384);
const GLOBAL = nodeIndex('global');

async function deploy(dataDir, cleanup) {
  const servers = await startCluster(dataDir);
  for (const server of servers) cleanup.add(() => server.stop());
  const redisCluster = [servers[0].url];
  return {
    globalNode: servers[GLOBAL],
    startBot: (options, warn, ending) =>
      startService({ ...options, dataDir, redisCluster }, { info() {}, warn }, ending),
  };
}

const world = useWorld({ deploy, packs: { 'own.xsb': xsb('########|#@  $ .#|########|Solution: rrRR') } });

function onOtherNode(make, scope) {
  for (;;) {
    const made = make();
    if (nodeIndex(scope(made)) !== GLOBAL) return made;
  }
}

const OUTAGES = {
  async killed({ globalNode }) {
    await globalNode.kill();
    return () => globalNode.launch();
  },
  silent: ({ globalNode }) => freeze([globalNode.redis]),
};

test.each(Object.keys(OUTAGES))(
  'starts, hints and wins go on while it is %s, and it catches up',
  async (outage) => {
    const player = world.player(
      onOtherNode(person, ({ id }) => `u:${id}`),
      onOtherNode(channel, ({ guild }) => `s:${guild}`),
    );
    const restore = await OUTAGES[outage](world);
    try {
      await eventually(() => expect(world.warnings.join()).toContain('Lost the connection'));
      expect(readStars(await win(player, '1', 'rrr', 'together'))).toBe('★★★');
      expect(readStars(await win(player, 'own', 'rrrr'))).toBe('★★★');
      expect((await player.hint(await player.start())).text).toMatch(/campaign 2.*💡 Push/s);
      expect((await player.slowly('random', { difficulty: 'easy' })).text).toContain('random easy');
      expect(await ranks(player)).toEqual([[1, player.id, expect.stringContaining('★ 6')]]);
    } finally {
      await restore();
    }

    const { redis } = world.globalNode;
    await eventually(async () => {
      expect(await redis.zscore('sokoban:{global}:last-played', `u:${player.id}`)).not.toBeNull();
      expect(await redis.exists('sokoban:{global}:pending-wins')).toBe(0);
      expect(world.warnings.join()).toContain('Connected to');
    });
    expect(world.warnings.splice(0).join('\n')).not.toMatch(/\n\s+at /);
  },
);
