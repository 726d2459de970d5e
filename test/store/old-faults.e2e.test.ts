import { expect, test } from 'vitest';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const BROKEN = '#####\n#@$x#\n#####\n';
const LOCATION = '"x"（第 2 行第 4 个字符）';

/** Rewrites the faults in some JSON as older versions stored them. */
function withoutLocations(json) {
  expect(json).toContain('"line":2');
  return JSON.stringify(JSON.parse(json), (key, value) =>
    key === 'fault' ? { code: value.code, message: value.message } : value,
  );
}

test('a pack whose faults were stored with only a message still gives their location in Chinese', async () => {
  const player = world.player();
  await player.import('old.xsb', `${BROKEN}\n#####\n#@$.#\n#####\n`);
  const [key] = await world.redis.keys(`sokoban:{s:${player.channel.guild}}:pack:*`);
  const field = (await world.redis.hkeys(key)).find((name) => name.startsWith('levels:'));
  await world.redis.hset(key, field, withoutLocations(await world.redis.hget(key, field)));
  await world.restart();
  const chinese = player.friend({ locale: 'zh-CN' });
  expect((await chinese.start('old 1')).text).toContain(LOCATION);
});

test.each([
  ['with every level refused', BROKEN, { line: 2, column: 4, character: 'x' }],
  ['of an unreadable file', '<SokobanLevels>\n<!ENTITY a "b">', { line: 2 }],
])('so does an old import %s', async (_, text, location) => {
  const player = world.player();
  await player.import('old.xsb', text);
  const key = `sokoban:{s:${player.channel.guild}}:import:${player.id}`;
  await world.redis.set(key, withoutLocations(await world.redis.get(key)));
  const { attachments } = await player.slash('forget');
  const { servers } = JSON.parse(world.discord.files.read(attachments[0].id).toString());
  const { state } = servers[player.channel.guild].lastImport;
  expect((state.problem ?? state.refused[0]).fault).toMatchObject(location);
});
