import { MAX_PASTE_LENGTH } from './key-parser.ts';
import type { Keystroke } from './keys.ts';

/** More than anyone types while the game is busy. */
const MOST_KEYS_TYPED = 100;

/**
 * A paste that the terminal does not bracket arrives as keys, and only its shape tells it from typing ahead: nobody
 * types a second word before seeing what the first one did.
 */
export function looksPasted(keys: readonly Keystroke[]): boolean {
  if (keys.filter(({ name }) => name !== 'mouse').length > MOST_KEYS_TYPED) return true;
  const lines = [0];
  for (const { name } of keys) {
    if (name === 'character') lines.push((lines.pop() ?? 0) + 1);
    else if (name === 'enter') lines.push(0);
    // Text holds tabs, but no other key.
    else if (name !== 'down') return false;
  }
  return lines.filter((length) => length > 1).length > 1;
}

/** The keys as one paste. Ctrl-C is the only command that still counts among them. */
export function asPaste(keys: readonly Keystroke[]): Keystroke[] {
  const text = keys
    .filter(({ name }) => name !== 'other' && name !== 'mouse')
    .slice(0, MAX_PASTE_LENGTH)
    .map(({ name, text }) => (name === 'character' || name === 'paste' ? text : '\n'))
    .join('');
  const interrupt = keys.find(({ name }) => name === 'ctrl-c');
  return [interrupt ?? { name: 'paste', text: text.slice(0, MAX_PASTE_LENGTH) }];
}
