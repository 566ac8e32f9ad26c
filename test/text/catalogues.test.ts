import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';

const [en, fi, pt] = await Promise.all(['en', 'fi', 'pt'].map(loadCatalogue));
const [ana, eva, rui, sam] = [
  { name: 'Ana', gender: 'f' },
  { name: 'Eva', gender: 'f' },
  { name: 'Rui', gender: 'm' },
  { name: 'Sam' },
];

test.each([
  [en.hangman.won(1), 'You won with 1 mistake!'],
  [en.hangman.hint('R', 14, 11), 'Try R: 14 words fit; R is in 11.'],
  [en.hangman.hint('R', 1, 1), 'Try R: 1 word fits; R is in 1.'],
  [en.wheel.events.bankrupt(ana, 500), 'Ana loses her 500 points.'],
  [en.wheel.events.bankrupt(rui, 500), 'Rui loses his 500 points.'],
  [en.wheel.events.bankrupt(sam, 500), 'Sam loses their 500 points.'],
  [en.wheel.events.tie([ana, rui, sam], 9), 'Ana, Rui, and Sam share the win with 9 points!'],
  [en.wheel.prompts.pick('Sam', 1, 0), 'Sam, pick 1 consonant'],
  [fi.hangman.won(1), 'Voitit! Teit 1 virheen.'],
  [fi.hangman.won(2), 'Voitit! Teit 2 virhettä.'],
  [fi.wheel.prompts.pick('Sam', 2, 1), 'Sam, valitse 2 konsonanttia ja vokaali'],
  [pt.wheel.events.winner(ana, 1), 'Ana é a vencedora com 1 ponto!'],
  [pt.wheel.events.winner(rui, 2), 'Rui é o vencedor com 2 pontos!'],
  [pt.wheel.events.winner(sam, 0), 'Sam vence com 0 pontos!'],
  [pt.wheel.events.tie([ana, eva], 2), 'Ana e Eva são as vencedoras com 2 pontos!'],
  [pt.wheel.events.tie([ana, rui], 2), 'Ana e Rui partilham a vitória com 2 pontos!'],
  [pt.wheel.events.bankrupt(ana, 5), 'Ana fica falida e perde 5 pontos.'],
])('plurals and gender agree: %s', (written, expected) => {
  expect(written).toBe(expected);
});

test.each(PACK_LANGUAGES)('in %s the status line keeps its shape, and each move has a key of its own', async (lang) => {
  const { hangman, wheel } = await loadCatalogue(lang);
  for (const missing of [0, 1, 6])
    expect(hangman.status('a__', 1, 6, missing)).toMatch(
      new RegExp(`^\\p{L}+: a__ \\(1/6 \\p{L}+, ${missing} \\p{L}+\\)$`, 'u'),
    );
  expect(new Set(Object.values(wheel.shortcuts)).size).toBe(Object.keys(en.wheel.shortcuts).length);
});

test('a language with no catalogue reads English', async () => {
  expect(await loadCatalogue('de')).toBe(en);
});

const leavesOf = (value, path = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}.${key}`))
    : [[path, value]];

test.each(PACK_LANGUAGES.filter((lang) => lang !== 'en'))(
  '%s has every sentence, and none is left in English',
  async (lang) => {
    const own = new Map(leavesOf(await loadCatalogue(lang)));
    const english = leavesOf(en);
    expect(english.map(([path]) => path).filter((path) => !own.has(path))).toEqual([]);
    const isSentence = (value) => typeof value === 'string' && value.split(' ').length > 3;
    expect(english.filter(([path, value]) => isSentence(value) && own.get(path) === value)).toEqual([]);
  },
);

test('a Brazilian reads none of the words that only Portugal uses', async () => {
  const sentences = leavesOf(await loadCatalogue('pt-BR')).map(([path, value]) => `${path}: ${value}`);
  const european =
    /\b(prima (Enter|Esc|uma)|ficheiros?|ecrã|telemóve|utilizador|equipas?|está a \w+r\b|partilh|registos?\b)/i;
  expect(sentences.filter((sentence) => european.test(sentence))).toEqual([]);
});

test('sentences that Brazil shares with Portugal group thousands its own way', async () => {
  const large = ({ climb, primetime, review }) => [
    climb.best(12_400),
    primetime.events.kept('Ana', 12_400),
    review.bestCut('A', 12_400, 9),
  ];
  for (const sentence of large(await loadCatalogue('pt-BR'))) expect(sentence).toContain('12.400');
  for (const sentence of large(pt)) expect(sentence).toContain('12\u00a0400');
});
