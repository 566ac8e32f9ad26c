import { isLanguageTag } from '../core/letters/languages.ts';
import { ACCENT_MODES, type LetterOptions } from '../core/letters/letters.ts';
import { MAX_ANSWER_LENGTH } from '../lists/reader/limits.ts';
import { checkAnswer } from '../lists/reader/tidy.ts';

/** A move or a question that the game cannot take in its present state. */
export class GameStateException extends Error {
  override name = 'GameStateException';
}

export function checkWholeNumber(name: string, value: number, least = 0): void {
  if (Number.isInteger(value) && value >= least) return;
  throw new RangeError(`${name} must be a whole number, ${least} or more, not ${quoted(value)}.`);
}

function quoted(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

export function checkText(name: string, value: string): void {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string.`);
}

/** A copy of a list, in which a hole is an `undefined` that no later check can pass over. */
export function checkedList<Item>(name: string, items: Iterable<Item>): Item[] {
  // A string is iterable too, but as a list of single letters it can only be a mistake.
  if (typeof items !== 'object' || typeof items?.[Symbol.iterator] !== 'function') {
    throw new TypeError(`${name} must be a list${typeof items === 'string' ? ', not one string' : ''}.`);
  }
  return [...items];
}

export function checkOptions(options: object): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('options must be an object.');
}

export function checkedLetterOptions(options: LetterOptions): LetterOptions {
  checkOptions(options);
  const { lang, accents } = options;
  if (lang !== undefined) checkText('lang', lang);
  if (lang !== undefined && !isLanguageTag(lang)) {
    throw new RangeError(`lang must be a language tag such as "fi" or "pt-BR", not ${quoted(lang)}.`);
  }
  if (accents !== undefined && !ACCENT_MODES.includes(accents)) {
    throw new RangeError(`accents must be "strict" or "fold", not ${quoted(accents)}.`);
  }
  return { lang, accents };
}

export function checkedAnswer(name: string, text: string): string {
  checkText(name, text);
  const checked = checkAnswer(text);
  if ('answer' in checked) return checked.answer;
  throw new RangeError(
    `${name} needs a letter, at most ${MAX_ANSWER_LENGTH} characters, and no "_" or control character.`,
  );
}
