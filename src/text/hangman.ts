import type { Turn } from '../engine/hangman.ts';
import type { Letters } from '../engine/letters.ts';
import type { GuessWarning } from '../engine/typed-guess.ts';
import type { HangmanSession, Hint } from '../session/hangman-session.ts';
import type { Catalogue } from './catalogue.ts';

export function guessLabel({ type, text }: Turn, letters: Letters): string {
  return type === 'letter' ? letters.upper(text) : text;
}

export function describeTurn(turn: Turn, letters: Letters, { hangman }: Catalogue): string {
  const guess = guessLabel(turn, letters);
  if (turn.outcome === 'repeat') return hangman.repeat(turn.type === 'word' ? `"${guess}"` : guess);
  if (turn.type === 'word') return turn.outcome === 'hit' ? '' : hangman.wrongWord(guess);
  return turn.outcome === 'hit' ? hangman.hit(guess, turn.found) : hangman.miss(guess);
}

export function describeWarning(warning: GuessWarning, { hangman }: Catalogue): string {
  return warning.type === 'repeat' ? hangman.warnRepeat : hangman.warnLength(warning.typed, warning.needed);
}

export function describeHint(hint: Hint | undefined, letters: Letters, { hangman }: Catalogue): string {
  if (!hint) return hangman.noHint;
  const letter = letters.upper(hint.letter);
  return hint.holding > 0 ? hangman.hint(letter, hint.candidates, hint.holding) : hangman.hintUnlisted(letter);
}

export function verdict({ view }: HangmanSession, { hangman }: Catalogue): string {
  return view.status === 'won' ? hangman.won(view.mistakes) : hangman.lost;
}

/** The kind of game, unless it is the ordinary one. */
export function modeLabel({ about: { mode, day } }: HangmanSession, { hangman }: Catalogue): string {
  return mode === 'free' ? '' : [hangman.tags[mode], day].filter(Boolean).join(' ');
}

/** A finished daily game as one line that gives no letter away. */
export function shareLine({ about, view, isHelped }: HangmanSession, { hangman }: Catalogue): string {
  const marks = view.turns.map((turn) => (turn.outcome === 'hit' ? '✓' : '✗')).join('');
  const helped = isHelped ? ` (${hangman.tags.helped})` : '';
  return `hangwheel ${about.lang} ${about.day} ${view.mistakes}/${view.limit} ${marks}${helped}`;
}
