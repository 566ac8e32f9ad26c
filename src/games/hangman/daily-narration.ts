import { minutesToMidnight, today } from '../../core/days.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { capitalised, type Manner } from '../../text/manner.ts';
import type { DailyFacts } from './daily.ts';
import type { DailyRecord } from './daily-record.ts';
import { DEFAULT_LIMIT, type HangmanView } from './rules/types.ts';
import { helpsTaken } from './rules/view.ts';

const GRID_WIDTH = 5;
const SQUARES = { drawn: { hit: '🟩', miss: '🟥' }, ascii: { hit: '+', miss: 'x' } };

/** A finished game's hits and misses, in rows. */
export function gridOf({ turns }: HangmanView): ('hit' | 'miss')[][] {
  const cells = turns.map(({ outcome }) => (outcome === 'hit' ? 'hit' : 'miss'));
  return Array.from({ length: Math.ceil(cells.length / GRID_WIDTH) }, (_, row) =>
    cells.slice(row * GRID_WIDTH, (row + 1) * GRID_WIDTH),
  );
}

/** The par and the help that was taken, in a word or two each. */
export function shareTags(view: HangmanView, facts: DailyFacts, { daily }: Catalogue, manner: Manner): string[] {
  const marked = (mark: string, tag: string): string => (manner === 'drawn' ? `${mark} ${tag}` : tag);
  return [
    facts.par === undefined ? '' : marked('⛳', daily.par(facts.par)),
    view.usedClue ? marked('🔎', daily.clue) : '',
    view.hintsUsed > 0 ? marked('💡', daily.hints(view.hintsUsed)) : '',
    facts.isEarly ? marked('⏳', daily.earlyTag) : '',
  ].filter(Boolean);
}

/** A finished daily game, with no letter of it given away. */
export function shareText(view: HangmanView, facts: DailyFacts, text: Catalogue, manner: Manner): string {
  const { daily } = text;
  const outcome = daily.spokenResult(view.mistakes, view.status === 'won');
  const score = againstPar(view, facts, text);
  const title = `hangwheel ${view.lang} ${facts.day}`;
  const tags = shareTags(view, facts, text, manner);
  if (manner === 'spoken') {
    const guesses = gridOf(view).flatMap((row) => row.map((cell) => daily.guesses[cell]));
    return `${title}: ${score && `${score} `}${capitalised([outcome, ...tags].join(', '))}: ${guesses.join(', ')}.`;
  }
  return [
    `${title}: ${score || outcome}`,
    ...gridOf(view).map((row) => row.map((cell) => SQUARES[manner][cell]).join('')),
    tags.join(manner === 'drawn' ? '  ' : ', '),
  ]
    .filter(Boolean)
    .join('\n');
}

export function describePar(par: number, { daily }: Catalogue): string {
  return par > DEFAULT_LIMIT ? daily.solverLost(par) : daily.aboutPar(par);
}

/** How a win compares with the par. The clue and each hint count as a mistake, and a loss is not measured. */
export function againstPar(view: HangmanView, { par }: DailyFacts, { daily }: Catalogue): string {
  if (view.status !== 'won' || par === undefined) return '';
  const over = view.mistakes + helpsTaken(view) - par;
  if (over === 0) return daily.onPar;
  return over < 0 ? daily.underPar(-over) : daily.overPar(over);
}

/** The time to the next word, unless today's is still to play. */
export function nextWord(record: DailyRecord, now: Date, { daily }: Catalogue, manner: Manner = 'drawn'): string {
  if (!record.isPlayed(today(now))) return daily.waiting;
  const minutes = minutesToMidnight(now);
  return daily.next((manner === 'spoken' ? daily.spokenTime : daily.time)(Math.floor(minutes / 60), minutes % 60));
}
