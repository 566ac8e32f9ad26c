interface Grammar {
  /** "1,240" and "12,400", with the language's own grouping. */
  number(n: number): string;
  /** "1 word", "2 words". */
  count(n: number, one: string, other: string): string;
  /** "a, b and c", leaving out the parts that are 0 or empty. */
  listed(parts: readonly (string | 0)[]): string;
}

/** `separator` groups thousands. Each of Intl's formatters slows the start, so none is made before it is needed. */
export function grammarOf(locale: string, separator: string): Grammar {
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;

  const number = (n: number): string => String(n).replace(/\B(?=(\d{3})+$)/g, separator);

  return {
    number,
    count(n, one, other) {
      plurals ??= new Intl.PluralRules(locale);
      return `${number(n)} ${plurals.select(n) === 'one' ? one : other}`;
    },
    listed(parts) {
      lists ??= new Intl.ListFormat(locale);
      return lists.format(parts.filter((part): part is string => Boolean(part)));
    },
  };
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

interface Dates {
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
