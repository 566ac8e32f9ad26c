import { describe, expect, test } from 'vitest';
import { primetime } from '../../src/games/wheel/rules/rule-sets.ts';
import { run } from './wheel-script.ts';
import { setupOf } from './wheel-setup.ts';

const bonus = [
  { answer: 'odd cab', category: 'Things' },
  { answer: 'pick up a cod', category: 'Deeds', clue: 'Fishy' },
  { answer: 'fog', category: 'Weather' },
];
const phrases = ['aaaa', 'big dog', 'ox', 'hot hat', 'up', 'good egg', ...bonus];
const timed = { rules: 'primetime', rounds: 3, phrases, isTimed: true };
const untimed = { ...timed, isTimed: false };
const TO_MYSTERY = 'buzz 0;solve aaaa;solve big dog;buzz 1;solve ox';
const TO_FINAL = `${TO_MYSTERY};solve hot hat;buzz 2;solve up`;
const TO_BONUS = `${TO_FINAL};=500;call g;solve good egg`;
const TO_TRIES = `${TO_BONUS};choose 1;pick cdpa`;

test.each([
  [1, 'toss-up final bonus'],
  [2, 'toss-up mystery toss-up final bonus'],
  [4, 'toss-up spin toss-up mystery toss-up spin toss-up final bonus'],
])('an episode of %i rounds is: %s', (rounds, kinds) => {
  const parts = primetime.programme(setupOf({ ...timed, rounds, phrases: Array(2 * rounds + 3).fill('a') }));
  expect(parts.map(({ kind }) => kind).join(' ')).toBe(kinds);
  expect(parts.map(({ entry }) => entry)).toEqual([...parts.keys()]);
});

test('the stakes rise, and only one round has the mystery wedge', () => {
  const rounds = primetime.programme(setupOf(timed)).filter(({ kind }) => kind !== 'toss-up' && kind !== 'bonus');
  const named = ({ wedges }) => [...new Set(wedges.filter((wedge) => typeof wedge !== 'number'))].sort();
  expect(rounds.map(({ wedges }) => Math.max(...wedges.filter(Number)))).toEqual([2500, 3150, 3750]);
  expect(rounds.map(({ prize }) => prize)).toEqual([1000, 2000, 3000]);
  expect(rounds.map(named)).toEqual([['bankrupt', 'lose-turn'], ['bankrupt', 'lose-turn', 'mystery'], []]);
});

describe('with clocks', () => {
  test.each([
    ['anyone may buzz at first', '', { board: '____', active: [0, 1, 2], moves: ['buzz'], timer: { until: 3000 } }],
    [
      'a tick turns one tile, not one letter',
      'tick',
      { board: expect.stringMatching(/^_*a_*$/), timer: { until: 4200 } },
    ],
    ['a solve needs a buzz', 'solve aaaa', { refusal: 'buzz-first' }],
    [
      'a buzz starts a timed try',
      'buzz 1',
      { active: [1], moves: ['solve', 'give-up'], timer: { from: 0, until: 12_000 } },
    ],
    ['the second buzz is too late', 'buzz 1;buzz 2', { refusal: 'not-your-turn', current: 1 }],
    ['a wrong try locks out', 'buzz 1;solve nope', { phase: 'toss-up', active: [0, 2], tossUp: { lockedOut: [1] } }],
    ['so does the clock, which turns no tile', 'buzz 1;tick', { told: ['time-up', 'locked-out'], board: '____' }],
    ['and not knowing', 'buzz 1;give-up', { told: ['gave-up', 'locked-out'] }],
    ['a locked-out seat cannot buzz', 'buzz 1;tick;buzz 1', { refusal: 'not-your-turn' }],
    [
      'the winner banks and starts',
      'buzz 2;solve AAAA',
      { scores: [0, 0, 1000], current: 2, phase: 'spin', timer: null },
    ],
    ['the last tile has a longer wait', 'tick;tick;tick', { timer: { from: 5400, until: 9400 } }],
    ['and then nobody wins', 'tick;tick;tick;tick', { told: ['toss-up-unsolved', 'round-started'], scores: [0, 0, 0] }],
    ['nor when all are locked out', 'buzz 0;tick;buzz 2;tick;buzz 1;tick', { phase: 'spin', current: 0 }],
    ['the second toss-up pays more', TO_MYSTERY, { scores: [2000, 2000, 0], roundKind: 'mystery', current: 1 }],
    ['a miss on the mystery wedge is a miss', `${TO_MYSTERY};=mystery;call x`, { phase: 'spin', current: 2 }],
    [
      'a hit offers its points',
      `${TO_MYSTERY};=mystery;call t`,
      { mystery: { offer: 2000, prize: 10_000 }, roundScores: [0, 0, 0] },
    ],
    [
      'which may be kept',
      `${TO_MYSTERY};=mystery;call t;keep`,
      { roundScores: [0, 2000, 0], current: 1, wedges: ['mystery'] },
    ],
    ['it turns over only once', `${TO_MYSTERY};=mystery;call t;gamble`, { wedges: [1000], mystery: null }],
    ['the final spin fixes a value', `${TO_FINAL};=500`, { value: 1500, current: 2, moves: ['call'] }],
    [
      'a hit pays it, and may solve',
      `${TO_FINAL};=500;call g`,
      { roundScores: [0, 0, 4500], moves: ['solve', 'pass'] },
    ],
    ['a vowel is free, and pays nothing', `${TO_FINAL};=500;call o`, { roundScores: [0, 0, 0], phase: 'final-solve' }],
    ['it is one letter each', `${TO_FINAL};=500;call g;pass`, { current: 0, phase: 'final-call', value: 1500 }],
    ['a miss may not solve', `${TO_FINAL};=500;call x;solve good egg`, { current: 0, refusal: 'not-now' }],
    [
      'the leader sees three categories and no board',
      TO_BONUS,
      {
        current: 2,
        board: '',
        category: '',
        bonus: { prize: null, choices: [{ words: 2 }, { category: 'Deeds' }, {}] },
      },
    ],
    ['there is no fourth', `${TO_BONUS};choose 3`, { refusal: 'no-such-choice' }],
    ['the chosen one is played', `${TO_BONUS};choose 1;clue`, { category: 'Deeds', clue: 'Fishy', timer: null }],
    [
      'the clock allows any number of tries',
      `${TO_TRIES}${';solve no'.repeat(5)}`,
      { timer: { until: 32_000 }, bonus: { triesLeft: null } },
    ],
    [
      'a lost envelope is opened',
      `${TO_TRIES};tick`,
      { told: ['time-up', 'bonus-lost', 'envelope-opened', 'over'], scores: [2000, 4000, 7500] },
    ],
    [
      'a buzz that has lost its clock may wait',
      'buzz 1;drop-clocks',
      { current: 1, timer: null, moves: ['solve', 'pass'] },
    ],
    [
      'a bonus that has lost its clock has a try left',
      `${TO_TRIES}${';solve no'.repeat(5)};drop-clocks`,
      { bonus: { triesLeft: 1 } },
    ],
  ])('%s', (_rule, script, expected) => {
    expect(run(timed, script)).toMatchObject(expected);
  });

  const bySeed = (script) => Array.from({ length: 200 }, (_, seed) => run({ ...timed, seed: `${seed}` }, script));

  test('the mystery is 10,000 or Bankrupt, evenly', () => {
    const outcomes = bySeed(`${TO_MYSTERY};h;=mystery;call t;gamble`).map((end) => `${end.roundScores} ${end.current}`);
    expect(new Set(outcomes)).toEqual(new Set(['0,11000,0 1', '0,0,0 2']));
    expect(outcomes.filter((outcome) => outcome === '0,0,0 2').length).toBeCloseTo(100, -1.7);
  });

  test('a won envelope pays what it holds', () => {
    const ends = bySeed(`${TO_TRIES};solve pick up a cod`);
    for (const { scores, bonus } of ends) expect(scores[2]).toBe(7500 + bonus.prize);
    expect(new Set(ends.map(({ bonus }) => bonus.prize))).toEqual(new Set(primetime.bonusPrizes));
  });
});

describe('without clocks', () => {
  const toTries = TO_TRIES.replace(/buzz (\d);/g, '');
  test.each([
    [
      'one tile is turned for the first seat',
      '',
      { active: [0], timer: null, moves: ['solve', 'pass'], tossUp: { turned: [expect.any(Number)] } },
    ],
    ['a pass turns another for the next', 'pass', { current: 1, board: expect.stringMatching(/^(_*a){2}_*$/) }],
    ['a wrong try loses the later turns', 'solve no;pass;pass', { current: 1, tossUp: { lockedOut: [0] } }],
    ['everybody sees the fullest board', 'pass;pass;pass;pass', { current: 1, roundKind: 'toss-up' }],
    ['and then nobody wins', 'pass;pass;pass;pass;pass', { told: ['passed', 'toss-up-unsolved', 'round-started'] }],
    ['there is no buzzing', 'buzz', { refusal: 'not-now' }],
    ['nor any tick', 'tick', { refusal: 'not-your-turn' }],
    ['the bonus has three tries', `${toTries};solve x;solve y`, { timer: null, bonus: { triesLeft: 1 } }],
    ['and no fourth', `${toTries};solve x;solve y;solve z`, { phase: 'over' }],
  ])('%s', (_rule, script, expected) => {
    expect(run(untimed, script)).toMatchObject(expected);
  });
});
