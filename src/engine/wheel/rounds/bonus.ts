import { languageOf } from '../../languages.ts';
import { lettersFor } from '../../letters.ts';
import { scriptOfText } from '../../writing/scripts.ts';
import { phraseOf, tilesAfter } from '../board.ts';
import { BONUS, TIMES } from '../constants.ts';
import type { Table } from '../table.ts';
import type { WheelState } from '../types.ts';
import { leaders } from '../view.ts';
import type { Round } from './round.ts';

/** The leader alone: some letters given, some picked, and then tries or a clock. */
export const bonusRound: Round = {
  open(table) {
    const { bonusChoices, bonusPrizes } = table.rules;
    const tied = leaders(table.state);
    // Of those tied for the lead, the latest to win a round plays.
    const current = table.state.roundWinners.findLast((seat) => tied.includes(seat)) ?? tied[0] ?? 0;
    table.set({ current, bonusPrize: bonusPrizes.length > 1 ? null : (bonusPrizes[0] ?? 0) });
    table.set(bonusChoices > 1 ? { phase: 'bonus-choice', tiles: [] } : { phase: 'bonus-pick' });
    table.announce({ type: 'bonus-started' });
    if (bonusChoices === 1) turnTiles(table, givenLetters(table.state));
  },
  play(table, move, keys) {
    if (move.type === 'choose') choose(table, move.choice);
    else if (move.type === 'solve') solve(table, move.text);
    else if (move.type === 'give-up') lose(table, 'gave-up');
    else for (const key of keys) pick(table, key);
  },
  skip: (table) => end(table, false),
  tick: (table) => lose(table, 'time-up'),
  dropClock: (table) => table.set({ wrongSolves: table.state.wrongSolves.slice(1 - BONUS.tries) }),
};

function choose(table: Table, choice: number): void {
  const { setup, part: offered } = table.state;
  const part = { ...offered, entry: offered.entry + choice };
  table.set({ part, tiles: tilesAfter({ setup, part }, []), phase: 'bonus-pick' });
  table.announce({ type: 'bonus-chosen', choice });
  turnTiles(table, givenLetters(table.state));
}

function pick(table: Table, key: string): void {
  const picks = [...table.state.picks, key];
  table.set({ picks });
  table.announce({ type: 'picked', key });
  if (picks.length < BONUS.consonants + BONUS.vowels) return;
  table.set({ phase: 'bonus-solve' });
  turnTiles(table, picks);
}

function solve(table: Table, text: string): void {
  if (table.judgeSolve(text)) end(table, true);
  else if (!table.state.isTimed && table.state.wrongSolves.length === BONUS.tries) end(table, false);
}

function lose(table: Table, type: 'gave-up' | 'time-up'): void {
  table.announce({ type });
  end(table, false);
}

/** The language's commonest letters in the script of the phrase. */
function givenLetters(state: WheelState): string[] {
  const { setup } = state;
  const { key, isVowel, language } = lettersFor(setup);
  const script = scriptOfText(phraseOf(state));
  const { frequency } = setup.edition === 1 ? language : languageOf(setup.lang ?? 'en', script);
  const keys = [...new Set([...frequency].map(key))];
  const consonants = keys.filter((letter) => !isVowel(letter));
  return [...consonants.slice(0, BONUS.givenConsonants), ...keys.filter(isVowel).slice(0, BONUS.givenVowels)];
}

function turnTiles(table: Table, keys: readonly string[]): void {
  const found = table.turnTiles(keys);
  if (table.state.isTimed && table.state.phase === 'bonus-solve') table.startCountdown(TIMES.bonus);
  table.announce({ type: 'bonus-turned', keys, found });
  if (table.isUncovered) end(table, true);
}

function end(table: Table, isWon: boolean): void {
  const known = table.state.bonusPrize;
  const prize = known ?? table.draw(table.rules.bonusPrizes);
  const points = isWon ? prize : 0;
  table.uncover();
  if (!isWon || known === null) table.announce({ type: isWon ? 'bonus-solved' : 'bonus-lost' });
  table.set({ bonusPrize: prize });
  table.add('scores', points);
  if (known === null) table.announce({ type: 'envelope-opened', prize, points });
  else if (isWon) table.announce({ type: 'bonus-won', points });
  table.close();
}
