/** Formatting is slow, and a board has many small numbers. */
export const number = (value: number): string =>
  Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : value.toLocaleString('en');
export const count = (value: number, noun: string, plural = `${noun}s`): string =>
  `${number(value)} ${value === 1 ? noun : plural}`;
export const list = (items: readonly string[], others: number, parted = ', '): string =>
  `${items.join(parted)}${others > 0 ? ` and ${number(others)} more` : ''}`;
