export const MAX_BOARD_SIDE = 100;
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_LEVELS_PER_FILE = 10_000;
export const MAX_HISTORY_MOVES = 100_000;
