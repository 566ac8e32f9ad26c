import { lettersFor } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import type { Seat } from '../../core/seat.ts';
import type { GameText } from '../../text/catalogue.ts';
import { MYSTERY, ROUND_MINIMUM } from './rules/constants.ts';
import type { Wedge, WheelEvent, WheelStep, WheelView } from './rules/types.ts';

export function wedgeName(wedge: Wedge, { wheel }: GameText): string {
  return typeof wedge === 'number' ? String(wedge) : wheel.wedges[wedge];
}

/** A name, with a bot marked as one. */
export function seatLabel({ name, bot, manner }: Seat, { bots }: GameText): string {
  // A bot with no manner is called "Bot 1" already.
  return bot && manner ? bots.marked(name) : name;
}

/** Nothing, in a game that is one round. */
export function roundName({ traits, roundKind, round, rounds }: WheelView, { wheel, primetime }: GameText): string {
  if (!traits.hasRounds) return '';
  if (roundKind === 'toss-up') return primetime.tossUp;
  return roundKind === 'bonus' ? wheel.bonusRound : wheel.round(round + 1, rounds);
}

/** The bonus round's choices: their categories, with their lengths if the categories do not tell them apart. */
export function bonusChoices({ bonus }: WheelView, { primetime }: GameText): string[] {
  const choices = bonus?.choices ?? [];
  const areDistinct = new Set(choices.map(({ category }) => category).filter(Boolean)).size === choices.length;
  return choices.map(({ category, words }) => (areDistinct ? category : primetime.choice(category, words)));
}

/** What the current player is asked to do. */
export function turnPrompt(view: WheelView, name: string, { wheel: { prompts }, primetime }: GameText): string {
  const { traits, bonus, mystery } = view;
  const value = view.value ?? 0;
  switch (view.phase) {
    case 'guess':
      return prompts[traits.sellsVowels ? 'consonant' : 'character'](name, value);
    case 'toss-up':
      return primetime.prompts.buzz;
    case 'toss-up-solve':
      return view.isTimed ? prompts.solve(name) : primetime.prompts.solveOrPass(name);
    case 'mystery':
      return primetime.prompts.mystery(name, mystery?.offer ?? 0, mystery?.prize ?? 0);
    case 'final-spin':
      return primetime.prompts.finalSpin(name);
    case 'final-call':
      return primetime.prompts.letter(name, value);
    case 'final-solve':
      return primetime.prompts.solveOrPass(name);
    case 'bonus-choice':
      return primetime.prompts.category(name);
    case 'bonus-pick':
      return prompts.pick(name, bonus?.consonantsLeft ?? 0, bonus?.vowelsLeft ?? 0);
    case 'bonus-solve':
      return prompts.solve(name);
    default:
      return traits.allowsSolving ? prompts.choose(name) : prompts.spin(name);
  }
}

/** What the host announces before a move. */
export function hostRemark({ tiles, phase, bonus, remaining }: WheelView, { wheel }: GameText): string {
  if (!tiles.includes(null)) return '';
  if (phase === 'bonus-solve') return bonus?.triesLeft ? wheel.prompts.tries(bonus.triesLeft) : '';
  return remaining ? wheel.remaining[remaining] : '';
}

/** Best first. Tied players share a place. */
export function ranking({ scores }: WheelView): { seat: number; place: number; score: number }[] {
  return scores
    .map((score, seat) => ({ seat, score, place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}

/** A board's name, for its title and for saying what comes next. */
export function titleOf({ roundKind, round }: WheelView, { studio, primetime, wheel }: GameText): string {
  const titles = {
    spin: studio.round(round + 1),
    mystery: primetime.mysteryRound,
    final: primetime.finalRound,
    'toss-up': primetime.tossUp,
    bonus: wheel.bonusRound,
  };
  return titles[roundKind];
}

/** A call that turns this many tiles is worth a word. */
const BIG_HIT = 4;

/** One event as a sentence. A change of turn and a toss-up's tile have none: the prompt and the board show them. */
export function describeStep({ event, view }: WheelStep, text: GameText): string {
  const say = text.wheel.events;
  const host = text.primetime.events;
  const seat = view.seats[event.seat] as Seat;
  const { upper } = lettersFor(view);
  const phrase = boardText(view.tiles);
  switch (event.type) {
    case 'turn':
    case 'tile-turned':
      return '';
    case 'clue':
      return text.hangman.clue(view.clue ?? '');
    case 'spun':
      return say.spun(seat, wedgeName(event.wedge, text));
    case 'bankrupt':
      return say.bankrupt(seat, event.lost);
    case 'called':
    case 'bought': {
      const result = event.found > 0 ? say.found(event.found) : event.repeat ? say.repeated : say.absent;
      const points =
        event.points === 0 ? '' : ` (${event.points > 0 ? '+' : '-'}${text.number(Math.abs(event.points))})`;
      const key = /^\p{P}$/u.test(event.key) ? `"${event.key}"` : upper(event.key);
      return `${say[event.type](seat, key)}: ${result}${points}.`;
    }
    case 'wrong-solve':
      return say.wrongSolve(seat, event.text);
    case 'passed':
      return say.passed(seat);
    case 'skipped':
      return say.skipped(seat);
    case 'gave-up':
      return say.gaveUp(seat);
    case 'host-turned':
      return say.hostTurned(upper(event.key));
    case 'round-won':
      return say.roundWon(seat, phrase, event.points);
    case 'round-unsolved':
      return say.roundUnsolved(phrase);
    case 'round-started':
      return [`${roundName(view, text)}.`, roundRules(view, text)].filter(Boolean).join(' ');
    case 'bonus-started': {
      const isTied = view.scores.filter((score) => score === view.scores[event.seat]).length > 1;
      const started = view.bonus?.hasEnvelope ? host.bonusStarted(seat.name) : say.bonusStarted(seat);
      return isTied ? `${say.tieBreak} ${started}` : started;
    }
    case 'picked':
      return say.picked(seat, upper(event.key));
    case 'bonus-turned':
      return say.bonusTurned(event.keys.map(upper).join(' '), event.found);
    case 'bonus-won':
      return say.bonusWon(seat, phrase, event.points);
    case 'bonus-lost':
      return view.bonus?.triesLeft === 0 ? say.bonusLost(phrase) : say.itWas(phrase);
    case 'toss-up-started':
      return host.tossUp(view.prize);
    case 'buzzed':
      return host.buzzed(seat.name);
    case 'time-up':
      return host.timeUp;
    case 'locked-out':
      return host.lockedOut(seat.name);
    case 'toss-up-won':
      return host.tossUpWon(seat.name, phrase, event.points);
    case 'toss-up-unsolved':
      return host.tossUpUnsolved(phrase);
    case 'mystery-kept':
      return host.kept(seat.name, event.points);
    case 'mystery-turned':
      return host.flipped(seat.name, event.points > 0 ? text.number(event.points) : wedgeName('bankrupt', text));
    case 'final-value':
      return host.finalValue(event.value);
    case 'bonus-chosen':
      return host.chosen(seat.name, view.category || String(event.choice + 1));
    case 'bonus-solved':
      return host.bonusSolved(seat.name, phrase);
    case 'envelope-opened':
      return event.points > 0 ? host.envelopeWon(seat.name, event.prize) : host.envelopeLost(event.prize);
    case 'clocks-dropped':
      return host.clocksDropped;
    case 'over': {
      const winners = view.winners.map((winner) => view.seats[winner] as Seat);
      const score = Math.max(...view.scores);
      return winners.length === 1 && winners[0] ? say.winner(winners[0], score) : say.tie(winners, score);
    }
  }
}

/** What is special about a round, if anything is. */
export function roundRules({ roundKind, prize }: WheelView, { primetime: { events } }: GameText): string {
  if (roundKind === 'final') return events.finalRound;
  if (roundKind === 'mystery') return events.mysteryRound(MYSTERY.prize);
  return roundKind === 'spin' && prize > ROUND_MINIMUM ? events.stakes(prize) : '';
}

/** What a bot says about its own event, in its manner. Mostly it says nothing. */
export function botRemark({ event, view }: WheelStep, { bots }: GameText): string {
  const manner = view.seats[event.seat]?.manner;
  const occasion = occasionOf(event);
  return manner && occasion ? bots.remarks[manner][occasion] : '';
}

function occasionOf(event: WheelEvent): keyof GameText['bots']['remarks']['calm'] | undefined {
  switch (event.type) {
    case 'round-won':
    case 'bonus-won':
    case 'bonus-solved':
      return 'solved';
    case 'bankrupt':
      return event.lost > 0 ? 'bankrupt' : undefined;
    case 'wrong-solve':
      return 'wrong';
    case 'mystery-turned':
      return 'gamble';
    case 'called':
      return event.found >= BIG_HIT && event.points > 0 ? 'bigHit' : undefined;
    default:
      return undefined;
  }
}
