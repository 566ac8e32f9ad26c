import { deepStrictEqual, equal, ok } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { isOver, TICK } from '../../src/core/game.ts';
import { boardText } from '../../src/core/letters/tiles.ts';
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { wheel } from '../../src/games/wheel/rules/game.ts';
import { RULE_SETS } from '../../src/games/wheel/rules/rule-sets.ts';
import { setupOf } from './wheel-setup.ts';

// biome-ignore format: a table
const PHRASES = ['A bad cab', 'Ooze, idea!', 'Ace 4 bed', 'Café à deux', 'Aa', 'Bcd', 'X', 'Hedge fig', 'Dogged ox'];
const CALLS = [...'aeioubcdfzxgh,!4'];

/** Plays random moves from any seat, early and late, among the clock's. It solves only if `maySolve`. */
function randomGame(rules, isTimed, seed, maySolve) {
  const random = seededRandom(`game ${seed}`);
  const pick = (items) => items[random(items.length)];
  const { traits, phrasesFor, bonusChoices } = RULE_SETS[rules];
  const rounds = traits.hasRounds ? 1 + random(3) : 1;
  const phrases = [...shuffled(PHRASES, random)].slice(0, phrasesFor(rounds) + bonusChoices);
  const setup = setupOf({ rules, rounds, phrases, isTimed, seats: 2 + random(5), seed: String(seed) });
  const states = [wheel.start(setup)];
  const [steps, log] = [[], []];
  for (let tries = 0; !isOver(wheel, states.at(-1)); tries++) {
    ok(tries < 20_000, `game ${seed} does not end`);
    const state = states.at(-1);
    const seat = pick([...wheel.active(state), random(setup.seats.length)]);
    const unlisted = random(60) === 0 ? [pick(['skip', 'skip', 'skip', 'buzz', 'drop-clocks'])] : undefined;
    const type = pick(unlisted ?? wheel.view(state, seat).moves) ?? 'buzz';
    const solution = maySolve && random(4) === 0 ? phrases[state.part.entry] : 'wrong';
    const move = ['call', 'pick', 'buy', 'solve'].includes(type)
      ? { type, text: type === 'solve' ? solution : pick(CALLS) }
      : { type, choice: random(3) };
    const deadline = wheel.deadline(state);
    const action =
      deadline !== undefined && random(2) === 0
        ? { seat: 'clock', at: deadline, move: TICK }
        : { seat, at: (log.at(-1)?.at ?? 0) + random(1500), move };
    const outcome = wheel.play(state, action);
    if (outcome.refusal) continue;
    ok(action.at <= (deadline ?? Infinity), 'a move came after the deadline');
    log.push(action);
    states.push(outcome.state);
    steps.push(...outcome.events);
  }
  return { steps, phrases, states, log, setup };
}

describe.each([
  ['classic', false, 500],
  ['show', false, 300],
  ['primetime', true, 200],
  ['primetime', false, 100],
])('under %s rules, timed: %s', (rules, isTimed, count) => {
  const { traits, wedges } = RULE_SETS[rules];
  const games = Array.from({ length: count }, (_, seed) => randomGame(rules, isTimed, seed, seed % 5 > 0));

  test('every game ends, even if nobody can solve, and the highest scores win', () => {
    for (const { states } of games) {
      const { winners, scores, moves } = wheel.view(states.at(-1), 0);
      expect(moves).toEqual([]);
      expect(winners).toEqual([...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)));
    }
  });

  test('the scores follow from the events', () => {
    for (const { steps, setup } of games) {
      const banked = setup.seats.map(() => 0);
      const atRisk = traits.hasRoundPurses ? [...banked] : banked;
      let [value, offer] = [0, 0];
      for (const { event, view } of steps) {
        const { type, seat, found } = event;
        const least = traits.hasClocks ? 1000 * (view.round + 1) : 1000;
        if (type === 'spun') value = event.wedge;
        if (type === 'final-value') value += 1000;
        if (type === 'called' && value === 'mystery') offer = 1000 * found;
        else if (type === 'called' && !traits.sellsVowels) atRisk[seat] += value * Math.sign(found);
        else if (type === 'called' && !'aeiou'.includes(event.key)) atRisk[seat] += value * found;
        if (type === 'mystery-kept') atRisk[seat] += offer;
        if (type === 'mystery-turned' && event.points > 0) atRisk[seat] += 10_000;
        if (type === 'bought') atRisk[seat] -= 250;
        if (type === 'bankrupt') atRisk[seat] = 0;
        if (type === 'toss-up-won') banked[seat] += least;
        if (type === 'round-won') banked[seat] += Math.max(least, atRisk[seat]);
        if (type === 'bonus-won') banked[seat] += 5000;
        if (type === 'envelope-opened' && steps.some((step) => step.event.type === 'bonus-solved'))
          banked[seat] += event.prize;
        if (type === 'round-won' || type.endsWith('-started')) atRisk.fill(0);
        deepStrictEqual(view.scores, banked);
        if (traits.hasRoundPurses) deepStrictEqual(view.roundScores, atRisk);
        ok(Math.min(...atRisk) >= 0);
      }
    }
  });

  test('the wedges come up evenly', () => {
    const counts = wedges.map(() => 0);
    for (const { steps } of games)
      for (const step of steps) if (step.event.type === 'spun') counts[step.view.wedgeIndex]++;
    const expected = counts.reduce((sum, count) => sum + count) / counts.length;
    const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    // An even wheel passes this 999 times in 1,000, with 11 or 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(wedges.length === 12 ? 31.3 : 49.7);
  });

  test('the log replays to the same state', () => {
    for (const { setup, log, states } of games.slice(0, 30)) {
      const copy = JSON.parse(JSON.stringify(log));
      expect(copy.reduce((state, action) => wheel.play(state, action).state, wheel.start(setup))).toEqual(
        states.at(-1),
      );
    }
  });

  test('no view holds a phrase that is not on the board', () => {
    for (const { steps, states, phrases } of games.slice(0, 40)) {
      const seen = [...steps, ...states.map((state) => ({ view: wheel.view(state, state.current) }))];
      for (const step of seen) {
        const told = JSON.stringify(step);
        for (const phrase of phrases) ok(!told.includes(phrase) || boardText(step.view.tiles) === phrase);
      }
    }
  });

  test('no view depends on the chance to come, which holds the mystery and the envelope', () => {
    for (const { states } of games.slice(0, 40)) {
      for (const state of states) {
        const view = wheel.view(state, state.current);
        const other = { ...state, random: state.random ^ 0x5555, setup: { ...state.setup, seed: 'other' } };
        deepStrictEqual(wheel.view(other, state.current), view);
        if (view.bonus?.hasEnvelope) equal(view.bonus.prize === null, view.phase !== 'over');
      }
    }
  });

  test.runIf(isTimed)('of two buzzes at the same moment, exactly one wins', () => {
    const open = games.flatMap(({ states }) => states.filter((state) => wheel.active(state).length > 1));
    expect(open.length).toBeGreaterThan(count);
    for (const [i, state] of open.entries()) {
      const [first, second] = shuffled(wheel.active(state), seededRandom(`${i}`));
      const buzz = { at: i % 2 === 0 ? state.timer.from : state.timer.until, move: { type: 'buzz' } };
      const { state: next } = wheel.play(state, { ...buzz, seat: first });
      deepStrictEqual(wheel.active(next), [first]);
      equal(wheel.play(next, { ...buzz, seat: second }).refusal, 'not-your-turn');
    }
  });
});

test.each(['classic', 'show'])('under %s rules, two phrases that have shown the same give the same view', (rules) => {
  const [one, other] = ['to be', 'ta xi'].map((phrase) => {
    const opening = wheel.start(setupOf({ rules, phrases: [phrase], wedges: [100] }));
    const { state } = wheel.play(opening, { seat: 0, at: 0, move: { type: 'spin' } });
    return wheel.play(state, { seat: 0, at: 0, move: { type: 'call', text: 't' } }).events;
  });
  expect(one).toEqual(other);
});
