import type { Entry } from '../../engine/entry.ts';

export type SkipReason = 'no-letter' | 'underscore' | 'control' | 'too-long';

export interface Skipped {
  /** Where the entry starts in the file, counted from 1. */
  readonly line: number;
  readonly reason: SkipReason;
}

export interface WordList {
  /** In file order, duplicates included. */
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  readonly format: 'text' | 'tsv' | 'csv' | 'json' | 'kvtml';
  /** UTF-8, UTF-16LE, UTF-16BE, Windows-1252, or what an XML file declares. */
  readonly encoding: string;
  readonly delimiter: string | null;
  readonly header: readonly string[] | null;
}

/** What a format's parser can tell from text that is already decoded. */
export type ParsedList = Omit<WordList, 'encoding'>;
