import { expect, test } from 'vitest';
import { parseMarkdown } from '../../src/playground/stand-in/markdown.ts';
import { findMenu, listLabels, person } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();
const TEXT = '@everyone **x** [a](b) <@1> `c` {s:1}:*';
const board = (extra = '') => `#####${extra}\n#@$.#\n#####`;

/** The runs of plain text in a message, as a client would draw it. */
function textsIn(nodes) {
  const runs = [''];
  for (const node of nodes) {
    if (node.type === 'text') runs.push(runs.pop() + node.content);
    else runs.push(...(Array.isArray(node.content) ? textsIn(node.content) : []), '');
  }
  return runs;
}

const timesShown = ({ text }) => textsIn(parseMarkdown(text)).join('\n').split(TEXT).length - 1;

test.each(['en-US', 'zh-CN'])(
  'in %s, names, titles and authors from a file show as they were written',
  async (locale) => {
    const player = world.player(person({ locale }));
    const notes = `Title: ${TEXT}\nAuthor: ${TEXT}\nChapter: ${TEXT}\nTip: ${TEXT}`;
    const upload = await player.upload(
      `${TEXT}.txt`,
      `${board()}\n${notes}\n\n${board('x')}\nTitle: ${TEXT}\n`,
    );
    const report = await player.settled(upload, /^Importing|^正在导入|^$/);
    const started = await player.start(`${TEXT} 1`);
    const picker = await player.slash('levels', { pack: TEXT });
    const seen = [
      report,
      started,
      picker,
      await player.slash('export'),
      await player.start(`${TEXT} 2`),
      await player.start(`no ${TEXT}`),
    ];
    expect(seen.map(timesShown)).toEqual([4, 4, 4, 1, 1, 1]);

    expect(listLabels(findMenu(picker))).toContain(TEXT);
    expect(listLabels(findMenu(await player.slash('packs')))).toEqual([TEXT]);
    expect((await player.suggest('@every'))[0].name).toBe(`${TEXT} 1 · ${TEXT}`);
    expect((await world.redis.keys('*')).filter((key) => key.includes('everyone'))).toEqual([]);
  },
);

test('so do those from the editor', async () => {
  const player = world.player(person({ name: TEXT }));
  const editor = await player.fill(await player.slash('create'), 'Text', {
    board: `${board()}\nTitle: ${TEXT}`,
  });
  const news = await player.fill(editor, 'Publish');
  const question = await player.press(await player.choose(await player.slash('packs'), TEXT), 'Remove');
  const seen = [
    editor,
    news,
    await player.press(news, 'Play'),
    question,
    await player.press(question, 'Remove pack'),
  ];
  expect(seen.map(timesShown)).toEqual([1, 3, 3, 1, 1]);
});
