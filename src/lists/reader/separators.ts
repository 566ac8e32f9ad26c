// Where the lines of a typed list split into cells.

import { scriptOfText } from '../../core/letters/scripts.ts';
import type { NamedSeparator, ReadChoices } from './choices.ts';
import { blocksOf, checkSize, countOf, doubtAt, firstCell, type Row, type Section } from './document.ts';
import { MAX_ANSWER_LENGTH, MAX_CLUE_LENGTH, SAMPLE_ROWS } from './limits.ts';
import { hasLetter } from './tidy.ts';
import {
  commonest,
  isOneWord,
  isShort,
  meanWords,
  most,
  sampleOf,
  shareOf,
  startsLower,
  startsUpper,
  wordCount,
} from './traits.ts';
import type { Doubt } from './word-list.ts';

type Splitter = (text: string) => string[];

interface Verdict {
  readonly separator: string;
  /** Why it is not sure, and the row that shows it. */
  readonly doubt?: Doubt | undefined;
}

/** The separators of CSV and its kin, and the text of each. */
export const DELIMITERS: Record<string, string | undefined> = { tab: '\t', ';': ';', '|': '|', ',': ',' };

/** A run of symbols with text on both sides. Apostrophes, brackets and the like belong to the words. */
const SIGN =
  /(?<=\S\s*)(?:[^\p{L}\p{M}\p{N}\p{C}\p{ExtPict}\s'’‘"“”„«»()[\].!?¿¡？！。…&%$€_]+|\.{3,}(?= ))(?=\s*\S)/gu;
/** These are inside answers as often as between columns, so any other sign outranks them. */
const WEAK_SIGNS = [',', '/'];
const JOINERS = ['__', '_', '#', '$', '%', '+', '/', '-'];
const WORD_AND_COUNT = /^\s*(?:\d+ +)?([^\s\d]+) +(\d[\d.,]*)$|^\s*(\d+) +([^\s\d]+)$/;

const at =
  (pattern: RegExp): Splitter =>
  (text) => {
    const found = text.search(pattern);
    return found > 0 ? [text.slice(0, found), text.slice(found)] : [text];
  };

const SPLITTERS: Record<NamedSeparator, Splitter> = {
  none: (text) => [text],
  lines: (text) => [text],
  any(text) {
    const sign = signsIn(text).find((found) => found !== ',');
    const [answer = text, ...rest] = sign ? splitterFor(sign, [text])(text) : [];
    return [answer, rest.join(sign)];
  },
  tab: (text) => text.split('\t'),
  space: (text) => text.trim().split(/\s+/),
  spaces: (text) => text.trim().split(/\s{2,}/),
  // A pronunciation or a word class, with more after it.
  bracket: at(/\s(?:\[[^\]]+\]|\/[^/\s][^/]*\/|\(\p{L}{1,9}\.?\)\s+\S|(?:n|v|adj|adv)\.\s)/u),
  question: at(/(?<=[?？])\s[^?？]+$/),
  script(text) {
    const words = text.trim().split(/\s+/);
    const kindOf = (word: string): string =>
      /^\p{ExtPict}/u.test(word) ? 'emoji' : hasLetter(word) ? scriptOfText(word).replace('Kana', 'Hani') : '';
    const change = /[^ -ɏ]/.test(text)
      ? words.findIndex((word) => kindOf(word) && kindOf(word) !== kindOf(words[0] ?? ''))
      : -1;
    return change > 0 ? [words.slice(0, change).join(' '), words.slice(change).join(' ')] : [text];
  },
};
const SHAPES = ['bracket', 'question', 'script', 'spaces'] as const;

/** The signs that could divide a line, in order. A hyphen or a slash counts only beside a space, and every dash is `-`. */
export function signsIn(line: string): string[] {
  const text = line.slice(0, MAX_CLUE_LENGTH).trim();
  const signs = [...text.matchAll(SIGN)].flatMap(({ 0: sign, index }) => {
    const around = text.charAt(index - 1) + text.charAt(index + sign.length);
    if (
      /^\d\d$/.test(around) ||
      (/^[-/#+]$/.test(sign) && !/\s/.test(sign === '#' || sign === '+' ? text.charAt(index - 1) : around))
    )
      return [];
    return /^[–—]$/.test(sign) ? '-' : sign;
  });
  return [...new Set(text.includes('\t') ? ['tab', ...signs] : signs)];
}

/** What a preview offers for these lines. */
export function separatorsIn(texts: readonly string[], current: string): string[] {
  const shapes = [...SHAPES, 'space' as const].filter((name) => texts.some((text) => SPLITTERS[name](text).length > 1));
  const joiners = JOINERS.filter((sign) => most(texts, (text) => text.includes(sign)));
  return [
    ...new Set([
      current,
      ...commonest(texts.flatMap(signsIn)).slice(0, 6),
      ...joiners,
      ...shapes,
      'any',
      'lines',
      'none',
    ]),
  ];
}

export function unquoted(text: string): string {
  return text
    .trim()
    .replace(/^["“”]|["“”]$/g, '')
    .replace(/^['‘](.*?)['’]?$/, '$1');
}

/** A typed section as tables. Blocks of lines that have different shapes become a table each. */
export function splitLines(section: Section, choices: ReadChoices): Section[] {
  const { rows } = section;
  const listed =
    rows.length === 1 && choices.columns === undefined ? itemsOf(rows[0] as Row, choices.separator) : undefined;
  if (listed) {
    const isCard = listed.rows.every((row) => signsIn(firstCell(row)).length > 0);
    return [isCard ? { ...split(listed, judge(listed.rows)), doubt: doubtAt('separator', rows[0]) } : listed];
  }
  if (choices.separator !== undefined) return [splitAt(section, choices.separator)];
  const whole = judge(rows);
  const blocks = blocksOf(rows);
  if (
    (whole.separator !== 'none' && !whole.doubt) ||
    blocks.length > SAMPLE_ROWS ||
    blocks.some((block) => block.length < 2)
  )
    return [split(section, whole)];
  const verdicts = blocks.map(judge);
  const other = verdicts.findIndex(({ separator }) => separator !== verdicts[0]?.separator);
  if (other < 0 || verdicts.some(({ doubt }) => doubt)) return [split(section, whole)];
  const doubt = doubtAt('mixed', blocks[other]?.[0]);
  return blocks.map((block, place) => split({ ...section, rows: block }, { ...(verdicts[place] as Verdict), doubt }));
}

function split(section: Section, { separator, doubt }: Verdict): Section {
  return { ...splitAt(section, separator), doubt };
}

export function splitAt(section: Section, separator: string): Section {
  const table = { ...section, separator };
  if (separator === 'none') return table;
  if (separator === 'lines') {
    const pairs = section.rows.filter((_, place) => place % 2 === 0);
    return {
      ...table,
      names: null,
      rows: pairs.map((row, place) => ({ ...row, cells: [firstCell(row), firstCell(section.rows[2 * place + 1])] })),
    };
  }
  const splitter = splitterFor(separator, sampleOf(section.rows).map(firstCell));
  let cells = 0;
  const rows = section.rows.map((row) => {
    const parts = splitter(firstCell(row));
    cells += parts.length;
    checkSize(0, cells);
    return { line: row.line, cells: parts, group: row.group };
  });
  return { ...table, rows };
}

function splitterFor(separator: string, texts: readonly string[]): Splitter {
  if (Object.hasOwn(SPLITTERS, separator)) return SPLITTERS[separator as NamedSeparator];
  const sign = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const isSpaced = /^[-/]$/.test(separator) && texts.some((text) => signsIn(text).includes(separator));
  const pattern = new RegExp(isSpaced ? `\\s${sign}|${sign}\\s${separator === '-' ? '|[–—]' : ''}` : sign, 'g');
  const counts = texts.map((text) => text.match(pattern)?.length ?? 0).filter(Boolean);
  // A sign that only some lines have again is part of their clues.
  const cuts = separator === ',' ? Number.POSITIVE_INFINITY : Math.min(...counts);
  return (text) => {
    const cells: string[] = [];
    let start = 0;
    for (const { 0: found, index } of text.matchAll(pattern)) {
      if (cells.push(text.slice(start, index)) > cuts) return [...cells.slice(0, -1), text.slice(start)];
      start = index + found.length;
    }
    return [...cells, text.slice(start)];
  };
}

/** A whole list on one line. Between commas it is sure, and between spaces it may be a phrase. */
function itemsOf(row: Row, chosen: string | undefined): Section | undefined {
  const text = firstCell(row).trim();
  const separator =
    chosen ??
    [';', ',', '、', '，', '|'].find((sign) => text.includes(sign)) ??
    (text.includes('\t') ? 'tab' : 'space');
  checkSize(countOf(separator === 'space' ? ' ' : (DELIMITERS[separator] ?? separator), text), 0);
  const items = splitterFor(separator, [text])(text.replace(/\.$/, ''))
    .map((item) => unquoted(item.replace(/^ (?:and|&) /, '')))
    .filter(Boolean);
  const isPhrase =
    /[!?]$/.test(text) ||
    (startsUpper(text) &&
      (separator === 'space'
        ? items.length < 16 && !items.every(startsUpper)
        : items.length < 8 && items.slice(1).every(startsLower)));
  const isEntry =
    separator === 'tab' ? items.length < 4 : separator === 'space' && (items.length < 4 || signsIn(text).length > 0);
  if (items.length < 3 || (chosen === undefined && (isPhrase || isEntry))) return undefined;
  // Three items that are written differently may be an answer, a clue and a category.
  const isAlike = items.length > 3 || items.every(startsUpper) || !items.some(startsUpper);
  const isSure = separator !== 'space' && items.every(isShort) && isAlike;
  return {
    rows: items.map((item) => ({ ...row, cells: [item] })),
    names: null,
    separator,
    doubt: isSure ? undefined : doubtAt('separator', row),
  };
}

/** One separator on every line is sure. The first line may lack it, since the table's rules ask about that one. */
function judge(all: readonly Row[]): Verdict {
  const rows = sampleOf(all);
  const texts = rows.map(firstCell);
  const unsure = (separator: string): Verdict => ({ separator, doubt: doubtAt('separator', rows[0]) });
  const tabbed = all.find((row) => firstCell(row).trim().includes('\t'));
  if (tabbed)
    return { separator: 'tab', doubt: firstCell(tabbed).startsWith('\t') ? doubtAt('columns', tabbed) : undefined };
  const [first = ''] = texts;
  if (rows.length < 2 && SPLITTERS.script(first).length > 1) return unsure('script');
  if (rows.length < 2) return signsIn(first).some((sign) => sign !== ',') ? unsure('none') : { separator: 'none' };
  const start = all.slice(0, SAMPLE_ROWS);
  if (start.every((row, place) => /^\s/.test(firstCell(row)) === (place % 2 === 1)) && !texts.every(isOneWord))
    return { separator: 'lines' };

  const found = texts.map((text) => [
    ...signsIn(text),
    ...SHAPES.filter((name) => SPLITTERS[name](text.slice(0, MAX_CLUE_LENGTH)).length > 1),
  ]);
  const isWeak = (sign: string): boolean => WEAK_SIGNS.includes(sign);
  const [separator] = commonest(found.flat().sort((a, b) => Number(isWeak(a)) - Number(isWeak(b))));
  const hasOwnSign = (text: string): boolean => signsIn(text).some((sign) => !isWeak(sign));
  if (texts.every(hasOwnSign) && !found.slice(1).every((signs) => signs.includes(separator ?? '')))
    return unsure('any');
  if (separator && most(found, (signs) => signs.includes(separator))) {
    const lacking = rows.find((_, place) => !found[place]?.includes(separator) && (place > 0 || rows.length < 3));
    if (separator === ',') return judgeCommas(rows, lacking);
    return { separator, doubt: lacking && doubtAt('mixed', lacking) };
  }
  if (isAlternating(start)) return unsure('lines');
  const counts = texts
    .map((text) => WORD_AND_COUNT.exec(text))
    .map((parts) => Number(parts?.[2]?.replaceAll(',', '') ?? parts?.[3]));
  if (!counts.some(Number.isNaN)) {
    const isFalling = counts.every((count, place) => count <= (counts[place - 1] ?? count)) && texts.every(startsLower);
    return rows.length > 20 || (isFalling && rows.length > 2)
      ? { separator: 'space' }
      : unsure(texts.some(startsUpper) ? 'none' : 'space');
  }
  // These signs are usual inside a word, but not in every line of phrases.
  const joiner = JOINERS.find((sign) => texts.every((text) => text.includes(sign)));
  if (joiner && most(texts, (text) => !isOneWord(text))) return unsure(joiner);
  // Phrases have short words, and repeat them.
  const words = texts.flatMap((text) => text.trim().split(/\s+/, MAX_ANSWER_LENGTH));
  const areItems =
    new Set(words).size > 0.95 * words.length && shareOf(words, (word) => /^(?:..?|the|and)$/.test(word)) < 0.03;
  return areItems && texts.every(startsLower) && meanWords(texts) >= 3 ? unsure('space') : { separator: 'none' };
}

/** A comma divides columns or items, and is also the commonest mark in a phrase. */
function judgeCommas(rows: readonly Row[], lacking: Row | undefined): Verdict {
  const parts = rows.map((row) => firstCell(row).split(',', SAMPLE_ROWS));
  const doubt = doubtAt(lacking ? 'mixed' : 'separator', lacking ?? rows[0]);
  const startsWithWords = parts.every(([first = '']) => isOneWord(first));
  const isTight = most(parts, ([, second = ' ']) => !second.startsWith(' '));
  if (isTight || (startsWithWords && parts.every(({ length }) => length <= 2)))
    return { separator: ',', doubt: lacking && doubt };
  const areSentences = rows.every((row) => !startsLower(firstCell(row))) && !startsWithWords;
  if (areSentences && (lacking || rows.length < 4)) return { separator: 'none' };
  const mayBePhrases = areSentences || parts.every(({ length }) => length <= 3);
  return { separator: mayBePhrases ? 'none' : ',', doubt };
}

/** A short line and a long one by turns, or pairs of lines between empty ones. */
function isAlternating(rows: readonly Row[]): boolean {
  if (rows.length < 4 || rows.every((row) => isOneWord(firstCell(row)))) return false;
  const sides = [0, 1].map((side) => rows.filter((_, place) => place % 2 === side).map(firstCell));
  const [short = [], long = []] = sides.toSorted((a, b) => meanWords(a) - meanWords(b));
  const isLonger = long.map((text, place) => wordCount(text) > wordCount(short[place] ?? ''));
  const areDefinitions =
    meanWords(long) >= 2 &&
    (rows.length > 9 ||
      (short === sides[0] && short.every(isOneWord)) ||
      most(long, (text) => startsLower(text) || text.endsWith('.')));
  const isUneven =
    areDefinitions &&
    meanWords(long) >= 2 * meanWords(short) &&
    shareOf(isLonger, Boolean) > 0.85 &&
    most(short, isShort);
  return isUneven || blocksOf(rows).every((block) => block.length === 2);
}
