import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAnswer } from '../../../src/words/reader/tidy.ts';
import { WordFileError } from '../../../src/words/reader/word-file-error.ts';
import type { WordList } from '../../../src/words/reader/word-list.ts';
import { read } from './reading.ts';

const names = fc.constantFrom('a.txt', 'a.csv', 'a.tsv', 'a.json', 'a.kvtml', '/dev/stdin');
const pieces = fc.constantFrom(
  ...'\n\n\r\t,,;""#[]{}:_ \\\0\x1b\u0301\u200d\u202e1ä😀',
  ...['word', 'clue', 'cat', 'sep=', '#separator:tab\n', '<e>', '</o>', '&amp;', '&x;', 'null', '"__proto__"'],
);
const samples = fc.constantFrom(
  'Title\n\nword,clue\ncat,"Purrs, naps"\ndog,Barks\n',
  '# list\ncat\t"Purrs"\tPets\ndog\n',
  '{"words": ["cat", {"word": "dog", "hint": "Barks"}, ["fox"]]}',
  '<kvtml><e><o>cat</o><t>Purrs</t></e></kvtml>',
);
const damagedSamples = fc
  .tuple(samples, fc.array(fc.tuple(fc.nat(60), fc.nat(3), pieces), { maxLength: 4 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), sample),
  );

function expectEntriesOrRefusal(content: string | Uint8Array, name: string): void {
  let list: WordList;
  try {
    list = read(content, name);
  } catch (error) {
    // A cause would be a fault in the reader, wrapped on its way out.
    expect(error instanceof WordFileError ? error.cause : error).toBeUndefined();
    expect(String(error)).not.toMatch(/\p{Cc}|NaN|undefined/u);
    return;
  }
  expect(list.entries).not.toHaveLength(0);
  for (const { answer, clue, category } of list.entries) {
    expect(checkAnswer(answer)).toEqual({ answer });
    expect(clue + category + list.header).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  for (const { line } of list.skipped) expect(line).toBeGreaterThan(0);
}

test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ['random bytes', fc.uint8Array({ maxLength: 200 })],
  ['jumbled syntax', fc.string({ unit: pieces, maxLength: 40, size: 'max' })],
  ['damaged files', damagedSamples],
  ['any JSON', fc.json()],
])('%s give entries or a WordFileError', (_, contents) => {
  fc.assert(fc.property(contents, names, expectEntriesOrRefusal), { numRuns: 1500 });
});

test('a quoted table comes back as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aäя,;"\''), maxLength: 8 }).map((rest) => `x${rest}`);
  const entries = fc.array(fc.record({ answer: text, clue: text, category: text }), { minLength: 1 });
  fc.assert(
    fc.property(entries, fc.constantFrom(',', ';', '\t'), names, (written, delimiter, name) => {
      fc.pre(!/json|kvtml/.test(name));
      const rows = [{ answer: 'Word', clue: 'Clue', category: 'Category' }, ...written].map((entry) =>
        [entry.clue, entry.answer, entry.category].map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter),
      );
      expect(read(rows.join('\r\n'), name).entries).toEqual(written);
    }),
    { numRuns: 500 },
  );
});
