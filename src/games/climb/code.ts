import { CODE_KINDS, type Coded, codeCommand, toCode } from '../../core/code-text.ts';
import { isLanguageTag } from '../../core/letters/languages.ts';
import type { Platform } from '../../core/platform.ts';
import { checkAnswer, tidyText } from '../../lists/reader/tidy.ts';
import { climbEntries, HEIGHT, type LadderRules } from './ladder.ts';
import { fromMarks, toMarks } from './pack-marks.ts';
import { MAX_DIFFICULTY, POINT_STEP } from './scoring.ts';
import type { ClimbTally, ClimbView, Rung } from './types.ts';

/** A finished climb, for a friend to beat. The ladder is whole, so the friend can go higher. */
export interface SharedClimb extends LadderRules {
  readonly ladder: readonly Rung[];
  readonly rival: ClimbTally;
  readonly isFromPacks: boolean;
}

/** Two bytes of score, and one each of words solved, clean words, mistakes and the length of the language's tag. */
const HEAD_BYTES = 6;

/** What a friend runs to climb the same ladder. Nothing means that the climb is not over. */
export function climbCommand(
  { ladder, tally, word: { lang = 'en', accents } }: ClimbView,
  { packs, brotli }: Platform,
): string | undefined {
  if (!ladder) return undefined;
  const steps = tally.score / POINT_STEP;
  const head = [steps >> 8, steps & 0xff, tally.solved, tally.clean, tally.mistakes, lang.length];
  const marks = toMarks(ladder, { lang, accents }, climbEntries(packs, lang));
  const body = Uint8Array.of(
    ...head,
    ...new TextEncoder().encode(lang),
    ...(marks ?? brotli.compress(toWords(ladder))),
  );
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
