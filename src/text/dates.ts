import { capitalised } from './manner.ts';

export interface Dates {
  /** "December 2026". */
  month(day: string): string;
  /** "Friday 25 December". */
  date(day: string): string;
}

/** Names for dates that are given as YYYY-MM-DD. */
export function datesOf(locale: string): Dates {
  const format = (day: string, options: Intl.DateTimeFormatOptions): string =>
    capitalised(new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' }));
  return {
    month: (day) => format(day, { month: 'long', year: 'numeric' }),
    date: (day) => format(day, { weekday: 'long', day: 'numeric', month: 'long' }),
  };
}
