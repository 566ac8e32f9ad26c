import { deepStrictEqual, ok } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/engine/random.ts';
import { boardText } from '../../src/engine/tiles.ts';
import { DEFAULT_WEDGES } from '../../src/engine/wheel/constants.ts';
import { play, start, view } from '../../src/engine/wheel/game.ts';

const PHRASES = ['A bad cab', 'Ooze, idea!', 'Ace 4 bed', 'Café à deux', 'Aa', 'Bcd'];
const CALLS = [...'aeioubcdfzxgh,!4'];

/** Plays random legal moves, and solves only if `maySolve`. Returns every step. */
function randomGame(rules, seed, maySolve) {
  const random = seededRandom(`game ${seed}`);
  const pick = (items) => items[random(items.length)];
  const rounds = rules === 'show' ? 1 + random(2) : 1;
  const phrases = Array.from({ length: rounds + 1 }, () => pick(PHRASES));
  let state = start({
    rules,
    rounds,
    phrases,
    seats: 2 + random(5),
    wedges: DEFAULT_WEDGES[rules],
    seed: String(seed),
    lang: 'en',
  });
  const steps = [];
  for (let tries = 0; state.phase !== 'over'; tries++) {
    ok(tries < 20_000, `game ${seed} does not end`);
    const type = pick(view(state).moves);
    const solution = maySolve && random(4) === 0 ? phrases[state.round] : 'wrong';
    const result = play(
      state,
      type === 'spin' || type === 'pass' ? { type } : { type, text: type === 'solve' ? solution : pick(CALLS) },
    );
    if (result.refusal) continue;
    state = result.state;
    steps.push(...result.steps);
  }
  return { steps, phrases, state };
}

describe.each(['classic', 'show'])('under %s rules', (rules) => {
  const games = Array.from({ length: 1500 }, (_, seed) => randomGame(rules, seed, seed % 5 > 0));

  test('every game ends, even if nobody can solve, and the highest scores win', () => {
    for (const { state } of games) {
      const { winners, scores, actions } = view(state);
      expect(actions).toEqual([]);
      expect(winners).toEqual([...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)));
    }
  });

  test('the scores follow from the events', () => {
    for (const { steps, state } of games) {
      const banked = state.scores.map(() => 0);
      const atRisk = rules === 'classic' ? banked : [...banked];
      let wedge = 0;
      for (const { event, view: shown } of steps) {
        const { type, seat } = event;
        if (type === 'spun') wedge = event.wedge;
        if (type === 'called') atRisk[seat] += wedge * (rules === 'classic' ? Math.sign(event.found) : event.found);
        if (type === 'bought') atRisk[seat] -= 250;
        if (type === 'bankrupt') atRisk[seat] = 0;
        if (type === 'round-won') banked[seat] += Math.max(1000, atRisk[seat]);
        if (type === 'bonus-won') banked[seat] += 5000;
        if (['round-won', 'round-started', 'bonus-started'].includes(type)) atRisk.fill(0);
        deepStrictEqual(shown.scores, banked);
        if (rules === 'show') deepStrictEqual(shown.roundScores, atRisk);
        ok(Math.min(...atRisk) >= 0);
      }
    }
  });

  test('the wedges come up evenly', () => {
    const counts = DEFAULT_WEDGES[rules].map(() => 0);
    for (const { steps } of games)
      for (const step of steps) if (step.event.type === 'spun') counts[step.view.wedgeIndex]++;
    const expected = counts.reduce((sum, count) => sum + count) / counts.length;
    const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // An even wheel passes this 999 times in 1,000, with 11 or 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(rules === 'classic' ? 31.3 : 49.7);
  });

  test('no view holds a phrase that is not on the board, or the random state', () => {
    for (const { steps, phrases } of games.slice(0, 300)) {
      for (const step of steps) {
        const told = JSON.stringify(step);
        ok(!/random|seed/.test(told));
        for (const phrase of phrases) ok(!told.includes(phrase) || boardText(step.view.tiles) === phrase);
      }
    }
  });

  test('two phrases that have shown the same give the same view', () => {
    const [one, other] = ['to be', 'ta xi'].map((phrase) => {
      const opening = start({ rules, rounds: 1, phrases: [phrase], seats: 3, wedges: [100], seed: 's' });
      return play(play(opening, { type: 'spin' }).state, { type: 'call', text: 't' }).steps;
    });
    expect(one).toEqual(other);
  });
});
