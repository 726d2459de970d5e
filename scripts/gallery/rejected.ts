/** The seeds of levels that were picked, but were dull to look at or to play. */
export const REJECTED = new Set([
  // Boxes and goals scattered over a shapeless room.
  ...[
    'pillars 4 4',
    'pillars 6 25',
    'pillars 6 33',
    'pillars 7 18',
    'pillars 8 14',
    'pillars 9 7',
    'pillars 10 22',
  ],
  ...['loop 7 29', 'loop 8 25'],
  // No figure can be made out.
  ...['pattern 4 23', 'pattern 6 7', 'pattern 7 30', 'pattern 8 6'],
  // The same long trip for each box.
  'goal-room 4 13',
]);
