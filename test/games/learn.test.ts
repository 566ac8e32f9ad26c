import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays } from '../../src/core/days.ts';
import { cardsOf, progressIn } from '../../src/games/learn/progress.ts';
import { savedQuizMenu } from '../../src/games/quiz/index.ts';
import { statistics } from '../../src/player/statistics.ts';
import { catalogue as text } from '../../src/text/catalogues/en/index.ts';
import { listOf, lose, playerWith, resumed, viewOf } from '../player.ts';
import { sessionOf } from '../presenters/session.ts';
import { scratchFolder } from '../scratch.ts';

const FIRST_DAY = '2027-03-01';
const spelled = (n) => [...String(n).padStart(3, '0')].map((digit) => 'bcdfghklmn'[digit]).join('a');
const listWith = (n) => Array.from({ length: n }, (_, i) => `${spelled(i)}\tclue ${i}`).join('\n');

/** One person's runs of the game, each on a day counted from the first. */
function learner(words, settings = {}) {
  const home = scratchFolder();
  return (day, more = {}) => playerWith({ home, words, today: () => addDays(FIRST_DAY, day), ...settings, ...more });
}

const progress = ({ supply }, request) => progressIn(supply, supply.own.words, request);
const type = (match, text) => match.send({ type: 'word', text });

/** Plays a lesson, and says how each word was asked. `reply` gives what is typed. */
async function play(player, request, reply = (answer) => answer) {
  const match = player.games.deal('learn', request);
  const asked = [];
  while (match && !match.isOver) {
    const { word, recall } = match.view(0);
    const { answer } = match.saved.setup.words.find(({ entry }) => entry.clue === word.clue).entry;
    asked.push(`${recall ? 'recall' : 'hangman'} ${answer}`);
    const text = reply(answer, recall);
    while (!match.isOver && (await match.play(0, { type: 'next' }))) await match.play(0, { type: 'word', text });
  }
  return asked;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe('a lesson', () => {
  it('asks a new word as hangman and then by recall, and one that went badly again', async () => {
    const on = learner('gato\tcat\nperro\tdog');
    expect(await play(on(0), {}, (answer, recall) => (recall && answer === 'gato' ? 'gata' : answer))).toEqual([
      'hangman gato',
      'hangman perro',
      'recall gato',
      'recall perro',
      'hangman gato',
    ]);
    expect(await play(on(0))).toEqual([]);
    expect(await play(on(1))).toEqual(['recall gato', 'recall perro']);
  });

  it.each([
    [['x', 'y'], 'hard'],
    [['x', 'y', 'z'], 'failed'],
    [['?'], 'failed'],
  ])('grades a win at hangman after %j as %s', async (guesses, grade) => {
    const match = learner('gato\tcat')(0).games.start('learn');
    for (const text of guesses) await match.send(text === '?' ? { type: 'hint' } : { type: 'letter', text });
    await type(match, 'gato');
    expect(viewOf(match).outcomes).toMatchObject([{ grade }]);
  });

  it('tells apart words that share a clue, in a spelling test too, and only once', async () => {
    const on = learner('ser\tto be\nver\tto see\nestar\tto be\nsea\tto be');
    const clues = ['to be (s__)', 'to see', 'to be (e____)', 'to be (s__)'];
    const { games, supply } = on(0);
    const spelling = games.deal('spelling', { list: supply.own.words, isSpelling: true });
    expect(spelling.saved.setup.entries.map(({ clue }) => clue)).toEqual(clues);
    await play(on(0));
    const { words } = on(1, { words: undefined }).games.deal('learn').saved.setup;
    expect(words.map(({ entry }) => entry.clue).sort()).toEqual(clues.sort());
  });

  it('takes either meaning of a word that is listed twice, the other way round', async () => {
    const match = learner('banco\tbank\nbanco\tbench\nsol\tsun')(0).games.start('learn', { isReverse: true });
    await type(match, 'bench');
    expect(viewOf(match).word).toMatchObject({ status: 'won', mistakes: 0 });
  });

  it('keeps a meaning such as "he/she is" whole, the other way round', () => {
    const { words } = learner('es\the/she is\nsofá\tsofa/couch')(0).games.deal('learn', { isReverse: true }).saved
      .setup;
    expect(words.map(({ entry }) => entry.answer)).toEqual(['he/she is', 'sofa']);
  });

  it('never passes a word on its letters alone', async () => {
    const on = learner('tea\tdrink');
    for (let day = 0; day < 25; day++) await play(on(day), {}, (answer, recall) => (recall ? '' : answer));
    expect(progress(on(25))).toMatchObject({ known: 0, familiar: 0 });
  });

  it('marks a wrong accent, and ends on what is known and when to come back', async () => {
    const player = learner('la canción\tthe song', { lang: 'es' })(0);
    const game = sessionOf(player.games.start('learn'), { history: () => progress(player) });
    await type(game.match, 'la cancion');
    expect(game.shown().ending.verdict).toBe('Almost! Watch the accents.');
    await game.wait(1100);
    await game.press('\r', 'la canción\r', '\r');
    expect(game.shown().summary.verdicts.map(({ text }) => text)).toEqual(['0 of 1 known.', 'Come back tomorrow.']);
  });

  it('is saved after every word, and resumes', async () => {
    const on = learner(listWith(3));
    await type(on(0).games.start('learn'), spelled(0));
    expect(progress(on(0))).toMatchObject({ started: 1, new: 2, due: 0 });
    expect(viewOf(resumed(on(0))).outcomes).toHaveLength(1);
    expect(progress(on(0, { name: 'Ana' })).new).toBe(3);
  });

  it('takes as many new words as asked', async () => {
    expect(await play(learner(listWith(20))(0), { count: 8 })).toHaveLength(16);
  });

  it('goes the other way round with progress of its own, and takes any meaning', async () => {
    const on = learner('grande\tbig, large (size)\nsol');
    const match = on(0).games.start('learn', { isReverse: true });
    expect(viewOf(match)).toMatchObject({ left: 1, word: { clue: 'grande' } });
    await type(match, 'large');
    expect(viewOf(match).outcomes).toMatchObject([{ grade: 'hard' }]);
    expect([progress(on(0), { isReverse: true }).started, progress(on(0)).started]).toEqual([1, 0]);
  });
});

describe('the schedule', () => {
  it('teaches a list in a month of short lessons, and a month away gives an ordinary one', async () => {
    const on = learner(listWith(200));
    const lengths = [];
    for (let day = 0; day < 30; day++) lengths.push((await play(on(day))).length);
    expect(Math.min(...lengths)).toBeGreaterThanOrEqual(10);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(22);
    expect(progress(on(30)).known).toBeGreaterThan(30);
    const { profile, supply } = on(30);
    const { words, known, due, new: unmet } = progress(on(30));
    expect(statistics([], supply.today(), profile).learning).toEqual({ words: words - unmet, known, due });

    expect(progress(on(60)).due).toBeGreaterThan(50);
    const afterAway = await play(on(60));
    expect(afterAway.filter((asked) => asked.startsWith('recall'))).toHaveLength(22);
    expect(afterAway).toHaveLength(22);
  });

  it("goes by the player's own day, across midnight and time zones", async () => {
    const home = scratchFolder();
    const at = (zone, time) => {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(new Date(time));
      return playerWith({ home, words: 'gato\tcat' });
    };
    const memory = (player) => cardsOf(player.profile).get('en gato').memory;
    await play(at('Europe/Helsinki', '2027-03-01T23:50+02:00'));
    expect(progress(at('Europe/Helsinki', '2027-03-01T23:59+02:00')).due).toBe(0);
    expect(await play(at('Europe/Helsinki', '2027-03-02T00:01+02:00'))).toEqual(['recall gato']);
    const before = memory(playerWith({ home }));

    // Here it is still the day before, which must not count a second time.
    const west = at('America/Los_Angeles', '2027-03-02T01:00+02:00');
    lose(west.games.start('hangman'));
    expect(await play(west)).toEqual(['hangman gato', 'recall gato']);
    expect(memory(west)).toEqual(before);
    expect(progress(west).due).toBe(0);
  });

  it('follows a word and its language through an edited list', async () => {
    const on = learner('gato\tcat\nperro\tdog', { lang: 'es' });
    await play(on(0));
    const words = 'sol\tsun\nPerro\thound';
    expect(await play(on(1, { words }), { count: 0 })).toEqual(['recall Perro']);
    expect(progress(on(1, { lang: 'pt' })).new).toBe(2);
    expect(await play(on(1, { words: undefined, lang: 'en' }))).toEqual(['recall gato']);
  });

  it('makes a known word due at once when it is lost in hangman, and no longer known', async () => {
    const on = learner('gato\tcat');
    for (let day = 0; day < 40; day++) await play(on(day));
    expect(progress(on(40))).toMatchObject({ known: 1, due: 0 });
    lose(on(40).games.start('hangman'));
    expect(progress(on(40))).toMatchObject({ known: 0, due: 1 });
    expect(await play(on(40))).toEqual(['hangman gato', 'recall gato']);
    expect(progress(on(40))).toMatchObject({ known: 0, due: 0, days: 1 });
  });

  it('takes in the words lost or hinted in an unfinished quiz, which practice plays with nothing new', async () => {
    const player = learner('ant\ta\nbee\tb\ncow\tc\ndog\td', { limit: 0 })(0);
    const quiz = player.games.start('quiz', { list: player.supply.words });
    for (const guess of ['zzz', 'bee']) await type(quiz, guess).then(() => quiz.send({ type: 'next' }));
    await quiz.send({ type: 'hint' });
    expect(player.games.deal('practice').saved.setup.words.map(({ key }) => key)).toEqual(['en ant', 'en cow']);
  });

  it('loses only the damaged line of its file', async () => {
    const home = scratchFolder();
    await play(playerWith({ home, words: listWith(3) }));
    const file = join(home, 'learning.jsonl');
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, -20));
    const { profile } = playerWith({ home });
    expect(cardsOf(profile).all()).toHaveLength(3);
    expect(profile.folder.takeNotices()).toMatchObject([{ type: 'damaged' }]);
  });
});

it('a quiz that is started again offers the saved one, to the same pupil on the same words', async () => {
  const home = scratchFolder();
  const start = (more) => {
    const [player, request] = [playerWith({ home }), { list: listOf('ant\nbee'), name: 'Ana', ...more }];
    const match = player.games.start('quiz', request);
    return { match, page: savedQuizMenu(player, request, match)?.({ player, text }) };
  };
  const first = start().match;
  await type(first, 'ant');
  await first.send({ type: 'next' });
  for (const other of [{ name: 'Rui' }, { name: undefined }, { isSpelling: true }, { list: listOf('ant\ncow') }])
    expect(start(other).page).toBeUndefined();
  const { rows } = start({ isShuffled: true }).page;
  expect(rows).toMatchObject([{ label: 'Continue', value: 'word 2 of 2' }, { label: 'Start again' }]);
  expect((await rows[0].onEnter()).play.id).toBe(first.id);
  expect(viewOf(rows[1].onEnter().play).outcomes).toEqual([]);
});
