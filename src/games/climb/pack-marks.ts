import { regroup } from '../../core/code-text.ts';
import type { Entry } from '../../core/entry.ts';
import { hash } from '../../core/random.ts';
import { answerKey } from '../../lists/dealer.ts';
import { HEIGHT, type LadderRules, packMeasure } from './ladder.ts';
import type { Rung } from './types.ts';

// A built-in word is named by a few bits of its hash, which stay the same wherever it moves in a growing pack. Where
// several words share a mark, a digest of the whole ladder tells which was meant.

const MARK_BITS = 14;
const DIGEST_BYTES = 4;
/** Keeps the search short. Packs three times today's size would seldom need this many. */
const MOST_TRIES = 2 ** 18;

const markOf = (entry: Entry): number => hash(answerKey(entry)) >>> (32 - MARK_BITS);

const digestAfter = (digest: number, { entry, difficulty }: Rung): number =>
  hash(`${digest} ${answerKey(entry)} ${difficulty}`);

/** Nothing means that the packs cannot give this ladder back, clues and all. */
export function toMarks(
  ladder: readonly Rung[],
  letters: LadderRules,
  entries: readonly Entry[],
): Uint8Array | undefined {
  const digest = regroup([ladder.reduce(digestAfter, 0)], 32, 8);
  const marks = ladder.map(({ entry }) => markOf(entry));
  const bytes = Uint8Array.of(...digest, ...regroup(marks, MARK_BITS, 8));
  const found = fromMarks(bytes, letters, entries);
  const isSame = ladder.every(({ entry: { answer, clue } }, i) => {
    const entry = found?.[i]?.entry;
    return entry?.answer === answer && entry.clue === clue;
  });
  return isSame ? bytes : undefined;
}

export function fromMarks(bytes: Uint8Array, letters: LadderRules, entries: readonly Entry[]): Rung[] | undefined {
  const marks = regroup(bytes.subarray(DIGEST_BYTES), 8, MARK_BITS);
  if (marks.length !== HEIGHT) return undefined;
  const named = entries.filter((entry) => marks.includes(markOf(entry))).map(packMeasure(letters));
  const choices = marks.map((mark) => named.filter(({ entry }) => markOf(entry) === mark));
  const [wanted] = regroup(bytes.subarray(0, DIGEST_BYTES), 8, 32);
  let tries = 0;

  function search(place: number, digest: number): Rung[] | undefined {
    if (place === HEIGHT) return digest === wanted ? [] : undefined;
    for (const rung of tries++ < MOST_TRIES ? (choices[place] ?? []) : []) {
      const rest = search(place + 1, digestAfter(digest, rung));
      if (rest) return [rung, ...rest];
    }
    return undefined;
  }

  return search(0, 0);
}
