import { toAscii } from '../text/ascii.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { bar, clipped, padEnd, padStart, percent, type TextLayout, table, widthOf, wrapped } from '../text/layout.ts';
import { type ClassSummary, type PupilSummary, type Score, tookHelp, type WordSummary } from './summary.ts';

type List = ClassSummary['lists'][number];
type Sentences = Catalogue['classSummary'];

const MARKS = { right: '·', helped: '○', lost: '✗', unfinished: '?' } as const;
const MOST_MISSPELLINGS = 3;

/** Each list's grid and words, the latest last, and then each pupil's change. */
export function summaryLines(summary: ClassSummary, text: Catalogue, { width, manner }: TextLayout): string[] {
  const say = text.classSummary;
  const parts = summary.lists.flatMap((list) => {
    const title = [list.list || say.noList, list.date, say.size(list.pupils.length, list.words.length)].filter(Boolean);
    if (manner === 'spoken') return [[`${title.join(', ')}.`, ...spokenList(list, say)]];
    const name = `${clipped(title.join(' · '), width - 1)} `;
    const heading = name + '─'.repeat(Math.max(0, width - widthOf(name)));
    return [[heading], ...grids(list, say, width), wordTable(list, say, width)];
  });
  if (summary.lists.length > 1)
    parts.push(manner === 'spoken' ? spokenChanges(summary, say) : changeTable(summary, say, width));
  const lines = parts.flatMap((part) => ['', ...part]).slice(1);
  return manner === 'ascii' ? lines.map(toAscii) : lines;
}

const shareWon = ({ won, played }: Score): string => percent(won / played);
const nameWidth = (width: number): number => Math.max(10, Math.floor(width * 0.175));

/** Pupils by words, in as many parts as the width calls for. A word's number is its place in the table below. */
function grids({ pupils, words }: List, say: Sentences, width: number): string[][] {
  const names = pupils.map(({ name }) => clipped(name, nameWidth(width)));
  const left = names.reduce((most, name) => Math.max(most, widthOf(name)), 0);
  const cell = Math.max(3, String(words.length).length + 1);
  const across = Math.max(1, Math.floor((width - left - 6) / cell));
  const marks = pupils.map((pupil) => {
    const tries = new Map(pupil.words.map((row) => [row.word.toLowerCase(), MARKS[markOf(row)]]));
    return words.map(({ word }) => tries.get(word.toLowerCase()) ?? '');
  });
  const numbers = words.map((_, i) => String(i + 1));
  const parts = Array.from({ length: Math.ceil(words.length / across) }, (_, part) => {
    const line = (name: string, score: string, cells: readonly string[]): string => {
      const shown = cells.slice(part * across, (part + 1) * across).map((mark) => padStart(mark, cell));
      return `${padEnd(name, left)}${padStart(score, 5)} ${shown.join('')}`.trimEnd();
    };
    return [line('', '', numbers), ...pupils.map((pupil, i) => line(names[i] ?? '', shareWon(pupil), marks[i] ?? []))];
  });
  const key = Object.entries(MARKS).map(([name, mark]) => `${mark}\u00a0${say.marks[name as keyof typeof MARKS]}`);
  return [...parts, wrapped(key.join('   '), width).map((line) => line.replaceAll('\u00a0', ' '))];
}

function markOf(row: PupilSummary['words'][number]): keyof typeof MARKS {
  return row.result !== 'won' ? row.result : tookHelp(row) ? 'helped' : 'right';
}

function wordTable({ words }: List, say: Sentences, width: number): string[] {
  const rows = words.map((word, i) => {
    const missed = `${padStart(`${word.missed}/${word.played}`, 5)} ${width < 60 ? '' : bar(word.missed / word.played, 10)}`;
    const typed = commonest(word).map(({ text, count }) => (count > 1 ? `${text} ×${count}` : text));
    return [String(i + 1), clipped(word.word, Math.floor(width / 3)), missed, typed.join(', ')];
  });
  const typed = words.some(({ misspellings }) => misspellings.length > 0) ? say.typed : '';
  return table([['', say.hardest, say.missed, typed], ...rows]).map((line) => clipped(line, width));
}

function commonest({ misspellings }: WordSummary): WordSummary['misspellings'] {
  return misspellings.slice(0, MOST_MISSPELLINGS);
}

/** The share that each pupil won in as many of the latest lists as fit. */
function changeTable({ pupils, lists }: ClassSummary, say: Sentences, width: number): string[] {
  const shown = lists.slice(-Math.max(2, Math.floor((width - nameWidth(width) - 10) / 11)));
  const rows = pupils.map(({ name, change, lists: own }) => [
    clipped(name, nameWidth(width)),
    ...shown.map(({ list }) => {
      const score = own.find((played) => played.list.toLowerCase() === list.toLowerCase());
      return score ? shareWon(score) : '';
    }),
    change === null ? '' : change === 0 ? '=' : `${change > 0 ? '↑' : '↓'} ${Math.abs(change)}`,
  ]);
  // Lists' names tend to differ at the end, as in "Spelling, week 3".
  const names = shown.map(({ list }) => clipped(list || say.noList, width < 60 ? 7 : 9, 'end'));
  return [say.changes, ...table([['', ...names, say.change], ...rows])];
}

function spokenList({ pupils, words }: List, say: Sentences): string[] {
  const listed = (label: string, items: string[]): string =>
    items.length > 0 ? ` ${label}: ${items.join(', ')}.` : '';
  const pupilLines = pupils.map(({ name, won, played, words: tries }) => {
    const missed = tries.filter(({ result }) => result !== 'won').map(({ word }) => word);
    return say.spokenPupil(name, won, played) + listed(say.missed, missed);
  });
  const wordLines = words.map((word) => {
    const typed = commonest(word).map(({ text }) => text);
    return say.spokenWord(word.word, word.missed, word.played) + listed(say.typed, typed);
  });
  return [...pupilLines, `${say.hardest}.`, ...wordLines];
}

function spokenChanges({ pupils }: ClassSummary, say: Sentences): string[] {
  const scores = ({ lists }: PupilSummary): string[] =>
    lists.map((score) => `${score.list || say.noList}, ${shareWon(score)}`);
  return [`${say.changes}.`, ...pupils.map((pupil) => `${pupil.name}: ${scores(pupil).join('; ')}.`)];
}
