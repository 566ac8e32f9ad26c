import { describe, expect, test } from 'vitest';
import { show } from '../../src/games/wheel/rules/rule-sets.ts';
import { run } from './wheel-script.ts';

describe('classic rules', () => {
  test.each([
    [
      'blanks and symbols with no twin are shown',
      'It’s 5 € – ok!',
      '',
      { board: '____ _ € _ ___', current: 0, phase: 'spin' },
    ],
    ['a hit pays once and keeps the turn', 'banana', 'a', { board: '_a_a_a', scores: [500, 0, 0], current: 0 }],
    ['a miss passes the turn', 'banana', 'x', { scores: [0, 0, 0], current: 1 }],
    ['so does a repeat', 'banana', 'a;A', { scores: [500, 0, 0], current: 1 }],
    ['marks answer to their keyboard twins', 'It’s 5 – “ok”', '\';-;";5', { board: '__’_ 5 – “__”' }],
    ['and the twins to the marks', "It's", '’', { board: "__'_" }],
    [
      'Bankrupt clears the score with no call',
      'banana',
      'a;=bankrupt',
      { scores: [0, 0, 0], current: 1, phase: 'spin' },
    ],
    [
      'the highest score wins, whoever finished',
      'banana',
      'a;n;x;b',
      { phase: 'over', winners: [0], scores: [1000, 500, 0] },
    ],
    ['a tie is shared', 'ab', 'a;x;b', { phase: 'over', winners: [0, 1] }],
    ['the turn comes round', 'ab', 'x;y;z', { current: 0 }],
    ['there is no solving', 'ab', 'solve ab', { refusal: 'classic-rules', board: '__' }],
    ['a call needs a spin', 'ab', 'call a', { refusal: 'spin-first' }],
    ['a spin needs a call', 'ab', '=500;=500', { refusal: 'call-first' }],
    ['a blank is no call', 'a b', '=500;call  ', { refusal: 'not-callable', current: 0, phase: 'guess' }],
    ['nor are two characters', 'ab', '=500;call ab', { refusal: 'one-character' }],
  ])('%s', (_rule, phrase, script, expected) => {
    expect(run({ rules: 'classic', phrases: [phrase] }, script)).toMatchObject(expected);
  });
});

describe('show rules', () => {
  const setup = { rules: 'show', rounds: 2, phrases: ['Tête-à-tête 2 go', 'big dog', 'pick up a cod'] };
  const ROUND_ONE = 'solve tete a tete go';
  const TO_BONUS = `${ROUND_ONE};g;solve big dog`;

  test('the wheel has 24 wedges, two Bankrupts and a Lose a Turn', () => {
    expect(show.wedges).toHaveLength(24);
    expect(show.wedges.filter((wedge) => typeof wedge !== 'number').sort()).toEqual([
      'bankrupt',
      'bankrupt',
      'lose-turn',
    ]);
  });

  test.each([
    ['punctuation and digits are shown', '', { board: '____-_-____ 2 __', moves: ['spin', 'solve'] }],
    [
      'a consonant pays for each tile',
      't',
      { roundScores: [2000, 0, 0], scores: [0, 0, 0], moves: ['spin', 'buy', 'solve'] },
    ],
    ['a vowel cannot be called', 'e', { refusal: 'consonant-needed', phase: 'guess' }],
    ['a vowel needs money', 'buy e', { refusal: 'no-money' }],
    ['a consonant cannot be bought', 'g;buy t', { refusal: 'vowel-needed', roundScores: [500, 0, 0] }],
    ['a vowel costs 250', 'g;buy e', { board: '_ê_e-_-_ê_e 2 g_', roundScores: [250, 0, 0], current: 0 }],
    ['also when it misses', 'g;buy u', { roundScores: [250, 0, 0], current: 1 }],
    ['a repeat passes the turn', 'g;g', { roundScores: [500, 0, 0], current: 1 }],
    ['a wrong solve passes the turn', 'solve nope', { current: 1, round: 0 }],
    ['Lose a Turn keeps the money', 'g;=lose-turn', { roundScores: [500, 0, 0], current: 1 }],
    [
      'only the solver banks, at least 1000',
      `t;x;${ROUND_ONE}`,
      { scores: [0, 1000, 0], roundScores: [0, 0, 0], round: 1 },
    ],
    ['the solver banks more if there is more', `t;${ROUND_ONE}`, { scores: [2000, 0, 0] }],
    ['the first seat rotates', ROUND_ONE, { current: 1, board: '___ ___', called: [] }],
    ['Bankrupt spares the bank', `${ROUND_ONE};x;x;g;=bankrupt`, { scores: [1000, 0, 0], roundScores: [0, 0, 0] }],
    ['turning the last tile solves', 't;g;buy e;buy a;buy o', { scores: [1750, 0, 0], round: 1 }],
    ['only vowels: no spin', 't;g;=500', { refusal: 'only-vowels', remaining: 'vowels', moves: ['buy', 'solve'] }],
    [
      'only consonants: no buying',
      't;buy e;buy a;buy o;buy u',
      { refusal: 'only-consonants', remaining: 'consonants' },
    ],
    ['no passing while there is a move', 'pass', { refusal: 'cannot-pass' }],
    ['the host ends a stalemate', '=1;call t;=1;call g;pass;pass;solve no', { board: 'Tête-_-tête 2 g_', current: 0 }],
    ['and then nobody may bank', `=1;call t;=1;call g${';pass'.repeat(9)}`, { round: 1, scores: [0, 0, 0] }],
    ['the leader plays the bonus round', `t;${TO_BONUS}`, { phase: 'bonus-pick', current: 0, called: [...'srntle'] }],
    ['in a tie, the latest round winner does', TO_BONUS, { scores: [1000, 1000, 0], current: 1 }],
    ['a given letter cannot be picked', `${TO_BONUS};call s`, { refusal: 'already-chosen' }],
    ['nor a second vowel', `${TO_BONUS};call a;call o`, { refusal: 'consonant-needed' }],
    [
      'nor a fourth consonant',
      `${TO_BONUS};call c;call d;call p;call k`,
      { refusal: 'vowel-needed', board: '____ __ _ ___' },
    ],
    [
      'the picks turn together',
      `${TO_BONUS};call c;call d;call p;call a`,
      { board: 'p_c_ _p a c_d', phase: 'bonus-solve' },
    ],
    [
      'the third try can win',
      `${TO_BONUS};call c;call d;call p;call a;solve x;solve y;solve pick up a cod`,
      { scores: [1000, 6000, 0], winners: [1] },
    ],
    [
      'there is no fourth',
      `${TO_BONUS};call c;call d;call p;call a;solve x;solve y;solve z`,
      { phase: 'over', board: 'pick up a cod', winners: [0, 1] },
    ],
  ])('%s', (_rule, script, expected) => {
    expect(run(setup, script)).toMatchObject(expected);
  });

  test('Finnish has its own vowels and its own bonus letters', () => {
    const finnish = { rules: 'show', lang: 'fi', phrases: ['hyvää yötä', 'sauna ja vihta'] };
    expect(run(finnish, 't;buy y').board).toBe('_y___ y_t_');
    expect(run(finnish, 'solve hyvaa yota').called).toEqual([...'tnslka']);
  });
});

describe.each(['classic', 'show'])('a clue under %s rules', (rules) => {
  const setup = { rules, phrases: [{ answer: 'big dog', clue: 'A mastiff' }, 'odd cab'] };

  test('is hidden until it is asked for, and costs nothing', () => {
    expect(run(setup, 'g')).toMatchObject({ clue: null, moves: expect.arrayContaining(['clue']) });
    const { events, told, ...before } = run(setup, 'g;=300');
    expect(run(setup, 'g;=300;clue')).toMatchObject({ ...before, clue: 'A mastiff', told: ['clue'] });
  });

  test('is refused when the list has none', () => {
    expect(run({ rules, phrases: ['big dog'] }, 'clue').refusal).toBe('no-clue');
  });
});
