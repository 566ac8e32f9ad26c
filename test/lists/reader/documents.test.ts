import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, MAX_MARKUP_MEGABYTES, MEGABYTE } from '../../../src/lists/reader/limits.ts';
import { decisionsOf } from '../../../src/text/reports/words.ts';
import { brief, problemOf, read } from './reading.ts';

const zipped = (parts) =>
  zipSync(
    Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]),
    ),
    { level: 1 },
  );

test.each([
  ['---\ntitle: Zoo\n---\n- [Pets](#pets)\n\n## Pets\n- [x] cat\n- [ ] dog', 'cat//Pets dog//Pets'],
  ['- Pets\n  - cat\n  - dog\n- Food\n  - pie', 'cat//Pets dog//Pets pie//Food'],
  ['- **cat** purrs a lot\n- **sea lion** barks', 'cat/purrs a lot sea lion/barks'],
  [
    '## Pets\n| # | Clue | Word |\n|-|-|-|\n| 1 | a \\| b | **cat** |\n\n## Food\nWord | Clue\n---|---\npie | baked<br>hot',
    'cat/a | b/Pets pie/baked hot/Food',
  ],
  ['| Beast | Sound |\n|:--|--:|\n| cat | purr |', 'cat/purr'],
  ['# Pets\n\ncat\ndog\n\n# Food\n\npie', 'cat//Pets dog//Pets pie//Food'],
  ['cat\ndog\nhen', 'cat dog hen'],
  ['# Pets\n\nThe list:\n\n```\ncat\ndog\nhen\n```', 'cat//The list dog//The list hen//The list'],
])('reads the Markdown %j', (text, entries) => {
  expect(brief(read(text, 'a.md')).join(' ')).toBe(entries);
});

test.each([
  ['- no\n- null\n- yes\n- "on"', 'no null yes on'],
  ['title: Zoo\nlang: en\nPets:\n  - cat\nFood: [pie, jam]', 'cat//Pets pie//Food jam//Food'],
  ['cat: purrs\ndog: >\n  barks\n  loudly', 'cat/purrs dog/barks loudly'],
  ['- word: cat\n  clue: purrs\n- word: dog', 'cat/purrs dog'],
  ['- cat: purrs\n- dog: barks\n- hen', 'cat/purrs dog/barks hen'],
  ['word: cat\nclue: purrs\n---\nword: dog\nclue: barks', 'cat/purrs dog/barks'],
  ['a: &a [cat, dog]\nb: &b [*a, *a, *a]\nc: [*b, *b, *b]', 'cat dog'],
  ['cat\ndog', 'cat dog'],
])('reads the YAML %j', (text, entries) => {
  expect(brief(read(text, 'a.yml')).join(' ')).toBe(entries);
});

test('Markdown and YAML are known in a pipe', () => {
  expect(read('## Pets\n- cat\n- dog', '/dev/stdin').format).toBe('markdown');
  expect(read('Word | Clue\n--- | ---\ncat | purrs', '/dev/stdin').format).toBe('markdown');
  expect(read('words:\n  - word: cat\n    clue: purrs', '/dev/stdin').format).toBe('yaml');
  expect(brief(read('# a comment\ncat\ndog', '/dev/stdin'))).toEqual(['cat', 'dog']);
});

function workbook(sheets, strings = '') {
  const names = Object.keys(sheets);
  return zipped({
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="r${at}" state="${name === 'Old' ? 'hidden' : 'visible'}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Target="worksheets/s${at}.xml"/>`).join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/s${at}.xml`,
        `<x:worksheet><x:sheetData>${sheets[name]}</x:sheetData></x:worksheet>`,
      ]),
    ),
  });
}
const row = (...cells) =>
  `<x:row>${cells.map((cell) => `<x:c t="inlineStr"><x:is><x:t>${cell}</x:t></x:is></x:c>`).join('')}</x:row>`;

test('a workbook has a table on each sheet', () => {
  const list = read(
    workbook({
      Instructions: row('Type your words'),
      Pets: row('Clue', 'Word') + row('Purrs', 'cat'),
      Old: row('dodo'),
      Sheet4: row('pie', 'Baked'),
      Empty: '',
    }),
  );
  expect(brief(list)).toEqual(['cat/Purrs/Pets', 'pie/Baked']);
  expect(decisionsOf(list)).toContainEqual({ type: 'part-left-out', detail: 'Instructions, Old' });
});

test("a workbook's cells are read as they are shown", () => {
  const strings = '<si><r><t>c</t></r><r><t>at</t></r></si><si><t>猫</t><rPh><t>ネコ</t></rPh></si>';
  const cells = `<row r="7"><c r="B7" t="s"><v>0</v></c><c r="C7"><v>45000</v></c><c r="AA7" t="s"><v>1</v></c></row>
    <row r="1048576"><c r="B1048576" t="str"><f>A1</f><v>hot_x000D_dog</v></c><c r="AA1048576" t="e"><v>#N/A</v></c></row>`;
  const list = read(workbook({ Pets: cells }, strings));
  expect([brief(list), list.lines]).toEqual([
    ['cat/猫', 'hot dog'],
    [7, 1048576],
  ]);
});

test('repeated empty rows and columns take no room', () => {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`;
  const empty = '<table:table-cell table:number-columns-repeated="16384"/>';
  const content = `<d><office:spreadsheet><table:table table:name="A"><table:table-row table:number-rows-repeated="999999999">${empty}</table:table-row>
    <table:table-row>${cell('sea<text:s/>lion<office:annotation><text:p>check</text:p></office:annotation>')}${cell('Barks')}${empty}</table:table-row></table:table></office:spreadsheet></d>`;
  const list = read(zipped({ mimetype: 'application/vnd.oasis.opendocument.spreadsheet', 'content.xml': content }));
  expect([brief(list), list.lines]).toEqual([['sea lion/Barks'], [1e9]]);
});

const paragraph = (text, properties = '', run = '') =>
  `<w:p><w:pPr>${properties}</w:pPr><w:r><w:rPr>${run}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const item = (text) => paragraph(text, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
const heading = (text) => paragraph(text, '<w:pStyle w:val="Otsikko1"/>');
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

test.each([
  [
    heading('Pets') + paragraph('Learn these by Friday.') + item('cat – purrs') + heading('Food') + item('pie – baked'),
    'cat/purrs/Pets pie/baked/Food',
  ],
  [paragraph('Our words', '', '<w:b/>') + paragraph('Cat') + paragraph('Dog'), 'Our words Cat Dog ?header'],
  [
    paragraph('cat</w:t><w:tab/><w:t>purrs</w:t><w:br/><w:t>dog</w:t><w:delText>s</w:delText><w:tab/><w:t>barks'),
    'cat/purrs dog/barks',
  ],
  [
    heading('Pets') +
      table(['Word', 'Clue'], ['cat', 'purrs']) +
      heading('Food') +
      table(['Word', 'Clue'], ['pie', 'baked']),
    'cat/purrs/Pets pie/baked/Food',
  ],
  [
    table(['cat', 'dog', 'hen', 'cow'], ['pie', 'jam', 'tea', 'egg'], ['owl', '', '', '']),
    'cat/dog/hen pie/jam/tea owl ?header',
  ],
])('reads Word document %#', (body, entries) => {
  const styles = '<w:styles><w:style w:styleId="Otsikko1"><w:name w:val="heading 1"/></w:style></w:styles>';
  const list = read(
    zipped({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, 'word/styles.xml': styles }),
  );
  expect(brief(list).join(' ')).toBe(entries);
});

test('a packed list is read by the name inside', () => {
  expect(brief(read(gzipSync('cat,Purrs'), 'a.csv.gz'))).toEqual(['cat/Purrs']);
  expect(brief(read(zipped({ 'pets.csv': 'cat,Purrs', 'README.txt': 'Hello' }), 'a.zip'))).toEqual(['cat/Purrs']);
});

test('the size limit counts unpacked bytes', () => {
  const huge = Buffer.alloc(MAX_FILE_BYTES + 1, 'a');
  expect(problemOf(() => read(gzipSync(huge, { level: 1 })))).toEqual({ type: 'too-large' });
  expect(problemOf(() => read(zipped({ 'word/document.xml': huge })))).toEqual({ type: 'too-large' });
});

test.each([
  ['a.yml', 'words:\n  - cat\n - dog: [', { type: 'broken', format: 'YAML', line: 3 }],
  ['a.md', '- cat\n'.repeat((MAX_MARKUP_MEGABYTES * MEGABYTE) / 5), { type: 'too-large' }],
  ['a.gz', gzipSync('cat\ndog').subarray(0, 15), { type: 'broken-archive' }],
  ['a.xlsx', workbook({ Pets: '<row>' }), { type: 'broken-archive' }],
  ['a.apkg', zipped({ 'collection.anki2': '', media: '' }), { type: 'anki-package' }],
  ['a.zip', zipped({ 'a.txt': 'cat', 'b.txt': 'dog' }), { type: 'no-workbook' }],
])('refuses %s', (name, content, problem) => {
  expect(problemOf(() => read(content, name))).toEqual(problem);
});

test('words far to the right take no room, and keep their column', () => {
  const list = read(
    workbook({ Pets: '<row><c r="A1"><v>1</v></c><c r="IV1" t="str"><v>cat</v></c></row>' }),
    'a.xlsx',
    { columns: 'answer=IV' },
  );
  expect([brief(list), list.layout.columns.map(({ number }) => number)]).toEqual([['cat'], [1, 256]]);
});

test("a document's hidden text is left out, and spanned cells keep the columns in place", () => {
  const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
  const body = `<w:tbl><w:tr>${cell('Category')}${cell('Word', '<w:gridSpan w:val="2"/>')}${cell('Clue')}</w:tr>
    <w:tr>${cell('Pets', '<w:vMerge w:val="restart"/>')}${cell('cat')}${cell('')}${cell('purrs')}</w:tr>
    <w:tr>${cell('', '<w:vMerge/>')}${cell('dog</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>gy', '<w:gridSpan w:val="2"/>')}${cell('barks')}</w:tr></w:tbl>`;
  expect(brief(read(zipped({ 'word/document.xml': `<w:document>${body}</w:document>` })))).toEqual([
    'cat/purrs/Pets',
    'dog/barks/Pets',
  ]);
});

test("Anki's clozes may be nested, and an image's has no word", () => {
  const list = read('{{c1::Oslo {{c2::Fjord}}}} is deep\n{{c1::image-occlusion:rect:left=.1}}');
  expect([brief(list), list.skipped]).toEqual([
    ['Oslo Fjord/… is deep', 'Fjord/Oslo … is deep'],
    [{ line: 2, reason: 'no-letter' }],
  ]);
});

test('an odt file has a title, headings, lists, tables and text boxes, and no hidden text or notes', () => {
  const listed = (text) => `<text:list><text:list-item><text:p>${text}</text:p></text:list-item></text:list>`;
  const cells = (...texts) =>
    `<table:table-row>${texts.map((text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`).join('')}</table:table-row>`;
  const content = `<d><style:style style:name="H"><style:text-properties text:display="none"/></style:style>
    <text:p text:style-name="Title">Zoo</text:p><text:h>Pets</text:h>
    ${listed('cat<text:span text:style-name="H">s</text:span><text:note><text:p>check</text:p></text:note>')}
    <text:p><draw:frame><draw:text-box>${listed('dog')}</draw:text-box></draw:frame></text:p>
    <text:h>Food</text:h><table:table>${cells('Clue', 'Word')}${cells('baked', 'pie')}</table:table></d>`;
  const list = read(zipped({ 'content.xml': content }));
  expect([list.title, brief(list)]).toEqual(['Zoo', ['cat//Pets', 'dog//Pets', 'pie/baked/Food']]);
});

test('hidden columns are left out of both kinds of workbook', () => {
  const cell = (text) => `<table-cell><p>${text}</p></table-cell>`;
  const ods = `<d><spreadsheet><table><table-column/><table-column visibility="collapse"/>
    <table-row>${['cat', 'old', 'Purrs'].map(cell).join('')}</table-row></table></spreadsheet></d>`;
  const xlsx = workbook({ Pets: `<col min="2" max="2" hidden="1"/>${row('cat', 'old', 'Purrs')}` });
  for (const file of [zipped({ 'content.xml': ods }), xlsx]) expect(brief(read(file))).toEqual(['cat/Purrs']);
});
