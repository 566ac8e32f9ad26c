import { expect, test } from 'vitest';
import { afterGuess, hangman, viewsOf } from '../../src/games/hangman/rules/game.ts';
import { wheel } from '../../src/games/wheel/rules/game.ts';
import { RULE_SETS } from '../../src/games/wheel/rules/rule-sets.ts';
import { Solver, WheelGame } from '../../src/index.ts';
import { keyboardFor } from '../../src/lists/list-letters.ts';
import { advise } from '../../src/solver/advice.ts';
import { botMove } from '../../src/solver/bot.ts';
import { createLexicon } from '../../src/solver/lexicon.ts';
import { positionOf } from '../../src/solver/position.ts';
import { review } from '../../src/solver/review.ts';
import { entriesOf, WORD_LISTS } from '../fixtures/word-lists.ts';

function wheelSetup(lang, list, rules = 'show') {
  const entries = entriesOf(list);
  const seats = [{ name: 'A' }, { name: 'B' }];
  const alphabet = keyboardFor(entries, { lang }).flat();
  return {
    lang,
    rules,
    entries: entries.slice(0, 3),
    rounds: 2,
    seats,
    wedges: RULE_SETS[rules].wedges,
    seed: lang,
    alphabet,
  };
}

test.each(Object.entries(WORD_LISTS))('in %s every hint turns a tile or rules a word out', (lang, list) => {
  const lexicon = createLexicon({ answers: list, options: { lang } });
  for (const entry of entriesOf(list)) {
    let state = hangman.start({ lang, entries: [entry], keyboard: [], limit: list.length });
    while (hangman.view(state, 0).status === 'playing') {
      const before = hangman.view(state, 0);
      const { letter, candidates } = advise(lexicon, positionOf(before));
      state = afterGuess(state, { type: 'letter', text: letter });
      expect(candidates).toBeGreaterThan(0);
      expect(hangman.view(state, 0).missing < before.missing || state.turns.at(-1).outcome === 'miss').toBe(true);
    }
    const ending = hangman.view(state, 0);
    expect(ending.status).toBe('won');
    expect(review(lexicon, viewsOf(ending)).map((row) => row.best)).toEqual(ending.turns.map((turn) => turn.text));
  }
});

test.each([
  ['ko', '하___', ['한국', '하늘', '사과'], 'ㄴㅡㄹ'],
  ['hi', '__स्ते', ['नमस्ते', 'किताब'], 'नम'],
])('Solver reads the %s pattern %s', (lang, pattern, words, hidden) => {
  const { candidates, alternatives } = new Solver(words, { lang }).suggest({ pattern });
  expect(candidates).toBe(1);
  expect(alternatives.map(({ letter }) => letter).sort()).toEqual([...hidden].sort());
});

test.each(Object.entries(WORD_LISTS))('in %s bots play both rule sets to the end', (lang, list) => {
  const lexicon = createLexicon({ options: { lang } });
  for (const rules of ['classic', 'show']) {
    let state = wheel.start(wheelSetup(lang, list, rules));
    const { alphabet } = state.setup;
    for (let turn = 0; turn < 2000 && state.phase !== 'over'; turn++) {
      const seat = state.current;
      const move = botMove(lexicon, wheel.view(state, seat), {
        skill: 'hard',
        options: { lang },
        alphabet,
        seed: `${turn}`,
      });
      const outcome = wheel.play(state, { seat, at: 0, move });
      expect(outcome.refusal, JSON.stringify(move)).toBeUndefined();
      state = outcome.state;
    }
    expect(state.phase).toBe('over');
  }
});

test.each([
  ['en', 'dog days', 'srntle'],
  ['hu', 'jó napot', 'sltrka'],
  ['bg', 'добър ден', 'нрткла'],
  ['sr', 'dobar dan', 'njrsta'],
  ['he', 'בוקר טוב', 'מרהנלו'],
  [undefined, 'добрый день', 'нтсрво'],
])('the bonus round in %s, on %s, gives %s', (lang, phrase, given) => {
  const game = new WheelGame({ lang, rules: 'show', players: ['A', 'B'], phrases: [phrase, phrase] });
  expect(game.solve(phrase).called.join('')).toBe(given);
});

test.each([
  [{}, { type: 'call', text: 'ф' }, 'other-script'],
  [{}, { type: 'call', text: 'ˆ' }, 'not-callable'],
  [{}, { type: 'call', text: 'ℹ️' }, 'not-callable'],
  [{ edition: 1 }, { type: 'call', text: 'ф' }, undefined],
  [{ edition: 1 }, { type: 'call', text: 'ˆ' }, undefined],
])('in a wheel game with %j, %j is refused as %s', (rules, move, refusal) => {
  const start = wheel.start({ ...wheelSetup('en', ['cat', 'dog', 'cow']), ...rules, wedges: [100] });
  const { state } = wheel.play(start, { seat: 0, at: 0, move: { type: 'spin' } });
  expect(wheel.play(state, { seat: 0, at: 0, move }).refusal).toBe(refusal);
});

test('a letter that lies only in a turned cluster is paid for, once', () => {
  const game = new WheelGame({ lang: 'hi', players: ['A', 'B'], phrase: 'नमस्ते', wedges: [100] });
  const scores = [...'सतत'].map((letter) => game.spin() && game.guess(letter).players[0].score);
  expect(scores).toEqual([100, 200, 200]);
});
