import { KEY_SEQUENCE } from '../../text/key-sequences.ts';

export type Key = { readonly name: 'character' | 'paste'; readonly text: string } | { readonly name: KeyName };

type KeyName = (typeof NAMES)[keyof typeof NAMES] | 'other';

// biome-ignore format: one key a line
const NAMES = {
  '\r': 'enter', '\n': 'enter', '\x1bOM': 'enter',
  '\x1b': 'escape',
  '\x7f': 'backspace', '\b': 'backspace',
  '\t': 'down', '\x1b[Z': 'up',
  '\x1b[A': 'up', '\x1bOA': 'up',
  '\x1b[B': 'down', '\x1bOB': 'down',
  '\x1b[C': 'right', '\x1bOC': 'right',
  '\x1b[D': 'left', '\x1bOD': 'left',
  '\x1b[5~': 'page-up',
  '\x1b[6~': 'page-down',
  '\x03': 'ctrl-c',
  '\x04': 'ctrl-d',
  '\x0c': 'ctrl-l',
  '\x15': 'ctrl-u',
  '\x17': 'ctrl-w',
  '\x1a': 'ctrl-z',
} as const;

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
// Some keyboards send a letter and its accent apart.
const ACCENTS = '[\\u0300-\\u036f]';
const NEXT_KEY = new RegExp(`${KEY_SEQUENCE.source}|\r\n|[^\\0- \\x7f-\\x9f]${ACCENTS}*|[^]`, 'uy');
// biome-ignore lint/suspicious/noControlCharactersInRegex: every key sequence starts with ESC
const UNFINISHED = /\x1b\x1b?(?:\[\[|\[[0-?]*[ -/]*|O[\d;]*)?$/y;

/** Splits what a terminal sends into keys. One read can hold many keys, and one key can span several reads. */
export class KeyParser {
  #pending = '';

  /** Set while the input so far could be the start of something longer. */
  get waitingFor(): 'paste' | 'escape' | 'sequence' | undefined {
    if (this.#pending === '') return undefined;
    return this.#pending.startsWith(PASTE_START) ? 'paste' : this.#pending.endsWith('\x1b') ? 'escape' : 'sequence';
  }

  push(chunk: string): Key[] {
    const input = this.#pending + chunk;
    const keys: Key[] = [];
    let at = 0;
    while (at < input.length) {
      if (input.startsWith(PASTE_START, at)) {
        const end = input.indexOf(PASTE_END, at);
        if (end < 0) break;
        keys.push(paste(input.slice(at, end)));
        at = end + PASTE_END.length;
        continue;
      }
      UNFINISHED.lastIndex = at;
      if (UNFINISHED.test(input)) break;
      NEXT_KEY.lastIndex = at;
      const [sent = ''] = NEXT_KEY.exec(input) ?? [];
      keys.push(keyFor(sent));
      at += sent.length;
    }
    this.#pending = input.slice(at);
    return keys;
  }

  /** Call when the rest has not come: a lone ESC was the Esc key after all. */
  flush(): Key[] {
    const { waitingFor } = this;
    const pending = this.#pending;
    this.#pending = '';
    if (waitingFor === 'escape') return [...pending].map(keyFor);
    return waitingFor === 'paste' ? [paste(pending)] : [];
  }
}

function paste(marked: string): Key {
  return { name: 'paste', text: marked.slice(PASTE_START.length) };
}

function keyFor(sent: string): Key {
  const name = sent === '\r\n' ? 'enter' : NAMES[sent as keyof typeof NAMES];
  if (name) return { name };
  return /^[\p{Cc}\p{Bidi_Control}\ufffd]/u.test(sent) ? { name: 'other' } : { name: 'character', text: sent };
}

export function isCharacter(key: Key, character: string): boolean {
  return key.name === 'character' && key.text.toLowerCase() === character;
}
