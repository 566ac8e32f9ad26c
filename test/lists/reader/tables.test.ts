import { expect, test } from 'vitest';
import { decisionsOf } from '../../../src/text/reports/words.ts';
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
  ['"Ready, steady, go!"\n"20,000 Leagues"', ['Ready, steady, go!', '20,000 Leagues']],
  ['My list\n\nWord\ncat', ['cat']],
  ['cat\nword\ndog', ['cat', 'word', 'dog']],
  ['cat, a pet\ndog, barks', ['cat/a pet', 'dog/barks']],
  ['cat,Purrs\ndog\nfox', ['cat/Purrs', 'dog', 'fox']],
  ['phrase,category\nReady, steady, go!,Sayings', ['Ready, steady, go!//Sayings']],
  ['#1 fan,Very keen\nnail,5" long', ['#1 fan/Very keen', 'nail/5" long']],
  ['cat,Purrs,Pets\ntopic,Good question,Talk', ['cat/Purrs/Pets', 'topic/Good question/Talk']],
  ['otter,Last word\nowl,Night bird', ['otter/Last word', 'owl/Night bird']],
  ['otter,Animal group\nowl,Night bird', ['otter/Animal group', 'owl/Night bird']],
  ['Englanti;Suomi\ndog;koira', ['dog/koira']],
  ['Inglês,Português\ndog,cão', ['dog/cão']],
  ['Rank,español,Deutsch\n1,perro,Hund', ['perro/Hund']],
  ['en,es\ndog,perro\ncat,gato', ['dog/perro', 'cat/gato']],
  ['Word,Spanish\ndog,perro', ['dog/perro']],
  ['Pets,cat\nPets,dog\nFood,pie\nFood,jam', ['cat//Pets', 'dog//Pets', 'pie//Food', 'jam//Food']],
  ['cat,Pets\ndog,Pets\npie,Food\njam,Food', ['cat//Pets', 'dog//Pets', 'pie//Food', 'jam//Food']],
  ['cat,noun,Purrs\ndog,noun,Barks\npie,noun,Baked', ['cat/Purrs/noun', 'dog/Barks/noun', 'pie/Baked/noun']],
  ['word,clue,category\ncat,1/5/2024,3\ndog,2/5/2024,4', ['cat/1/5/2024/3', 'dog/2/5/2024/4']],
  ['four,2+2\ncat,🐈', ['four/2+2', 'cat/🐈']],
  ['Name\nAda\nAlan', ['Name', 'Ada', 'Alan']],
  ['English\ncat\ndog\nhen', ['English', 'cat', 'dog', 'hen']],
  ['Which one barks?,dog\nWhich one moos?,cow', ['dog/Which one barks?', 'cow/Which one moos?']],
  ['Week 1,Week 2\ncat,pie\ndog,', ['cat//Week 1', 'pie//Week 2', 'dog//Week 1']],
  ['Palabra en inglés,Traducción al español\ndog,perro', ['dog/perro']],
  ['"cat","ice cream","dog","hen"', ['cat', 'ice cream', 'dog', 'hen']],
  ['cat, ice cream, dog', ['cat', 'ice cream', 'dog']],
  ['cat,\ndog,\nhen', ['cat', 'dog', 'hen']],
  ['1. cat - purrs\n2. dog - barks', ['cat/purrs', 'dog/barks']],
  ['run (verb),correr\nlight (adj),ligero', ['run/correr (verb)', 'light/ligero (adj)', '?header']],
  ['Question,A,B,C,Answer\nBarks?,cat,dog,hen,B\nMoos?,cow,cat,dog,a', ['dog/Barks?', 'cow/Moos?']],
  ['Question,Option 1,Option 2,Correct\nBarks?,cat,dog,Dog\nMoos?,cow,cat,cow', ['dog/Barks?', 'cow/Moos?']],
  ['question,option_a,option_b,correct_option,topic\nBarks?,cat,dog,option_b,Pets', ['dog/Barks?/Pets']],
  ['Question,Choice1,Choice2,Key\nBarks?,cat,dog,1\nMoos?,cow,cat,0', ['dog/Barks?', 'cow/Moos?']],
  ['Question,Answer 1,Answer 2,Answer 3,Correct\nBarks?,cat,dog,fox,"2,3"', ['dog/Barks?']],
  ['Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nBarks?,dog,cat,hen', ['dog/Barks?']],
  ['Question,Answer 1,Answer 2\nBarks?,cat,*dog\nMoos?,*cow,hen', ['dog/Barks?', 'cow/Moos?']],
  ['Pergunta;Alternativa A;Alternativa B;Gabarito\nLadra?;gato;cão;B', ['cão/Ladra?']],
  ['Kysymys;Vaihtoehto 1;Vaihtoehto 2;Oikea vastaus\nHaukkuu?;kissa;koira;2', ['koira/Haukkuu?']],
  [
    '"Quiz\nImport Template",,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Time Limit (sec)\n(Max: 300)","Correct Answer(s)\n(Only include Answer #)"\n1,Barks?,cat,dog,,20,2\n2,,,,,,\n',
    ['dog/Barks?'],
  ],
  [
    'Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\nBarks?,Multiple Choice,cat,dog,2,30,\nMoos?,Multiple Choice,cow,dog,1,30,\nLays?,Multiple Choice,hen,dog,1,30,',
    ['dog/Barks?', 'cow/Moos?', 'hen/Lays?'],
  ],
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

test.each([
  [
    '#separator:Pipe\n#deck:Zoo::Pets\n#columns:Back|Front\nPurrs|cat\n# a "comment\ndog|Barks',
    ['cat/Purrs/Pets', 'Barks/dog/Pets'],
  ],
  ['#html:true\ncat;"Purrs; naps&nbsp;a&#32;lot"', ['cat/Purrs; naps a lot']],
  [
    '#separator:tab\n{{c1::Oslo::city}} is in {{c2::<b>Norway</b>}}\tExtra',
    ['Oslo/… (city) is in Norway', 'Norway/Oslo is in …'],
  ],
  ['<div>cat</div>\tPurrs&nbsp;a lot\ndog\tBarks', ['cat/Purrs a lot', 'dog/Barks']],
])('reads the Anki notes %j', (text, entries) => {
  expect(brief(read(text))).toEqual(entries);
});

test.each([
  ['id,clue\n1,Purrs\n2,Barks', {}, { type: 'no-answers' }],
  ['cat,Purrs', { columns: 'answer=3' }, { type: 'no-such-column', column: '3', count: 2 }],
  ['cat,Purrs', { format: 'xlsx' }, { type: 'wrong-format', format: 'xlsx' }],
] as const)('names the real cause in %j', (text, options, problem) => {
  expect(problemOf(() => read(text, 'a.csv', options))).toEqual(problem);
});

test.each(['clue,-,answer', 'answer=3,clue=1', '3,1', 'answer=spanish,clue=A', 'Spanish,English'])(
  '--columns %s',
  (columns) => {
    expect(brief(read('English,Year,Spanish\ndog,1,perro', 'a.csv', { columns }))).toEqual(['perro/dog']);
  },
);

test('--columns may name numbers, several answers, and the sides of a typed list', () => {
  expect(brief(read('cat,1\ndog,2', 'a.csv', { columns: 'answer,category' }))).toEqual(['cat//1', 'dog//2']);
  expect(brief(read('cat,dog\nhen,cow', 'a.csv', { columns: 'answer,answer' }))).toEqual(['cat', 'dog', 'hen', 'cow']);
  expect(brief(read('cat - gato\ndog - perro', 'a.txt', { columns: '2,1' }))).toEqual(['gato/cat', 'perro/dog']);
});

test('says what became of every column', () => {
  const list = read('No,German,English,Kind,Note\n1,Hund,dog,pet,a\n2,Katze,cat,pet,b\n3,Maus,mouse,pet,c', 'a.csv');
  expect(list.language).toBe('de');
  expect(decisionsOf(list).map(({ type, detail }) => `${type} ${detail}`)).toEqual([
    'separator ,',
    'answer 2 (German)',
    'clue 3 (English)',
    'category 4 (Kind)',
    'unused 1 (No), 5 (Note)',
  ]);
});
