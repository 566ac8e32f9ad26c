import { expect, test } from 'vitest';
import { WordGame } from '../../../src/library/word-game.ts';
import { foreignLetters } from '../../../src/lists/reader/foreign-letters.ts';
import { MAX_LINES } from '../../../src/lists/reader/limits.ts';
import { scratchFile } from '../../scratch.ts';
import { brief, read } from './reading.ts';

test.each([
  ['quiz', '/dev/stdin', '[{"question": "Barks?", "options": ["cat", "dog", "cow"], "answer": 1}]'],
  ['columns', '/dev/stdin', '[{"word": "cat"}, {"answer": "dog"}]'],
  ['columns', 'a.csv', '"January 5, 2024",cat,#12\n5 Feb 2024,dog,#13'],
  ['quiz', 'a.csv', 'Barks?,cat,dog,hen,2\nMoos?,cow,cat,dog,1'],
  ['columns', 'a.csv', 'Name:,,Date:\nSpelling words,Monday,Tuesday\nant,,\nbat,,\ncat,,'],
  ['columns', 'a.csv', 'Question,Answer 1,Answer 2\nBarks?,cat,dog'],
  ['columns', 'a.csv', 'Week 1,ant,bat,cat\nWeek 2,"dog, eel, fox"'],
  ['quiz', 'a.csv', 'Who barks?,dog,Pets,1\nWho purrs?,cat,Pets,2\nWho clucks?,hen,Pets,2'],
  ['columns', 'a.csv', 'Word,Clue,,Word,Clue\ncat,Purrs,,dog,Barks'],
  ['columns', 'a.csv', 'cat,912,2024-01-05\ndog,4.5,2024-01-06'],
  ['columns', 'a.csv', 'cat,https://example.org/a,Purrs\ndog,https://example.org/b,Barks'],
  ['columns', 'a.txt', 'ant,digs;bat,flies, at night;cat,purrs;'],
  [
    'quiz',
    'flags.csv',
    'Question,Answer 1,Correct 1,Answer 2,Correct 2,Answer 3,Correct 3,Answer 4,Correct 4\nWhich one barks?,cat,false,dog,true,hen,false,cow,false\nWhich one is red?,Mars,true,Venus,false,Earth,false,Pluto,false\nWhich one is cold?,fire,false,steam,false,ice,true,lava,false',
  ],
  [
    'quiz',
    'marker-first.csv',
    'Which one barks?,B,cat,dog,hen,cow\nWhich one is red?,A,Mars,Venus,Earth,Pluto\nWhich one is cold?,C,fire,steam,ice,lava',
  ],
  [
    'quiz',
    'marker-inside.csv',
    'Which one barks?,cat,dog,hen,cow,B,30\nWhich one is red?,Mars,Venus,Earth,Pluto,A,30\nWhich one is cold?,fire,steam,ice,lava,C,30',
  ],
  [
    'quiz',
    'moodle.csv',
    'questionname,questiontext,A,B,C,D,Answer 1,Answer 2\nQ0,Which one barks?,cat,dog,hen,cow,B,\nQ1,Which one is red?,Mars,Venus,Earth,Pluto,A,\nQ2,Which one is cold?,fire,steam,ice,lava,C,',
  ],
  [
    'quiz',
    'own-names.csv',
    'question,opa,opb,opc,opd,cop\nWhich one barks?,cat,dog,hen,cow,2\nWhich one is red?,Mars,Venus,Earth,Pluto,1\nWhich one is cold?,fire,steam,ice,lava,3',
  ],
  [
    'quiz',
    'row-an-option.csv',
    'Question,Answer,Correct\nWhich one barks?,cat,0\n,dog,1\n,hen,0\n,cow,0\nWhich one is red?,Mars,1\n,Venus,0\n,Earth,0\n,Pluto,0\nWhich one is cold?,fire,0\n,steam,0\n,ice,1\n,lava,0',
  ],
  ['columns', 'words.txt', 'cat\t\u001b[2JPet\t\u0007Home'],
  ['columns', 'words.txt', 'cat   dog   hen\npie   jam   tea'],
  ['separator', 'words.txt', 'cat, dog, hen,\ncow, pig'],
  ['separator', 'words.txt', 'cat, dog, hen, cow\npie, jam, tea, egg\nowl'],
  ['columns', 'words.txt', 'catch 22\ncloud 9\nroom 101'],
  ['header', 'a.csv', '"","x"\n"1","cat"\n"2","dog"'],
  ['header', 'a.csv', 'Animals,Fruits,Colours\ncat,plum,red\ndog,pear,blue'],
  ['header', 'a.csv', 'Country,Capital\nPeru,Lima\nNorway,Oslo'],
  ['header', 'a.csv', 'Creature,Legs\ncat,4\nhen,2'],
  ['header', 'a.csv', 'English,inglés\nFrench,francés'],
  ['header', 'a.csv', 'FI,Finland\nPT,Portugal\nES,Spain'],
  ['header', 'a.csv', 'Infinitive,Past\ngo,went\nsee,saw\nrun,ran'],
  ['header', 'a.csv', 'Peru,Lima\nNorway,Oslo\nItaly,Rome\nSpain,Madrid'],
  ['header', 'a.csv', 'Phrase\nLook, no hands\nWell, well'],
  ['header', 'a.csv', 'Q,A\nWho barks?,dog\nWho moos?,cow'],
  ['header', 'a.csv', 'Spelling words\ncat\ndog'],
  ['header', 'a.csv', 'Symbol,Element,Mass\nH,Hydrogen,1\nHe,Helium,4\nLi,Lithium,7'],
  ['header', 'a.csv', 'Week,Word 1,Word 2\n1,ant,bat\n2,cat,dog'],
  ['header', 'a.csv', 'a,be,come\nam,big,did\nan,but,do\nat,can,eat'],
  ['header', 'a.csv', 'state,capital\nOhio,Columbus'],
  ['header', 'a.csv', 'word,usage\ncat,The cat sat\ndog,A dog barks'],
  ['header', 'a.md', '| cat | it purrs a lot |\n|-|-|\n| dog | barks |'],
  ['header', 'words.CSV', 'Thing,Clue\ncat,Purrs\nice cream,"Cold, sweet"'],
  ['header', 'words.txt', 'Farm animals\n\ncat\ndog'],
  ['header', 'words.txt', 'New York\n\nLondon\nParis'],
  ['header', 'words.txt', 'Spelling bee\ncat\ndog'],
  ['header', 'words.txt', 'Things on a farm\n\ncat - purrs\ndog - barks'],
  ['header', 'words.txt', 'Time flies\nStop - in the name of the law\nWait - there is more'],
  ['header', 'words.txt', 'cat\nword\tsana\ndog\tkoira'],
  ['header', 'words.txt', 'hen\ncat - purrs\ndog - barks'],
  ['header', 'words.txt', 'shopping list\ncat\ndog'],
  [
    'markup',
    'trivia.txt',
    '#Q Which one barks?\n^ dog\nA cat\nB dog\nC hen\nD cow\n\n#Q Which one is red?\n^ Mars\nA Mars\nB Venus\nC Earth\nD Pluto\n\n#Q Which one is cold?\n^ ice\nA fire\nB steam\nC ice\nD lava\n',
  ],
  ['mixed', '/dev/stdin', '["Star Wars: A New Hope", "Mission: Impossible"]'],
  ['mixed', 'a.csv', 'PETS,\ncat,Purrs\ndog,Barks\n,\nFOOD,\npie,Baked\njam,Sticky'],
  ['mixed', 'a.txt', '1 900 the det\n2 800 be v\n3 700 have v\n4 600 do v'],
  ['mixed', 'a.txt', 'a) necessary b) separate c) definitely\nd) weird e) rhythm f) island'],
  ['mixed', 'words.txt', '1. FC Köln\nBayern\nWerder'],
  ['mixed', 'words.txt', '1. Pets\n   a. cat\n   b. dog\n2. Food\n   a. pie\n   b. jam'],
  ['mixed', 'words.txt', 'Pets\n\tCat\n\tDog\nFood\n\tPie\n\tJam'],
  ['mixed', 'words.txt', 'Pets\nCat - purrs\nDog - barks\n\nFood\nPie - baked\nJam - sticky'],
  ['mixed', 'words.txt', 'Pets: cat, dog, hen\nFood: pie, jam, ice cream'],
  ['mixed', 'words.txt', 'Spelling words: cat, dog, hen'],
  [
    'mixed',
    'words.txt',
    'Star Wars: A New Hope\nAvengers: Endgame\nMission: Impossible\nAlien: Covenant\nFrozen\nTitanic',
  ],
  ['mixed', 'words.txt', 'cat\tpurrs\nMonday\ndog\tbarks\nhen\tlays\ncow\tmoos'],
  ['mixed', 'words.txt', 'cat - purrs\ndog - barks\nhen'],
  ['sections', '/dev/stdin', '[{"family": "Cats", "members": ["lion", "puma"]}]'],
  [
    'sections',
    '/dev/stdin',
    '[{"name": "Peru", "code": "PE", "borders": ["Chile"]}, {"name": "Chad", "code": "TD", "borders": []}]',
  ],
  ['sections', '/dev/stdin', '[{"name": {"common": "Peru", "official": "Republic of Peru"}, "area": 1285216}]'],
  [
    'sections',
    '/dev/stdin',
    '{"cat": ["a pet that purrs", "a jazz fan"], "dog": ["a pet that barks"], "hen": ["it lays eggs"]}',
  ],
  ['sections', '/dev/stdin', '{"pets": ["cat"], "phrases": ["Time flies"], "food": ["pie"]}'],
  ['sections', 'a.md', '## Pets\ncat, dog, hen\n## Food\npie, jam, tea\n## Contributing\n- Fork it'],
  ['sections', 'a.md', '## ant\nDigs a nest\n## bat\nFlies at night\n## cat\nPurrs a lot'],
  [
    'sections',
    'a.md',
    '## cat\nA pet that purrs a lot.\n\n## dog\nIt barks at the postman.\n\n## hen\nIt lays an egg a day.',
  ],
  ['sections', 'a.md', '**Pets**\n- cat\n\n**Food**\n- pie'],
  ['sections', 'a.md', '- cat\n  - purrs\n- dog\n  - barks'],
  ['sections', 'keys.yaml', 'Which one barks?:\n- dog\nWhich one is red?:\n- Mars\nWhich one is cold?:\n- ice'],
  [
    'sections',
    'short-keys.json',
    '[{"q":"Which one barks?","o":["cat","dog","hen","cow"],"a":1},{"q":"Which one is red?","o":["Mars","Venus","Earth","Pluto"],"a":0},{"q":"Which one is cold?","o":["fire","steam","ice","lava"],"a":2}]',
  ],
  [
    'sections',
    'ticked.md',
    '### Q1. Which one barks?\n- [ ] cat\n- [x] dog\n- [ ] hen\n- [ ] cow\n\n### Q2. Which one is red?\n- [x] Mars\n- [ ] Venus\n- [ ] Earth\n- [ ] Pluto\n\n### Q3. Which one is cold?\n- [ ] fire\n- [ ] steam\n- [x] ice\n- [ ] lava\n',
  ],
  [
    'sections',
    'words.txt',
    'Spelling\nName: ______\nWrite each word twice.\n1. cat\n2. dog\n3. hen\n\nThe test is on Friday!',
  ],
  ['separator', 'a.csv', 'cat,Purrs,Pets'],
  [
    'separator',
    'a.md',
    '# Zoo\n\nLearn these by Friday, please.\n\n## Pets\n\n- **cat** - purrs\n- [dog](dog.md): barks\n- _hen_ – lays\n\n## Food\n\n1. `pie` - baked',
  ],
  ['separator', 'words.txt', '    912 cat\n     87 dog'],
  ['separator', 'words.txt', '1 Samuel\n2 Samuel\n1 Kings\n2 Kings'],
  ['separator', 'words.txt', '12 monkeys\n7 wonders\n3 musketeers'],
  ['separator', 'words.txt', 'Apollo 11\nApollo 13\nGemini 4'],
  ['separator', 'words.txt', 'Chapter 11\nApollo 13\nCatch 22'],
  ['separator', 'words.txt', 'Hello, world\nWell, well\nLook, no hands\nWaste not, want not'],
  ['separator', 'words.txt', 'Lock, stock and barrel\nEat, drink, and be merry\nReady, steady, go'],
  ['separator', 'words.txt', 'Route 66\nArea 51\nApollo 11'],
  ['separator', 'words.txt', 'Stop - in the name of the law'],
  ['separator', 'words.txt', 'cat\nLook before you leap\ndog\nBetter late than never\nhen\nThird time is lucky'],
  ['separator', 'words.txt', 'cat - purrs\ndog: barks\nhen = lays'],
  ['separator', 'words.txt', 'easy come, easy go\nno pain, no gain\nwaste not, want not\nfirst come, first served'],
  ['separator', 'words.txt', 'otter, swims on its back\nsea lion, barks, and claps\nx-ray, shows your bones'],
  ['separator', 'words.txt', 'the quick brown fox jumps over the lazy dog'],
  ['separator', 'a.txt', 'ladder pillow candle\nwindow carrot rabbit'],
  ['separator', 'a.txt', 'hit the hay-go to bed\non ice-at risk'],
  ['header', 'a.csv', 'kata,arti\nanjing,dog\nkucing,cat'],
  ['header', 'a.txt', 'Kata\tArti\nanjing\tdog\nkucing\tcat'],
  ['markup', 'a.json', '[{"question": "Who%20barks%3F", "correct_answer": "dog"}]'],
  ['separator', 'a.txt', 'moon 月亮'],
  ['header', 'a.csv', 'Riječ;Značenje riječi\npas;dog\nriba;fish'],
  ['columns', 'a.txt', 'PEA SOUP\tMon 3 Jan\nTHE OLD MILL\tTue 4 Jan'],
  [
    'sections',
    'a.md',
    '## timid\n- Definition: shy\n- Example: A foal\n## brisk\n- Definition: quick\n- Example: A walk',
  ],
  ['sections', 'a.json', '{"contents":["Short a"],"sets":[{"title":"Short a","words":["clap"]}]}'],
])('doubts the %s of %s with %j', (cause, name, text) => {
  expect(brief(read(text, name))).toContain(`?${cause}`);
  expect(read(text, name, { encoding: 'utf-8' }).doubts).toEqual([]);
});

test.each([
  ['front - edessä\nback - takana', { header: true }, 'back/takana'],
  ['word,clue\ncat,purrs', { header: false }, 'word/clue cat/purrs'],
  ['Spelling week 3\n\nfront - edessä\nback - takana', { header: false }, 'front/edessä back/takana'],
  ['Farm animals\n\ncat\ndog', { header: false }, 'Farm animals cat dog'],
  ['Animals\ncat\ndog', { header: true }, 'cat dog'],
  ['cat-kissa\ndog-koira', { separator: '-' }, 'cat/kissa dog/koira'],
  ['cat means kissa\ndog means koira', { separator: 'means' }, 'cat/kissa dog/koira'],
  ['cat\nkissa\ndog\nkoira', { separator: 'lines' }, 'cat/kissa dog/koira'],
  ['cat - purrs\ndog: barks', { separator: 'any' }, 'cat/purrs dog/barks'],
  ['Alien: Covenant\nCars: Two', { separator: 'none' }, 'Alien: Covenant Cars: Two'],
  ['ant, bat, cat\ndog, eel, fox', { separator: ',', columns: 'answer,answer,answer' }, 'ant bat cat dog eel fox'],
  ['Pets:\ncat\nFood:\npie\njam', { sections: ['1/Food'] }, 'pie//Food jam//Food'],
])('%j under %j is %j', (text, choices, entries) => {
  expect(brief(read(text, 'a.txt', choices)).join(' ')).toBe(entries);
});

test('a refusal names the line, the cause and the flags, and the library takes them as options', () => {
  const file = scratchFile('front - edessä\nback - takana');
  expect(() => new WordGame(file)).toThrow(/Line 1 \(front \| edessä\): this may be a header.*--header or --no-header/);
  const game = new WordGame(file, { header: false });
  game.initGame(0, 0);
  expect(game.guess('front').getWord()).toBe('front');
});

test('the layout has what a preview shows', () => {
  expect(read('Pets:\ncat - purrs\ndog - barks').layout).toMatchObject({
    source: [{ line: 1, cells: ['Pets:'] }, { cells: ['cat - purrs'] }, { line: 3 }],
    columns: [
      { number: 1, example: 'cat', role: 'answer' },
      { number: 2, example: 'purrs', role: 'clue' },
    ],
    hasHeader: false,
    separator: '-',
    separators: expect.arrayContaining(['-', 'space', 'lines', 'none']),
    sections: [{ name: 'Pets', line: 2, isCounted: true }],
  });
});

test('letters that a language lacks are named, with the languages that have them', () => {
  const { entries } = read('björn\nräv\nål');
  expect(foreignLetters(entries, 'en')).toMatchObject({
    letters: ['ö', 'ä', 'å'],
    languages: expect.arrayContaining(['sv']),
  });
  expect(foreignLetters(entries, 'sv')).toBeUndefined();
});

test.each([
  ['sofa/couch', { answer: 'sofa', alternatives: ['couch'] }],
  ['lorry / truck', { answer: 'lorry', alternatives: ['truck'] }],
  ['AC/DC', { answer: 'AC/DC' }],
  ['km/h', { answer: 'km/h' }],
  ['he/she is', { answer: 'he/she is' }],
  ['ice cream/gelato', { answer: 'ice cream', alternatives: ['gelato'] }],
  ['cat /kæt/', { answer: 'cat', clue: 'a clue (kæt)' }],
  ['der Topf (¨e)', { answer: 'der Topf', clue: 'a clue (¨e)' }],
  ['(to) run', { answer: 'run', clue: 'a clue (to)' }],
])('beside a clue, %s is %j', (written, entry) => {
  expect(read(`word,clue\n${written},a clue`, 'a.csv').entries).toEqual([{ clue: 'a clue', category: '', ...entry }]);
});

test('a list of more lines than the limit is refused', () => {
  expect(() => read('a\n'.repeat(MAX_LINES + 1))).toThrow('is too large');
});

test('a doubt about a JSON list is settled by its own format', () => {
  const text = '["<u>owl", "cat"]';
  expect(read(text, 'a.json').doubts).toMatchObject([{ cause: 'markup', flags: ['--format json'] }]);
  expect(brief(read(text, 'a.json', { format: 'json' }))).toEqual(['<u>owl', 'cat']);
});

test('a long phrase among words is sure under a header that names the answers', () => {
  const rows = 'Donaudampfschifffahrtsgesellschaft mit Sitz an der Donau;;\nÖl;;';
  expect(read(`word;clue;category\n${rows}`, 'a.csv').doubts).toEqual([]);
  expect(read(rows, 'a.csv').doubts).toMatchObject([{ cause: 'sentences' }]);
});
