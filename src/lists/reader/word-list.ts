import type { Entry } from '../../core/entry.ts';
import type { Format, Overrides, Role } from './overrides.ts';

export type SkipReason = 'no-letter' | 'underscore' | 'control' | 'too-long';

export interface Skipped {
  /** Where the entry starts in the file, counted from 1. In a sheet it is the row, in a document the paragraph. */
  readonly line: number;
  readonly reason: SkipReason;
}

/** A guess that the reader made. Its detail is a column, a separator, a name or some line numbers. */
export interface Decision {
  readonly type:
    | Role
    | 'unpacked'
    | 'encoding'
    | 'markers'
    | 'wrapping'
    | 'separator'
    | 'pairs'
    | 'notes'
    | 'blanks'
    | 'questions'
    | 'counts'
    | 'flags'
    | 'items'
    | 'headings'
    | 'sheets'
    | 'keys'
    | 'cloze'
    | 'markup'
    | 'quiz'
    | 'from-zero'
    | 'repeats'
    | 'numbers'
    | 'unused'
    | 'part-left-out'
    | 'lines-left-out';
  readonly detail: string;
}

export interface ReadOptions extends Overrides {
  /** The language that the list is expected in. It decides between old encodings. */
  readonly lang?: string | undefined;
}

export interface WordList {
  /** In file order, duplicates included. */
  readonly entries: readonly Entry[];
  /** The line of each entry. */
  readonly lines: readonly number[];
  readonly skipped: readonly Skipped[];
  readonly format: Format;
  readonly encoding: string;
  /** The encoding is a guess, and the text is not in the alphabet of the language that was expected. */
  readonly isEncodingDoubtful: boolean;
  readonly delimiter: string | null;
  readonly header: readonly string[] | null;
  readonly title: string | null;
  /** The language that the file says it is in. */
  readonly language: string | null;
  readonly decisions: readonly Decision[];
}
