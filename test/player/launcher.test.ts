import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { today } from '../../src/core/days.ts';
import { boardText } from '../../src/core/letters/tiles.ts';
import { WheelGame } from '../../src/index.ts';
import { withProfile } from '../../src/player/player.ts';
import { profileNames } from '../../src/player/profile.ts';
import { statistics } from '../../src/player/statistics.ts';
import { guessAll, lose, playerWith, resumed, runUntil, viewOf } from '../player.ts';
import { scratchFolder } from '../scratch.ts';

const answers = (player, count) => Array.from({ length: count }, () => lose(player.games.start('hangman')));

describe('dealing', () => {
  test('the same seed gives the same games, whatever was played before', () => {
    const home = scratchFolder();
    const first = answers(playerWith({ home, seed: 'a' }), 4);
    expect(answers(playerWith({ home, seed: 'a' }), 4)).toEqual(first);
    expect(answers(playerWith({ home, seed: 'b' }), 4)).not.toEqual(first);
  });

  test('no word repeats from one run to the next until the list is used up', () => {
    const home = scratchFolder();
    const dealt = Array.from({ length: 10 }, () =>
      lose(playerWith({ home, words: 'ant\nbee\ncat\ndog\neel' }).games.start('hangman')),
    );
    for (const pass of [dealt.slice(0, 5), dealt.slice(5)])
      expect(pass.sort()).toEqual(['ant', 'bee', 'cat', 'dog', 'eel']);
  });

  test('a category and a level narrow the list', () => {
    expect(playerWith({ category: 'animals' }).games.start('hangman').snapshot().view.category).toBe('Animals');
    const words = 'tease\nstream\njazz';
    expect(answers(playerWith({ words, level: 'hard' }), 2)).toEqual(['jazz', 'jazz']);
  });

  test('choices are remembered, and flags win over them without replacing them', () => {
    const home = scratchFolder();
    playerWith({ home }).profile.choose({ limit: 2, lang: 'fi' });
    playerWith({ home, limit: 9 }).profile.choose({ art: 'flower' });
    expect(playerWith({ home, lang: 'pt' }).profile.settings).toMatchObject({ limit: 2, lang: 'pt', art: 'flower' });
  });
});

describe('hints', () => {
  test('the clue comes first and is free; a hint marks the game as helped', async () => {
    const match = playerWith({ words: 'otter\tSwims on its back' }).games.start('hangman');
    expect(viewOf(match)).toMatchObject({ moves: ['letter', 'word', 'clue', 'hint'], clue: '' });
    await match.send({ type: 'clue' });
    expect(viewOf(match)).toMatchObject({ moves: ['letter', 'word', 'hint'], clue: 'Swims on its back', hintsUsed: 0 });
    await match.send({ type: 'hint' });
    expect(viewOf(match)).toMatchObject({ hint: { letter: 't' }, hintsUsed: 1 });
  });

  test('a hint that the player did not wait for is no help', async () => {
    const match = playerWith({ words: 'otter' }).games.start('hangman');
    const hint = match.send({ type: 'hint' });
    guessAll(match, 't');
    expect([await hint, viewOf(match).hintsUsed]).toEqual(['not-your-turn', 0]);
  });
});

describe('evil mode', () => {
  test('gives away neither a clue nor a category, and ends with both', () => {
    const match = playerWith({ evil: true, words: 'cat\tPurrs\tPets\nbus\tHonks\tRoad' }).games.start('hangman');
    expect(viewOf(match)).toMatchObject({ category: '', moves: ['letter', 'word', 'hint'] });
    guessAll(match, 'a', 'bus');
    expect(viewOf(match)).toMatchObject({ mistakes: 1, clue: 'Honks', category: 'Road' });
  });

  test.each(['한국\n바나나\n어머니\n선물', 'कमल\nकिताब\nबादल\nमहल'])(
    'hides behind all of %j, as its hints assume',
    (words) => {
      expect(playerWith({ evil: true, words }).games.deal('hangman').saved.setup.entries).toHaveLength(4);
    },
  );

  test("never chooses an obscenity from a user's list", () => {
    expect(new Set(answers(playerWith({ evil: true, words: 'shit\nship' }), 6))).toEqual(new Set(['ship']));
  });
});

describe('resuming', () => {
  test('continues the latest unfinished game without its list', () => {
    const home = scratchFolder();
    const played = guessAll(
      playerWith({ home, words: 'pöllö\tYön lintu', lang: 'fi', limit: 4 }).games.start('hangman'),
      'ö',
      'o',
    );
    played.send({ type: 'clue' });
    lose(playerWith({ home }).games.start('hangman'));
    const again = resumed(playerWith({ home }));
    expect([viewOf(again), viewOf(again).clue]).toEqual([played.snapshot().view, 'Yön lintu']);
  });

  test('an evil game goes on as it would have', () => {
    const home = scratchFolder();
    const played = guessAll(playerWith({ home, evil: true }).games.start('hangman'), 'e', 'a');
    const again = resumed(playerWith({ home, save: false }));
    expect(guessAll(again, ...'ostin').snapshot().view).toEqual(guessAll(played, ...'ostin').snapshot().view);
  });

  test("a wheel game keeps its bots' moves and its coming spins", async () => {
    const home = scratchFolder();
    const seats = [
      { name: 'A', bot: 'easy' },
      { name: 'B', bot: 'hard' },
    ];
    const played = await runUntil(
      playerWith({ home }).games.start('wheel', { seats, rules: 'show' }),
      ({ revision }) => revision === 5,
    );
    const again = resumed(playerWith({ home, save: false }));
    expect(again.snapshot()).toEqual(played.snapshot());
    expect((await runUntil(again)).snapshot()).toEqual((await runUntil(played)).snapshot());
  });

  test('a game open in two terminals counts once, and is not offered again', () => {
    const home = scratchFolder();
    guessAll(playerWith({ home, words: 'otter' }).games.start('hangman'), 't');
    const [one, other] = [resumed(playerWith({ home })), resumed(playerWith({ home }))];
    guessAll(one, 'otter');
    guessAll(other, 'o');
    expect(resumed(playerWith({ home }))).toBeUndefined();
    expect(viewOf(other).turns).toHaveLength(1);
    expect(statistics(playerWith({ home }).profile.results(), today()).hangman).toMatchObject({ played: 1, won: 1 });
  });

  test('a secret is saved before its first move', () => {
    const home = scratchFolder();
    playerWith({ home }).games.start('challenge', { answer: 'banana', clue: '', lang: 'en', limit: 6 });
    expect(lose(resumed(playerWith({ home })))).toBe('banana');
  });

  test('with saving off, nothing is written', () => {
    const home = scratchFolder();
    const player = playerWith({ home, save: false });
    player.profile.choose({ art: 'flower' });
    lose(player.games.start('hangman'));
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('the daily word', () => {
  test('has fixed rules, resumes, and counts once', () => {
    const home = scratchFolder();
    const daily = () =>
      playerWith({ home, limit: 1, evil: true, accents: 'strict' }).games.start('daily', '2026-12-25');
    expect(guessAll(daily(), 'e').snapshot().view.limit).toBe(6);
    expect(boardText(daily().snapshot().view.tiles)).toBe('_____e');
    guessAll(daily(), 'sponge');
    expect(daily().snapshot().view.status).toBe('won');
    expect(statistics(playerWith({ home }).profile.results(), today()).daily).toMatchObject({ played: 1, won: 1 });
  });
});

test('a seeded wheel game spins as the library does', () => {
  const match = playerWith({ phrases: 'Quick quiz', seed: 'same' }).games.start('wheel', {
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
  const ana = playerWith({ home, name: 'Ana/../Ö' });
  ana.profile.choose({ art: 'flower' });
  lose(ana.games.start('hangman'));
  guessAll(ana.games.start('hangman'), 'e');
  const summary = (player) => [
    player.profile.settings.art,
    statistics(player.profile.results(), today()).hangman.played,
    Boolean(resumed(player)),
  ];
  expect(summary(playerWith({ home, name: 'ANA/../ö' }))).toEqual(['flower', 1, true]);
  expect(summary(withProfile(ana, 'Default'))).toEqual(['gallows', 0, false]);
  expect(summary(withProfile(ana, 'Rui'))).toEqual(['gallows', 0, false]);
  expect(profileNames(ana.profile.options.home)).toEqual(['Ana/../Ö', 'Rui']);
});
