import { languageOf } from '../languages.ts';
import { lettersFor } from '../letters.ts';
import { scriptOfText } from '../writing/scripts.ts';
import { phraseOf } from './board.ts';
import { BONUS } from './constants.ts';
import { freshRound, type Table } from './table.ts';
import type { WheelSetup } from './types.ts';
import { leaders } from './view.ts';

export function startBonus(table: Table): void {
  const { setup, roundWinners } = table.state;
  const tied = leaders(table.state);
  // Of those tied for the lead, the latest to win a round plays.
  const current = roundWinners.findLast((seat) => tied.includes(seat)) ?? tied[0] ?? 0;
  table.set({ ...freshRound(setup, setup.rounds), current, phase: 'bonus-pick' });
  table.announce({ type: 'bonus-started' });
  turnBonusTiles(table, givenLetters(setup));
}

export function pickBonusLetter(table: Table, key: string): void {
  const picks = [...table.state.picks, key];
  table.set({ picks });
  table.announce({ type: 'picked', key });
  if (picks.length < BONUS.consonants + BONUS.vowels) return;
  table.set({ phase: 'bonus-solve' });
  turnBonusTiles(table, picks);
}

export function solveBonus(table: Table, text: string): void {
  if (table.judgeSolve(text)) endBonus(table, true);
  else if (table.state.wrongSolves.length === BONUS.tries) endBonus(table, false);
}

/** The language's commonest letters in the script of the phrase. */
function givenLetters(setup: WheelSetup): string[] {
  const { key, isVowel, language } = lettersFor(setup);
  const script = scriptOfText(phraseOf({ setup, round: setup.rounds }));
  const { frequency } = setup.edition === 1 ? language : languageOf(setup.lang ?? 'en', script);
  const keys = [...new Set([...frequency].map(key))];
  const consonants = keys.filter((letter) => !isVowel(letter));
  return [...consonants.slice(0, BONUS.givenConsonants), ...keys.filter(isVowel).slice(0, BONUS.givenVowels)];
}

function turnBonusTiles(table: Table, keys: readonly string[]): void {
  table.announce({ type: 'bonus-turned', keys, found: table.turnTiles(keys) });
  if (table.isUncovered) endBonus(table, true);
}

function endBonus(table: Table, won: boolean): void {
  table.uncover();
  if (won) table.add('scores', BONUS.prize);
  table.announce(won ? { type: 'bonus-won', points: BONUS.prize } : { type: 'bonus-lost' });
  table.endGame();
}
