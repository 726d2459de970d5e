import { expect, test } from 'vitest';
import { addDays } from '../../src/game/daily/calendar.ts';
import { dailyRecipe } from '../../src/game/daily/puzzles.ts';

const listRecipes = (first, days) =>
  Array.from({ length: days }, (_, at) =>
    Object.values(dailyRecipe(addDays(first, at)))
      .join(' ')
      .trim(),
  );

// A day's puzzle must be the same in every release, so a new style or week needs a new first day.
test('dailies have no style up to 2027-02-28, and then take the styles in turn, with an easier weekend', () => {
  expect(listRecipes('2027-02-22', 15)).toEqual([
    ...['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'],
    ...['easy goal-room', 'medium symmetric', 'medium two-rooms', 'hard pattern', 'hard loop'],
    ...['medium pillars', 'easy goal-room', 'easy symmetric'],
  ]);
});
