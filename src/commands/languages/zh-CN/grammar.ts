/** Formatting is slow, and a board has many small numbers. */
export const number = (value: number): string =>
  Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : value.toLocaleString('zh-CN');
export const list = (items: readonly string[], others: number, parted = '、'): string =>
  `${items.join(parted)}${others > 0 ? `，另有 ${number(others)} 个` : ''}`;
