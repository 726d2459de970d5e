import { expect, test } from 'vitest';
import { eventually, GIVE_UP_MS, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

/** Sends an interaction whose id says that it is `age` old. An id holds its time above the lowest 22 bits. */
function sendAged(age, send) {
  const { gateway } = world.discord;
  gateway.dispatch = (name, event, guild) => {
    delete gateway.dispatch;
    gateway.dispatch(name, { ...event, id: String(BigInt(event.id) - (BigInt(age) << 22n)) }, guild);
  };
  const interaction = send();
  interaction.id = String(BigInt(interaction.id) - (BigInt(age) << 22n));
  return interaction;
}

test('a slow public answer follows a placeholder that is not deleted', async () => {
  const player = world.player();
  const thaw = await world.freezeRedis();
  const start = player.visitor.command('sokoban start', {});
  expect((await start.acknowledged).type).toBe(5);
  thaw();
  const board = await player.answer(start);
  await world.idle();
  expect([isPrivate(board), moves(board)]).toEqual([false, 0]);
  expect(world.discord.messages.get(board.cause.original).text).toContain('Here you go');
});

test('a large file is sent after a deferral, and an edit lists the files that it keeps', async () => {
  const player = world.player();
  await player.start('2');
  const scores = Array.from({ length: 3000 }, (_, at) => [`level-${at}`, '{"stars":1,"moves":9}']);
  await world.redis.hset(`sokoban:{u:${player.id}}:progress`, scores.flat());
  // The upload takes longer than an acknowledgement may.
  world.discord.latency = (_, bytes) => {
    if (bytes > 100_000) world.discordSkew += GIVE_UP_MS + 1;
    return 0;
  };
  const question = await player.slash('forget');
  expect([isPrivate(question), question.attachments.length]).toEqual([true, 1]);

  const cancel = player.tap(question, 'Cancel');
  expect((await cancel.acknowledged).data.attachments).toEqual([{ id: question.attachments[0].id }]);
  expect(player.see(question).attachments).toEqual(question.attachments);
});

test('a press that arrives late is deferred at once, and still counts', async () => {
  const player = world.player();
  const board = await player.start('2');
  const thaw = await world.freezeRedis();
  const press = sendAged(1700, () => player.tap(board, 'u'));
  // One that is on time, and was sent after it, would be deferred later.
  const prompt = player.friend().visitor.command('sokoban export', {});
  expect(await Promise.race([press, prompt].map((each) => each.acknowledged.then(() => each)))).toBe(press);
  expect(prompt.callback).toBeUndefined();
  thaw();
  await eventually(() => expect(moves(player.see(board))).toBe(1));
});
