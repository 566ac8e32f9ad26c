// What text looks like, as the reader's guesses ask it.

const VISIBLE = /[^\s\u200b-\u200f\u2060]/;
const MOST_WORDS_COUNTED = 30;

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text);
}

export function wordCount(text: string): number {
  return text.trim().split(/\s+/, MOST_WORDS_COUNTED).length;
}

export function meanWords(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + wordCount(text), 0) / texts.length;
}

export function isOneWord(text: string): boolean {
  return wordCount(text) === 1;
}

export function isShort(text: string): boolean {
  return text.length <= 40 && wordCount(text) <= 3;
}

export function startsUpper(text: string): boolean {
  const first = text.trimStart().charAt(0);
  return first !== first.toLowerCase();
}

export function startsLower(text: string): boolean {
  const first = text.trimStart().charAt(0);
  return first !== first.toUpperCase();
}

export function isAllCapitals(text: string): boolean {
  return text === text.toUpperCase() && text !== text.toLowerCase();
}

export function isQuestion(text: string): boolean {
  return /[?？؟]\s*$|__/.test(text.slice(-200));
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<Item>(items: readonly Item[], has: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(has).length / items.length;
}

/** 85%, or all but one of four or more. */
export function nearlyAll<Item>(items: readonly Item[], has: (item: Item) => unknown): boolean {
  const count = items.filter(has).length;
  return count > 0 && (count >= 0.85 * items.length || (count >= 3 && count === items.length - 1));
}

/** Whether a few values make up all of these. */
export function repeatsFew(texts: readonly string[]): boolean {
  const distinct = new Set(texts.map((text) => text.trim())).size;
  const most = texts.length <= 20 ? texts.length / 2 : 10 + (texts.length - 20) / 6;
  return texts.length >= 3 && distinct <= most && meanWords(texts) <= 4;
}

/** The words of a name in lower case, without accents: `Definição_1` and `definicao1` are both `definicao 1`. */
export function plainWords(name: string): string[] {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u200b-\u200f]/g, '')
    .replace(/([a-z])(?=[A-Z](?![A-Z])|\d)/g, '$1 ')
    .toLowerCase()
    .split(/[\s_.,:*"?/–—-]+/)
    .filter(Boolean);
}
