import type { Warning } from '../../core/draft.ts';
import type { Letters } from '../../core/letters/letters.ts';
import type { About } from '../../core/saved-match.ts';
import type { GameText } from '../../text/catalogue.ts';
import type { HangmanView, Hint, Turn } from './rules/types.ts';

export function guessLabel({ type, text }: Turn, letters: Letters): string {
  return type === 'letter' ? letters.upper(text) : text;
}

export function describeTurn(turn: Turn, letters: Letters, { hangman }: GameText): string {
  const guess = guessLabel(turn, letters);
  if (turn.outcome === 'repeat') return hangman.repeat(turn.type === 'word' ? `"${guess}"` : guess);
  if (turn.type === 'word') return turn.outcome === 'hit' ? '' : hangman.wrongWord(guess);
  return turn.outcome === 'hit' ? hangman.hit(guess, turn.found) : hangman.miss(guess);
}

export function describeWarning(warning: Warning, { hangman }: GameText): string {
  return warning.type === 'repeat' ? hangman.warnRepeat : hangman.warnLength(warning.typed, warning.needed);
}

export function describeHint(hint: Hint | null, letters: Letters, { hangman }: GameText): string {
  if (!hint) return hangman.noHint;
  const letter = letters.upper(hint.letter);
  const { candidates, holding = 0, isDodged } = hint;
  if (candidates === undefined) return hint.isReminder ? hangman.hintReminder(letter) : hangman.hintInWord(letter);
  if (isDodged === false) return hangman.hintForced(letter);
  if (isDodged) {
    const isCostly = holding > 0 && holding < candidates;
    return isCostly ? hangman.hintDodged(letter, candidates, holding) : hangman.hintDodgeable(letter);
  }
  return holding > 0 ? hangman.hint(letter, candidates, holding) : hangman.hintUnlisted(letter);
}

export function verdict(view: HangmanView, { hangman }: GameText): string {
  return view.status === 'won' ? hangman.won(view.mistakes) : hangman.lost;
}

/** The kind of game, unless it is the ordinary one. */
export function modeLabel({ isEvil }: HangmanView, { mode, day }: About, { hangman }: GameText): string {
  const tags: Readonly<Record<string, string>> = hangman.tags;
  return [isEvil ? tags.evil : tags[mode], day].filter(Boolean).join(' ');
}

/** A category that stands alone says what it is, or one called "Home" would read as the name of the screen. */
export function boardTitle(mode: string, category: string, { hangman }: GameText): string {
  if (mode) return [mode, category].filter(Boolean).join(' · ');
  return category && hangman.category(category).replace(/\.$/, '');
}

/** A refusal that the board does not explain by itself. */
export function describeRefusal(refusal: string | undefined, { hangman }: GameText): string | undefined {
  if (refusal === 'turns-nothing') return hangman.turnsNothing;
  return refusal === 'no-hint' ? hangman.noHint : undefined;
}
