import { graphemes, isLetter } from '../graphemes.ts';
import { type LetterOptions, lettersFor } from '../letters.ts';
import { callKey } from './board.ts';
import { VOWEL_PRICE } from './constants.ts';
import type { WheelAction, WheelMove, WheelRefusal, WheelView } from './types.ts';

type Position = Pick<WheelView, 'rules' | 'phase' | 'remaining' | 'current' | 'roundScores'>;

/** Why a kind of move is not open to the current player, if it is not. */
export function actionRefusal(position: Position, action: WheelAction): WheelRefusal | undefined {
  const { phase, remaining } = position;
  if (phase === 'over') return 'game-over';
  if (position.rules === 'classic' && action !== 'spin' && action !== 'call') return 'classic-rules';
  if (phase === 'guess') return action === 'call' ? undefined : 'call-first';
  if (phase === 'bonus-pick') return action === 'call' ? undefined : 'pick-first';
  if (phase === 'bonus-solve') return action === 'solve' ? undefined : 'solve-only';

  const canPay = (position.roundScores[position.current] ?? 0) >= VOWEL_PRICE;
  switch (action) {
    case 'spin':
      return remaining === 'vowels' ? 'only-vowels' : undefined;
    case 'call':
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
export function moveRefusal(view: WheelView, move: WheelMove, options: LetterOptions): WheelRefusal | undefined {
  const refusal = actionRefusal(view, move.type);
  if (refusal || !('text' in move)) return refusal;
  const characters = graphemes(move.text);
  if (move.type === 'solve') return characters.some(isLetter) ? undefined : 'empty-solve';

  if (characters.length !== 1) return 'one-character';
  const key = keyOf(view, move.text, options);
  if (key === null) return 'not-callable';
  if (view.rules === 'classic') return undefined;

  const isVowel = lettersFor(options).isVowel(key);
  if (move.type === 'buy') return isVowel ? undefined : 'vowel-needed';
  if (!view.bonus) return isVowel ? 'consonant-needed' : undefined;
  if (view.called.includes(key) || view.bonus.picks.includes(key)) return 'already-chosen';
  if (isVowel) return view.bonus.vowelsLeft > 0 ? undefined : 'consonant-needed';
  return view.bonus.consonantsLeft > 0 ? undefined : 'vowel-needed';
}

/** The key that a player's typing calls. */
export function keyOf({ rules }: Pick<WheelView, 'rules'>, text: string, options: LetterOptions): string | null {
  return callKey(text.normalize('NFC'), { rules, lang: options.lang, accents: options.accents });
}
