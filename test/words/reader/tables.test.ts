import { expect, test } from 'vitest';
import { brief, problemOf, read } from './reading.ts';

const PETS = ['cat/Purrs', 'ice cream/Cold, sweet'];

test.each([
  ['commas', 'cat,Purrs\nice cream,"Cold, sweet"'],
  ['semicolons', 'cat;Purrs\nice cream;Cold, sweet'],
  ['tabs', 'cat\tPurrs\nice cream\tCold, sweet'],
  ['bars', 'cat|Purrs\nice cream|Cold, sweet'],
  ['a sep= line', 'sep=:\ncat:Purrs\nice cream:Cold, sweet'],
  ['spaces around quotes', 'word, clue\n"cat" , "Purrs"\nice cream, "Cold, sweet"'],
  ['titles', 'Word list, week 3\nName:,Class:\n\nword,clue\ncat,Purrs\nice cream,"Cold, sweet"'],
  ['a title and no header', 'Week 3 words,\n,\ncat,Purrs\nice cream,"Cold, sweet"'],
  ['empty rows and columns', ',,,\n,cat,,Purrs\n,,,\n,ice cream,,"Cold, sweet"'],
  ['a number column', '1,cat,Purrs\n2,ice cream,"Cold, sweet"'],
  ['an ID column', 'w01,cat,Purrs\nw02,ice cream,"Cold, sweet"'],
  ['a # column', '#,Hint,Word\n1,Purrs,cat\n2,"Cold, sweet",ice cream'],
  ['longer names', 'Word ID,Clue 1,Spelling words\nx,Purrs,cat\ny,"Cold, sweet",ice cream'],
  ['an unknown answer column', 'Thing,Clue\ncat,Purrs\nice cream,"Cold, sweet"'],
  ['a hint beside a definition', 'Term,Definition,Hint\ncat,x,Purrs\nice cream,y,"Cold, sweet"'],
  ['a repeated header', 'word,clue\ncat,Purrs\nword,clue\nice cream,"Cold, sweet"'],
  ['an unquoted comma in a clue', 'word,clue\ncat,Purrs\nice cream,Cold, sweet'],
  ['a comment', '# pets, food\ncat,Purrs\nice cream,"Cold, sweet"'],
  ['a code fence', '```csv\ncat,Purrs\nice cream,"Cold, sweet"\n```'],
])('reads a CSV file with %s', (_, text) => {
  const list = read(text, 'words.CSV');
  expect(brief(list)).toEqual(PETS);
  expect(list.skipped).toEqual([]);
});

test.each([
  'CATEGORY;Question;Answer',
  'Aihe;Vihje;Sana',
  'Categoria;Definição;Palavra',
  'Categoría;Pista;Palabra',
  'Kategorie;Hinweis;Wörter',
  'Catégorie;Indice;Mot',
  'Kategori;Ledtråd;Ord (svenska)',
])('knows the header %s, even in a pipe', (header) => {
  const list = read(`${header}\nPets;Purrs;cat`, '/dev/fd/63');
  expect(list).toMatchObject({ format: 'csv', delimiter: ';', header: header.split(';') });
  expect(brief(list)).toEqual(['cat/Purrs/Pets']);
});

test.each([
  ['Ready, steady, go!\nEasy come, easy go', ['Ready, steady, go!', 'Easy come, easy go']],
  ['Phrase\nLook, no hands\nWell, well', ['Look, no hands', 'Well, well']],
  ['"Ready, steady, go!"\n20,000 Leagues', ['Ready, steady, go!', '20,000 Leagues']],
  ['My list\n\nWord\ncat', ['cat']],
  ['cat\nword\ndog', ['cat', 'word', 'dog']],
  ['cat, a pet\ndog, barks', ['cat/a pet', 'dog/barks']],
  ['cat,Purrs\ndog\nfox', ['cat/Purrs', 'dog', 'fox']],
  ['phrase,category\nReady, steady, go!,Sayings', ['Ready, steady, go!//Sayings']],
  ['#1 fan,Keen\nnail,5" long', ['#1 fan/Keen', 'nail/5" long']],
  ['cat,Purrs,Pets\ntopic,Good question,Talk', ['cat/Purrs/Pets', 'topic/Good question/Talk']],
  ['otter,Last word\nowl,Night bird', ['otter/Last word', 'owl/Night bird']],
  ['otter,Animal group\nowl,Night bird', ['otter/Animal group', 'owl/Night bird']],
])('reads the CSV file %j', (text, entries) => {
  expect(brief(read(text, 'a.csv'))).toEqual(entries);
});

test('counts lines through cells of several lines', () => {
  const text = 'sep=,\r\nword,clue\r\ncat,"a\r\nb"\r\n\r\n12,"c\r\nd"\r\n,orphan';
  expect(read(text, 'a.csv').skipped.map(({ line }) => line)).toEqual([6, 8]);
});

test.each([
  'word,clue\n\n\ncat,"Purrs\ndog,Barks',
  'word,clue\nowl,"Hoots"\n\ncat,"Purrs\ndog,Barks',
  'word,clue\nowl,Hoots\n\ncat,"Purrs\ndog,"Barks"',
])('names the line of the unclosed quote in %j', (text) => {
  expect(problemOf(() => read(text, 'a.csv'))).toEqual({ type: 'broken-csv', line: 4 });
});

test("reads Excel's Unicode text", () => {
  const unicodeText = (text: string) => brief(read(Buffer.from(`\ufeff${text}`, 'utf16le')));
  expect(unicodeText('Word\tClue\r\nyö\t"Is ""dark""\nand cold"\r\n')).toEqual(['yö/Is "dark" and cold']);
  expect(unicodeText('"Ready, go!"\r\ncat\r\n')).toEqual(['Ready, go!', 'cat']);
});

test('reads an Anki export', () => {
  const settings = '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n';
  const list = read(
    `${settings}"a#b"\tBasic\tPets\t<b>cat</b>[sound:a.mp3]\tPurrs<br>&amp; naps\tt\nx\tBasic\tPets\t1\tOne\t`,
  );
  expect(brief(list)).toEqual(['cat/Purrs & naps/Pets']);
  expect(list.skipped).toEqual([{ line: 8, reason: 'no-letter' }]);
  expect(brief(read('#separator:Semicolon\n#html:false\nless;a <b'))).toEqual(['less/a <b']);
});
