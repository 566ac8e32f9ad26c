// What text looks like, as the reader's rules ask it.

const VISIBLE = /[^\s\u200b-\u200f\u2060]/;
const MOST_WORDS_COUNTED = 30;

export const isBlank = (text: string): boolean => !VISIBLE.test(text);
export const wordCount = (text: string): number => text.trim().split(/\s+/, MOST_WORDS_COUNTED).length;

export function meanWords(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + wordCount(text), 0) / texts.length;
}

export const isOneWord = (text: string): boolean => wordCount(text) === 1;
export const isShort = (text: string): boolean => text.length <= 40 && wordCount(text) <= 3;

export const startsUpper = (text: string): boolean => /^\s*\p{Lu}/u.test(text);
export const startsLower = (text: string): boolean => /^\s*\p{Ll}/u.test(text);
export const isAllCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();
export const isQuestion = (text: string): boolean => /[?？؟]\s*$|__/.test(text.slice(-200));

export function endsSentence(text: string): boolean {
  return wordCount(text) > 2 && /[.!?。]["”]?$/.test(text.trimEnd().slice(-2));
}

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["“”]|["“”]$/g, '')
    .replace(/^['‘](.*?)['’]?$/, '$1');
}

/** Only its line breaks, so that the lines after it keep their numbers. */
export const blankedOut = (text: string): string => text.replace(/[^\n]/g, '');
