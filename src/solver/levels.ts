import { distinctKeys, type LetterOptions, type Letters, letterShares, lettersFor } from '../core/letters/letters.ts';
import { LEVELS, type Level } from '../core/level.ts';
import { hash, sample } from '../core/random.ts';

/** This runs before the first frame, so a long list is judged by a part of it. */
const SAMPLE_SIZE = 300;
/** The language's own order weighs as much as this many letters of the list, so a few odd words do not upset it. */
const HABIT = 1000;

/** The share of a word's letters after which a player can read the rest. */
const READABLE = 0.75;

/**
 * Whether an answer is in one third of a list. Answers are ranked by the misses that a player who calls letters from
 * the commonest down makes before the word is readable. A list too short to split is whole at each level.
 */
export function levelTest(
  answers: readonly string[],
  level: Level,
  options: LetterOptions,
): (answer: string) => boolean {
  const letters = lettersFor(options);
  const sampled = [...new Set(sample(answers, SAMPLE_SIZE))];
  if (sampled.length < LEVELS.length) return () => true;
  const order = callingOrder(sampled, letters);
  const difficulty = (answer: string): number => {
    const keys = keysOf(answer, letters);
    // Of answers with equal misses, one with fewer letters gives fewer clues. The hash splits even a list of anagrams.
    return missesUntil(READABLE, keys, order) + 1 / (new Set(keys).size + 1 + hash(answer) / 2 ** 32);
  };
  const scores = Float64Array.from(sampled, difficulty).sort();

  const third = LEVELS.indexOf(level);
  const cut = (thirds: number): number => scores[Math.floor((scores.length * thirds) / LEVELS.length)] ?? Infinity;
  const [from, to] = [third === 0 ? -Infinity : cut(third), cut(third + 1)];
  return (answer) => {
    const score = difficulty(answer);
    return score >= from && score < to;
  };
}

/** The misses that such a player makes on a whole answer, having learned the letters of a list, which may be empty. */
export function missCounter(answers: readonly string[], options: LetterOptions): (answer: string) => number {
  const letters = lettersFor(options);
  const order = callingOrder(answers, letters);
  return (answer) => missesUntil(1, keysOf(answer, letters), order);
}

/** The turn on which the player calls each letter. The language's order counts only if the list is in its script. */
function callingOrder(answers: readonly string[], letters: Letters): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of answers.flatMap((answer) => distinctKeys(answer, letters)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const shares = letterShares(letters);
  let usualLead = 0;
  for (const [key, count] of counts) usualLead += shares.has(key) ? count : -count;
  if (usualLead > 0 || counts.size === 0)
    for (const [key, share] of shares) counts.set(key, (counts.get(key) ?? 0) + HABIT * share);
  return new Map([...counts].sort((a, b) => b[1] - a[1]).map(([key], turn) => [key, turn]));
}

function keysOf(answer: string, { tiles, isLetter, keys }: Letters): string[] {
  return tiles(answer).filter(isLetter).flatMap(keys);
}

/** The misses made until a share of a word's letters is found. Letters that the order lacks are called last. */
function missesUntil(share: number, keys: readonly string[], order: ReadonlyMap<string, number>): number {
  const unlisted = [...new Set(keys)].filter((key) => !order.has(key));
  const turns = keys.map((key) => order.get(key) ?? order.size + unlisted.indexOf(key)).sort((a, b) => a - b);
  const found = turns.slice(0, Math.ceil(share * turns.length));
  return (found.at(-1) ?? 0) + 1 - new Set(found).size;
}
