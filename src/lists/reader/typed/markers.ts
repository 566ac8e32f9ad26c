import { hasLetter } from '../tidy.ts';
import { nearlyAll, shareOf } from '../traits.ts';

// Word's own bullets are in the private use area. A picture of the word itself, as in "🐶 dog", stays on the board.
const SIGN = '(?:[•·‣⁃∙●○◦■□▪▫◆◇►▶▸➢➤→➡✓✔✅☐☑★☆⭐⚫⚪・\\uf0a7\\uf0b7\\uf0d8]|👉|📌|🔹|🔸|🔵|🔴|🟢|🌟)\\ufe0f?';
const BULLET = `${SIGN}\\s*|(?:[-+>–—]|\\*(?![^*]*\\*$))(?:\\s+|(?=[^-+*>–—\\d]))`;
const NUMBER = '[(\\[#]?\\d{1,6}(?:\\.\\d{1,3})?(?:[.)\\]:、．º°]{1,2}-?(?:\\s+|(?!\\d))|\\s*[-–—.)]\\s+)';
const MARKER = new RegExp(`^\\s*(?:${BULLET}|${NUMBER})(?:\\[[ xX]?\\]\\s+)?|^\\s*\\[[ xX]?\\]\\s+`);
/** These could begin an answer, as in "12 monkeys" or "A. A. Milne", so they must count up. */
const COUNTER = /^\s*(?:#?(\d{1,9})\s+|\(?([a-z]|[ivx]{1,6})[.)]\s+)/i;
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');
/** So many lines in order of their numbers are no accident, though the numbers leap. */
const LONG_RUN = 10;

/** The text after a bullet or a number with its dot, if there is one. */
export function withoutMarker(text: string): string | undefined {
  const marker = MARKER.exec(text.slice(0, 300))?.[0];
  return marker === undefined ? undefined : text.slice(marker.length);
}

export function hasMarkers(texts: readonly string[]): boolean {
  return texts.length > 1 && nearlyAll(texts, (text) => hasLetter(withoutMarker(text) ?? ''));
}

/** The text after a bare number or a letter that counts the lines. */
export function withoutCounter(text: string): string | undefined {
  const counter = COUNTER.exec(text.slice(0, 300))?.[0];
  return counter === undefined ? undefined : text.slice(counter.length);
}

/** Whether the lines that start with a counter count up, or are sorted by it as the output of `uniq -c` is. */
export function countsUp(texts: readonly string[]): boolean {
  const counters = texts.flatMap((text) => {
    const match = COUNTER.exec(text);
    return match ? (match[1] ?? match[2] ?? '').toLowerCase() : [];
  });
  const isRoman = counters[0] === 'i';
  const values = counters.map((counter) =>
    /\d/.test(counter) ? Number(counter) : isRoman ? ROMAN.indexOf(counter) + 1 : counter.charCodeAt(0) - 96,
  );
  const steps = values.slice(1).map((value, at) => ({ value, step: value - (values[at] ?? 0) }));
  const areInitials = shareOf(texts, (text) => /^[A-Z]\. [A-Z]/.test(text)) > 0.5;
  const isCounting = nearlyAll(steps, ({ value, step }) => step === 1 || (value === 1 && step < 0));
  // 1 Samuel, 2 Samuel, 1 Kings and 2 Kings never get to three.
  const isStuck = values.length > 2 && counters.every((counter) => /^[12]$/.test(counter));
  if (isCounting && !isStuck && (values[0] === 1 || values.length > 3)) return !areInitials || values.length > 3;
  if (!counters.every((counter) => /\d/.test(counter))) return false;
  if (texts.filter((text) => /^ {2,}\d+ \S+$/.test(text)).length === texts.length) return true;
  return values.length >= LONG_RUN && (steps.every(({ step }) => step >= 0) || steps.every(({ step }) => step <= 0));
}
