import { isLetter } from '../engine/graphemes.ts';
import { type LetterOptions, lettersFor } from '../engine/letters.ts';
import type { Level } from '../engine/level.ts';
import { type Random, seededRandom } from '../engine/random.ts';
import { countHidden } from '../engine/tiles.ts';
import { ROUND_MINIMUM } from '../engine/wheel/constants.ts';
import type { WheelMove, WheelView } from '../engine/wheel/types.ts';
import { byChance, canCall, freshKeys } from './bot/calling.ts';
import { type Reading, readBoard } from './bot/reading.ts';
import { SKILLS } from './bot/skills.ts';
import { bestSolution, wildSolution } from './bot/solving.ts';
import type { Lexicon } from './lexicon.ts';

/** A habit is one of this many letters at the head of the frequency order. */
const HABIT_SPREAD = 6;
/** A hit this likely is as good as certain. */
const SURE_HIT = 0.9;
/** With more than this at stake, one more consonant is not worth the risk of a Bankrupt. */
const ENOUGH_MONEY = 3 * ROUND_MINIMUM;

export interface BotSetup {
  readonly level: Level;
  readonly options: LetterOptions;
  /** Every letter key, and every digit beyond ASCII, that the list's phrases hold. */
  readonly alphabet: readonly string[];
  readonly seed: string;
  /** Words that the bot must not say. */
  readonly isBlocked?: ((word: string) => boolean) | undefined;
}

/** The current player's move, which is legal unless the game is over. */
export function botMove(lexicon: Lexicon, view: WheelView, setup: BotSetup): WheelMove {
  if (view.phase === 'over' || (!view.traits.allowsSolving && view.phase === 'spin')) return { type: 'spin' };
  const reading = readBoard(lexicon, view, setup.alphabet);
  const random = seededRandom(setup.seed);
  if (view.phase === 'spin') return showMove(view, reading, setup, random);
  if (view.phase === 'bonus-solve') {
    const text = bestSolution(view, reading, setup)?.text ?? wildSolution(lexicon, view, reading, setup, random);
    return { type: 'solve', text };
  }
  const isLegal = (key: string): boolean => canCall(view, key);
  const keys = freshKeys(view, setup.alphabet, setup.options).filter(isLegal);
  // With every key called, only a repeat is left.
  return { type: 'call', text: choose(keys, view, reading, setup, random) ?? view.called.find(isLegal) ?? '' };
}

/** Spin, buy, solve or pass. */
function showMove(view: WheelView, reading: Reading, setup: BotSetup, random: Random): WheelMove {
  const skill = SKILLS[setup.level];
  const { isVowel } = lettersFor(setup.options);
  const keys = freshKeys(view, setup.alphabet, setup.options);
  const vowels = view.moves.includes('buy') ? keys.filter(isVowel) : [];
  const consonants = view.moves.includes('spin') ? keys.filter((key) => !isVowel(key)) : [];
  const bestChance = (some: readonly string[]): number =>
    some.reduce((best, key) => Math.max(best, reading.chances.get(key) ?? 0), 0);

  const isStuck = vowels.length + consonants.length === 0;
  const solution = isStuck || shownShare(view) >= skill.shownToSolve ? bestSolution(view, reading, setup) : undefined;
  if (solution && (isStuck || solution.chance >= skill.sureToSolve)) {
    const wantsMore = skill.playsForMoney && (view.roundScores[view.current] ?? 0) < ENOUGH_MONEY;
    return wantsMore && bestChance(consonants) >= SURE_HIT ? { type: 'spin' } : { type: 'solve', text: solution.text };
  }

  // A vowel costs money but risks no Bankrupt, so it is bought when it is at least as likely to hit.
  const vowel = choose(vowels, view, reading, setup, random);
  if (vowel && bestChance(vowels) >= Math.min(bestChance(consonants), SURE_HIT)) return { type: 'buy', text: vowel };
  if (view.moves.includes('spin')) return { type: 'spin' };
  if (view.moves.includes('pass')) return { type: 'pass' };
  return { type: 'buy', text: vowel ?? view.called.find(isVowel) ?? '' };
}

/** One of the keys, which come in the order of habit. */
function choose(
  keys: readonly string[],
  view: WheelView,
  reading: Reading,
  setup: BotSetup,
  random: Random,
): string | undefined {
  const skill = SKILLS[setup.level];
  // On a board that is nearly done, even a careless player reads.
  if (random(100) < skill.habit && shownShare(view) < skill.shownToSolve) {
    const habits = keys.slice(0, HABIT_SPREAD).filter((key) => setup.alphabet.includes(key));
    if (habits.length > 0) return habits[random(habits.length)];
  }
  return byChance(keys, reading, setup.alphabet)[0];
}

function shownShare({ tiles }: WheelView): number {
  return 1 - countHidden(tiles) / tiles.filter((tile) => tile === null || isLetter(tile)).length;
}
