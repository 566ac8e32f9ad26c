import type { Entry } from '../../core/game.ts';
import type { Format, Role } from './choices.ts';
import type { Row } from './document.ts';

export type SkipReason = 'no-letter' | 'underscore' | 'control' | 'too-long';

export interface Skipped {
  /** Where the entry starts in the file, counted from 1. In a sheet it is the row, in a document the paragraph. */
  readonly line: number;
  readonly reason: SkipReason;
}

/** The flags that settle each cause of doubt, the likeliest first. */
export const SETTLING_FLAGS = {
  encoding: ['--encoding'],
  header: ['--header', '--no-header'],
  separator: ['--separator', '--format text'],
  columns: ['--columns'],
  quiz: ['--columns'],
  mixed: ['--separator', '--format text'],
  sections: ['--format'],
  sentences: ['--columns', '--separator', '--format text'],
  markup: ['--separator', '--format text'],
} as const;
export type DoubtCause = keyof typeof SETTLING_FLAGS;

/** Something that the file does not make plain. The list is read in the likeliest way, but nobody plays it unseen. */
export interface Doubt {
  readonly cause: DoubtCause;
  readonly line: number;
  /** The start of that line. */
  readonly text: string;
  readonly flags: readonly string[];
}

export interface Column {
  /** From 1, as `--columns` takes it. */
  readonly number: number;
  /** Its header, or nothing. */
  readonly name: string;
  readonly example: string;
  readonly role: Role | undefined;
}

/** A sheet, a table, or the lines under a heading. */
export interface SectionChoice {
  readonly id: string;
  /** Its name, or else its first text. */
  readonly name: string;
  readonly line: number;
  readonly isCounted: boolean;
}

/** What a preview shows and offers. All its text is safe to print. */
export interface ListLayout {
  /** The file's own first lines or rows, from the first section that counts. Tabs divide them into cells. */
  readonly source: readonly Row[];
  /** Those of the first section that counts. Empty ones are left out. */
  readonly columns: readonly Column[];
  readonly hasHeader: boolean;
  /** Undefined where the format itself divides the cells. */
  readonly separator: string | undefined;
  /** The separators and the encodings that are worth trying, the likeliest first. Empty if there is no such choice. */
  readonly separators: readonly string[];
  readonly encodings: readonly string[];
  readonly sections: readonly SectionChoice[];
}

export interface WordList {
  /** In file order, duplicates included. */
  readonly entries: readonly Entry[];
  /** The line of each entry. */
  readonly lines: readonly number[];
  readonly skipped: readonly Skipped[];
  readonly format: Format;
  readonly encoding: string;
  readonly delimiter: string | null;
  readonly header: readonly string[] | null;
  readonly title: string | null;
  /** The language that the file says it is in. */
  readonly language: string | null;
  /** Empty if the reading is sure, or the choices settle it. At most one of each cause. */
  readonly doubts: readonly Doubt[];
  readonly layout: ListLayout;
}
