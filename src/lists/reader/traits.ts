// What text looks like, as the reader's rules ask it.

import { MAX_CATEGORY_LENGTH, SAMPLE_ROWS } from './limits.ts';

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

const LESSON =
  /^(?:week|unit|lesson|list|set|day|level|part|group|viikko|kappale|jakso|semana|unidade?|lecci[oó]n|li[cç][aã]o|lista|woche|lektion|semaine|le[cç]on|vecka) \d+$/i;
const LIST_WORD =
  /(?:^|\s)(?:spellings?|vocab\p{L}*|words|wordlist|list[ae]?|quiz|\p{L}*(?:sanat|sanasto|lista)|palabras|palavras|w[öo]rter|vokabeln|mots|glosor|week|viik\p{L}+|semana|unit|lesson)(?![\p{L}])/iu;

/** As in "Week 3". */
export const isLessonName = (text: string): boolean => LESSON.test(text.trim());

/** Whether it speaks of a list, as "Spelling words" does. */
export function namesAList(text: string): boolean {
  return text.length <= MAX_CATEGORY_LENGTH && !isOneWord(text) && LIST_WORD.test(text);
}

/** From 0 to 1, and 0 of nothing. */
export function shareOf<Item>(items: readonly Item[], has: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(has).length / items.length;
}

export function most<Item>(items: readonly Item[], has: (item: Item) => unknown): boolean {
  return shareOf(items, has) > 0.5;
}

/** Items from all over a long list, in order and starting with its first ones. */
export function sampleOf<Item>(items: readonly Item[]): readonly Item[] {
  const step = Math.ceil((2 * items.length) / SAMPLE_ROWS);
  return items.length <= SAMPLE_ROWS ? items : items.filter((_, at) => at < SAMPLE_ROWS / 2 || at % step === 0);
}

/** Whether a few values make up all of these. */
export function repeatsFew(texts: readonly string[]): boolean {
  const distinct = new Set(texts.map((text) => text.trim())).size;
  const limit = texts.length <= 20 ? texts.length / 2 : 10 + (texts.length - 20) / 6;
  return texts.length >= 3 && distinct <= limit && meanWords(texts) <= 4;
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

/** Each value once, the commonest first. Among equals the order stays. */
export function commonest<Value>(values: readonly Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["“”]|["“”]$/g, '')
    .replace(/^['‘](.*?)['’]?$/, '$1');
}
