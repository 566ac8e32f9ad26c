import { packLanguage } from '../../core/packs.ts';
import type { Summary } from '../../core/storage.ts';
import type { Packs } from '../../lists/packs.ts';
import type { Player } from '../../player/player.ts';
import type { Profile } from '../../player/profile.ts';
import type { Result } from '../index.ts';
import type { HangmanResult } from './result.ts';
import { dailyStreaks } from './statistics.ts';

/** `par` is a win whose mistakes, clue and hints come to no more than the solver's mistakes. */
export type DayMark = 'par' | 'won' | 'lost';

const DAILY_GAMES: Summary<HangmanResult[], Result> = {
  name: 'daily-games',
  start: () => [],
  add(games, result) {
    if (result.game === 'hangman' && result.day) games.push(result);
    return games;
  },
};

/** A person's daily words, by date. */
export class DailyRecord {
  readonly #games: HangmanResult[];
  readonly #lang: string;
  readonly #packs: Packs;

  constructor({ history, settings }: Profile, packs: Packs) {
    this.#packs = packs;
    this.#games = history.summary(DAILY_GAMES);
    this.#lang = packLanguage(settings.lang);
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
    // An older result says only whether there was a hint, and keeps the mark that it had.
    const score = result.mistakes + (result.helps ?? (result.helped ? Infinity : 0));
    return score <= (this.#packs.parOf(result.lang, result.entry.answer) ?? -1) ? 'par' : 'won';
  }

  streakOn(day: string): number {
    return dailyStreaks(this.#games, day).streak;
  }
}

export function dailyRecordOf({ profile, platform }: Player): DailyRecord {
  return new DailyRecord(profile, platform.packs);
}
