import { hasLetter } from '../tidy.ts';
import { isOneWord, nearlyAll, shareOf, startsUpper, wordCount } from '../traits.ts';

/** So few letters in brackets, with no space before them, are a word's other ending. */
const LONGEST_ENDING = 3;
const OPENING: Record<string, string> = { ')': '(', ']': '[', '）': '（' };

/** "light (not heavy)" in its parts. "friend(s)" and "(I can't get no) satisfaction" have no note. */
export function splitNote(text: string): { answer: string; note: string } | undefined {
  const whole = text.trimEnd();
  const opening = OPENING[whole.at(-1) ?? ''];
  if (!opening) return undefined;
  const spaced = whole.indexOf(` ${opening}`) + 1;
  const at = spaced || whole.indexOf(opening);
  const isEnding = !spaced && opening !== '（' && whole.length - at <= LONGEST_ENDING + 2;
  if (at <= 0 || isEnding) return undefined;
  const answer = whole.slice(0, at);
  const note = whole.slice(at + 1, -1).replace(/\) ?\(/g, '; ');
  return hasLetter(answer) ? { answer, note } : undefined;
}

/** Nearly every answer has a note, or the list is of words, several with a note: only phrases own their brackets. */
export function hasNotes(answers: readonly string[]): boolean {
  const parts = answers.map((text) => splitNote(text) ?? { answer: text, note: undefined });
  const noted = parts.filter(({ note }) => note !== undefined);
  if (noted.length < 2) return false;
  if (nearlyAll(parts, ({ note }) => note !== undefined)) return true;
  const isOfWords =
    shareOf(parts, ({ answer }) => isOneWord(answer)) >= 0.8 ||
    (noted.length > parts.length / 2 && nearlyAll(parts, ({ answer }) => wordCount(answer) <= 2));
  return isOfWords && (noted.length > parts.length / 2 || shareOf(noted, ({ note = '' }) => startsUpper(note)) < 0.5);
}
