import { lettersFor } from '../../../core/letters/letters.ts';
import { phraseOf, tilesAfter } from './board.ts';
import { BONUS, TIMES } from './rule-sets.ts';
import type { Round, Transition } from './transition.ts';
import type { WheelState } from './types.ts';
import { leaders } from './view.ts';

/** The leader alone: some letters given, some picked, and then tries or a clock. */
export const bonusRound: Round = {
  open(next) {
    const { bonusChoices, bonusPrizes } = next.rules;
    const tied = leaders(next.state);
    // Of those tied for the lead, the latest to win a round plays.
    const current = next.state.roundWinners.findLast((seat) => tied.includes(seat)) ?? tied[0] ?? 0;
    next.set({ current, bonusPrize: bonusPrizes.length > 1 ? null : (bonusPrizes[0] ?? 0) });
    next.set(bonusChoices > 1 ? { phase: 'bonus-choice', tiles: [] } : { phase: 'bonus-pick' });
    next.announce({ type: 'bonus-started' });
    if (bonusChoices === 1) turnTiles(next, givenLetters(next.state));
  },
  play(next, move, keys) {
    if (move.type === 'choose') choose(next, move.choice);
    else if (move.type === 'solve') solve(next, move.text);
    else if (move.type === 'give-up') lose(next, 'gave-up');
    else for (const key of keys) pick(next, key);
  },
  skip: (next) => end(next, false),
  tick: (next) => lose(next, 'time-up'),
  dropClock: (next) => next.set({ wrongSolves: next.state.wrongSolves.slice(1 - BONUS.tries) }),
};

function choose(next: Transition, choice: number): void {
  const { setup, part: offered } = next.state;
  const part = { ...offered, entry: offered.entry + choice };
  next.set({ part, tiles: tilesAfter({ setup, part }, []), phase: 'bonus-pick' });
  next.announce({ type: 'bonus-chosen', choice });
  turnTiles(next, givenLetters(next.state));
}

function pick(next: Transition, key: string): void {
  const picks = [...next.state.picks, key];
  next.set({ picks });
  next.announce({ type: 'picked', key });
  if (picks.length < BONUS.consonants + BONUS.vowels) return;
  next.set({ phase: 'bonus-solve' });
  turnTiles(next, picks);
}

function solve(next: Transition, text: string): void {
  if (next.judgeSolve(text)) end(next, true);
  else if (!next.state.isTimed && next.state.wrongSolves.length === BONUS.tries) end(next, false);
}

function lose(next: Transition, type: 'gave-up' | 'time-up'): void {
  next.announce({ type });
  end(next, false);
}

/** The language's commonest letters in the script of the phrase. */
function givenLetters(state: WheelState): string[] {
  const { key, isVowel, frequencyFor } = lettersFor(state.setup);
  const keys = [...new Set([...frequencyFor(phraseOf(state))].map(key))];
  const consonants = keys.filter((letter) => !isVowel(letter));
  return [...consonants.slice(0, BONUS.givenConsonants), ...keys.filter(isVowel).slice(0, BONUS.givenVowels)];
}

function turnTiles(next: Transition, keys: readonly string[]): void {
  const found = next.turnTiles(keys);
  if (next.state.isTimed && next.state.phase === 'bonus-solve') next.startCountdown(TIMES.bonus);
  next.announce({ type: 'bonus-turned', keys, found });
  if (next.isUncovered) end(next, true);
}

function end(next: Transition, isWon: boolean): void {
  const known = next.state.bonusPrize;
  const prize = known ?? next.draw(next.rules.bonusPrizes);
  const points = isWon ? prize : 0;
  next.uncover();
  if (!isWon || known === null) next.announce({ type: isWon ? 'bonus-solved' : 'bonus-lost' });
  next.set({ bonusPrize: prize });
  next.add('scores', points);
  if (known === null) next.announce({ type: 'envelope-opened', prize, points });
  else if (isWon) next.announce({ type: 'bonus-won', points });
  next.close();
}
