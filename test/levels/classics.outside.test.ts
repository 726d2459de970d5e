import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replaySolution } from '../../src/engine/play.ts';
import { readLevelFile } from '../../src/game/levels/level-files.ts';
import { level, steps, unwrap } from '../support/boards.ts';
import { sharedPath } from '../support/shared.ts';

const tutorial = (name) => readFileSync(sharedPath(`levels/tutorials/${name}`), 'utf8');
const classics = readLevelFile('levels/classics.xsb').map((entry) => unwrap(entry.level));

test('classics 1 is the numeric grid', () => {
  const rows = tutorial('numeric-grid.txt').match(/\{[\d,]+\}/g);
  const board = rows.map((row) => row.replace(/\D/g, '').replace(/\d/g, (digit) => ' # $.@*+'[digit]));
  expect(classics[0]).toEqual(level(board.join('|')));
});

test('classics 2 and 3 are the maps with their boxes and person', () => {
  const levels = tutorial('map-box-person.txt')
    .split('map :')
    .slice(1)
    .map((text) => {
      const squares = text
        .split(']')[0]
        .match(/\d/g)
        .map((digit) => '  #.'[digit]);
      const side = Math.sqrt(squares.length);
      const places = [...text.matchAll(/x ?: ?(\d+) ?, ?y ?: ?(\d+)/g)].map(
        ([, x, y]) => y * side + Number(x),
      );
      for (const place of places) squares[place] = place === places.at(-1) ? '@' : '$';
      return level(
        squares
          .join('')
          .match(new RegExp(`.{${side}}`, 'g'))
          .join('|'),
      );
    });
  expect(classics.slice(1)).toEqual(levels);
  expect(replaySolution(classics[2], steps(tutorial('nine-goals.lurd')))).toHaveLength(316);
});
