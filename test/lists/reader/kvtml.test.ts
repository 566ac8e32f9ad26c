import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFile } from '../../scratch.ts';
import { brief, problemOf, read } from './reading.ts';

const side = (id: number, text: string, rest = '') =>
  `<translation id="${id}"><text>${text}</text>${rest}</translation>`;

test('version 2 takes the comment, or else the translation that comes second', () => {
  const list = read(
    `\n<?xml version="1.0"?><kvtml version="2.0"><entries>
      <entry>${side(0, 'cat', '<comment>Purrs &amp; naps</comment>')}${side(1, 'kissa')}</entry>
      <entry>${side(7, '<![CDATA[dog]]>', '<comment/><plural><text>dogs</text></plural>')}${side(7, 'koira')}</entry>
      <entry
        id="2">${side(0, '123')}</entry>
    </entries><lessons><container><entry id="0"/></container></lessons></kvtml>`,
    '/dev/stdin',
  );
  expect(brief(list)).toEqual(['cat/Purrs & naps', 'dog/koira']);
  expect(list.skipped).toEqual([{ line: 5, reason: 'no-letter' }]);
});

test('has a title, a language and lessons', () => {
  const lesson = (name, id) => `<container><name>${name}</name><entry id="${id}"/></container>`;
  const text = `<kvtml><information><title>Eläimiä</title></information>
    <identifiers><identifier><locale>fi</locale></identifier><identifier><locale>en</locale></identifier></identifiers>
    <entries><entry id="0">${side(1, 'kissa')}${side(2, 'cat')}</entry><entry id="1">${side(1, 'susi')}</entry></entries>
    <lessons>${lesson('Koti', 0)}${lesson('Metsä', 1)}</lessons></kvtml>`;
  expect(read(text)).toMatchObject({ title: 'Eläimiä', language: 'fi' });
  expect(brief(read(text))).toEqual(['kissa/cat/Koti', 'susi//Metsä']);
  expect(brief(read(text, 'a.kvtml', { columns: '2,1' }))).toEqual(['cat/kissa/Koti']);
  expect(read('<kvtml title="Dyr"><e><o l="nb">rev</o></e></kvtml>')).toMatchObject({ title: 'Dyr', language: 'nb' });
});

test('version 1 takes the remark, or else the first translation', () => {
  const text = '<kvtml><e><o r="Sly">fox</o><t>rev</t></e><e><o>bj&#248;rn</o><t>bear</t><t>karhu</t></e></kvtml>';
  expect(brief(read(text, 'a.kvtml'))).toEqual(['fox/Sly', 'bjørn/bear']);
});

test('expands neither custom nor external entities', () => {
  for (const value of ['"cat"', `SYSTEM "${pathToFileURL(scratchFile('cat'))}"`]) {
    const text = `<!DOCTYPE kvtml [<!ENTITY pet ${value}>]>\n<kvtml><e><o>&pet;</o></e></kvtml>`;
    expect(problemOf(() => read(text, 'a.kvtml'))).toEqual({ type: 'broken', format: 'XML', line: 2 });
  }
});

test.each([
  ['<kvtml>\n<e>\n<o>cat</e>', { type: 'broken', format: 'XML', line: 3 }],
  ['<!DOCTYPE html><html><p>cat', { type: 'other-format', name: 'HTML' }],
  ['<?xml version="1.0"?><constructor/>', { type: 'not-a-list' }],
  ['<?xml version="1.0"?><Workbook/>', { type: 'old-office' }],
  [`<kvtml>${'<a>'.repeat(100_000)}`, { type: 'not-a-list' }],
  [`<!DOCTYPE kvtml [${' '.repeat(5_000_000)}]><kvtml/>`, { type: 'not-a-list' }],
  ['<kvtml/>', { type: 'empty' }],
])('refuses case %#', (text, problem) => {
  expect(problemOf(() => read(text, 'a.kvtml'))).toEqual(problem);
});

test('an older encoding that the file declares is honoured', () => {
  const xml = '<?xml version="1.0" encoding="ISO-8859-2"?><kvtml><e><o>\xb3\xf3d\xbc</o></e></kvtml>';
  expect(read(Buffer.from(xml, 'latin1'), 'list.kvtml')).toMatchObject({
    encoding: 'ISO-8859-2',
    entries: [{ answer: 'łódź' }],
  });
});
