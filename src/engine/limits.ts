export const MAX_BOARD_SIDE = 100;
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
export const MAX_LEVELS_PER_FILE = 10_000;
export const MAX_FILES_PER_ZIP = 5000;
export const MAX_HISTORY_MOVES = 100_000;
/** Blank lines in a row count as one. It keeps a file of 8 MiB in very short lines from filling the heap. */
export const MAX_LINES_PER_FILE = 500_000;
