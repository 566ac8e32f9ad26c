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
  [
    'moodle.csv',
    lines(
      ({ question, options, right }, at) => `Q${at},${question},${options},${'ABCD'[right]},`,
      'questionname,questiontext,A,B,C,D,Answer 1,Answer 2\n',
    ),
  ],
  [
    'own-names.csv',
    lines(({ question, options, right }) => `${question},${options},${right + 1}`, 'question,opa,opb,opc,opd,cop\n'),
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
    'flags.json',
    json(({ question, options, right }) => ({
      question,
      answers: keyed(options, (at) => `answer_${'abcd'[at]}`),
      correct_answers: keyed(
        options,
        (at) => `answer_${'abcd'[at]}_correct`,
        (_, at) => String(at === right),
      ),
    })),
  ],
  [
    'stem.json',
    json(({ question, options, right }) => ({
      question: { stem: question, choices: options.map((text) => ({ text })) },
      answerKey: 'ABCD'[right],
    })),
  ],
  [
    'columns.json',
    json(({ question, options, right }) => ({
      question,
      choices: { text: options, label: [...'ABCD'] },
      answerKey: 'ABCD'[right],
    })),
  ],
  [
    'percents.json',
    json(({ question, options, right }) => ({ question: encodeURIComponent(question), answer: options[right] })),
  ],
  ['short-keys.json', json(({ question, options, right }) => ({ q: question, o: options, a: right }))],
  [
    'spanish.json',
    json(({ question, options, right }) => ({ pregunta: question, respuestas: options, correcta: right })),
  ],
  [
    'ids.json',
    json(({ question, options, right }) => ({
      text: question,
      options: options.map((text, at) => ({ id: 70 + at, text })),
      correctOptionId: 70 + right,
    })),
  ],
  ['marker-first.csv', lines(({ question, options, right }) => `${question},${'ABCD'[right]},${options}`)],
  ['marker-inside.csv', lines(({ question, options, right }) => `${question},${options},${'ABCD'[right]},30`)],
  [
    'python.csv',
    lines(
      ({ question, options, right }) => `${question},"['${options.join("', '")}']",${right}`,
      'question,choices,answer\n',
    ),
  ],
  [
    'flags.csv',
    lines(
      ({ question, options, right }) => `${question},${options.map((option, at) => `${option},${at === right}`)}`,
      `Question,${[1, 2, 3, 4].map((n) => `Answer ${n},Correct ${n}`)}\n`,
    ),
  ],
  [
    'row-an-option.csv',
    lines(
      ({ question, options, right }) =>
        options.map((option, at) => `${at ? '' : question},${option},${Number(at === right)}`).join('\n'),
      'Question,Answer,Correct\n',
    ),
  ],
  [
    'gift.txt',
    lines(
      ({ question, options, right }) =>
        `// one\n::Q:: ${question} {\n${options.map((option, at) => `${at === right ? '=' : '~'}${option} #why`).join('\n')}\n}\n`,
    ),
  ],
  [
    'ticked.md',
    lines(
      ({ question, options, right }, n) =>
        `### Q${n + 1}. ${question}\n${options.map((option, at) => `- [${at === right ? 'x' : ' '}] ${option}`).join('\n')}\n`,
    ),
  ],
  ['keys.yaml', lines(({ question, options, right }) => `${question}:\n- ${options[right]}`)],
  [
    'aiken.txt',
    lines(({ question, options, right }) => `${question}\n${lettered(options, '.')}\nANSWER: ${'ABCD'[right]}\n`),
  ],
  [
    'trivia.txt',
    lines(({ question, options, right }) => `#Q ${question}\n^ ${options[right]}\n${lettered(options, '')}\n`),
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
  ['a.txt', 'ant,digs;bat,flies, at night;cat,purrs;', 'ant/digs bat/flies, at night cat/purrs'],
  ['a.txt', 'Name: ______\n\n1. ant ______\n2. bat ______\n3. cat ______', 'ant bat cat'],
  ['a.txt', '1. ant     4. dog\n2. bat     5. eel\n3. cat     6. fox', 'ant dog bat eel cat fox'],
  ['a.txt', 'Spelling words\n\n1. ant\t4. dog\n2. bat\t5. eel\n3. cat\t6. fox', 'ant dog bat eel cat fox'],
  ['a.txt', '1 900 the det\n2 800 be v\n3 700 have v\n4 600 do v', 'the//det be//v have//v do//v'],
  ['a.csv', 'Name:,,Date:\nSpelling words,Monday,Tuesday\nant,,\nbat,,\ncat,,', 'ant bat cat'],
  ['a.csv', 'Symbol,Element,Mass\nH,Hydrogen,1\nHe,Helium,4\nLi,Lithium,7', 'Hydrogen/H Helium/He Lithium/Li'],
  ['a.csv', 'a,be,come\nam,big,did\nan,but,do\nat,can,eat', 'a be come am big did an but do at can eat'],
  ['a.csv', 'Category,Word\nPets,cat\n,dog\nFood,pie\n,jam', 'cat//Pets dog//Pets pie//Food jam//Food'],
  [
    'a.csv',
    'Week 1,ant,bat,cat\nWeek 2,"dog, eel, fox"',
    'ant//Week 1 bat//Week 1 cat//Week 1 dog//Week 2 eel//Week 2 fox//Week 2',
  ],
  ['a.csv', 'Week,Word 1,Word 2\n1,ant,bat\n2,cat,dog', 'ant bat cat dog'],
  ['a.csv', 'woord,betekenis\nhond,blaft\nkat,miauwt', 'hond/blaft kat/miauwt'],
  ['a.txt', 'cat кот\nice cream мороженое\ndog пёс', 'cat/кот ice cream/мороженое dog/пёс'],
  ['a.txt', 'cat [kæt] pet\ndog [dɒɡ] pet\nhen [hen] bird', 'cat/[kæt] pet dog/[dɒɡ] pet hen/[hen] bird'],
  [
    'a.csv',
    'Who barks?,dog,Pets,1\nWho purrs?,cat,Pets,2\nWho clucks?,hen,Pets,2',
    'dog/Who barks?/Pets cat/Who purrs?/Pets hen/Who clucks?/Pets',
  ],
  ['a.md', '**ant** digs a nest\n\n**bat** flies at night', 'ant/digs a nest bat/flies at night'],
  [
    'a.md',
    '## ant\nDigs a nest\n## bat\nFlies at night\n## cat\nPurrs a lot',
    'ant/Digs a nest bat/Flies at night cat/Purrs a lot',
  ],
])('reads %s with %j', (name, text, entries) => {
  expect(brief(read(text, name)).join(' ')).toBe(entries);
});

test.each([
  '1 Samuel\n2 Samuel\n1 Kings\n2 Kings',
  'Star Wars: A New Hope\nAvengers: Endgame\nMission: Impossible\nAlien: Covenant\nFrozen\nTitanic',
  'Who is there?\nA friend in need\nWhat is new?\nA piece of cake',
  'the quick brown fox jumps over the lazy dog',
])('leaves %j as it is', (text) => {
  expect(brief(read(text))).toEqual(text.split('\n'));
});

test('warns of a list that stayed in one answer', () => {
  const warnings = findWarnings(read('["ant,bat,cat", "20,000 leagues", "well, well"]', 'a.json'));
  expect(warnings.map(({ answer }) => answer)).toEqual(['ant,bat,cat']);
});
