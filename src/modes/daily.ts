import { DEFAULT_LIMIT } from '../engine/hangman/types.ts';
import { dailyStreaks } from '../profile/statistics.ts';
import { resultsOf } from '../store/results.ts';
import { dailyEntry } from '../words/daily.ts';
import { isDay, today } from '../words/days.ts';
import { keyboardFor } from '../words/keyboard.ts';
import { packLanguage, packSource } from '../words/word-source.ts';
import { BOARD_SETTINGS, hangmanResult, LIST_FLAGS } from './hangman.ts';
import type { Mode } from './mode.ts';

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
    return {
      id: `daily-${lang}-${day}`,
      about: { day, pack: 'standard' },
      setup: { lang, limit: DEFAULT_LIMIT, keyboard, entries: [dailyEntry(lang, day)] },
    };
  },
  result: hangmanResult,
  status({ settings }, results) {
    const games = resultsOf('hangman', results).filter(({ day }) => day);
    const [day, lang] = [today(), packLanguage(settings.lang)];
    const todays = games.find((game) => game.day === day && game.lang === lang);
    const state = todays ? (todays.won ? 'won' : 'lost') : 'new';
    return { type: 'today', state, streak: dailyStreaks(games, day).streak };
  },
};
