import type { Warning } from '../../../core/draft.ts';
import { isSameSpelling, type LetterOptions, lettersFor } from '../../../core/letters/letters.ts';
import type { Tile } from '../../../core/letters/tiles.ts';
import { lengthWarning } from '../../hangman/rules/typed-guess.ts';
import { RULE_SETS, VOWEL_PRICE } from './rule-sets.ts';
import type { WheelMove, WheelMoveType, WheelPhase, WheelRefusal, WheelSetup, WheelState, WheelView } from './types.ts';

export type BoardRules = LetterOptions & Pick<WheelSetup, 'rules'>;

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

type Position = Pick<WheelView, 'traits' | 'phase' | 'remaining' | 'current' | 'roundScores' | 'isTimed'>;

/** The moves of each phase that leaves no doubt about them, and the refusal of any other. */
const PHASES: Readonly<Record<Exclude<WheelPhase, 'spin'>, [moves: readonly WheelMoveType[], other: WheelRefusal]>> = {
  guess: [['call'], 'call-first'],
  'toss-up': [['buzz'], 'buzz-first'],
  'toss-up-solve': [['solve', 'pass', 'give-up'], 'not-now'],
  mystery: [['keep', 'gamble'], 'not-now'],
  'final-spin': [['spin'], 'spin-first'],
  'final-call': [['call'], 'not-now'],
  'final-solve': [['solve', 'pass'], 'not-now'],
  'bonus-choice': [['choose'], 'not-now'],
  'bonus-pick': [['call', 'pick'], 'pick-first'],
  'bonus-solve': [['solve', 'give-up'], 'solve-only'],
  over: [[], 'game-over'],
};

/** Why a kind of move is not open to a player whose turn it is, if it is not. */
export function typeRefusal(position: Position, type: WheelMoveType): WheelRefusal | undefined {
  const { traits, phase, isTimed } = position;
  if (phase !== 'over' && !traits.allowsSolving && type !== 'spin' && type !== 'call') return 'classic-rules';
  if (phase === 'spin') return choiceRefusal(position, type);
  // Who has buzzed cannot wait for more tiles, and who can wait has no need to give up.
  if (phase === 'toss-up-solve' && type === (isTimed ? 'pass' : 'give-up')) return 'not-now';
  const [moves, refusal] = PHASES[phase];
  return moves.includes(type) ? undefined : refusal;
}

function choiceRefusal({ remaining, roundScores, current }: Position, type: WheelMoveType): WheelRefusal | undefined {
  const canPay = (roundScores[current] ?? 0) >= VOWEL_PRICE;
  switch (type) {
    case 'spin':
      return remaining === 'vowels' ? 'only-vowels' : undefined;
    case 'call':
    case 'pick':
      return remaining === 'vowels' ? 'only-vowels' : 'spin-first';
    case 'buy':
      if (remaining === 'consonants') return 'only-consonants';
      return canPay ? undefined : 'no-money';
    case 'pass':
      return remaining === 'vowels' && !canPay ? undefined : 'cannot-pass';
    case 'solve':
      return undefined;
    default:
      return 'not-now';
  }
}

/** Why a move is not legal, if it is not. It needs only the view, so a prompt can ask before the move is sent. */
export function moveRefusal(view: WheelView, move: WheelMove): WheelRefusal | undefined {
  if (move.type === 'clue') return view.moves.includes('clue') ? undefined : 'no-clue';
  if (move.type === 'skip') return undefined;
  if (move.type === 'end-toss-up') return view.phase === 'toss-up' ? undefined : 'not-now';
  if (move.type === 'drop-clocks') return view.isTimed ? undefined : 'not-now';
  const refusal = typeRefusal(view, move.type);
  if (!refusal && move.type === 'choose') return view.bonus?.choices[move.choice] ? undefined : 'no-such-choice';
  if (refusal || !('text' in move)) return refusal;
  if (lettersFor(view).isOtherScript(move.text, view.alphabet)) return 'other-script';
  const characters = charactersOf(view, move);
  if (move.type === 'solve') return characters.some(lettersFor(view).isLetter) ? undefined : 'empty-solve';

  if (characters.length === 0 || (characters.length > 1 && move.type !== 'pick')) return 'one-character';
  const keys = characters.flatMap((character) => keyOf(view, character) ?? []);
  if (keys.length < characters.length) return 'not-callable';
  if (!view.traits.sellsVowels || view.phase === 'final-call') return undefined;

  const vowels = keys.filter(lettersFor(view).isVowel).length;
  if (move.type === 'buy') return vowels > 0 ? undefined : 'vowel-needed';
  if (!view.bonus) return vowels > 0 ? 'consonant-needed' : undefined;
  const chosen = [...view.called, ...view.bonus.picks];
  if (keys.some((key, i) => chosen.includes(key) || keys.indexOf(key) < i)) return 'already-chosen';
  if (vowels > view.bonus.vowelsLeft) return 'consonant-needed';
  return keys.length - vowels > view.bonus.consonantsLeft ? 'vowel-needed' : undefined;
}

/** Why a legal move is probably a slip, if it is. */
export function moveWarning(view: WheelView, move: WheelMove): Warning | undefined {
  if (move.type === 'call' || move.type === 'buy')
    return view.called.includes(keyOf(view, move.text) ?? '') ? { type: 'repeat' } : undefined;
  if (move.type !== 'solve') return undefined;
  const letters = lettersFor({ ...view, accents: 'fold' });
  if (view.wrongSolves.some((wrong) => isSameSpelling(move.text, wrong, letters))) return { type: 'repeat' };
  return lengthWarning(move.text, view.tiles, letters);
}

/** The characters of a move. Bonus letters may have blanks or commas between them. */
export function charactersOf(view: WheelView, { type, text }: Extract<WheelMove, { text: string }>): string[] {
  return lettersFor(view).tiles(type === 'pick' ? text.replace(/[\s,]/g, '') : text);
}

/** The key that a player's typing calls. */
export function keyOf(view: WheelView, text: string): string | null {
  return callKey(lettersFor(view).tiles(text).join(''), view);
}
