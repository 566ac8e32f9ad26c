import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { checkAnswer } from '../../../src/lists/reader/tidy.ts';
import { findWarnings } from '../../../src/lists/reader/warnings.ts';
import { WordFileError } from '../../../src/lists/reader/word-file-error.ts';
import type { WordList } from '../../../src/lists/reader/word-list.ts';
import { decisionsOf } from '../../../src/text/reports/words.ts';
import { read } from './reading.ts';

const names = fc.constantFrom('a.txt', 'a.csv', 'a.tsv', 'a.json', 'a.kvtml', 'a.md', 'a.yml', 'a.dic', '/dev/stdin');
const pieces = fc.constantFrom(
  ...'\n\n\r\t,,;""#[]{}:_ \\\0\x1b\u0301\u200d\u202e1ä😀',
  ...['1. ', '- ', ' - ', ' (', ')', '/', '|', '**', '## ', '---', '{{c1::', '}}', '&eacute;', 'Week 1', '?', '='],
  ...['word', 'clue', 'cat', 'sep=', '#separator:tab\n', '<e>', '</o>', '&amp;', '&x;', 'null', '"__proto__"'],
);
const samples = fc.constantFrom(
  'Title\n\nword,clue\ncat,"Purrs, naps"\ndog,Barks\n',
  '# list\ncat\t"Purrs"\tPets\ndog\n',
  '{"words": ["cat", {"word": "dog", "hint": "Barks"}, ["fox"]]}',
  'Week 1 words\n\n1. cat (n.) - purrs\n2. dog: barks\n\nPets:\n3. hen',
  'Question,A,B,Correct\nBarks?,cat,dog,2\nMoos?,cow,hen,A',
  '# Zoo\n- cat\n  - purrs\n\n| a | b |\n|-|-|\n| dog | barks |',
  'Pets:\n  - cat: purrs\n  - word: dog\nFood: [pie]',
  '#html:true\n#deck column:2\n{{c1::cat::pet}} &amp; <b>dog</b>\tA::B',
  '[{"question": "Barks?", "options": ["cat", "dog"], "answer": 1}]',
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
  expect(list.entries.length + list.doubts.length).toBeGreaterThan(0);
  expect(JSON.stringify([list.doubts, list.layout.columns, list.layout.source])).not.toMatch(
    /\\u00[01]|\p{Bidi_Control}/u,
  );
  for (const { answer, clue, category } of list.entries) {
    expect(checkAnswer(answer)).toEqual({ answer });
    expect(clue + category + list.header).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  const warned = findWarnings(list).flatMap(({ lines }) => lines);
  for (const line of [...list.skipped.map((skipped) => skipped.line), ...warned]) expect(line).toBeGreaterThan(0);
  expect(
    list.title +
      decisionsOf(list)
        .map(({ detail }) => detail)
        .join(),
  ).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
}

test.each<[string, fc.Arbitrary<string | Uint8Array>]>([
  ['random bytes', fc.uint8Array({ maxLength: 200 })],
  ['jumbled syntax', fc.string({ unit: pieces, maxLength: 40, size: 'max' })],
  ['damaged files', damagedSamples],
  ['any JSON', fc.json()],
])('%s give entries or a WordFileError', (_, contents) => {
  fc.assert(fc.property(contents, names, expectEntriesOrRefusal), { numRuns: 600, seed: 20 });
});

test('a quoted table comes back as it was written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aäя,;"\''), maxLength: 8 }).map((rest) => `x${rest}`);
  const entries = fc.array(fc.record({ answer: text, clue: text, category: text }), { minLength: 1 });
  fc.assert(
    fc.property(entries, fc.constantFrom(',', ';', '\t'), names, (written, delimiter, name) => {
      fc.pre(!/json|kvtml|md|yml|dic/.test(name));
      const rows = [{ answer: 'Word', clue: 'Clue', category: 'Category' }, ...written].map((entry) =>
        [entry.clue, entry.answer, entry.category].map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter),
      );
      expect(read(rows.join('\r\n'), name).entries).toEqual(written);
    }),
    { numRuns: 300, seed: 20 },
  );
});

test.each(['sheets.xlsx', 'sheet.ods', 'list.docx'])('a damaged %s gives entries or a WordFileError', (name) => {
  const file = readFileSync(`test/fixtures/word-files/${name}`);
  const parts = unzipSync(file, { filter: (part) => /sheet|workbook|content|document/.test(part.name) });
  const values = fc.constantFrom('""', '"0"', '"-1"', '"1e99"', '"ZZZZ9"', '"s"', '"99999999999"');
  const withValue = fc.tuple(fc.constantFrom(...Object.keys(parts)), fc.nat(), values).map(([part, place, value]) => {
    const pieces = Buffer.from(parts[part])
      .toString()
      .split(/("[^"]*")/);
    pieces[(2 * place + 1) % (pieces.length - 1 || 1)] = value;
    return zipSync(
      { mimetype: Buffer.from('opendocument.spreadsheet'), ...parts, [part]: Buffer.from(pieces.join('')) },
      { level: 0 },
    );
  });
  const withByte = fc
    .tuple(fc.nat(file.length - 1), fc.nat(255))
    .map(([at, byte]) => Buffer.from(file).fill(byte, at, at + 1));
  fc.assert(fc.property(fc.oneof(withValue, withByte), fc.constant(name), expectEntriesOrRefusal), {
    numRuns: 80,
    seed: 20,
  });
});
