import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardText } from '../../src/core/letters/tiles.ts';
import { WheelGame } from '../../src/index.ts';
import { profileNames } from '../../src/player/profile.ts';
import { scratchFolder } from '../scratch.ts';
import { guessAll, lose, resumed, runUntil, viewOf, visitWith } from '../visit.ts';

const answers = (visit, count) => Array.from({ length: count }, () => lose(visit.start('hangman')));

describe('dealing', () => {
  test('the same seed gives the same games, whatever was played before', () => {
    const home = scratchFolder();
    const first = answers(visitWith({ home, seed: 'a' }), 4);
    expect(answers(visitWith({ home, seed: 'a' }), 4)).toEqual(first);
    expect(answers(visitWith({ home, seed: 'b' }), 4)).not.toEqual(first);
  });

  test('no word repeats from one run to the next until the list is used up', () => {
    const home = scratchFolder();
    const dealt = Array.from({ length: 10 }, () =>
      lose(visitWith({ home, words: 'ant\nbee\ncat\ndog\neel' }).start('hangman')),
    );
    for (const pass of [dealt.slice(0, 5), dealt.slice(5)])
      expect(pass.sort()).toEqual(['ant', 'bee', 'cat', 'dog', 'eel']);
  });

  test('a category and a level narrow the list', () => {
    expect(visitWith({ category: 'animals' }).start('hangman').snapshot().view.category).toBe('Animals');
    const words = 'tease\nstream\njazz';
    expect(answers(visitWith({ words, level: 'hard' }), 2)).toEqual(['jazz', 'jazz']);
  });

  test('choices are remembered, and flags win over them without replacing them', () => {
    const home = scratchFolder();
    visitWith({ home }).profile.choose({ limit: 2, lang: 'fi' });
    visitWith({ home, limit: 9 }).profile.choose({ art: 'flower' });
    expect(visitWith({ home, lang: 'pt' }).profile.settings).toMatchObject({ limit: 2, lang: 'pt', art: 'flower' });
  });
});

describe('hints', () => {
  test('the clue comes first and is free; a hint marks the game as helped', async () => {
    const match = visitWith({ words: 'otter\tSwims on its back' }).start('hangman');
    expect(viewOf(match)).toMatchObject({ moves: ['letter', 'word', 'clue', 'hint'], clue: '' });
    await match.send({ type: 'clue' });
    expect(viewOf(match)).toMatchObject({ moves: ['letter', 'word', 'hint'], clue: 'Swims on its back', hintsUsed: 0 });
    await match.send({ type: 'hint' });
    await match.send({ type: 'hint' });
    // The list has one word, but the dictionary has thousands of its length.
    expect(viewOf(match).hint.candidates).toBeGreaterThan(1000);
    expect(viewOf(match).hintsUsed).toBe(1);
  });

  test.each([
    ['de', 'Fußgänger\nLuchs', 'e'],
    ['en', 'кошка\nжук', 'о'],
  ])(
    'with no dictionary for the list (%s), a hint is the commonest letter of its script',
    async (lang, words, letter) => {
      const match = visitWith({ lang, words }).start('hangman');
      await match.send({ type: 'hint' });
      expect(viewOf(match).hint).toEqual({ letter, candidates: 0, holding: 0 });
    },
  );

  test('a hint that the player did not wait for is no help', async () => {
    const match = visitWith({ words: 'otter' }).start('hangman');
    const hint = match.send({ type: 'hint' });
    guessAll(match, 't');
    expect([await hint, viewOf(match).hintsUsed]).toEqual(['not-your-turn', 0]);
  });
});

describe('evil mode', () => {
  test('gives away neither a clue nor a category, and ends with both', () => {
    const match = visitWith({ evil: true, words: 'cat\tPurrs\tPets\nbus\tHonks\tRoad' }).start('hangman');
    expect(viewOf(match)).toMatchObject({ category: '', moves: ['letter', 'word', 'hint'] });
    guessAll(match, 'a', 'bus');
    expect(viewOf(match)).toMatchObject({ mistakes: 1, clue: 'Honks', category: 'Road' });
  });

  test.each(['한국\n바나나\n어머니\n선물', 'कमल\nकिताब\nबादल\nमहल'])(
    'hides behind all of %j, as its hints assume',
    (words) => {
      expect(visitWith({ evil: true, words }).deal('hangman').saved.setup.entries).toHaveLength(4);
    },
  );

  test("never chooses an obscenity from a user's list", () => {
    expect(new Set(answers(visitWith({ evil: true, words: 'shit\nship' }), 6))).toEqual(new Set(['ship']));
  });
});

describe('resuming', () => {
  test('continues the latest unfinished game without its list', () => {
    const home = scratchFolder();
    const played = guessAll(
      visitWith({ home, words: 'pöllö\tYön lintu', lang: 'fi', limit: 4 }).start('hangman'),
      'ö',
      'o',
    );
    played.send({ type: 'clue' });
    lose(visitWith({ home }).start('hangman'));
    const again = resumed(visitWith({ home }));
    expect([viewOf(again), viewOf(again).clue]).toEqual([played.snapshot().view, 'Yön lintu']);
  });

  test('an evil game goes on as it would have', () => {
    const home = scratchFolder();
    const played = guessAll(visitWith({ home, evil: true }).start('hangman'), 'e', 'a');
    const again = resumed(visitWith({ home }));
    expect(guessAll(again, ...'ostin').snapshot().view).toEqual(guessAll(played, ...'ostin').snapshot().view);
  });

  test("a wheel game keeps its bots' moves and its coming spins", async () => {
    const home = scratchFolder();
    const seats = [
      { name: 'A', bot: 'easy' },
      { name: 'B', bot: 'hard' },
    ];
    const played = await runUntil(
      visitWith({ home }).start('wheel', { seats, rules: 'show' }),
      ({ revision }) => revision === 5,
    );
    const again = resumed(visitWith({ home }));
    expect(again.snapshot()).toEqual(played.snapshot());
    expect((await runUntil(again)).snapshot()).toEqual((await runUntil(played)).snapshot());
  });

  test('a game open in two terminals counts once, and is not offered again', () => {
    const home = scratchFolder();
    guessAll(visitWith({ home, words: 'otter' }).start('hangman'), 't');
    const [one, other] = [resumed(visitWith({ home })), resumed(visitWith({ home }))];
    guessAll(one, 'otter');
    guessAll(other, 'o');
    expect(resumed(visitWith({ home }))).toBeUndefined();
    lose(other);
    expect(visitWith({ home }).profile.statistics().hangman).toMatchObject({ played: 1, won: 1 });
  });

  test('a secret is saved before its first move', () => {
    const home = scratchFolder();
    visitWith({ home }).start('challenge', { answer: 'banana', clue: '', lang: 'en', limit: 6 });
    expect(lose(resumed(visitWith({ home })))).toBe('banana');
  });

  test('with saving off, nothing is written', () => {
    const home = scratchFolder();
    const visit = visitWith({ home, save: false });
    visit.profile.choose({ art: 'flower' });
    lose(visit.start('hangman'));
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('the daily word', () => {
  test('has fixed rules, resumes, and counts once', () => {
    const home = scratchFolder();
    const daily = () => visitWith({ home, limit: 1, evil: true, accents: 'strict' }).start('daily', '2026-12-25');
    expect(guessAll(daily(), 'e').snapshot().view.limit).toBe(6);
    expect(boardText(daily().snapshot().view.tiles)).toBe('_____e');
    guessAll(daily(), 'sponge');
    expect(daily().snapshot().view.status).toBe('won');
    expect(visitWith({ home }).profile.statistics().daily).toMatchObject({ played: 1, won: 1 });
  });
});

describe('practice', () => {
  const words = 'ant\nbee\ncat';

  test('deals what was lost or helped until each is won unaided', async () => {
    const home = scratchFolder();
    const visit = visitWith({ home, words, index: 0n });
    lose(visit.start('hangman'));
    const helped = visit.start('hangman');
    await helped.send({ type: 'hint' });
    guessAll(helped, 'bee');
    guessAll(visit.start('hangman'), 'cat');

    const practice = visitWith({ home, words });
    expect([lose(practice.start('practice')), lose(practice.start('practice'))].sort()).toEqual(['ant', 'bee']);
    for (let won = 0; won < 2; won++) guessAll(practice.start('practice'), 'ant', 'bee');
    expect(practice.start('practice')).toBeUndefined();
  });

  test("keeps to a teacher's list, or else to the language", () => {
    const home = scratchFolder();
    const lost = lose(visitWith({ home, locale: 'de' }).start('hangman'));
    expect(visitWith({ home, words: 'qqq' }).start('practice')).toBeUndefined();
    expect(visitWith({ home, lang: 'fi' }).start('practice')).toBeUndefined();
    expect(lose(visitWith({ home, locale: 'de' }).start('practice'))).toBe(lost);
  });
});

test('a seeded wheel game spins as the library does', () => {
  const match = visitWith({ phrases: 'Quick quiz', seed: 'same' }).start('wheel', {
    seats: [{ name: 'A' }, { name: 'B' }],
    rules: 'classic',
  });
  const game = new WheelGame({ phrase: 'Quick quiz', players: ['A', 'B'], seed: 'same' });
  for (const text of 'quxaick') {
    match.send({ type: 'spin' });
    if (game.spin().phase === 'guess' && game.guess(text)) match.send({ type: 'call', text });
    expect([game.getState().wedge, game.getState().players.map(({ score }) => score)]).toEqual([
      match.snapshot().view.wedge,
      match.snapshot().view.scores,
    ]);
  }
});

test('each profile has its own settings, saves and statistics, whatever the case of its name', () => {
  const home = scratchFolder();
  const ana = visitWith({ home, name: 'Ana/../Ö' });
  ana.profile.choose({ art: 'flower' });
  lose(ana.start('hangman'));
  guessAll(ana.start('hangman'), 'e');
  const summary = (visit) => [
    visit.profile.settings.art,
    visit.profile.statistics().hangman.played,
    Boolean(resumed(visit)),
  ];
  expect(summary(visitWith({ home, name: 'ANA/../ö' }))).toEqual(['flower', 1, true]);
  expect(summary(ana.withProfile('Default'))).toEqual(['gallows', 0, false]);
  expect(summary(ana.withProfile('Rui'))).toEqual(['gallows', 0, false]);
  expect(profileNames(ana.profile.options.home)).toEqual(['Ana/../Ö', 'Rui']);
});
