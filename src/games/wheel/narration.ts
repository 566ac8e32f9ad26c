import type { Seat } from '../../core/seat.ts';
import type { GameText } from '../../text/catalogue.ts';
import type { Wedge, WheelView } from './rules/types.ts';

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
