// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control codes start and end these sequences
const SEQUENCES = [
  // The Linux console's function keys, and rxvt's.
  /\[\[[A-E]|\[\d+[$^]/,
  // An X10 mouse report has three raw bytes after its final letter.
  /\[M[^\0-\x1f]{0,3}/,
  // Control sequences: most keys, the other mouse reports, and many of a terminal's replies.
  /\[[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]/,
  // Replies that are strings: OSC, DCS, APC, PM and SOS.
  /[\]P_^X][^\0-\x1f]*(?:\x07|\x1b\\)/,
  // Alt with a key. Ctrl-C must work even after an ESC.
  /[^\x03\x1b]/,
];

/** What a terminal sends that is no character. The letters in it must never be taken for guesses. */
export const KEY_SEQUENCE = new RegExp(`\x1b\x1b?(?:${SEQUENCES.map(({ source }) => source).join('|')})`, 'gu');
