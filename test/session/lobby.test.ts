import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardText } from '../../src/engine/tiles.ts';
import { WheelGame } from '../../src/index.ts';
import { guessAll, lobbyWith, lose } from '../lobby.ts';
import { scratchFolder } from '../scratch.ts';

const answers = (lobby, count) => Array.from({ length: count }, () => lose(lobby.hangman()));

describe('dealing', () => {
  test('the same seed gives the same games, whatever was played before', () => {
    const home = scratchFolder();
    const first = answers(lobbyWith({ home, seed: 'a' }), 4);
    expect(answers(lobbyWith({ home, seed: 'a' }), 4)).toEqual(first);
    expect(answers(lobbyWith({ home, seed: 'b' }), 4)).not.toEqual(first);
  });

  test('no word repeats from one run to the next until the list is used up', () => {
    const home = scratchFolder();
    const dealt = Array.from({ length: 10 }, () =>
      lose(lobbyWith({ home, words: 'ant\nbee\ncat\ndog\neel' }).hangman()),
    );
    for (const pass of [dealt.slice(0, 5), dealt.slice(5)])
      expect(pass.sort()).toEqual(['ant', 'bee', 'cat', 'dog', 'eel']);
  });

  test('a category and a level narrow the list', () => {
    expect(lobbyWith({ category: 'animals' }).hangman().category).toBe('Animals');
    const words = 'tease\nstream\njazz';
    expect(answers(lobbyWith({ words, level: 'hard' }), 2)).toEqual(['jazz', 'jazz']);
  });

  test('choices are remembered, and flags win over them without replacing them', () => {
    const home = scratchFolder();
    lobbyWith({ home }).choose({ limit: 2, lang: 'fi' });
    lobbyWith({ home, limit: 9 }).choose({ art: 'flower' });
    expect(lobbyWith({ home, lang: 'pt' }).choices).toMatchObject({ limit: 2, lang: 'pt', art: 'flower' });
  });
});

describe('hints', () => {
  test('the clue comes first and is free; a hint marks the game as helped', async () => {
    const session = lobbyWith({ words: 'otter\tSwims on its back' }).hangman();
    expect([session.nextHelp, session.clue]).toEqual(['clue', '']);
    expect(session.showClue()).toBe('Swims on its back');
    expect([session.nextHelp, session.isHelped]).toEqual(['hint', false]);
    // The list has one word, but the dictionary has thousands of its length.
    expect((await session.hint()).candidates).toBeGreaterThan(1000);
    expect(session.isHelped).toBe(true);
  });

  test.each([
    ['de', 'Fußgänger\nLuchs', 'e'],
    ['en', 'кошка\nжук', 'о'],
  ])(
    'with no dictionary for the list (%s), a hint is the commonest letter of its script',
    async (lang, words, letter) => {
      expect(await lobbyWith({ lang, words }).hangman().hint()).toEqual({ letter, candidates: 0, holding: 0 });
    },
  );

  test('a hint that the player did not wait for is no help', async () => {
    const session = lobbyWith({ words: 'otter' }).hangman();
    const hint = session.hint();
    guessAll(session, 't');
    expect([await hint, session.isHelped]).toEqual([undefined, false]);
  });
});

describe('evil mode', () => {
  test('gives away neither a clue nor a category, and ends with both', () => {
    const session = lobbyWith({ evil: true, words: 'cat\tPurrs\tPets\nbus\tHonks\tRoad' }).hangman();
    expect([session.category, session.nextHelp]).toEqual(['', 'hint']);
    guessAll(session, 'a', 'bus');
    expect([session.view.mistakes, session.clue, session.category]).toEqual([1, 'Honks', 'Road']);
  });

  test("never chooses an obscenity from a user's list", () => {
    expect(new Set(answers(lobbyWith({ evil: true, words: 'shit\nship' }), 6))).toEqual(new Set(['ship']));
  });
});

describe('resuming', () => {
  test('continues the latest unfinished game without its list', () => {
    const home = scratchFolder();
    const played = guessAll(lobbyWith({ home, words: 'pöllö\tYön lintu', lang: 'fi', limit: 4 }).hangman(), 'ö', 'o');
    played.showClue();
    lose(lobbyWith({ home }).hangman());
    const resumed = lobbyWith({ home }).latestUnfinished();
    expect([resumed.view, resumed.clue]).toEqual([played.view, 'Yön lintu']);
  });

  test('an evil game goes on as it would have', () => {
    const home = scratchFolder();
    const played = guessAll(lobbyWith({ home, evil: true }).hangman(), 'e', 'a');
    const resumed = lobbyWith({ home }).latestUnfinished();
    expect(guessAll(resumed, ...'ostin').view).toEqual(guessAll(played, ...'ostin').view);
  });

  test("a wheel game keeps its bots' moves and its coming spins", async () => {
    const home = scratchFolder();
    const played = lobbyWith({ home }).wheel(
      [
        { name: 'A', bot: 'easy' },
        { name: 'B', bot: 'hard' },
      ],
      'show',
    );
    for (let move = 0; move < 5; move++) played.playBot(await played.botMove());
    const resumed = lobbyWith({ home }).latestUnfinished();
    for (const session of [played, resumed]) while (!session.isOver) session.playBot(await session.botMove());
    expect(resumed.history).toEqual(played.history);
  });

  test('a game open in two terminals counts once, and is not offered again', () => {
    const home = scratchFolder();
    guessAll(lobbyWith({ home, words: 'otter' }).hangman(), 't');
    const [one, other] = [lobbyWith({ home }).latestUnfinished(), lobbyWith({ home }).latestUnfinished()];
    guessAll(one, 'otter');
    guessAll(other, 'o');
    expect(lobbyWith({ home }).latestUnfinished()).toBeUndefined();
    lose(other);
    expect(lobbyWith({ home }).statistics().hangman).toMatchObject({ played: 1, won: 1 });
  });

  test('a secret is saved before its first move', () => {
    const home = scratchFolder();
    lobbyWith({ home }).challenge({ answer: 'banana', clue: '', lang: 'en', limit: 6 });
    expect(lose(lobbyWith({ home }).latestUnfinished())).toBe('banana');
  });

  test('with saving off, nothing is written', () => {
    const home = scratchFolder();
    const lobby = lobbyWith({ home, save: false });
    lobby.choose({ art: 'flower' });
    lose(lobby.hangman());
    expect(readdirSync(home)).toEqual([]);
  });
});

describe('the daily word', () => {
  test('has fixed rules, resumes, and counts once', () => {
    const home = scratchFolder();
    const daily = () => lobbyWith({ home, limit: 1, evil: true, accents: 'strict' }).daily('2026-12-25');
    expect(guessAll(daily(), 'e').view.limit).toBe(6);
    expect(boardText(daily().view.tiles)).toBe('_____e');
    guessAll(daily(), 'sponge');
    expect(daily().view.status).toBe('won');
    expect(lobbyWith({ home }).statistics().daily).toMatchObject({ played: 1, won: 1 });
  });
});

describe('practice', () => {
  const words = 'ant\nbee\ncat';

  test('deals what was lost or helped until each is won unaided', async () => {
    const home = scratchFolder();
    const lobby = lobbyWith({ home, words, index: 0n });
    lose(lobby.hangman());
    const helped = lobby.hangman();
    await helped.hint();
    guessAll(helped, 'bee');
    guessAll(lobby.hangman(), 'cat');

    const practice = lobbyWith({ home, words });
    expect([lose(practice.practice()), lose(practice.practice())].sort()).toEqual(['ant', 'bee']);
    for (let won = 0; won < 2; won++) guessAll(practice.practice(), 'ant', 'bee');
    expect(practice.practice()).toBeUndefined();
  });

  test("keeps to a teacher's list, or else to the language", () => {
    const home = scratchFolder();
    const lost = lose(lobbyWith({ home, locale: 'de' }).hangman());
    expect(lobbyWith({ home, words: 'qqq' }).practice()).toBeUndefined();
    expect(lobbyWith({ home, lang: 'fi' }).practice()).toBeUndefined();
    expect(lose(lobbyWith({ home, locale: 'de' }).practice())).toBe(lost);
  });
});

test('a seeded wheel game spins as the library does', () => {
  const session = lobbyWith({ phrases: 'Quick quiz', seed: 'same' }).wheel([{ name: 'A' }, { name: 'B' }], 'classic');
  const game = new WheelGame({ phrase: 'Quick quiz', players: ['A', 'B'], seed: 'same' });
  for (const text of 'quxaick') {
    session.play({ type: 'spin' });
    if (game.spin().phase === 'guess' && game.guess(text)) session.play({ type: 'call', text });
    expect([game.getState().wedge, game.getState().players.map(({ score }) => score)]).toEqual([
      session.view.wedge,
      session.view.scores,
    ]);
  }
});
