export const number = (value: number): string => value.toLocaleString('zh-TW');
export const list = (items: readonly string[], others: number, parted = '、'): string =>
  `${items.join(parted)}${others > 0 ? `，另有 ${number(others)} 個` : ''}`;
