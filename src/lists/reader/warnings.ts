import type { Entry } from '../../core/game.ts';
import { answerKey } from '../word-source.ts';
import type { WordList } from './word-list.ts';

export const WARNINGS = ['garbled', 'clue-has-answer', 'mixed-scripts', 'alternatives', 'duplicate'] as const;
export type WarningType = (typeof WARNINGS)[number];

/** An entry that plays, but perhaps not as its writer meant. */
export interface ListWarning {
  readonly type: WarningType;
  readonly answer: string;
  readonly lines: number[];
}

// UTF-8 that was once read as Windows-1252 and saved again, and letters that a program turned into question marks.
const GARBLED = /[ÃÐÑ][\xa1-\xbfŸ€‚„…†‡ˆ‰Š‹Œ–—œ]|â€|\p{L}\?+\p{L}/u;
const ALTERNATIVES = /\p{L} ?[/|] ?-?\p{L}|\p{L}\(\p{L}+\)/u;
const MIXED_SCRIPTS = /\p{sc=Latn}[\p{sc=Cyrl}\p{sc=Grek}]|[\p{sc=Cyrl}\p{sc=Grek}]\p{sc=Latn}/u;
/** Chinese and Japanese have no spaces, so their letters do not go on with a word. */
const WORD_PART = /(?![\p{sc=Hani}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{M}]/u;

/** What looks wrong in a list, by type and then by line. */
export function findWarnings({ entries, lines }: WordList): ListWarning[] {
  const warnings: ListWarning[] = [];
  const firsts = new Map<string, ListWarning>();
  entries.forEach((entry, at) => {
    const [{ answer }, line = 0] = [entry, lines[at]];
    const warn = (type: WarningType): unknown => warnings.push({ type, answer, lines: [line] });
    if (GARBLED.test(answer)) warn('garbled');
    if (holdsAnswer(entry)) warn('clue-has-answer');
    if (MIXED_SCRIPTS.test(answer)) warn('mixed-scripts');
    if (ALTERNATIVES.test(answer)) warn('alternatives');
    const first = firsts.get(answerKey(entry));
    if (!first) firsts.set(answerKey(entry), { type: 'duplicate', answer, lines: [line] });
    else if (first.lines.push(line) === 2) warnings.push(first);
  });
  return warnings.sort((a, b) => WARNINGS.indexOf(a.type) - WARNINGS.indexOf(b.type));
}

/** As a word or the start of one, so "otters" gives "otter" away and "hotter" does not. */
function holdsAnswer({ answer, clue }: Entry): boolean {
  const parts = clue.toLowerCase().split(answer.toLowerCase());
  const endsWord = (after: string): boolean => answer.length > 3 || !WORD_PART.test(after.charAt(0));
  return parts.slice(1).some((after, at) => !WORD_PART.test(parts[at]?.slice(-1) ?? '') && endsWord(after));
}
