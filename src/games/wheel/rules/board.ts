import { type LetterOptions, lettersFor } from '../../../core/letters/letters.ts';
import type { Tile } from '../../../core/letters/tiles.ts';
import { RULE_SETS } from './sets/index.ts';
import type { WheelSetup, WheelState } from './types.ts';

type BoardRules = LetterOptions & Pick<WheelSetup, 'rules'>;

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
  const { isLetter, key } = lettersFor(setup);
  if (isLetter(grapheme)) return key(grapheme);
  if (!RULE_SETS[setup.rules].traits.hidesMarks) return null;
  const twin = KEYBOARD_TWINS.find(([marks]) => marks.includes(grapheme))?.[1] ?? fromFullWidth(grapheme);
  return /^[!-~]$/.test(twin) || /^\p{Nd}$/u.test(twin) ? twin : null;
}

function fromFullWidth(grapheme: string): string {
  return /^[\uff01-\uff5e]$/.test(grapheme) ? grapheme.normalize('NFKC') : grapheme;
}

export function phraseOf({ setup, part }: Pick<WheelState, 'setup' | 'part'>): string {
  return setup.entries[part.entry]?.answer ?? '';
}

/** The round's phrase with every tile shown. */
export function solvedTiles(state: Pick<WheelState, 'setup' | 'part'>): string[] {
  return lettersFor(state.setup).tiles(phraseOf(state));
}

/** Whether one of some keys turns a tile. Any letter of a cluster does. */
export function isTurnedBy(tile: string, keys: readonly string[], setup: BoardRules): boolean {
  const key = callKey(tile, setup);
  return key !== null && [key, ...lettersFor(setup).keys(tile).slice(1)].some((held) => keys.includes(held));
}

export function tilesAfter(state: Pick<WheelState, 'setup' | 'part'>, called: readonly string[]): Tile[] {
  const { setup } = state;
  return solvedTiles(state).map((tile) =>
    callKey(tile, setup) === null || isTurnedBy(tile, called, setup) ? tile : null,
  );
}

export function hiddenKeys(state: WheelState): string[] {
  return solvedTiles(state).flatMap((tile, i) => (state.tiles[i] === null ? (callKey(tile, state.setup) ?? []) : []));
}
