// Rows into entries, and whether their answers look like answers.

import type { Entry } from '../../core/game.ts';
import { checkSize, doubtAt, type Row } from './document.ts';
import { sampleOf, shareOf } from './items.ts';
import { MAX_CLUE_LENGTH } from './limits.ts';
import { recogniseKey } from './names.ts';
import type { Table } from './table.ts';
import { checkAnswer, hasLetter, sharesEnding, tidyCategory, tidyText } from './tidy.ts';
import { endsSentence, isAllCapitals, isBlank, isOneWord, meanWords, wordCount } from './traits.ts';
import type { Doubt, DoubtCause, Skipped } from './word-list.ts';

/** In brackets, or a pronunciation between slashes. */
const NOTE = /\s(?:[([][^()[\]]+[)\]]|\/[^/\s][^/]*\/)(?=\s|$)|^\(([^()]{1,8})\)\s/g;
const ENDING = /(?<=\p{L})\((\p{L}{1,3})\)$/u;
const MARKUP = /^\^ |%20|\\[a-z]|[{}]|<\/?[a-z][^<>]*>|&#?\w+;|\*\*|:\/\/|\[\[|","|":|\w=["\w]/i;
const LEFT_IN =
  /\s[–—=|→>-]+\s|\S: \S|;|^(?:\d+[.)]|[-*•])\s|^[^(]+\s\w\)\s|^\d{3,} [a-z]|^[^,\s\d]+(?:,[^,\s]+){2,}$|^\p{Ll}+(?:, \p{Ll}+){2,}$/u;
const ENCODED = /%[\dA-F]{2}\S*%[\dA-F]{2}|\w%20\w/;

export class EntryList {
  readonly entries: Entry[] = [];
  readonly lines: number[] = [];
  readonly skipped: Skipped[] = [];
  /** Each category as it was first written, under every way of writing it. */
  readonly #categories = new Map<string, string>([['', '']]);
  #tooLong: Row | undefined;

  add(line: number, text: string, clue = '', category = '', others: readonly string[] = []): void {
    const checked = checkAnswer(text);
    if ('answer' in checked) {
      const entry = { answer: checked.answer, clue: tidyText(clue), category: category && this.#category(category) };
      this.entries.push(others.length > 0 ? { ...entry, alternatives: others } : entry);
      this.lines.push(line);
    } else if (checked.reason !== 'no-letter' || !isBlank(text) || !isBlank(clue)) {
      this.skipped.push({ line, reason: checked.reason });
      if (checked.reason === 'too-long' && !isOneWord(text)) this.#tooLong ??= { line, cells: [text] };
    }
  }

  /** With `isExact`, brackets and slashes stay in the answers. */
  addTable({ rows, roles, names }: Table, isExact: boolean): void {
    // With no column of answers, each row is reported as skipped.
    const answers = roles.includes('answer') ? roles.flatMap((role, at) => (role === 'answer' ? at : [])) : [-1];
    const [first = 0] = answers;
    const [clueAt, categoryAt] = [roles.indexOf('clue'), roles.indexOf('category')];
    const texts = sampleOf(rows).map(({ cells }) => (cells[first] ?? '').slice(0, MAX_CLUE_LENGTH));
    const areWords = meanWords(texts.map((text) => text.replace(NOTE, ''))) < 2;
    const isGrammar = (text: string): boolean =>
      (text.match(NOTE) ?? []).every((note) => wordCount(note) < 3 && note === note.toLowerCase());
    // In a list of phrases, brackets are part of the phrase unless they all hold a word or two in lower case.
    const hasNotes = !isExact && (clueAt >= 0 || areWords || texts.every(isGrammar));
    const listNames = answers.map((at) =>
      answers.length > 1 && recogniseKey(names?.[at] ?? '')?.role !== 'answer' ? names?.[at] : undefined,
    );
    let category = '';
    for (const { line, cells, group } of rows) {
      // A category to the left of the answers is often written once, or merged, for the rows below it.
      category = cells[categoryAt]?.trim() || (categoryAt >= 0 && categoryAt < first ? category : '');
      answers.forEach((at, place) => {
        const [text = '', clue = ''] = [cells[at], cells[clueAt]];
        if (answers.length > 1 && isBlank(text)) return;
        const mayHaveNotes = hasNotes && text.length < MAX_CLUE_LENGTH && /[([/]/.test(text);
        const read = mayHaveNotes ? asWritten(text.trim(), clue.trim(), clueAt >= 0) : { answer: text, clue };
        this.add(line, read.answer, read.clue, category || listNames[place] || group, read.alternatives);
      });
    }
    checkSize(this.entries.length, 0);
  }

  /** Entries that hold markup, answers that hold a clue, or sentences among words that no header vouches for. */
  doubt(areNamed: boolean): Doubt | undefined {
    const { entries, lines } = this;
    const words = shareOf(sampleOf(entries), ({ answer }) => isOneWord(answer));
    /** A doubt if more than this share of the entries have the fault. */
    const beyond = (share: number, cause: DoubtCause, hasFault: (entry: Entry) => boolean): Doubt | undefined => {
      const at = shareOf(entries, hasFault) > share ? entries.findIndex(hasFault) : -1;
      const { answer = '', clue = '' } = entries[at] ?? {};
      return at < 0 ? undefined : doubtAt(cause, { line: lines[at] ?? 1, cells: [answer, clue] });
    };
    const leftIn = words > 0.5 ? 0.01 : Math.max(0.25, 1 / entries.length);
    const isSentence = (text: string): boolean =>
      words >= 0.4 && !areNamed ? wordCount(text) > 5 || endsSentence(text) : wordCount(text) > 20;
    const isTooLong = this.#tooLong && this.skipped.length > 0.1 * entries.length;
    return (
      beyond(0.01, 'markup', ({ answer, clue }) => MARKUP.test(answer) || ENCODED.test(clue)) ??
      beyond(leftIn, 'mixed', ({ answer }) => LEFT_IN.test(answer)) ??
      beyond(words >= 0.4 ? 0.01 : 0.1, 'sentences', ({ answer }) => isSentence(answer)) ??
      (isTooLong ? doubtAt('sentences', this.#tooLong) : undefined)
    );
  }

  /** Categories that differ only in case or a full stop are one. */
  #category(written: string): string {
    let name = this.#categories.get(written);
    if (name === undefined) {
      const tidy = tidyCategory(written);
      const key = tidy.toLowerCase().replace(/\.$/, '');
      name = this.#categories.get(key) ?? tidy;
      this.#categories.set(key, name).set(written, name);
    }
    return name;
  }
}

/** Moves notes in brackets to the clue. Beside clues, it also divides `sofa/couch` into alternatives. */
function asWritten(text: string, clue: string, hasClues: boolean): Pick<Entry, 'answer' | 'clue' | 'alternatives'> {
  if (/^\([^()]+\)$/.test(text)) return { answer: text.slice(1, -1), clue };
  const notes: string[] = [];
  const takeNote = (found: string): string => {
    notes.push(found.trim().slice(1, -1));
    return '';
  };
  const bare = hasClues ? text.replace(NOTE, takeNote).replace(ENDING, takeNote) : text.replace(NOTE, takeNote);
  if (!hasLetter(bare)) return { answer: text, clue };
  const noted = clue && notes.length > 0 ? `${clue} (${notes.join(', ')})` : clue || notes.join(', ');
  const checked = bare.split('/').map(checkAnswer);
  const parts = checked.map((part) => ('answer' in part ? part.answer : ''));
  // AC/DC is an abbreviation, and km/h and amigo/a have no second word.
  const areWords =
    !sharesEnding(bare) &&
    parts.every((part) => part.length > 1 && !part.startsWith('-')) &&
    !parts.every((part) => part.length < 5 && isAllCapitals(part));
  const [answer = bare, ...alternatives] =
    hasClues && (areWords || (bare.includes(' / ') && parts.every(Boolean))) ? parts : [bare];
  return { answer, clue: noted, alternatives };
}
