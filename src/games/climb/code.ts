import { CODE_KINDS, type Coded, codeCommand, regroup, toCode } from '../../core/code-text.ts';
import type { Entry } from '../../core/game.ts';
import { isLanguageTag } from '../../core/letters/languages.ts';
import type { Platform } from '../../core/platform.ts';
import { hash } from '../../core/random.ts';
import { checkAnswer, tidyText } from '../../lists/reader/tidy.ts';
import { answerKey } from '../../lists/word-source.ts';
import { climbEntries, HEIGHT, type LadderRules, packMeasure } from './ladder.ts';
import { type ClimbTally, type ClimbView, MAX_DIFFICULTY, POINT_STEP, type Rung } from './rules.ts';

/** A finished climb, for a friend to beat. The ladder is whole, so the friend can go higher. */
export interface SharedClimb extends LadderRules {
  readonly ladder: readonly Rung[];
  readonly rival: ClimbTally;
  readonly isFromPacks: boolean;
}

/** Two bytes of score, and one each of words solved, clean words, mistakes and the length of the language's tag. */
const HEAD_BYTES = 6;

/** What a friend runs to climb the same ladder. Nothing means that the climb is not over. */
export function climbCommand({ ladder, tally, word }: ClimbView, { packs, brotli }: Platform): string | undefined {
  const { lang = 'en', accents } = word;
  if (!ladder) return undefined;
  const steps = tally.score / POINT_STEP;
  const head = [steps >> 8, steps & 0xff, tally.solved, tally.clean, tally.mistakes, lang.length];
  const marks = toMarks(ladder, { lang, accents }, climbEntries(packs, lang));
  const words = marks ?? brotli.compress(toWords(ladder));
  const body = Uint8Array.of(...head, ...new TextEncoder().encode(lang), ...words);
  return codeCommand(toCode({ kind: marks ? CODE_KINDS.packClimb : CODE_KINDS.listClimb, accents, body }));
}

/** Nothing means that this version cannot deal what the code holds. */
export function decodeClimb({ kind, accents, body }: Coded, { packs, brotli }: Platform): SharedClimb | undefined {
  const [high = 0, low = 0, solved = 0, clean = 0, mistakes = 0, tagLength = 0] = body;
  const lang = String.fromCharCode(...body.subarray(HEAD_BYTES, HEAD_BYTES + tagLength));
  const isFromPacks = kind === CODE_KINDS.packClimb;
  if (!isLanguageTag(lang) || !(isFromPacks || kind === CODE_KINDS.listClimb)) return undefined;
  const words = body.subarray(HEAD_BYTES + tagLength);
  const ladder = isFromPacks
    ? fromMarks(words, { lang, accents }, climbEntries(packs, lang))
    : fromWords(unpacked(words, brotli));
  const rival = { score: ((high << 8) | low) * POINT_STEP, solved, clean, mistakes };
  return ladder && { lang, accents, ladder, rival, isFromPacks };
}

// A friend does not have the player's own list, so the code holds its words: a line each, compressed.

const MOST_BYTES = 2 ** 17;

function toWords(ladder: readonly Rung[]): string {
  const lines = ladder.map(({ entry: { answer, clue, category }, difficulty }) =>
    [difficulty, answer, clue, category].join('\t').trimEnd(),
  );
  return lines.join('\n');
}

function fromWords(text: string): Rung[] | undefined {
  const lines = text.split('\n');
  const ladder = lines.flatMap((line) => {
    const [number = '', typed = '', clue = '', category = ''] = line.split('\t');
    const checked = checkAnswer(typed);
    if (!('answer' in checked) || !/^\d+$/.test(number) || Number(number) > MAX_DIFFICULTY) return [];
    const entry = { answer: checked.answer, clue: tidyText(clue), category: tidyText(category) };
    return { entry, difficulty: Number(number) };
  });
  return ladder.length === lines.length && ladder.length <= HEIGHT ? ladder : undefined;
}

function unpacked(bytes: Uint8Array, brotli: Platform['brotli']): string {
  try {
    return brotli.decompress(bytes, MOST_BYTES);
  } catch {
    return '';
  }
}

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
  const isSame = ({ entry }: Rung, other?: Rung): boolean =>
    entry.answer === other?.entry.answer && entry.clue === other.entry.clue;
  return ladder.every((rung, i) => isSame(rung, found?.[i])) ? bytes : undefined;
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
