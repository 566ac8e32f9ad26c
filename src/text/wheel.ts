import { lettersFor } from '../engine/letters.ts';
import type { Seat } from '../engine/seat.ts';
import { boardText } from '../engine/tiles.ts';
import type { Wedge, WheelStep, WheelView } from '../engine/wheel/types.ts';
import type { Catalogue } from './catalogue.ts';

export function wedgeName(wedge: Wedge, { wheel }: Catalogue): string {
  return typeof wedge === 'number' ? String(wedge) : wheel.wedges[wedge];
}

/** The round under show rules, and nothing under classic rules. */
export function roundName({ rules, round, rounds }: WheelView, { wheel }: Catalogue): string {
  if (rules === 'classic') return '';
  return round === rounds ? wheel.bonusRound : wheel.round(round + 1, rounds);
}

/** One event as a sentence. A change of turn has none, since the prompt says whose turn it is. */
export function describeStep({ event, view }: WheelStep, text: Catalogue): string {
  const say = text.wheel.events;
  const seat = view.seats[event.seat] as Seat;
  const { upper } = lettersFor(view);
  const phrase = boardText(view.tiles);
  switch (event.type) {
    case 'turn':
      return '';
    case 'spun':
      return say.spun(seat, wedgeName(event.wedge, text));
    case 'bankrupt':
      return say.bankrupt(seat, event.lost);
    case 'called':
    case 'bought': {
      const result = event.found > 0 ? say.found(event.found) : event.repeat ? say.repeated : say.absent;
      const points = event.points === 0 ? '' : ` (${event.points > 0 ? '+' : ''}${event.points})`;
      const key = /^\p{P}$/u.test(event.key) ? `"${event.key}"` : upper(event.key);
      return `${say[event.type](seat, key)}: ${result}${points}.`;
    }
    case 'wrong-solve':
      return say.wrongSolve(seat, event.text);
    case 'passed':
      return say.passed(seat);
    case 'host-turned':
      return say.hostTurned(upper(event.key));
    case 'round-won':
      return say.roundWon(seat, phrase, event.points);
    case 'round-unsolved':
      return say.roundUnsolved(phrase);
    case 'round-started':
      return `${roundName(view, text)}.`;
    case 'bonus-started': {
      const isTied = view.scores.filter((score) => score === view.scores[event.seat]).length > 1;
      return isTied ? `${say.tieBreak} ${say.bonusStarted(seat)}` : say.bonusStarted(seat);
    }
    case 'picked':
      return say.picked(seat, upper(event.key));
    case 'bonus-turned':
      return say.bonusTurned(event.keys.map(upper).join(' '), event.found);
    case 'bonus-won':
      return say.bonusWon(seat, phrase, event.points);
    case 'bonus-lost':
      return say.bonusLost(phrase);
    case 'over': {
      const winners = view.winners.map((winner) => view.seats[winner] as Seat);
      const score = Math.max(...view.scores);
      return winners.length === 1 && winners[0] ? say.winner(winners[0], score) : say.tie(winners, score);
    }
  }
}

/** What the current player is asked to do. */
export function turnPrompt(view: WheelView, name: string, { wheel: { prompts } }: Catalogue): string {
  if (view.bonus && view.phase === 'bonus-pick')
    return prompts.pick(name, view.bonus.consonantsLeft, view.bonus.vowelsLeft);
  if (view.phase === 'bonus-solve') return prompts.solve(name);
  if (view.phase === 'guess')
    return prompts[view.rules === 'show' ? 'consonant' : 'character'](name, Number(view.wedge));
  return view.rules === 'show' ? prompts.choose(name) : prompts.spin(name);
}

/** What the host announces before a move. */
export function hostRemark(view: WheelView, { wheel }: Catalogue): string {
  if (!view.tiles.includes(null) || view.bonus?.triesLeft === 0) return '';
  if (view.bonus && view.phase === 'bonus-solve') return wheel.prompts.tries(view.bonus.triesLeft);
  return view.remaining ? wheel.remaining[view.remaining] : '';
}

/** Best first. Tied players share a place. */
export function ranking({ scores }: WheelView): { seat: number; place: number; score: number }[] {
  return scores
    .map((score, seat) => ({ seat, score, place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}
