import { MAX_DIFFICULTY } from '../../engine/climb/scoring.ts';
import type { Rung } from '../../engine/climb/types.ts';
import { checkAnswer, tidyText } from '../../words/reader/tidy.ts';
import { zlib } from '../../words/zlib.ts';
import { HEIGHT } from './ladder.ts';

// A friend does not have the player's own list, so the code holds its words: a line each, compressed.

const MOST_BYTES = 2 ** 17;

export function toWords(ladder: readonly Rung[]): Buffer {
  const lines = ladder.map(({ entry: { answer, clue, category }, difficulty }) =>
    [difficulty, answer, clue, category].join('\t').trimEnd(),
  );
  return zlib().brotliCompressSync(lines.join('\n'));
}

export function fromWords(bytes: Buffer): Rung[] | undefined {
  const lines = unpacked(bytes).split('\n');
  const ladder = lines.flatMap((line) => {
    const [number = '', typed = '', clue = '', category = ''] = line.split('\t');
    const checked = checkAnswer(typed);
    if (!('answer' in checked) || !/^\d+$/.test(number) || Number(number) > MAX_DIFFICULTY) return [];
    const entry = { answer: checked.answer, clue: tidyText(clue), category: tidyText(category) };
    return { entry, difficulty: Number(number) };
  });
  return ladder.length === lines.length && ladder.length <= HEIGHT ? ladder : undefined;
}

function unpacked(bytes: Buffer): string {
  try {
    return zlib().brotliDecompressSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
  } catch {
    return '';
  }
}
