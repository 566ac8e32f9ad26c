import { letterShares } from '../src/core/letters/letters.ts';
import { countHidden } from '../src/core/letters/tiles.ts';
import { hash, type Random, seededRandom } from '../src/core/random.ts';
import { countLetters } from '../src/games/hangman/rules/board.ts';
import type { HangmanView } from '../src/games/hangman/rules/types.ts';
import { moveRefusal } from '../src/games/wheel/rules/board.ts';
import { TIMES } from '../src/games/wheel/rules/rule-sets.ts';
import type { WheelView } from '../src/games/wheel/rules/types.ts';
import { advise } from '../src/solver/advice.ts';
import type { BotPlan } from '../src/solver/adviser.ts';
import { byChance, freshKeys, readBoard } from '../src/solver/bot-board.ts';
import type { Lexicon } from '../src/solver/lexicon.ts';
import { positionOf } from '../src/solver/position.ts';

/** The player thinks of words only once this share of the tiles is turned. */
const SHOWN_TO_RECOGNISE = 0.5;

/**
 * A stand-in for a person, unlike the measure in two ways: it draws letters at random, the common ones more often,
 * and it reads a half-filled board as the hints do.
 */
export function casualGuess(lexicon: Lexicon, view: HangmanView, random: Random): string {
  const { tiles, turns, missing } = view;
  if (missing <= tiles.length * (1 - SHOWN_TO_RECOGNISE)) return advise(lexicon, positionOf(view)).letter ?? '';
  const untried = [...letterShares(lexicon.letters).keys()].filter((key) => !turns.some(({ text }) => text === key));
  return fromHabit(lexicon, untried, random);
}

function fromHabit({ letters }: Lexicon, keys: readonly string[], random: Random): string {
  const shares = letterShares(letters);
  const urges = keys.map((key) => ({ key, urge: (shares.get(key) ?? 0) * (1 + random(100)) }));
  return urges.reduce((best, next) => (next.urge > best.urge ? next : best)).key;
}

// These are assumed, and were not measured on people.
/** At the wheel a phrase dawns on the player somewhere between these percentages of its tiles. */
const SHOWN_TO_KNOW = { least: 50, most: 90 };
/** The tiles of a toss-up that turn between that moment and the buzz. */
const TILES_TO_REACT = 2;

/** The same player at the wheel. Unlike a bot, it knows phrases: this one is `answer`. */
export function casualPlan(lexicon: Lexicon, view: WheelView, answer: string, seed: string): BotPlan | undefined {
  const { phase, moves, tiles, timer, alphabet } = view;
  const [hidden, total] = [countHidden(tiles), countLetters(tiles)];
  const needed = (total * (SHOWN_TO_KNOW.least + (hash(answer) % (SHOWN_TO_KNOW.most - SHOWN_TO_KNOW.least)))) / 100;
  const late = total - hidden - needed;
  if (phase === 'toss-up') {
    const at = (timer?.from ?? 0) + Math.max(0, TILES_TO_REACT - late) * TIMES.tile;
    return late >= 0 ? { move: { type: 'buzz' }, at } : undefined;
  }
  if (late >= 0 && moves.includes('solve')) return { move: { type: 'solve', text: answer } };

  const type = (['call', 'buy'] as const).find((one) => moves.includes(one));
  const fresh = freshKeys(view, alphabet, view);
  const keys = type ? fresh.filter((text) => !moveRefusal(view, { type, text })) : [];
  const random = seededRandom(seed);
  // It buys a vowel one time in two that it can.
  if (type && keys.length > 0 && (type === 'call' || !moves.includes('spin') || random(2) === 0)) {
    const isReading = hidden <= total * (1 - SHOWN_TO_RECOGNISE);
    const [read = ''] = isReading ? byChance(keys, readBoard(lexicon, view, alphabet), alphabet) : [];
    return { move: { type, text: read || fromHabit(lexicon, keys, random) } };
  }
  const other = (['spin', 'keep', 'pass', 'give-up'] as const).find((one) => moves.includes(one));
  return { move: other ? { type: other } : { type: 'choose', choice: 0 } };
}
