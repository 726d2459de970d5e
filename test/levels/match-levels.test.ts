import { expect, test } from 'vitest';
import { Catalogue } from '../../src/game/levels/catalogue.ts';
import { matchLevels } from '../../src/game/levels/match-levels.ts';
import { seededRandom } from '../support/boards.ts';

const WORDS = ['red', 'room', 'hall', 'big', '1', '12'];

function randomCase(seed) {
  const random = seededRandom(seed * 7919);
  const pick = (items) => items[random(items.length)];
  const packs = ['campaign', 'big', 'room 1'].map((name) => {
    let number = 0;
    const chapters = [undefined, pick(WORDS), pick(WORDS)];
    const levels = Array.from({ length: 1 + random(149) }, (_, at) => {
      number += 1 + random(2);
      const title = random(3) === 0 ? undefined : `${pick(WORDS)} ${pick(WORDS)}`;
      return { id: `${name}:${number}`, pack: name, number, title, chapter: chapters[Math.floor(at / 50)] };
    });
    return { name, levels, broken: new Map(), solutions: [] };
  });
  const catalogue = new Catalogue(packs);
  const some = (oneIn) => catalogue.levels.filter(() => random(oneIn) === 0);
  const progress = new Map(some(4).map(({ id }) => [id, { stars: 1 + random(3) }]));
  const unfinished = some(20).map((level) => ({ game: level.id, level, moves: 1 }));
  const words = Array.from({ length: random(3) }, () => pick([...WORDS, 'camp', 'none', `${random(200)}`]));
  return { catalogue, given: [catalogue, progress, unfinished, words.join(' ')], limit: 1 + random(8) };
}

const listIds = (matches) => [...new Set(matches.map(({ level }) => level.id))];

test('a limit leaves the first matches as they are with no limit', () => {
  let shortened = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const { given, limit } = randomCase(seed);
    const [some, all] = [limit, Infinity].map((most) => listIds(matchLevels(...given, most)));
    expect(some.slice(0, limit), `seed ${seed}`).toEqual(all.slice(0, limit));
    if (some.length < all.length) shortened++;
  }
  expect(shortened).toBeGreaterThan(100);
});

test('a level is found by its title, its chapter, or its pack and number', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { catalogue } = randomCase(seed);
    for (const { id, pack, number, title, chapter } of catalogue.levels.filter((_, at) => at % 25 === 0))
      for (const typed of [title, chapter, `${pack} ${number}`].filter(Boolean))
        expect(listIds(matchLevels(catalogue, new Map(), [], typed, Infinity)), typed).toContain(id);
  }
});
