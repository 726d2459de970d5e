import { expect, test } from 'vitest';
import { BestSolutions } from '../../src/game/levels/best-solutions.ts';

test("the solutions of members' levels are evicted from memory, and those of the catalogue are not", () => {
  const solutions = new BestSolutions([{ id: 'built-in' }]);
  const best = { solution: 'R'.repeat(10_000), proven: false, seconds: 0 };
  const members = Array.from({ length: 1000 }, (_, at) => `member-${at}`);
  for (const id of ['built-in', ...members]) solutions.add({ id }, best);
  expect(['built-in', members[0], members.at(-1)].map((id) => solutions.get({ id }))).toEqual([
    best,
    undefined,
    best,
  ]);
});
