import type { Entry } from '../../core/game.ts';
import type { LetterOptions } from '../../core/letters/letters.ts';
import { type Random, sample, shuffled } from '../../core/random.ts';
import type { Packs } from '../../lists/packs.ts';
import { answerKey } from '../../lists/word-source.ts';
import { missCounter } from '../../solver/levels.ts';
import { MAX_DIFFICULTY, type Rung } from './rules.ts';

export const HEIGHT = 20;
export const CLIMB_PACKS = ['standard', 'expert'] as const;

/** The share of the standard pack, from its easiest word up, that the lower half of a ladder spans. */
const STANDARD_SHARE = 0.6;
/** A shorter word is found by luck more than by skill. */
const LEAST_LENGTH = 6;
/** This runs before the first frame, so only so many words of a list are measured. */
const MOST_MEASURED = 300;

export type LadderRules = LetterOptions & { readonly lang: string };

export function climbEntries(packs: Packs, lang: string): Entry[] {
  return CLIMB_PACKS.flatMap((pack) => packs.list(lang, pack).entries);
}

/** Measures built-in words by their language alone, so that a pack can grow and a word keep its worth. */
export function packMeasure(letters: LadderRules): (entry: Entry) => Rung {
  return measure([], letters);
}

/** The lower half is from the standard pack, and the upper from the expert words that are at least as hard. */
export function packLadder(packs: Packs, letters: LadderRules, random: Random): Rung[] {
  const isLong = ({ answer }: Entry): boolean => answer.length >= LEAST_LENGTH;
  const [standard = [], expert = []] = CLIMB_PACKS.map((pack) =>
    measured(packs.list(letters.lang, pack).entries.filter(isLong), packMeasure(letters), random),
  );
  const lower = sample(standard.slice(0, standard.length * STANDARD_SHARE), HEIGHT / 2, random);
  const taken = new Set(lower.map(({ entry }) => answerKey(entry)));
  const least = lower.at(-1)?.difficulty ?? 0;
  const harder = expert.filter(({ entry, difficulty }) => difficulty >= least && !taken.has(answerKey(entry)));
  return [...lower, ...sample(harder, HEIGHT / 2, random)];
}

/** A short list is climbed whole. */
export function listLadder(entries: readonly Entry[], letters: LadderRules, random: Random): readonly Rung[] {
  const rungOf = measure(sample(entries, MOST_MEASURED), letters);
  return sample(measured(entries, rungOf, random), HEIGHT, random);
}

function measure(list: readonly Entry[], letters: LadderRules): (entry: Entry) => Rung {
  const answers = list.map(({ answer }) => answer);
  const misses = missCounter(answers, letters);
  return (entry) => ({ entry, difficulty: Math.min(MAX_DIFFICULTY, misses(entry.answer)) });
}

/** Distinct words drawn at random, easiest first. */
function measured(entries: readonly Entry[], rungOf: (entry: Entry) => Rung, random: Random): Rung[] {
  const drawn = new Map<string, Entry>();
  for (const entry of shuffled(entries, random)) if (drawn.set(answerKey(entry), entry).size === MOST_MEASURED) break;
  return [...drawn.values()].map(rungOf).sort((a, b) => a.difficulty - b.difficulty);
}
