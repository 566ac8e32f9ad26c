/** Of a file as it is stored, and again of what is unpacked from it. */
export const MAX_FILE_MEGABYTES = 64;
export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MEGABYTE;

/** The parsers of YAML and Markdown need over a hundred times a file's size in memory. */
export const MAX_MARKUP_MEGABYTES = 4;

/** Only lines of three bytes or fewer reach this within the size limit, and more would exhaust Node's heap. */
export const MAX_ENTRIES = 15_000_000;

export const MAX_ANSWER_LENGTH = 200;
export const MAX_CLUE_LENGTH = 500;
export const MAX_CATEGORY_LENGTH = 80;

export const MAX_COLUMNS = 256;
export const MAX_NESTING = 64;

/** A shape is judged from this many rows at the top, and as many again from all over the rest. */
export const SAMPLE_ROWS = 200;
