import { describe, expect, it } from 'vitest';
import { lettersFor } from '../../src/core/letters/letters.ts';
import { compareLetters, judgeSpelling } from '../../src/games/hangman/rules/recall.ts';
import { listOf, playerWith, resumed } from '../player.ts';
import { sessionOf } from '../presenters/session.ts';

describe('a typed word', () => {
  it.each([
    ['La Canción', 'la canción', { lang: 'es' }, 'right'],
    ['la cancion', 'la canción', { lang: 'es' }, 'accents'],
    ['la cáncion', 'la canción', { lang: 'es' }, 'accents'],
    ['la cancion', 'la canción', { lang: 'es', accents: 'strict' }, 'wrong'],
    ['ano', 'año', { lang: 'es' }, 'wrong'],
    ['ano', 'año', { lang: 'es', accents: 'fold' }, 'accents'],
    ['que tal', '¿Que tal?', { lang: 'es' }, 'right'],
    ['dont', "don't", { lang: 'en' }, 'marks'],
    ['STRASSE', 'Straße', { lang: 'de' }, 'right'],
    ['couch', 'sofa/couch', { lang: 'en' }, 'right'],
  ])('%s for %s under %o is %s', (typed, listed, rules, spelling) => {
    const [answer, ...alternatives] = listed.split('/');
    expect(judgeSpelling(typed, { answer, alternatives }, rules)).toBe(spelling);
  });

  it.each([
    ['hose', 'House', 'ho(>u)se'],
    ['untill', 'until', 'until(l>)'],
    ['cancion', 'canción', 'canci(o>ó)n'],
    ['', 'ox', '(>o)(>x)'],
  ])('%s stands beside %s as %s', (typed, right, expected) => {
    const letters = compareLetters(typed, right, lettersFor({ lang: 'es' }));
    expect(letters.map((one) => (one.isSame ? one.typed : `(${one.typed}>${one.right})`)).join('')).toBe(expected);
  });
});

describe('a spelling test', () => {
  const start = (words, request = {}, player = playerWith({ lang: 'es' })) =>
    player.games.start('quiz', { list: listOf(words), isSpelling: true, ...request });

  it('has a wrong word typed once more, even the last, and counts the first try', async () => {
    const player = playerWith({ lang: 'es' });
    const game = sessionOf(start('canción\tsong\nperro\tdog', {}, player));
    expect(await game.press('\r')).toContain('Write the word.');
    expect(await game.press('cancion\r')).toContain('Watch the accents');
    expect(await game.press('\r', 'pero\r')).toContain('Type it once more');
    expect(resumed(player).snapshot().view.recall.stage).toBe('again');
    await game.press('perro\r', '\r');
    expect(game.shown().summary.words).toEqual([
      { answer: 'canción', mark: 'tick', detail: '"cancion"' },
      { answer: 'perro', mark: 'cross', detail: '"pero"' },
    ]);
    expect(game.shown().summary.verdicts[0].text).toBe('1 of 2 right.');
    expect(player.games.again(game.match).snapshot().view.recall).toEqual({ stage: 'asked', answer: 'perro' });
  });

  it('shows a word with no clue until Enter or the first letter, unless it can be said', async () => {
    const game = sessionOf(start('gato\nperro'));
    expect(game.shown().recall.stage).toBe('shown');
    await game.press('g');
    expect(game.shown().recall.stage).toBe('asked');
    expect(await game.press('ato\r')).toContain('Right!');
    expect(await game.press('\r')).toContain('enter cover it');

    const spoken = sessionOf(start('gato'), { canSpeak: true });
    await spoken.tap('say');
    expect([spoken.shown().recall.stage, spoken.requests]).toEqual(['asked', ['say']]);
  });

  it('does not praise a quiz with a wrong accent as faultless, at hangman either', async () => {
    const game = sessionOf(start('canción\tsong', { isSpelling: false }));
    await game.press('\rcancion', '\r', '\r');
    expect(game.shown().summary).toMatchObject({
      verdicts: [{ text: '1 of 1 right.' }],
      words: [{ mark: 'tick', detail: '"cancion"' }],
    });
  });

  it('gives no letters or hints, and ? gives up', async () => {
    const game = sessionOf(start('gato\tcat', { isGentle: true }));
    expect(await game.match.send({ type: 'letter', text: 'a' })).toBe('whole-word-only');
    await game.press('?', 'gato\r', '\r');
    expect(game.shown().summary.words).toEqual([{ answer: 'gato', mark: 'heart', detail: 'missed' }]);
  });

  it.each([
    ['canción', { result: 'won', mistakes: 0, typed: '' }],
    ['cancion', { result: 'won', mistakes: 1, typed: 'cancion' }],
    ['cansion', { result: 'lost', mistakes: 1, typed: 'cansion' }],
  ])('reports %s', (text, row) => {
    const match = playerWith({ lang: 'es' }).games.deal('quiz', { list: listOf('canción\tsong'), isSpelling: true });
    match.play(0, { type: 'word', text });
    expect(match.report.results).toMatchObject([row]);
  });
});
