import { useRef, useState } from 'preact/hooks';
import type { MatchClient } from '../../core/client.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { describeWarning } from '../../games/hangman/narration.ts';
import { lengthWarning, readGuess } from '../../games/hangman/rules/typed-guess.ts';
import type { Guess, HangmanView } from '../../games/hangman/rules/types.ts';
import type { Solving } from '../../games/wheel/rules/solving.ts';
import type { KeyState } from '../components/keyboard.tsx';
import { type Solution, useSolution, type Verdict } from '../hooks/use-solution.ts';
import { text } from '../text.ts';

export type Send = MatchClient<'race'>['send'];

export interface Guessing {
  /** The whole word that is being typed, while its field is open. */
  readonly solution: Solution | undefined;
  /** Why the latest key cost nothing. */
  readonly remark: string;
  stateOf(key: string): KeyState | undefined;
  press(key: string): void;
  setSolving(isSolving: boolean): void;
}

/** Turns taps and keys into guesses, and lets no slip through. */
export function useGuessing(word: HangmanView, send: Send): Guessing {
  const say = text.hangman;
  const letters = lettersFor(word);
  const [isSolving, setSolving] = useState(false);
  const [{ remark }, setRemark] = useState({ remark: '' });
  // The board cannot yet tell that these would be repeats.
  const unanswered = useRef(new Set<string>()).current;
  const played = word.turns.filter(({ type }) => type === 'letter');

  async function sendOnce(guess: Guess): Promise<void> {
    const key = guess.type === 'letter' ? letters.key(guess.text) : guess.text;
    if (unanswered.has(key)) return;
    unanswered.add(key);
    setRemark({ remark: '' });
    const refusal = await send(guess);
    unanswered.delete(key);
    setRemark({ remark: refusal === 'turns-nothing' ? say.turnsNothing : '' });
  }

  function press(key: string): void {
    const typed = readGuess(key, word);
    if (typed.slip) setRemark({ remark: say.slips[typed.slip === 'empty' ? 'no-letter' : typed.slip] });
    else if (typed.warning) setRemark({ remark: say.repeatIgnored(letters.upper(key)) });
    else void sendOnce(typed.guess);
  }

  function judge({ text: draft, missing }: Solving): Verdict {
    const typed = readGuess(draft, word);
    if (typed.slip) return { slip: typed.slip === 'empty' ? '' : say.slips[typed.slip] };
    // A letter that has a button is only the start of a word here. In a script with no buttons it is a guess.
    const isStart = typed.guess.type === 'letter' && word.keyboard.flat().includes(letters.key(draft));
    const guess: Guess = isStart ? { type: 'word', text: draft } : typed.guess;
    const warning = isStart ? lengthWarning(draft, word.tiles, letters) : typed.warning;
    const isUnfinished = warning?.type === 'length' && missing > 0;
    return {
      warning: isUnfinished ? text.page.blanksLeft(missing) : warning && describeWarning(warning, text),
      send() {
        setSolving(false);
        void sendOnce(guess);
      },
    };
  }

  const solution = useSolution({ ...word, called: played.map((turn) => turn.text) }, judge);
  return {
    solution: isSolving || word.keyboard.length === 0 ? solution : undefined,
    remark,
    stateOf(key) {
      const outcome = played.find((turn) => turn.text === key)?.outcome;
      return outcome === 'hit' || outcome === 'miss' ? outcome : unanswered.has(key) ? 'sent' : undefined;
    },
    press,
    setSolving(isOpen) {
      solution.edit(() => '');
      setSolving(isOpen);
    },
  };
}
