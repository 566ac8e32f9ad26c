import type { MatchClient } from '../../core/client.ts';
import { isDay, today } from '../../core/days.ts';
import type { Mode } from '../../core/mode.ts';
import { dailyEntry, parOf } from '../../lists/daily.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import { packLanguage, packSource } from '../../lists/word-source.ts';
import { DailyRecord } from './daily-record.ts';
import { BOARD_SETTINGS, hangmanResult, LIST_FLAGS } from './modes.ts';
import { DEFAULT_LIMIT } from './rules/types.ts';

/** One word for each date and language, under fixed rules. The request is the date, today by default. */
export const daily: Mode<'hangman', string | undefined> = {
  game: 'hangman',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  flag: {
    usage: '--daily [YYYY-MM-DD]',
    help: "the day's word, the same for everyone",
    conflicts: [...LIST_FLAGS, 'mistakes', 'accents', 'secret'],
    parse(text) {
      if (isDay(text)) return text;
      throw new RangeError('Give a real date as YYYY-MM-DD, or no date for today.');
    },
  },
  deal({ settings }, day = today()) {
    const lang = packLanguage(settings.lang);
    const keyboard = keyboardFor(packSource(lang, 'standard').entries, { lang });
    const isEarly = day > today();
    return {
      // An early game has an id of its own, which leaves the day to be played when it comes.
      id: `${isEarly ? 'early' : 'daily'}-${lang}-${day}`,
      about: { day, pack: 'standard', ...(isEarly && { isEarly }) },
      setup: { lang, limit: DEFAULT_LIMIT, keyboard, entries: [dailyEntry(lang, day)] },
    };
  },
  result: (view, about) => (about.isEarly ? { game: 'uncounted' } : hangmanResult(view, about)),
  status({ settings }, results) {
    const [record, day] = [new DailyRecord(results, settings.lang), today()];
    const state = record.isPlayed(day) ? (record.resultOn(day)?.won ? 'won' : 'lost') : 'new';
    return { type: 'today', state, streak: record.streakOn(day) };
  },
};

/** What is shown of a daily game beyond its board. */
export interface DailyFacts {
  readonly day: string;
  readonly isEarly: boolean;
  /** None for a word that has since left the calendar. */
  readonly par: number | undefined;
}

export function dailyFacts({ about, snapshot }: MatchClient<'hangman'>): DailyFacts {
  const { day = today(), isEarly = false } = about;
  const { lang = 'en', answer } = snapshot().view;
  return { day, isEarly, par: parOf(lang, answer ?? dailyEntry(lang, day).answer) };
}
