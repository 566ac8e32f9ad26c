export const MAX_FILE_MEGABYTES = 64;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** Only lines of three bytes or fewer reach this within the size limit, and more would exhaust Node's heap. */
export const MAX_ENTRIES = 15_000_000;

export const MAX_ANSWER_LENGTH = 200;
export const MAX_CLUE_LENGTH = 500;
export const MAX_CATEGORY_LENGTH = 80;

export const MAX_COLUMNS = 256;
export const MAX_NESTING = 64;

/** The delimiter and the columns are judged from this many rows. */
export const SAMPLE_ROWS = 200;
