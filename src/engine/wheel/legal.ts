import { lengthWarning } from '../hangman/typed-guess.ts';
import type { Warning } from '../held-move.ts';
import { isSameSpelling, lettersFor } from '../letters.ts';
import { hasOtherScript, scriptsOf } from '../writing/scripts.ts';
import { callKey } from './board.ts';
import { VOWEL_PRICE } from './constants.ts';
import type { WheelMove, WheelMoveType, WheelRefusal, WheelView } from './types.ts';

type Position = Pick<WheelView, 'rules' | 'phase' | 'remaining' | 'current' | 'roundScores'>;

/** Why a kind of move is not open to the current player, if it is not. */
export function typeRefusal(position: Position, type: WheelMoveType): WheelRefusal | undefined {
  const { phase, remaining } = position;
  if (phase === 'over') return 'game-over';
  if (position.rules === 'classic' && type !== 'spin' && type !== 'call') return 'classic-rules';
  if (phase === 'guess') return type === 'call' ? undefined : 'call-first';
  if (phase === 'bonus-pick') return type === 'call' || type === 'pick' ? undefined : 'pick-first';
  if (phase === 'bonus-solve') return type === 'solve' ? undefined : 'solve-only';

  const canPay = (position.roundScores[position.current] ?? 0) >= VOWEL_PRICE;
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
  }
}

/** Why a move is not legal, if it is not. It needs only the view, so a prompt can ask before the move is sent. */
export function moveRefusal(view: WheelView, move: WheelMove): WheelRefusal | undefined {
  const refusal = typeRefusal(view, move.type);
  if (refusal || !('text' in move)) return refusal;
  if (isOtherScript(view, move.text)) return 'other-script';
  const characters = charactersOf(view, move);
  if (move.type === 'solve') return characters.some(lettersFor(view).isLetter) ? undefined : 'empty-solve';

  if (characters.length === 0 || (characters.length > 1 && move.type !== 'pick')) return 'one-character';
  const keys = characters.flatMap((character) => keyOf(view, character) ?? []);
  if (keys.length < characters.length) return 'not-callable';
  if (view.rules === 'classic') return undefined;

  const vowels = keys.filter(lettersFor(view).isVowel).length;
  if (move.type === 'buy') return vowels > 0 ? undefined : 'vowel-needed';
  if (!view.bonus) return vowels > 0 ? 'consonant-needed' : undefined;
  const chosen = [...view.called, ...view.bonus.picks];
  if (keys.some((key, i) => chosen.includes(key) || keys.indexOf(key) < i)) return 'already-chosen';
  if (vowels > view.bonus.vowelsLeft) return 'consonant-needed';
  return keys.length - vowels > view.bonus.consonantsLeft ? 'vowel-needed' : undefined;
}

/** A game that was given no list has no alphabet, and the log of a version 1 save may hold such a move. */
function isOtherScript({ alphabet, edition }: WheelView, text: string): boolean {
  if (alphabet.length === 0 || edition === 1 || alphabet.includes(text)) return false;
  return hasOtherScript(text, scriptsOf(alphabet.join('')));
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
