import { expect, test } from 'vitest';
import { SHAPES } from '../../scripts/gallery/shapes.ts';
import { MICROBAN_SHARES } from '../support/generated.ts';
import { sharedLevels } from '../support/shared.ts';

test('the shapes that judge the gallery give the published shares of Microban I', () => {
  const levels = sharedLevels('collections/microban1.txt');
  const shares = Object.entries(SHAPES).map(([shape, has]) => [
    shape,
    Math.round((1000 * levels.filter(has).length) / levels.length) / 10,
  ]);
  expect(Object.fromEntries(shares)).toEqual(MICROBAN_SHARES);
});
