import { parOf } from '../../lists/daily.ts';
import { packLanguage } from '../../lists/word-source.ts';
import { dailyStreaks } from '../../player/statistics.ts';
import { type HangmanResult, type Result, resultsOf } from '../../player/store/results.ts';

/** `par` is a win without hints in no more mistakes than the solver made. */
export type DayMark = 'par' | 'won' | 'lost';

/** A person's daily words, by date. */
export class DailyRecord {
  readonly #games: HangmanResult[];
  readonly #lang: string;

  constructor(results: readonly Result[], lang: string) {
    this.#games = resultsOf('hangman', results).filter(({ day }) => day);
    this.#lang = packLanguage(lang);
  }

  /** Whether the date's word in this language has been played to its end. */
  isPlayed(day: string): boolean {
    return this.resultOn(day)?.lang === this.#lang;
  }

  /** The date's game in this language, or else in another, since a streak runs across languages. */
  resultOn(day: string): HangmanResult | undefined {
    const games = this.#games.filter((game) => game.day === day);
    return games.find(({ lang }) => lang === this.#lang) ?? games.find(({ won }) => won) ?? games[0];
  }

  markOn(day: string): DayMark | undefined {
    const result = this.resultOn(day);
    if (!result?.won) return result && 'lost';
    return !result.helped && result.mistakes <= (parOf(result.lang, result.entry.answer) ?? -1) ? 'par' : 'won';
  }

  streakOn(day: string): number {
    return dailyStreaks(this.#games, day).streak;
  }
}
