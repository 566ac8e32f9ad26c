import { KeyParser, MAX_PASTE_LENGTH } from './key-parser.ts';
import type { Key, Keystroke } from './keys.ts';

/** An Enter this soon after another is a bounce. */
const BOUNCE_MS = 200;
/** A held key first repeats within this time, and from then on within `REPEAT_MS`. */
const FIRST_REPEAT_MS = 1100;
const REPEAT_MS = 110;
/** A long paste that is not bracketed comes in several reads, no further apart than this. */
const PASTE_GAP_MS = 100;

/** Turns a terminal's reads into keys, and tells by their timing what the player did not mean. */
export class KeyReader {
  readonly #onKeys: (keys: readonly Key[]) => void;
  readonly #parser = new KeyParser();
  #flushTimer: NodeJS.Timeout | undefined;
  #lastKey: Key | undefined;
  #pastedAt = -Infinity;
  /** An Enter that may be the first repeat of a held one. Only what follows it can tell. */
  #doubtful: { readonly key: Key; readonly timer: NodeJS.Timeout } | undefined;

  constructor(onKeys: (keys: readonly Key[]) => void) {
    this.#onKeys = onKeys;
  }

  read(chunk: string): void {
    const now = performance.now();
    clearTimeout(this.#flushTimer);
    const strokes = this.#parser.push(chunk, now);
    const { patience } = this.#parser;
    if (patience !== undefined) this.#flushTimer = setTimeout(() => this.#deliver(this.#parser.flush()), patience);

    const isPasted = (now - this.#pastedAt < PASTE_GAP_MS && strokes.length > 1) || looksPasted(strokes);
    this.#pastedAt = isPasted ? now : -Infinity;
    this.#deliver(isPasted ? asPaste(strokes) : strokes);
  }

  #deliver(strokes: readonly Keystroke[]): void {
    if (strokes.length === 0) return;
    const at = performance.now();
    this.#settleDoubt(strokes[0]?.name === 'enter');
    const sinceEnter = (): number => (this.#lastKey?.name === 'enter' ? at - this.#lastKey.at : Infinity);
    const mayBeHeld = strokes.length === 1 && sinceEnter() < FIRST_REPEAT_MS;
    const keys = strokes.map((stroke, i) => {
      const isRepeat = stroke.name === 'enter' && sinceEnter() < BOUNCE_MS;
      this.#lastKey = { ...stroke, at, isTypedAhead: i > 0, isRepeat };
      return this.#lastKey;
    });
    const [key] = keys;
    if (mayBeHeld && key?.name === 'enter' && !key.isRepeat) {
      this.#doubtful = { key, timer: setTimeout(() => this.#settleDoubt(false), REPEAT_MS) };
    } else this.#onKeys(keys);
  }

  #settleDoubt(isRepeat: boolean): void {
    if (!this.#doubtful) return;
    const { key, timer } = this.#doubtful;
    clearTimeout(timer);
    this.#doubtful = undefined;
    this.#onKeys([{ ...key, isRepeat }]);
  }
}

/** More than anyone types while the game is busy. */
const MOST_KEYS_TYPED = 100;

/**
 * A paste that the terminal does not bracket arrives as keys, and only its shape tells it from typing ahead: nobody
 * types a second word before seeing what the first one did.
 */
function looksPasted(keys: readonly Keystroke[]): boolean {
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
function asPaste(keys: readonly Keystroke[]): Keystroke[] {
  const text = keys
    .filter(({ name }) => name !== 'other' && name !== 'mouse')
    .slice(0, MAX_PASTE_LENGTH)
    .map(({ name, text }) => (name === 'character' || name === 'paste' ? text : '\n'))
    .join('');
  const interrupt = keys.find(({ name }) => name === 'ctrl-c');
  return [interrupt ?? { name: 'paste', text: text.slice(0, MAX_PASTE_LENGTH) }];
}
