import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { crossword, wordSearch } from '../../src/homework/puzzles.ts';
import { worksheet } from '../../src/homework/worksheet.ts';
import { catalogue } from '../../src/text/catalogues/en/index.ts';

const gridWords = (answers) =>
  answers.map((answer) => ({ answer, clue: 'a clue', category: '', squares: [...answer] }));
const lists = fc.uniqueArray(fc.string({ unit: fc.constantFrom(...'AEHILNRST'), minLength: 2, maxLength: 24 }), {
  minLength: 1,
  maxLength: 12,
});
const spelled = ({ grid }, { cells }) => cells.map(({ row, column }) => grid[row][column]).join('');
const open = { alphabet: [], isBlocked: () => false };

function sheets(list, { lang = 'en', seed = '', title = 'week' } = {}) {
  const entries = list.map((line) => ({ answer: line.split(':')[0], clue: line.split(':')[1] ?? '', category: '' }));
  return worksheet({ title, entries, letters: { lang }, seed, isBlocked: () => false }, catalogue);
}
const headings = (page) => [...page.matchAll(/<h1>(.*?)</g)].map(([, heading]) => heading);

test('a word search holds every word of up to 20 letters, and sets the others apart', () => {
  const check = (answers) => {
    const puzzle = wordSearch(gridWords(answers), open, seededRandom('s'));
    expect(puzzle.placed.map((laid) => spelled(puzzle, laid)).sort()).toEqual(
      answers.filter(({ length }) => length <= 20).sort(),
    );
    expect(puzzle.leftOut.map(({ answer }) => answer)).toEqual(answers.filter(({ length }) => length > 20));
    expect(puzzle.grid.flat()).not.toContain('');
  };
  fc.assert(fc.property(lists, check), { seed: 1, numRuns: 15 });
});

test('the filling spells no blocked word in any direction', () => {
  const spellsRat = (isBlocked, seed) => {
    const { grid } = wordSearch(gridWords(['ART', 'TRAM']), { alphabet: [], isBlocked }, seededRandom(seed));
    const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));
    const runFrom = (row, column, [down, across]) =>
      [0, 1, 2].map((i) => grid[row + i * down]?.[column + i * across]).join('');
    return grid.some((line, row) =>
      line.some((_, column) => steps.some((step) => runFrom(row, column, step) === 'RAT')),
    );
  };
  const seeds = [...'12345'];
  expect(seeds.some((seed) => spellsRat(() => false, seed))).toBe(true);
  expect(seeds.some((seed) => spellsRat((text) => text === 'rat', seed))).toBe(false);
});

test("a crossword's runs of letters are its words and no others, and the rest are set apart", () => {
  const check = (answers) => {
    const { grid, placed, leftOut } = crossword(gridWords(answers), seededRandom('s'));
    const lines = [...grid, ...grid[0].map((_, column) => grid.map((line) => line[column]))];
    const runs = lines.flatMap(
      (line) =>
        line
          .map((letter) => letter || ' ')
          .join('')
          .match(/\w{2,}/g) ?? [],
    );
    expect(runs.sort()).toEqual(placed.map(({ word }) => word.answer).sort());
    expect([...runs, ...leftOut.map(({ answer }) => answer)].sort()).toEqual(answers.toSorted());
  };
  fc.assert(fc.property(lists, check), { seed: 1, numRuns: 25 });
});

test('there is a crossword only with clues, a set for each 20 words, and the answers come last', () => {
  expect(headings(sheets(['cat:a pet', 'tap:it drips']))).toEqual([
    'Missing letters',
    'Word search',
    'Crossword',
    'Answers',
  ]);
  const long = Array.from('abcdefghijklmnopqrstu', (letter) => `ca${letter}`);
  const set = ['Missing letters', 'Word search'];
  expect(headings(sheets(long))).toEqual([...set, ...set, 'Answers', 'Answers']);
});

test('a word that crosses no other is still asked, apart', () => {
  expect(sheets(['cat:a pet', 'dog:it barks'])).toMatch(/not in the grid.*(a pet|it barks)<span class="blank">/);
});

test('a seed gives the same sheets again, and another gives others', () => {
  const [first, again, other] = ['1', '1', '2'].map((seed) => sheets(['necessary', 'separate'], { seed }));
  expect([first === again, first === other]).toEqual([true, false]);
});

test.each([
  ['el', ['θάλασσα', 'ήλιος'], /^[Α-Ω]+$/],
  ['he', ['שלום', 'בית ספר'], /^[א-ת]+$/],
  ['fi', ['pöytä'], /^(?=.*Ö)[A-ZÅÄÖŠŽ]+$/],
])('in %s the grid has only that alphabet', (lang, list, alphabet) => {
  expect([...sheets(list, { lang }).matchAll(/<text [^>]*>(.*?)</g)].map(([, letter]) => letter).join('')).toMatch(
    alphabet,
  );
});

test('words, clues and titles stay text', () => {
  const page = sheets(['<img>x:<script>"', `${'<img>'.repeat(9)}:<script>`], { title: '</title><script>' });
  expect(page).not.toMatch(/<img|<script/);
  expect(page).toContain('&#60;script&#62;');
});
