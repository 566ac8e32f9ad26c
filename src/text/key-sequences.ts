/**
 * What a terminal sends for a key that is no character: the Linux console's function keys, control sequences, SS3
 * keys, a terminal's own replies, and Alt with any key. Their letters must never be taken for guesses.
 */
export const KEY_SEQUENCE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: every such key starts with ESC
  /\x1b\x1b?(?:\[\[[A-E]|\[\d+[$^]|\[[0-?]*[ -/]*[@-~]|O[\d;]*[@-~])|\x1b[\]P][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[^\x1b]/gu;
