// Rows into entries, and whether their answers look like answers.

import type { Entry } from '../../core/game.ts';
import { recogniseKey } from './column-names.ts';
import { checkSize, doubtAt, firstCell, type Row } from './document.ts';
import { MAX_CLUE_LENGTH } from './limits.ts';
import type { Table } from './table.ts';
import { checkAnswer, hasLetter, tidyCategory, tidyText } from './tidy.ts';
import { endsSentence, isAllCapitals, isBlank, isOneWord, meanWords, sampleOf, wordCount } from './traits.ts';
import type { Doubt, Skipped } from './word-list.ts';

const NOTE = /\s[([]([^()[\]]+)[)\]](?=\s|$)|^\(([^()]{1,8})\)\s/g;
const ENDING = /(?<=\p{L})\((\p{L}{1,3})\)$/u;
const MARKUP = /^\^ |%20|\\[a-z]|[{}]|<\/?[a-z][^<>]*>|&#?\w+;|\*\*|:\/\/|\[\[|","|":|\w=["\w]/i;
const LEFT_IN = /\s[-–—=|→>]+\s|\S: \S|;|^(?:\d+[.)]|[-*•])\s|^\d{3,} [a-z]/;
const PLAIN = /^[^\s-@[-`{-~]*$/;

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
      const entry = {
        answer: checked.answer,
        clue: clue && tidyText(clue),
        category: category && this.#category(category),
      };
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
        const read =
          hasNotes && text.length < MAX_CLUE_LENGTH && /[([/]/.test(text)
            ? asWritten(text.trim(), clue.trim(), clueAt >= 0)
            : undefined;
        if (answers.length > 1 && isBlank(text)) return;
        this.add(
          line,
          read?.answer ?? text,
          read?.clue ?? clue,
          category || listNames[place] || group,
          read?.alternatives,
        );
      });
    }
    checkSize(this.entries.length, 0);
  }

  /** Answers that hold markup, that hold a clue, or that are sentences among words. */
  doubt(): Doubt | undefined {
    const { entries, lines } = this;
    const odd: Row[] = [];
    entries.forEach(({ answer }, at) => {
      if (!PLAIN.test(answer)) odd.push({ line: lines[at] ?? 1, cells: [answer] });
    });
    const having = (has: (text: string) => boolean): Row[] => odd.filter((row) => has(firstCell(row)));
    const words = 1 - having((text) => !isOneWord(text)).length / entries.length;
    const isCommon = (rows: readonly Row[], share: number): boolean => rows.length > share * entries.length;

    const markup = having((text) => MARKUP.test(text));
    if (isCommon(markup, 0.01)) return doubtAt('markup', markup[0]);
    const leftIn = having((text) => LEFT_IN.test(text));
    if ((words > 0.5 && isCommon(leftIn, 0.01)) || (leftIn.length > 1 && isCommon(leftIn, 0.25)))
      return doubtAt('mixed', leftIn[0]);
    const sentences = having((text) => wordCount(text) > 5 || endsSentence(text));
    const prose = having((text) => wordCount(text) > 20);
    if (words >= 0.4 && isCommon(sentences, 0.01)) return doubtAt('sentences', sentences[0]);
    if (isCommon(prose, 0.1) || (this.#tooLong && this.skipped.length > 0.1 * entries.length))
      return doubtAt('sentences', prose[0] ?? this.#tooLong);
    const listed = having((text) => /^[^,\s]+(?:, ?[^,\s]+){2,}$/.test(text));
    return words > 0.5 && isCommon(listed, 0.01) ? doubtAt('mixed', listed[0]) : undefined;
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
  const parts = bare
    .split('/')
    .map((part) => checkAnswer(part))
    .map((part) => ('answer' in part ? part.answer : ''));
  // AC/DC is an abbreviation, and km/h and amigo/a have no second word.
  const areWords =
    parts.every((part) => part.length > 1 && !part.startsWith('-')) &&
    !parts.every((part) => part.length < 5 && isAllCapitals(part));
  const [answer = bare, ...alternatives] =
    hasClues && (areWords || (bare.includes(' / ') && parts.every(Boolean))) ? parts : [bare];
  return { answer, clue: noted, alternatives };
}
