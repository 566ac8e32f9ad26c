import { graphemes, isLetter } from '../graphemes.ts';
import { lettersFor } from '../letters.ts';
import type { Tile } from '../tiles.ts';
import type { WheelSetup, WheelState } from './types.ts';

type BoardRules = Pick<WheelSetup, 'rules' | 'lang' | 'accents'>;

const KEYBOARD_TWINS: readonly (readonly [marks: string, twin: string])[] = [
  ['‘’‚‛ʼʻ′‹›´', "'"],
  ['“”„‟«»″', '"'],
  ['‐‑‒–—―−', '-'],
  ['…。', '.'],
  ['、', ','],
  ['¿', '?'],
  ['¡', '!'],
];

/** The key that turns a character's tile, or null for a character that is shown from the start. */
export function callKey(grapheme: string, setup: BoardRules): string | null {
  if (isLetter(grapheme)) return lettersFor(setup).key(grapheme);
  if (setup.rules === 'show') return null;
  const twin = KEYBOARD_TWINS.find(([marks]) => marks.includes(grapheme))?.[1] ?? fromFullWidth(grapheme);
  return /^[!-~]$/.test(twin) || /^\p{Nd}$/u.test(twin) ? twin : null;
}

function fromFullWidth(grapheme: string): string {
  return /^[\uff01-\uff5e]$/.test(grapheme) ? grapheme.normalize('NFKC') : grapheme;
}

export function phraseOf({ setup, round }: Pick<WheelState, 'setup' | 'round'>): string {
  return setup.entries[round]?.answer ?? '';
}

export function tilesAfter(state: Pick<WheelState, 'setup' | 'round'>, called: readonly string[]): Tile[] {
  return graphemes(phraseOf(state)).map((grapheme) => {
    const key = callKey(grapheme, state.setup);
    return key === null || called.includes(key) ? grapheme : null;
  });
}

export function hiddenKeys(state: WheelState): string[] {
  return graphemes(phraseOf(state)).flatMap((grapheme, i) =>
    state.tiles[i] === null ? (callKey(grapheme, state.setup) ?? []) : [],
  );
}
