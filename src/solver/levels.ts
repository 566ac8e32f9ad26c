import { LEVELS, type Level } from '../core/game.ts';
import { distinctKeys, type LetterOptions, type Letters, letterShares, lettersFor } from '../core/letters/letters.ts';
import { hash, sample } from '../core/random.ts';

/** This runs before the first frame, so a long list is judged by a part of it. */
const SAMPLE_SIZE = 300;
/** The player's habits weigh as much as this many letters of the list, so a few odd words do not change them. */
const HABIT = 1000;

/**
 * Whether an answer is in one third of a list, by the misses of a player who calls letters from the commonest down.
 * Every level has an answer: a list too short to split is whole at each level.
 */
export function levelTest(
  answers: readonly string[],
  level: Level,
  options: LetterOptions,
): (answer: string) => boolean {
  const sampled = [...new Set(sample(answers, SAMPLE_SIZE))];
  if (sampled.length < LEVELS.length) return () => true;
  const difficulty = difficultyAmong(sampled, options);
  const scores = Float64Array.from(sampled, difficulty).sort();

  const third = LEVELS.indexOf(level);
  const cut = (thirds: number): number => scores[Math.floor((scores.length * thirds) / LEVELS.length)] ?? Infinity;
  const [from, to] = [third === 0 ? -Infinity : cut(third), cut(third + 1)];
  return (answer) => {
    const score = difficulty(answer);
    return score >= from && score < to;
  };
}

/** The misses that such a player makes on an answer, having learned the letters of a list. It may be empty. */
export function missCounter(answers: readonly string[], options: LetterOptions): (answer: string) => number {
  const difficulty = difficultyAmong(answers, options);
  return (answer) => Math.floor(difficulty(answer));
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

/** The misses made before the last letter is found, plus a fraction that parts answers with equal misses. */
function difficultyAmong(answers: readonly string[], options: LetterOptions): (answer: string) => number {
  const letters = lettersFor(options);
  const order = callingOrder(answers, letters);
  return (answer) => {
    const keys = distinctKeys(answer, letters);
    let unheardOf = 0;
    const lastTurn = Math.max(0, ...keys.map((key) => order.get(key) ?? order.size + unheardOf++));
    const misses = lastTurn + 1 - keys.length;
    // Fewer letters give fewer clues. The hash settles the rest, so that even a list of anagrams splits.
    return misses + 1 / (keys.length + 1 + hash(answer) / 2 ** 32);
  };
}
