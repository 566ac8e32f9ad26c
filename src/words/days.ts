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
