import type { Warning } from '../../core/draft.ts';
import { alphabetical } from '../../core/letters/languages.ts';
import { type Letters, lettersFor } from '../../core/letters/letters.ts';
import { type Lines, type Listener, type Narrator, sayBoard } from '../../core/narrator.ts';
import type { About } from '../../core/schemas.ts';
import type { GameText } from '../../text/catalogue.ts';
import { isLastLife, missed, nextHelp } from './rules/board.ts';
import { lengthWarning, readGuess, type Solving } from './rules/typed-guess.ts';
import type { HangmanTypes, HangmanView, Hint, Turn } from './rules/types.ts';

export function guessLabel({ type, text }: Turn, letters: Letters): string {
  return type === 'letter' ? letters.upper(text) : text;
}

export function describeTurn(turn: Turn, letters: Letters, { hangman }: GameText): string {
  const guess = guessLabel(turn, letters);
  if (turn.outcome === 'repeat') return hangman.repeat(turn.type === 'word' ? `"${guess}"` : guess);
  if (turn.type === 'word') return turn.outcome === 'hit' ? '' : hangman.wrongWord(guess);
  return turn.outcome === 'hit' ? hangman.hit(guess, turn.found) : hangman.miss(guess);
}

/** `solving` is for a word that is typed into the blanks. */
export function describeWarning(warning: Warning, { hangman, studio }: GameText, solving?: Solving): string {
  if (warning.type === 'repeat') return hangman.warnRepeat;
  return solving?.missing ? studio.warnBlanks(solving.missing) : hangman.warnLength(warning.typed, warning.needed);
}

export function signed(points: number, { number }: GameText): string {
  return points === 0 ? '0' : `${points < 0 ? '-' : '+'}${number(Math.abs(points))}`;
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

/** One word on a hangman board in sentences, as a part of any game's narrator. */
export interface WordNarrator extends Pick<Narrator<HangmanTypes>, 'read' | 'setbacks'> {
  status(): Lines;
  /** `afterHit` is what more there is to say of a right guess. */
  change(before: HangmanView, afterHit?: Lines): Lines;
  refusal(refusal: string): string | undefined;
  readonly commands: Omit<Narrator<HangmanTypes>['commands'], 'scores'>;
}

export function wordNarrator(word: () => HangmanView, listener: Listener): WordNarrator {
  const { text, isLive } = listener;
  const say = text.hangman;
  /** A hint that is asked for again changes nothing on the board, and is said all the same. */
  let isHintAsked = false;

  function status(): Lines {
    const view = word();
    const board = view.answer ?? sayBoard(view.tiles, view, listener);
    return [say.status(board, view.mistakes, view.limit, view.missing), isLastLife(view) && say.lastChance];
  }

  function letterLines(): Lines {
    const { turns, keyboard, lang } = word();
    const { found, absent, untried } = text.lineMode.letters;
    const tried = turns.filter((turn) => turn.type === 'letter');
    const hits = tried.filter((turn) => turn.outcome === 'hit').map((turn) => turn.text);
    const left = keyboard.flat().filter((key) => !tried.some((turn) => turn.text === key));
    const line = (label: string, keys: readonly string[]): string | false =>
      keys.length > 0 && `${label}: ${keys.map(lettersFor(word()).upper).join(' ')}`;
    return [line(found, hits), line(absent, missed(turns, 'letter')), line(untried, alphabetical(left, lang))];
  }

  return {
    status,
    setbacks: () => word().mistakes,
    refusal: (refusal) => describeRefusal(refusal, text),
    read(line) {
      const help = line === '?' && nextHelp(word());
      isHintAsked = help === 'hint';
      if (line === '?') return help ? { move: { type: help } } : [say.noHint];
      const typed = readGuess(line, word());
      if (typed.slip) return [say.slips[typed.slip]];
      return { move: typed.guess, warning: typed.warning && describeWarning(typed.warning, text) };
    },
    change(before, afterHit = []) {
      const view = word();
      const letters = lettersFor(view);
      const turns = view.turns.slice(before.turns.length);
      const [first] = turns;
      if (!first && view.usedClue && !before.usedClue) return [say.clue(view.clue)];
      if (!first) return [isHintAsked && describeHint(view.hint, letters, text)];
      // A pipe's guess is not held back, so its warning comes with the miss.
      const warning =
        first.type === 'word' && first.outcome === 'miss' && lengthWarning(first.text, before.tiles, letters);
      return [
        ...turns.map((turn) => describeTurn(turn, letters, text)),
        !isLive && warning && describeWarning(warning, text),
        ...(first.outcome === 'hit' ? afterHit : []),
        ...status(),
      ];
    },
    commands: {
      help: () => [say.welcome],
      board: () => [word().category && say.category(word().category), ...status()],
      letters: letterLines,
      clue() {
        const { moves, clue } = word();
        return moves.includes('clue') ? { move: { type: 'clue' } } : [clue ? say.clue(clue) : text.lineMode.noClue];
      },
    },
  };
}
