import type { SolverPosition } from '../src/library/solver.ts';

/** A player of a-to-z words who always answers the same position the same way. `fitting` are the listed words that fit. */
export type Policy = (position: SolverPosition, fitting: readonly string[]) => string | null;

export const LIMIT = 5;

/** The answers that a policy wins. Games that reach the same position share one call, and nothing else. */
export function wonBy(policy: Policy, listed: readonly string[], answers: readonly string[]): string[] {
  const won: string[] = [];

  function play(pattern: string, missed: string, fitting: readonly string[], playing: readonly string[]): void {
    if (missed.length > LIMIT) return;
    if (!pattern.includes('_')) {
      won.push(...playing);
      return;
    }
    const letter = policy({ pattern, missed, mistakesLeft: LIMIT - missed.length }, fitting);
    if (letter === null || (pattern + missed).includes(letter)) throw new Error(`No new letter for ${pattern}`);
    const boardFor = (word: string): string => reveal(pattern, word, letter);
    const stillFitting = groupBy(fitting, boardFor);
    for (const [next, group] of groupBy(playing, boardFor)) {
      play(next, next === pattern ? missed + letter : missed, stillFitting.get(next) ?? [], group);
    }
  }

  const blank = (word: string): string => '_'.repeat(word.length);
  const byLength = groupBy(listed, blank);
  for (const [pattern, group] of groupBy(answers, blank)) play(pattern, '', byLength.get(pattern) ?? [], group);
  return won;
}

/** The textbook player: the letter in most of the fitting words, or in most of the list when none fits. */
export function greedy(listed: readonly string[]): Policy {
  const overall = commonestFirst(listed);
  return ({ pattern, missed }, fitting) =>
    [...commonestFirst(fitting), ...overall].find((letter) => !(pattern + missed).includes(letter)) ?? null;
}

function commonestFirst(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([letter]) => letter);
}

function reveal(pattern: string, answer: string, letter: string): string {
  return pattern.replace(/_/g, (hidden, place: number) => (answer[place] === letter ? letter : hidden));
}

function groupBy<Key>(words: readonly string[], keyOf: (word: string) => Key): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const word of words) {
    const key = keyOf(word);
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return groups;
}
