/** Of a file as it is stored, and again of what is unpacked from it. */
export const MAX_FILE_MEGABYTES = 64;
export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MEGABYTE;

/** The parsers of YAML and Markdown need over a hundred times a file's size in memory. */
export const MAX_MARKUP_MEGABYTES = 2;

export const MAX_LINES = 2_000_000;
/** Of a table, or values in JSON. */
export const MAX_CELLS = 3_000_000;
/** Elements, attributes and texts of a document or a KVTML file. A sheet's rows do not count. */
export const MAX_XML_NODES = 1_500_000;
export const MAX_COLUMNS = 256;
export const MAX_NESTING = 64;

export const MAX_ANSWER_LENGTH = 200;
export const MAX_CLUE_LENGTH = 500;
export const MAX_CATEGORY_LENGTH = 80;

/** Separators and columns are judged from this many rows. */
export const SAMPLE_ROWS = 400;
