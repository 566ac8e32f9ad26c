// Where the lines of a typed list split into cells.

import { scriptOfText } from '../../core/letters/scripts.ts';
import type { NamedSeparator } from './choices.ts';
import { blocksOf, checkSize, doubtAt, firstCell, type Row, type Section } from './document.ts';
import { commonest, most, sampleOf, shareOf } from './items.ts';
import { MAX_CELLS, MAX_CLUE_LENGTH, MAX_LINES, SAMPLE_ROWS } from './limits.ts';
import { isKnownHeader } from './names.ts';
import { hasLetter } from './tidy.ts';
import { isOneWord, isShort, meanWords, startsLower, startsUpper, wordCount } from './traits.ts';
import type { Doubt } from './word-list.ts';

type Splitter = (text: string) => string[];
/** A separator, and why it is not sure. */
type Verdict = [separator: string, doubt?: Doubt | undefined];

/** A run of symbols with text on both sides. Apostrophes, brackets and the like belong to the words. */
const SIGN =
  /(?<=\S\s*)(?:[^\p{L}\p{M}\p{N}\p{C}\p{ExtPict}\s'’‘"“”„«»()[\].!?¿¡？！。…&%$€_]+|\.{3,}(?= )|\.{4,})(?=\s*\S)/gu;
/** Stands for any row of four or more dots, which people type to line their clues up. */
export const LEADER = '....';
/** These are usual inside a word, but not in every line of phrases. */
const JOINERS = ['__', '_', '$', '%', '/', '-'];
const WORD_AND_COUNT = /^\s*(?:(?:\d+ +)?[^\s\d]+ +\d[\d.,]*|\d+ +[^\s\d]+)$/;

function splitBefore(pattern: RegExp, text: string): string[] {
  const found = text.search(pattern);
  return found > 0 ? [text.slice(0, found), text.slice(found)] : [text];
}

const SPLITTERS: Record<NamedSeparator, Splitter> = {
  none: (text) => [text],
  lines: (text) => [text],
  any(text) {
    const sign = signsIn(text).find((found) => found !== ',');
    return sign ? splitterFor(sign, [text], 1)(text) : [text];
  },
  tab: (text) => text.split('\t', MAX_CELLS + 1),
  space: (text) => text.trim().split(/\s+/, MAX_CELLS + 1),
  spaces: (text) => text.trim().split(/\s{2,}/, MAX_CELLS + 1),
  // A pronunciation or a word class, with more after it.
  bracket: (text) => splitBefore(/\s(?:\[[^\]]+\]|\/[^/\s][^/]*\/|\(\p{L}{1,9}\.?\)\s+\S|(?:n|v|adj|adv)\.\s)/u, text),
  question: (text) => splitBefore(/(?<=[?？])\s[^?？]+$/, text),
  script(text) {
    const words = /[^ -ɏ]/.test(text) ? SPLITTERS.space(text) : [];
    const kindOf = (word: string): string =>
      /^\p{ExtPict}/u.test(word) ? 'emoji' : hasLetter(word) ? scriptOfText(word).replace('Kana', 'Hani') : '';
    const change = words.findIndex((word) => kindOf(word) && kindOf(word) !== kindOf(words[0] ?? ''));
    return change > 0 ? [words.slice(0, change).join(' '), words.slice(change).join(' ')] : [text];
  },
};

/** The signs that could divide a line, in order. A hyphen or a slash counts only beside a space, and every dash is `-`. */
export function signsIn(line: string): string[] {
  const text = line.slice(0, MAX_CLUE_LENGTH).trim();
  const signs = [...text.matchAll(SIGN)].flatMap(({ 0: sign, index }) => {
    const around = text.charAt(index - 1) + text.charAt(index + sign.length);
    const isInWord =
      /^\d\d$/.test(around) || (/^[-/]$/.test(sign) && !/\s/.test(around)) || /^[#+]+\S\s$/.test(sign + around);
    return isInWord ? [] : sign.replace(/^[–—]$/, '-').replace(/^\.{4,}$/, LEADER);
  });
  return [...new Set(text.includes('\t') ? ['tab', ...signs] : signs)];
}

/** The signs and the named separators that would divide a line. */
function separatorsOf(text: string): string[] {
  const shapes = ['bracket', 'question', 'script', 'spaces'] as const;
  return [...signsIn(text), ...shapes.filter((name) => SPLITTERS[name](text.slice(0, MAX_CLUE_LENGTH)).length > 1)];
}

/** What a preview offers for these lines. */
export function separatorsIn(texts: readonly string[], current: string): string[] {
  const joiners = JOINERS.filter((sign) => most(texts, (text) => text.includes(sign)));
  const found = commonest(texts.flatMap(separatorsOf)).slice(0, 8);
  return [...new Set([current, ...found, ...joiners, 'space', 'any', 'lines', 'none'])];
}

/** A typed section as a table. */
export function splitLines(section: Section, chosen: string | undefined): Section {
  const [separator, doubt] = chosen === undefined ? judge(section.rows) : [chosen];
  const splitter = splitterFor(separator, sampleOf(section.rows).map(firstCell));
  let count = 0;
  const rows = section.rows.flatMap((row, at): Row | Row[] => {
    if (separator === 'none') return row;
    if (separator === 'lines')
      return at % 2 ? [] : { ...row, cells: [firstCell(row), firstCell(section.rows[at + 1])] };
    const cells = splitter(firstCell(row));
    count += cells.length;
    checkSize(0, count);
    // Among lines with signs of their own, one with only commas is a list of answers.
    const items = separator === 'any' && cells.length === 1 && firstCell(row).split(',', MAX_LINES + 1);
    if (items) return items.map((item) => ({ ...row, cells: [item] }));
    return { line: row.line, cells, group: row.group };
  });
  return { ...section, rows, separator, doubt };
}

function splitterFor(separator: string, texts: readonly string[], mostCuts = MAX_CELLS): Splitter {
  if (Object.hasOwn(SPLITTERS, separator)) return SPLITTERS[separator as NamedSeparator];
  const sign = separator === LEADER ? '\\.{4,}' : separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const isSpaced = /^[-/]$/.test(separator) && texts.some((text) => signsIn(text).includes(separator));
  // The dash in `der Hund, -e` marks an ending.
  const pattern = new RegExp(isSpaced ? `(?<!,)\\s${sign}|${sign}\\s${separator === '-' ? '|[–—]' : ''}` : sign, 'g');
  // A sign that only some lines have again is part of their clues.
  const counts = texts.map((text) => text.slice(0, MAX_CLUE_LENGTH).match(pattern)?.length ?? mostCuts);
  const cuts = separator === ',' || texts.length === 1 ? mostCuts : Math.min(mostCuts, ...counts);
  return (text) => {
    const cells: string[] = [];
    let start = 0;
    for (const { 0: found, index } of text.matchAll(pattern)) {
      if (cells.length === cuts) break;
      cells.push(text.slice(start, index));
      start = index + found.length;
    }
    return [...cells, text.slice(start)];
  };
}

/** One separator on every line is sure. The first line may lack it, since the table's rules ask about that one. */
function judge(all: readonly Row[]): Verdict {
  const rows = sampleOf(all);
  const texts = rows.map((row) => firstCell(row).slice(0, MAX_CLUE_LENGTH));
  const unsure = (separator: string): Verdict => [separator, doubtAt('separator', rows[0])];
  const tabbed = all.find((row) => firstCell(row).trim().includes('\t'));
  if (tabbed) return ['tab', firstCell(tabbed).startsWith('\t') ? doubtAt('columns', tabbed) : undefined];

  const found = texts.map(separatorsOf);
  // Commas and slashes are inside answers as often as between columns, so any other sign outranks them.
  const isWeak = (sign: string): boolean => sign === ',' || sign === '/';
  const [separator = ''] = commonest(found.flat().sort((a, b) => Number(isWeak(a)) - Number(isWeak(b))));
  const lacking = rows.find((_, at) => !found[at]?.includes(separator) && (at > 0 || rows.length < 3));
  const haveSigns = texts.every((text) => signsIn(text).length > 0) && found.flat().some((sign) => !isWeak(sign));
  if (lacking && haveSigns) return unsure('any');
  if (most(found, (signs) => signs.includes(separator))) {
    const doubt = lacking && doubtAt('mixed', lacking);
    if (separator === ',' && !commasDivide(texts)) return commasPunctuate(texts, !!lacking) ? ['none'] : unsure('none');
    const isList = rows.length > 1 || texts.join().split(separator).length > 2;
    return isList ? [separator, doubt] : unsure(separator === 'script' ? separator : 'none');
  }
  if (isAlternating(all.slice(0, SAMPLE_ROWS))) return unsure('lines');
  if (rows.length > 1 && texts.every((text) => WORD_AND_COUNT.test(text)))
    return rows.length > 20 || texts.every((text) => /^[\d ]*\p{Ll}+ +\d/u.test(text)) ? ['space'] : unsure('none');
  const joiner = JOINERS.find((sign) => texts.every((text) => text.includes(sign)));
  if (joiner && rows.length > 1 && !most(texts, isOneWord)) return unsure(joiner);
  // Phrases have short words, and repeat them.
  const words = texts.flatMap(SPLITTERS.space);
  const areItems = new Set(words).size > 0.95 * words.length && shareOf(words, (word) => word.length < 3) < 0.03;
  const isLong = meanWords(texts) >= (texts.every(startsLower) ? 3 : words.every(startsUpper) ? 7 : 16);
  return isLong && (areItems || (rows.length === 1 && words.length > 5)) ? unsure('space') : ['none'];
}

/** They have no spaces after them, or are in a header, in a list on one line, or between words and their clues. */
function commasDivide(texts: readonly string[]): boolean {
  const [first = '', ...others] = texts[0]?.split(', ') ?? [];
  if (most(texts, (text) => /^[^,]*,\S/.test(text))) return true;
  if (texts.length === 1)
    return others.length > 6 || (others.length > 1 && (!startsUpper(first) || others.some(startsUpper)));
  return isKnownHeader([first, ...others]) || texts.every((text) => /^\p{Ll}[^\s,]*(?:,[^,]*)?$/u.test(text));
}

/** The lines are written as sentences, and either are few or do not all have a comma. */
function commasPunctuate(texts: readonly string[], isLacking: boolean): boolean {
  if (texts.some(startsLower)) return false;
  return texts.length === 1 || (texts.some((text) => /^[^,]+ /.test(text)) && (isLacking || texts.length < 4));
}

/** A short line and a longer definition by turns, or pairs of lines between empty ones. */
function isAlternating(rows: readonly Row[]): boolean {
  if (rows.length < 4 || rows.every((row) => isOneWord(firstCell(row)))) return false;
  const [odd = [], even = []] = [0, 1].map((side) => rows.filter((_, at) => at % 2 === side).map(firstCell));
  const areDefined = (terms: string[], clues: string[]): boolean =>
    most(terms, isShort) &&
    clues.filter((clue, at) => wordCount(clue) > 1.5 * wordCount(terms[at] ?? '')).length > 0.85 * clues.length &&
    (rows.length > 9 ||
      (terms === odd && odd.every(isOneWord)) ||
      most(clues, (clue) => /^[\s\p{Ll}]|\.$/u.test(clue)));
  return areDefined(odd, even) || areDefined(even, odd) || blocksOf(rows).every((block) => block.length === 2);
}
