import type { Catalogue } from '../../text/catalogue.ts';
import type { ClimbTally, ClimbView, Step } from './types.ts';

/** What a word paid and why, and then what it did to the lives and the multiplier. */
export function describeStep(step: Step, { isOver, stakes }: ClimbView, { climb: say }: Catalogue): string[] {
  const { isWon, isClean, earned, bonus, spent, points, livesBack } = step;
  if (!isWon) return points < 0 ? [say.helpCost(-points)] : [];
  const parts = [say.parts.word(earned), bonus > 0 && say.parts.call(bonus), spent > 0 && say.parts.help(spent)];
  const sum = say.points(points) + (bonus + spent > 0 ? `: ${parts.filter(Boolean).join(', ')}.` : '.');
  if (isOver) return [sum];
  const streak = isClean ? say.clean(step.nextMultiplier) : stakes.multiplier > 1 && say.multiplierLost;
  return [sum, [streak, livesBack > 0 && say.livesBack(livesBack)].filter(Boolean).join(' ')].filter(Boolean);
}

/** How a finished climb went: by itself, against a friend's, and against the best before it. */
export function climbVerdicts({ tally, height, rival }: ClimbView, best: number, { climb: say }: Catalogue): string[] {
  const lead = tally.score - (rival?.score ?? 0);
  return [
    tally.solved === height ? say.top(tally.score) : say.fell(tally.solved + 1, height, tally.score),
    ...(rival ? [lead > 0 ? say.ahead(lead) : lead < 0 ? say.behind(-lead) : say.level] : []),
    tally.score > best ? say.newBest(tally.score) : say.best(best),
  ];
}

/** Two results side by side, under a header row. */
export function comparison(own: ClimbTally, rival: ClimbTally, { climb: say, number }: Catalogue): string[][] {
  const rows = (['score', 'solved', 'clean', 'mistakes'] as const).map((figure) => [
    say.figures[figure],
    number(own[figure]),
    number(rival[figure]),
  ]);
  return [['', say.you, say.friend], ...rows];
}

export function signed(points: number, { number }: Catalogue): string {
  return points === 0 ? '0' : `${points < 0 ? '-' : '+'}${number(Math.abs(points))}`;
}
