import { expect, test } from 'vitest';
import { findLegalRuns } from '../../src/engine/paths.ts';
import { exploreMenu } from '../support/bot/menu-play.ts';
import { useWorld } from '../support/bot/world.ts';
import { sharedLevels, sharedPath } from '../support/shared.ts';

const world = useWorld({ levelPaths: [sharedPath('levels/collections/sasquatch1.txt')] });

test('on Sasquatch 50, every push is at most two choices away', async () => {
  const level = sharedLevels('collections/sasquatch1.txt')[49];
  const player = world.player();
  const offered = await exploreMenu(player, await player.start('sasquatch1 50'), 2);
  const runs = findLegalRuns(level, level.start).map(
    ({ box, direction, distance }) => `${box}${direction}${distance}`,
  );
  expect(runs.length).toBeGreaterThan(200);
  expect(runs.filter((run) => !offered.has(run))).toEqual([]);
});
