import type { Entry } from '../../engine/entry.ts';
import { MAX_ENTRIES } from './limits.ts';
import { checkAnswer, tidyCategory, tidyText } from './tidy.ts';
import { Refusal } from './word-file-error.ts';
import type { ParsedList, Skipped } from './word-list.ts';

/** Sorts raw text from any format into playable entries and skipped lines. */
export class EntryCollector {
  private readonly entries: Entry[] = [];
  private readonly skipped: Skipped[] = [];

  add(line: number, answer: string, clue = '', category = ''): void {
    const checked = checkAnswer(answer);
    if ('answer' in checked) {
      this.entries.push({
        answer: checked.answer,
        clue: clue && tidyText(clue),
        category: category && tidyCategory(category),
      });
    } else if (checked.reason !== 'no-letter' || !isBlank(answer) || !isBlank(clue)) {
      this.skipped.push({ line, reason: checked.reason });
    }
    if (this.entries.length + this.skipped.length > MAX_ENTRIES) throw new Refusal({ type: 'too-large' });
  }

  toList(format: ParsedList['format']): ParsedList {
    return { entries: this.entries, skipped: this.skipped, format, delimiter: null, header: null };
  }
}

const VISIBLE = /[^\s\u200b-\u200f\u2060]/;

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text);
}
