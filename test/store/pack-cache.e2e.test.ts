import { expect, test, vi } from 'vitest';
import { PackStore } from '../../src/store/levels/pack-store.ts';
import { xsb } from '../support/boards.ts';
import { manager } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test('thirty people who type at once share one read of a pack', async () => {
  const owner = manager(world);
  await owner.settled(await owner.upload('ours.xsb', xsb('######|#@ $.#|######')));
  await world.restart();
  const reads = vi.spyOn(PackStore.prototype, 'loadLevels');
  const thaw = await world.freezeRedis();
  const typing = Array.from({ length: 30 }, () => owner.friend().suggest('ours'));
  await vi.waitFor(async () => expect((await world.service.status()).redisCommands).toBeGreaterThan(150));
  thaw();
  await Promise.all(typing);
  await world.idle();
  expect([reads.mock.calls.length, (await owner.suggest('ours')).length]).toEqual([1, 1]);
  reads.mockRestore();
});
