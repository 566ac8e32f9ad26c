import { expect, test } from 'vitest';
import { findWarnings } from '../../../src/lists/reader/warnings.ts';
import { brief, read } from './reading.ts';

const QUIZ = [
  { question: 'Which one barks?', options: ['cat', 'dog', 'hen', 'cow'], right: 1 },
  { question: 'Which one is red?', options: ['Mars', 'Venus', 'Earth', 'Pluto'], right: 0 },
  { question: 'Which one is cold?', options: ['fire', 'steam', 'ice', 'lava'], right: 2 },
];
const ASKED = ['dog/Which one barks?', 'Mars/Which one is red?', 'ice/Which one is cold?'];

const lines = (write, above = '', below = '') => `${above}${QUIZ.map(write).join('\n')}${below}`;
const json = (write) => JSON.stringify(QUIZ.map(write));
const keyed = (options, key, value = (option, _at) => option) =>
  Object.fromEntries(options.map((option, at) => [key(at), value(option, at)]));
const lettered = (options, sign) => options.map((option, at) => `${'ABCD'[at]}${sign} ${option}`).join('\n');

test.each([
  [
    'template.csv',
    lines(
      ({ question, options, right }, at) => `${at + 1},${question},${options},${right + 1}`,
      '#,Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer(s)\n',
      '\n4,,,,,,\n5,,,,,,\n6,,,,,,\n7,,,,,,',
    ),
  ],
  ['cards.csv', lines(({ question, options, right }) => `${question},${options[right]}`, 'Front,Back\n')],
  [
    'from-one.json',
    json(({ question, options, right }) => ({
      question,
      ...keyed(options, (at) => `choice${at + 1}`),
      answer: right + 1,
    })),
  ],
  ['from-zero.json', json(({ question, options, right }) => ({ question, options, answer: right }))],
  [
    'columns.json',
    json(({ question, options, right }) => ({
      question,
      choices: { text: options, label: [...'ABCD'] },
      answerKey: 'ABCD'[right],
    })),
  ],
  [
    'spanish.json',
    json(({ question, options, right }) => ({ pregunta: question, respuestas: options, correcta: right })),
  ],
  [
    'gift.txt',
    lines(
      ({ question, options, right }) =>
        `// one\n::Q:: ${question} {\n${options.map((option, at) => `${at === right ? '=' : '~'}${option} #why`).join('\n')}\n}\n`,
    ),
  ],
  [
    'aiken.txt',
    lines(({ question, options, right }) => `${question}\n${lettered(options, '.')}\nANSWER: ${'ABCD'[right]}\n`),
  ],
  [
    'key.txt',
    lines(({ question, options, right }, at) => `${at + 1}. ${question}\nAnswer: ${options[right]}\n`, 'Our quiz\n\n'),
  ],
  ['bot.txt', lines(({ question, options, right }) => `${question}*${options[right]}`)],
  ['one-line.txt', lines(({ question, options, right }) => `${question} ${options[right]}`)],
  ['brackets.txt', lines(({ question, options, right }) => `${question} (${options[right]})`)],
])('plays the right option of %s', (name, text) => {
  expect(brief(read(text, name))).toEqual(ASKED);
});

test.each([
  ['a.java', 'String[] words = {"ant", "bat",\n  "sea lion"};', 'ant bat sea lion'],
  ['a.py', "# Animals\nwords = '''ant bat\ncat'''.split()\n", 'ant bat cat'],
  ['a.txt', 'Name: ______\n\n1. ant ______\n2. bat ______\n3. cat ______', 'ant bat cat'],
  ['a.txt', '1. ant     4. dog\n2. bat     5. eel\n3. cat     6. fox', 'ant dog bat eel cat fox'],
  ['a.txt', 'Spelling words\n\n1. ant\t4. dog\n2. bat\t5. eel\n3. cat\t6. fox', 'ant dog bat eel cat fox'],
  ['a.csv', 'Category,Word\nPets,cat\n,dog\nFood,pie\n,jam', 'cat//Pets dog//Pets pie//Food jam//Food'],
  ['a.csv', 'woord,betekenis\nhond,blaft\nkat,miauwt', 'hond/blaft kat/miauwt'],
  ['a.txt', 'cat кот\nice cream мороженое\ndog пёс', 'cat/кот ice cream/мороженое dog/пёс'],
  ['a.txt', 'cat [kæt] pet\ndog [dɒɡ] pet\nhen [hen] bird', 'cat/[kæt] pet dog/[dɒɡ] pet hen/[hen] bird'],
  ['a.md', '**ant** digs a nest\n\n**bat** flies at night', 'ant/digs a nest bat/flies at night'],
])('reads %s with %j', (name, text, entries) => {
  expect(brief(read(text, name)).join(' ')).toBe(entries);
});

test.each(['Who is there?\nA friend in need\nWhat is new?\nA piece of cake'])('leaves %j as it is', (text) => {
  expect(brief(read(text))).toEqual(text.split('\n'));
});

test('warns of what plays, but perhaps not as it was meant', () => {
  const list = read('word,clue\notter,Otters swim\nant,A giant\ncоw,Moos\ncolo(u)rs,Hues\notter,Swims', 'a.csv');
  expect(findWarnings(list).map(({ type, lines }) => `${type} ${lines}`)).toEqual([
    'clue-has-answer 2',
    'mixed-scripts 4',
    'alternatives 5',
    'duplicate 2,6',
  ]);
});
