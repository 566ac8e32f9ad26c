import { dayOfMonth, today, weeksOf } from '../../core/days.ts';
import type { DailyRecord, DayMark } from '../../games/hangman/daily.ts';
import type { Catalogue } from '../catalogue.ts';
import { capitalised } from '../grammar.ts';
import { centred, type Manner } from '../layout.ts';

export const DAY_MARKS: Readonly<Record<DayMark, string>> = { par: '★', won: '✓', lost: '✗' };
export const MARK_NAMES = Object.keys(DAY_MARKS) as DayMark[];

const CELL_WIDTH = 5;

export function weekdaysOf({ calendar: { weekdays, firstWeekday } }: Catalogue): string[] {
  return [...weekdays.slice(firstWeekday), ...weekdays.slice(0, firstWeekday)];
}

/** A day's number and its mark, in five columns. */
export function dayLabel(day: string, mark: DayMark | undefined, isChosen: boolean): string {
  const label = String(dayOfMonth(day)).padStart(2) + (mark ? DAY_MARKS[mark] : ' ');
  return isChosen ? `[${label}]` : ` ${label} `;
}

/** Three or more days in a row are said by their first and last. */
function inRuns(numbers: readonly number[], { calendar }: Catalogue): string[] {
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return numbers
    .filter((number) => !numbers.includes(number - 1))
    .flatMap((first, i) => {
      const last = lasts[i] ?? first;
      return last - first > 1 ? calendar.spokenRun(first, last) : [...new Set([first, last])].map(String);
    });
}

/** The results of the month that a day is in. */
export function calendarReport(record: DailyRecord, month: string, text: Catalogue, manner: Manner): string[] {
  const { calendar } = text;
  const weeks = weeksOf(month, calendar.firstWeekday);
  if (manner === 'spoken') {
    const days = weeks.flat().filter((day) => day !== undefined && day <= today()) as string[];
    const sentences = [...MARK_NAMES, undefined].flatMap((mark) => {
      const numbers = days.filter((day) => record.markOn(day) === mark).map(dayOfMonth);
      const name = capitalised(mark ? calendar.marks[mark] : calendar.notPlayed);
      return numbers.length > 0 ? calendar.spokenDays(name, inRuns(numbers, text), numbers.length) : [];
    });
    return [`${text.menu.daily}, ${calendar.month(month)}.`, ...sentences];
  }
  const cell = (day: string | undefined): string =>
    day ? dayLabel(day, record.markOn(day), day === today()) : ' '.repeat(CELL_WIDTH);
  return [
    centred(calendar.month(month), 7 * CELL_WIDTH),
    weekdaysOf(text)
      .map((name) => centred(name, CELL_WIDTH))
      .join(''),
    ...weeks.map((week) => week.map(cell).join('')),
    MARK_NAMES.map((mark) => `${DAY_MARKS[mark]} ${calendar.marks[mark]}`).join('  '),
  ].map((line) => line.trimEnd());
}
