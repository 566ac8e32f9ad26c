import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PACK_KINDS } from '../../../src/core/packs.ts';
import { installedPacks } from '../../../src/node/installed-packs.ts';
import { decisionsOf } from '../../../src/text/reports/words.ts';
import { brief, read } from './reading.ts';

const WORDS = ['otter', 'sea lion', 'x-ray'];
const CLUES = ['swims on its back', 'barks, and claps', 'shows your bones'];
const WITH_CLUES = WORDS.map((word, at) => `${word}/${CLUES[at]}`);

test.each([
  '1. ',
  '1.',
  '1) ',
  '(1) ',
  '1 ',
  '1 - ',
  '1: ',
  '1.\t',
  '01. ',
  '- ',
  '-',
  '* ',
  '• ',
  '•\t',
  '\uf0b7\t',
  '– ',
  '- [ ] ',
  '[ ] ',
  '[] ',
  '✅ ',
  '✔️ ',
  '👉 ',
  '  + ',
])('drops the marker %j', (marker) => {
  const marked = (texts) => texts.map((text, at) => marker.replace('1', String(at + 1)) + text).join('\n');
  expect(brief(read(marked(WORDS)))).toEqual(WORDS);
  expect(brief(read(marked(WORDS.map((word, at) => `${word} - ${CLUES[at]}`))))).toEqual(WITH_CLUES);
});

test.each([
  ' - ',
  ' – ',
  '—',
  ' -- ',
  '- ',
  ': ',
  ':',
  ' : ',
  ' = ',
  '=',
  ' -> ',
  ' => ',
  ' → ',
  ' | ',
  '|',
  '; ',
  ';',
  ' / ',
  '::',
  '    ',
  ' ..... ',
])('splits at %j', (sign) => {
  expect(brief(read(WORDS.map((word, at) => word + sign + CLUES[at]).join('\n')))).toEqual(WITH_CLUES);
});

test.each([
  ['a) cat\nb) dog', 'cat dog'],
  ['i. cat\nii. dog\niii. hen', 'cat dog hen'],
  ['1. cat\n\n2. dog\n\n3. hen', 'cat dog hen'],
  ['1. cat 2. dog 3. hen', 'cat dog hen'],
  ['1. cat\t3. hen\n2. dog\t4. cow', 'cat hen dog cow'],
  ['Animals\n=======\ncat\ndog', 'cat//Animals dog//Animals'],
  ['Week 3 spellings\ncat\ndog', 'cat dog'],
  ['Viikon 3 sanat\n\nkissa\nkoira', 'kissa koira'],
  ['Spelling list: week 3\n\ncat\ndog', 'cat dog'],
  ['Year 2 - Spelling words\n\ncat - purrs\ndog - barks', 'cat/purrs dog/barks'],
  ['Pets:\ncat\ndog\nFood:\npie', 'cat//Pets dog//Pets pie//Food'],
  ['Week 1\ncat\ndog\n\nWeek 2\npie\njam', 'cat//Week 1 dog//Week 1 pie//Week 2 jam//Week 2'],
  ['Pets\n1. Cat\n2. Dog\nFood\n1. Pie', 'Cat Dog Pie ?sections'],
  ['== Pets ==\ncat: purrs\ndog: barks\n\n== Food ==\npie: baked', 'cat/purrs/Pets dog/barks/Pets pie/baked/Food'],
  ['big: large, huge, great\nsad: blue, down, low', 'big/large, huge, great sad/blue, down, low'],
  ['cat: a pet - soft\ndog: a friend - loud', 'cat/a pet - soft dog/a friend - loud'],
  ['Word - Meaning\ncat - purrs\ndog - barks', 'cat/purrs dog/barks'],
  ['cat - purrs - Pets\npie - baked - Food', 'cat/purrs/Pets pie/baked/Food'],
  ['run (v.) - go fast\ncat (n.) - a pet', 'run/go fast (v.) cat/a pet (n.)'],
  ['cat\nbat (the animal)\ndog\nhen\nbow [for arrows]\ncow', 'cat bat/the animal dog hen bow/for arrows cow'],
  ['abate (v) to lessen\nbrisk (adj.) quick', 'abate/(v) to lessen brisk/(adj.) quick'],
  ['abandon v. B2\nability n. A2', 'abandon/v. B2 ability/n. A2 ?columns'],
  ['// pets\ncat (purrs)\ndog (barks)', 'cat/purrs dog/barks'],
  ['hit the hay#go to bed\non ice#at risk', 'hit the hay/go to bed on ice/at risk'],
  ['cat; ice cream; dog', 'cat ice cream dog'],
  ['Cat, Dog, Hen, and Cow.', 'Cat Dog Hen Cow'],
  ['cat,dog,hen', 'cat dog hen'],
  ['猫、犬、鳥', '猫 犬 鳥'],
  ['Spelling words\n\ncat, dog, hen', 'cat dog hen'],
  ['"cat",\n"dog",\n"hen"', 'cat dog hen'],
  ['the 0.53\nof 0.31\nand 0.2', 'the of and'],
  ['cat\t912\ndog\t455', 'cat dog'],
  ['CAT;50\nDOG;25', 'CAT DOG'],
  ['cat: 912\ndog: 455', 'cat dog'],
  ['1 the 5000\n2 of 3000\n3 and 100', 'the of and'],
  ['3\ncat/SM po:noun\nAC\\/DC\ndog/12,34', 'cat AC/DC dog'],
  ['cat/SM\ndog/DGS\nhen', 'cat dog hen'],
  [
    'cat\n  purrs when it is happy\ndog\n  barks at the postman',
    'cat/purrs when it is happy dog/barks at the postman ?separator',
  ],
  ['Q: Who barks?\nA: dog\n\nQ: Who moos?\nA: cow', 'dog/Who barks? cow/Who moos?'],
])('reads %j', (text, entries) => {
  expect(brief(read(text)).join(' ')).toBe(entries);
});

test.each([
  'x-ray\nt-shirt\nmother-in-law\nwell-being',
  '101 Dalmatians\n2001: A Space Odyssey\n3:10 to Yuma',
  'A. A. Milne\nB. B. King\nC. S. Lewis',
  'Star Wars: A New Hope\nJaws\nThe Godfather\nAlien',
  'Ready, steady, go!',
  'Veni, vidi, vici',
  'Easy come, easy go',
  "Don't You (Forget About Me)\n(I Can't Get No) Satisfaction\nHey Jude\nHelp!",
  'friend(s)\ncolo(u)r\nbox(es)',
  'colour/color\ngrey/gray\nand/or',
  'AC/DC\nTCP/IP\nI/O',
  '"Time flies"\n"Look before you leap"',
  'ice cream\n\ncat\ndog',
  'Paris\n\nLondon\nNew York',
  'Time flies\n\nLook before you leap\n\nBetter late than never',
  'Actions speak louder than words\nTime flies\nLook before you leap',
  'Monday\ncat\ndog\nhen',
  'English\nSpanish\nFrench',
  '20,000 Leagues\n1,001 Nights',
])('leaves %j as it is', (text) => {
  expect(brief(read(text))).toEqual(text.split('\n').filter(Boolean));
});

test('--format text turns every guess off', () => {
  const lines = ['Week 3 words', '1. cat - purrs', '2. dog (a pet) - barks'];
  expect(brief(read(lines.join('\n'), 'a.md', { format: 'text' }))).toEqual(lines);
});

test('a shape at the top of a long list is not the shape of the list', () => {
  const lines = [...Array(250).fill('stop - go'), ...Array(5000).fill('cat')];
  expect(brief(read(lines.join('\n')))).toContain('cat');
  expect(read(lines.join('\n')).doubts).toMatchObject([{ cause: 'mixed' }]);
});

test('one line may hold more items than a table has columns', () => {
  const words = Array.from(
    { length: 3000 },
    (_, at) => `w${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
  );
  for (const sign of [',', ', ']) expect(brief(read(words.join(sign)))).toEqual(words);
  expect(brief(read(words.join(' ')))).toEqual([...words, '?separator']);
});

test('says what it left out, and keeps line numbers', () => {
  const list = read('Week 3 words\nLearn these well.\n\n1. cat\n2. 42\n3. dog\n4. hen\n5. cow');
  expect(list).toMatchObject({
    title: 'Week 3 words',
    lines: [4, 6, 7, 8],
    skipped: [{ line: 5, reason: 'no-letter' }],
  });
  expect(decisionsOf(list)).toEqual([{ type: 'part-left-out', detail: 'Learn these well.' }]);
});

test('a clean list of one answer a line is its lines', () => {
  const answers = ['en', 'fi', 'pt', 'es'].flatMap((lang) =>
    PACK_KINDS.map((kind) => installedPacks.list(lang, kind).entries.map(({ answer }) => answer)),
  );
  const awkward = [
    'x-ray',
    'Apollo 11',
    "o'clock",
    'word',
    'clue',
    'list',
    'English',
    'R2-D2',
    'St. Louis',
    '7 wonders',
    'кот',
    '猫',
    'C#',
    'AC/DC',
  ];
  const words = [...awkward, ...answers.flat()].filter((answer) => !answer.includes(' '));
  const phrases = ['en', 'fi', 'pt', 'es'].map((lang) =>
    installedPacks.list(lang, 'phrases').entries.map(({ answer }) => answer),
  );
  const lists = fc
    .constantFrom(words, words.slice(0, 12), ...phrases)
    .chain((pool) => fc.array(fc.constantFrom(...pool.slice(0, 5000)), { minLength: 1, maxLength: 30 }));
  fc.assert(
    fc.property(lists, fc.constantFrom('\n', '\r\n', '\n\n'), (lines, ending) => {
      const list = read(lines.join(ending));
      expect([list.entries.map(({ answer }) => answer), list.doubts]).toEqual([lines, []]);
    }),
    { numRuns: 600, seed: 11 },
  );
  for (const lines of answers) expect(brief(read(lines.join('\n')))).toEqual(lines);
});

test('a lesson with a topic is a heading, unless every line is one', () => {
  const { entries } = read('Unit 1 - Pets\ncat - kissa\ndog - koira\n\nUnit 2: Food\npie - piirakka\njam - hillo');
  expect(entries.map(({ answer, category }) => `${answer} ${category}`)).toEqual([
    'cat Unit 1 - Pets',
    'dog Unit 1 - Pets',
    'pie Unit 2: Food',
    'jam Unit 2: Food',
  ]);
  expect(read('Day 1 - Monday\nDay 2 - Tuesday\nDay 3 - Wednesday').entries).toHaveLength(3);
});

test('the dash of a plural ending does not split its line', () => {
  expect(read('der Hund, -e - dog\ndie Katze, -n - cat').entries[0]).toMatchObject({
    answer: 'der Hund, -e',
    clue: 'dog',
  });
});

test('a row of dots divides a line, however long it is and with or without spaces', () => {
  const { entries, doubts } = read('cat.......kissa\nhorse.....hevonen\nbird ...... lintu\n');
  expect(entries.map(({ answer, clue }) => `${answer}/${clue}`)).toEqual(['cat/kissa', 'horse/hevonen', 'bird/lintu']);
  expect(doubts).toEqual([]);
  expect(read('cat....kissa\ndog....koira\nowl....pöllö').entries.map(({ answer }) => answer)).toEqual([
    'cat',
    'dog',
    'owl',
  ]);
});
