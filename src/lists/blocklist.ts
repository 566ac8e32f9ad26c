const LETTER = '[\\p{L}\\p{M}]';

/**
 * One word a line. `#` starts a comment, `*` stands for any letters, and `!` before a word or pattern spares it.
 * Case is ignored; accents are not.
 */
export function parseBlocklist(source: string): (text: string) => boolean {
  const entries = blocklistEntries(source);
  const words = new RegExp(`${LETTER}+`, 'gu');
  const blocking = entries.filter((entry) => !entry.startsWith('!'));
  const isOneWord = (entry: string): boolean => !/[^\p{L}\p{M}*]/u.test(entry);
  const isListed = wordTest(blocking.filter(isOneWord));
  const isSpared = wordTest(entries.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1)));
  // An entry such as "two words" or "two-words" is looked for in the text's words, joined by single blanks.
  const phrases = anyOf(blocking.filter((entry) => !isOneWord(entry)).map(phrasePattern));

  const isBlockedWord = (word: string): boolean => isListed(word) && !isSpared(word);
  return (text) => {
    if (/^[a-z]+$/.test(text)) return isBlockedWord(text);
    const found = plain(text).match(words) ?? [];
    return found.some(isBlockedWord) || (found.length > 1 && phrases.test(` ${found.join(' ')} `));
  };
}

export function blocklistEntries(source: string): string[] {
  return plain(source)
    .split('\n')
    .map((line) => line.replace(/#.*/s, '').trim())
    .filter(Boolean);
}

function wordTest(entries: readonly string[]): (word: string) => boolean {
  const exact = new Set(entries.filter((entry) => !entry.includes('*')));
  const wild = anyOf(entries.filter((entry) => entry.includes('*')).map(wordPattern));
  return (word) => exact.has(word) || wild.test(word);
}

function plain(text: string): string {
  return text.normalize('NFC').toLowerCase();
}

/** A `*` at either end becomes a missing anchor, which is far quicker than `.*`. */
function wordPattern(entry: string): string {
  return `^${entry}$`.replace(/^\^\*+|\*+\$$/g, '').replaceAll('*', '.*');
}

function phrasePattern(entry: string): string {
  const words = entry.match(/[\p{L}\p{M}*]+/gu) ?? [];
  return ` ${words.join(' ').replaceAll('*', '[^ ]*')} `;
}

function anyOf(patterns: readonly string[]): RegExp {
  return new RegExp(patterns.length > 0 ? patterns.join('|') : '(?!)');
}
