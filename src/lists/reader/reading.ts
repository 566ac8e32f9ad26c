import type { Entry } from '../../core/entry.ts';
import { MAX_ENTRIES } from './limits.ts';
import type { Format } from './overrides.ts';
import { checkAnswer, tidyCategory, tidyText } from './tidy.ts';
import { isBlank } from './traits.ts';
import { FileRefusal } from './word-file-error.ts';
import type { Decision, ReadOptions, Skipped, WordList } from './word-list.ts';

const MOST_DETAILS = 12;
/** The details of each of these are listed in one decision. */
const LISTED = ['numbers', 'unused', 'part-left-out', 'lines-left-out'];

/** One read of one file: the entries so far, and all that has been decided about it. */
export class Reading {
  readonly options: ReadOptions;
  format: Format = 'text';
  encoding = 'UTF-8';
  isEncodingDoubtful = false;
  delimiter: string | null = null;
  header: readonly string[] | null = null;
  title: string | null = null;
  language: string | null = null;
  readonly #entries: Entry[] = [];
  readonly #lines: number[] = [];
  readonly #skipped: Skipped[] = [];
  readonly #decisions = new Map<Decision['type'], Set<string>>();
  #category = { written: '', tidy: '' };

  constructor(options: ReadOptions) {
    this.options = options;
  }

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  decide(type: Decision['type'], detail: string | number = ''): void {
    const details = this.#decisions.get(type) ?? new Set();
    this.#decisions.set(type, details);
    if (detail !== '') details.add(details.size < MOST_DETAILS ? tidyCategory(String(detail)) : '…');
  }

  /** Text above the list. The first of it is the title. Rows are passed twice, once to be judged. */
  passOver(line: number, text: string): void {
    if (!this.title && this.isEmpty) this.title = text;
    else if (text !== this.title) this.decide('lines-left-out', line);
  }

  add(line: number, answer: string, clue = '', category = ''): void {
    const checked = checkAnswer(answer);
    if ('answer' in checked) {
      if (category !== this.#category.written) this.#category = { written: category, tidy: tidyCategory(category) };
      this.#entries.push({ answer: checked.answer, clue: clue && tidyText(clue), category: this.#category.tidy });
      this.#lines.push(line);
    } else if (checked.reason !== 'no-letter' || !isBlank(answer) || !isBlank(clue)) {
      this.#skipped.push({ line, reason: checked.reason });
    }
    if (this.#entries.length + this.#skipped.length > MAX_ENTRIES) throw new FileRefusal({ type: 'too-large' });
  }

  toList(): WordList {
    const { format, encoding, isEncodingDoubtful, delimiter, language } = this;
    return {
      entries: this.#entries,
      lines: this.#lines,
      skipped: this.#skipped,
      format,
      encoding,
      isEncodingDoubtful,
      delimiter,
      header: this.header?.map(tidyCategory).filter(Boolean) ?? null,
      title: tidyCategory(this.title ?? '') || null,
      language,
      decisions: [...this.#decisions].flatMap(([type, details]) => {
        const said = LISTED.includes(type) || details.size === 0 ? [[...details].join(', ')] : [...details];
        return said.map((detail) => ({ type, detail }));
      }),
    };
  }
}
