import type { AnyClient, MatchClient } from '../../core/client.ts';
import { addMonths, isDay, today } from '../../core/days.ts';
import { packLanguage } from '../../core/packs.ts';
import { keyboardFor } from '../../lists/keyboard.ts';
import type { Packs } from '../../lists/packs.ts';
import type { Menu } from '../../player/menus/page.ts';
import { calendarReport } from '../../text/reports/calendar.ts';
import type { Mode } from '../module.ts';
import { nextWord } from './daily-narration.ts';
import { DailyRecord, dailyRecordOf } from './daily-record.ts';
import { BOARD_SETTINGS, LIST_FLAGS } from './modes.ts';
import { DEFAULT_LIMIT, type HangmanTypes } from './rules/types.ts';

/** One word for each date and language, under fixed rules. The request is the date, today by default. */
export const daily: Mode<HangmanTypes, string | undefined> = {
  homePlace: 2,
  ignoresLists: true,
  setUp: () => ({ open: calendarMenu(today()) }),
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
  deal({ settings, packs }, day = today()) {
    const lang = packLanguage(settings.lang);
    const keyboard = keyboardFor(packs.list(lang, 'standard').entries, { lang });
    const isEarly = day > today();
    return {
      // An early game has an id of its own, which leaves the day to be played when it comes.
      id: `${isEarly ? 'early' : 'daily'}-${lang}-${day}`,
      about: { day, pack: 'standard', ...(isEarly && { isEarly }) },
      setup: { lang, limit: DEFAULT_LIMIT, keyboard, entries: [packs.dailyEntry(lang, day)] },
    };
  },
  status(supply, { modeStatus: say }) {
    const [record, day] = [new DailyRecord(supply.profile, supply.packs), today()];
    const state = record.isPlayed(day) ? (record.resultOn(day)?.won ? 'won' : 'lost') : 'new';
    const streak = record.streakOn(day);
    return say.today[state] + (streak > 1 ? `, ${say.streak(streak)}` : '');
  },
};

/** A month of the calendar, which opens the day that is asked for. */
function calendarMenu(month: string): Menu {
  return ({ player, text, lineManner: manner = 'drawn' }) => ({
    type: 'question',
    title: text.modes.daily.label,
    drawing: { name: 'calendar' },
    question: text.calendar.ask,
    lines() {
      const record = dailyRecordOf(player);
      return [...calendarReport(record, month, text, manner), nextWord(record, new Date(), text, manner)];
    },
    onAnswer(typed) {
      const day = /^\d\d?$/.test(typed) ? month.slice(0, -2) + typed.padStart(2, '0') : typed || today();
      if (isDay(day)) return { play: player.games.start('daily', day) as AnyClient };
      return typed === '-' || typed === '+'
        ? { open: calendarMenu(addMonths(month, typed === '-' ? -1 : 1)) }
        : undefined;
    },
  });
}

/** What is shown of a daily game beyond its board. */
export interface DailyFacts {
  readonly day: string;
  readonly isEarly: boolean;
  /** None for a word that has since left the calendar. */
  readonly par: number | undefined;
}

export function dailyFacts({ about, snapshot }: MatchClient<'hangman'>, packs: Packs): DailyFacts {
  const { day = today(), isEarly = false } = about;
  const { lang = 'en', answer } = snapshot().view;
  return { day, isEarly, par: packs.parOf(lang, answer ?? packs.dailyEntry(lang, day).answer) };
}
