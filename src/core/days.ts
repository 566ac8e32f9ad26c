const DAY_MS = 86_400_000;

/** Today on the player's own calendar, as YYYY-MM-DD. */
export function today(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The same day of another month, or that month's last. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  // Day 0 of a month is the last of the one before.
  date.setUTCMonth(date.getUTCMonth() + months + 1, 0);
  date.setUTCDate(Math.min(date.getUTCDate(), dayOfMonth(day)));
  return date.toISOString().slice(0, 10);
}

export function dayOfMonth(day: string): number {
  return Number(day.slice(-2));
}

/** The weeks of a day's month, with nothing for the days of other months. Weekday 0 is Sunday. */
export function weeksOf(day: string, firstWeekday: number): (string | undefined)[][] {
  const month = day.slice(0, -2);
  const lead = (new Date(`${month}01`).getUTCDay() - firstWeekday + 7) % 7;
  const dateAt = (cell: number): string | undefined => {
    const date = month + String(cell - lead + 1).padStart(2, '0');
    return isDay(date) ? date : undefined;
  };
  const weeks = Array.from({ length: 6 }, (_, week) => Array.from({ length: 7 }, (_, i) => dateAt(7 * week + i)));
  return weeks.filter((week) => week.some(Boolean));
}

/** Until the player's own midnight, rounded up. A day on which the clocks change is not 24 hours long. */
export function minutesToMidnight(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
