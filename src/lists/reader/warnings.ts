import type { Entry } from '../../core/game.ts';
import { scriptOf } from '../../core/letters/scripts.ts';
import { isLetter } from '../../core/letters/tiles.ts';
import { answerKey } from '../word-source.ts';
import { commonest, startsLower, startsUpper } from './traits.ts';
import type { WordList } from './word-list.ts';

export const WARNINGS = [
  'garbled',
  'clue-has-answer',
  'mixed-scripts',
  'other-script',
  'alternatives',
  'leftovers',
  'title',
  'duplicate',
] as const;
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
const LEFTOVERS = /\s[-–—=]\s|\s[([].*[)\]]$|^(?:\d+[.)]|[-*•])\s|<\/?[a-z]+>|&[a-z]+;|[,;:]$|[^\d\s][,;][^\d\s]/;
const ONLY_LETTERS = /^[A-Za-zÀ-ÖØ-öø-ÿ]+$/;
const WORD_PART = /[\p{L}\p{M}]/u;
/** Scripts that are written together, and without spaces. */
const EAST_ASIAN = ['Hani', 'Kana', 'Hang'];

/** What looks wrong in a list, by type and then by line. */
export function findWarnings({ entries, lines }: WordList): ListWarning[] {
  const warnings: ListWarning[] = [];
  const warn = (type: WarningType, at: number): unknown =>
    warnings.push({ type, answer: entries[at]?.answer ?? '', lines: [lines[at] ?? 0] });
  const scripts = entries.map(({ answer }) => (ONLY_LETTERS.test(answer) ? 'Latn' : scriptOfAnswer(answer)));
  const [usual = 'Latn'] = commonest(scripts.filter(Boolean));
  entries.forEach((entry, at) => {
    if (entry.clue && holdsAnswer(entry)) warn('clue-has-answer', at);
    if (scripts[at] !== usual) warn(scripts[at] ? 'other-script' : 'mixed-scripts', at);
    if (ONLY_LETTERS.test(entry.answer)) return;
    if (GARBLED.test(entry.answer)) warn('garbled', at);
    else if (ALTERNATIVES.test(entry.answer)) warn('alternatives', at);
    else if (LEFTOVERS.test(entry.answer)) warn('leftovers', at);
  });
  const [first = '', ...next] = entries.slice(0, 50).map(({ answer }) => answer);
  if (startsUpper(first) && next.length > 3 && next.every(startsLower)) warn('title', 0);
  return [
    ...warnings.sort((a, b) => WARNINGS.indexOf(a.type) - WARNINGS.indexOf(b.type)),
    ...duplicates(entries, lines),
  ];
}

/** Nothing if the answer mixes scripts, as one with a Latin o among Cyrillic letters does. */
function scriptOfAnswer(answer: string): string | undefined {
  let script: string | undefined;
  for (const character of answer) {
    if (!isLetter(character) || 'ʼʻ'.includes(character)) continue;
    const own = EAST_ASIAN.includes(scriptOf(character)) ? 'Hani' : scriptOf(character);
    if (script && own !== script) return undefined;
    script = own;
  }
  return script;
}

/** As a word or the start of one, so "otters" gives "otter" away and "hotter" does not. */
function holdsAnswer({ answer, clue }: Entry): boolean {
  const [word, text] = [answer.toLowerCase(), clue.toLowerCase()];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
    const isWhole =
      !WORD_PART.test(text.charAt(at - 1)) && (word.length > 3 || !WORD_PART.test(text.charAt(at + word.length)));
    if (isWhole || scriptOfAnswer(word) === 'Hani') return true;
  }
  return false;
}

function duplicates(entries: readonly Entry[], lines: readonly number[]): ListWarning[] {
  const firstPlaces = new Map<string, number>();
  const repeated = new Map<number, ListWarning>();
  entries.forEach((entry, at) => {
    const key = answerKey(entry);
    const first = firstPlaces.get(key);
    if (first === undefined) {
      firstPlaces.set(key, at);
      return;
    }
    const warning = repeated.get(first) ?? {
      type: 'duplicate',
      answer: entries[first]?.answer ?? '',
      lines: [lines[first] ?? 0],
    };
    warning.lines.push(lines[at] ?? 0);
    repeated.set(first, warning);
  });
  return [...repeated.values()];
}
