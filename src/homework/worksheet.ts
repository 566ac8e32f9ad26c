import type { Entry } from '../core/game.ts';
import { type LetterOptions, type Letters, lettersFor } from '../core/letters/letters.ts';
import { type Direction, directionOf, graphemes, isLetter, isOneTilePerGrapheme } from '../core/letters/tiles.ts';
import { type Random, seededRandom, shuffled } from '../core/random.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { html, type Markup, PAGE_OPENING } from './html.ts';
import type { Cell, GridWord, Puzzle } from './puzzles.ts';
import { crossword, isAcross, wordNumber, wordSearch, wordStarts } from './puzzles.ts';

export interface WorksheetRequest {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly letters: LetterOptions & { readonly lang: string };
  readonly seed: string;
  /** Whether the word search must not spell a text by chance. */
  isBlocked(text: string): boolean;
}

type Sentences = Catalogue['worksheet'];

/** What the sheets of one set have in common. */
interface SheetSet {
  readonly title: Markup;
  readonly words: readonly GridWord[];
  readonly search: Puzzle;
  readonly cross: Puzzle | undefined;
  readonly dir: Direction;
}

/** A longer list makes several sets of sheets. */
const MOST_WORDS = 20;

/** Sheets for a browser to print: missing letters, a word search and a crossword, and last the answers. */
export function worksheet(request: WorksheetRequest, { worksheet: say }: Catalogue): string {
  const { title, entries, seed, isBlocked } = request;
  const letters = lettersFor(request.letters);
  const random = seededRandom(`worksheet ${seed}`);
  const all = entries.map((entry) => ({ ...entry, squares: squaresOf(entry.answer, letters) }));
  const dir = directionOf(entries.map(({ answer }) => answer).join(''));
  const count = Math.ceil(all.length / MOST_WORDS);
  const sets = Array.from({ length: count }, (_, i): SheetSet => {
    const words = all.slice(Math.ceil((i * all.length) / count), Math.ceil(((i + 1) * all.length) / count));
    const search = wordSearch(words, { alphabet: letters.alphabet.map(letters.upper), isBlocked }, random);
    const cross = words.some(({ clue }) => clue !== '') ? crossword(words, random) : undefined;
    return { title: html`<bdi>${title}</bdi>${count > 1 && ` · ${i + 1}/${count}`}`, words, search, cross, dir };
  });
  const sheets = sets.map((set) => [gapSheet(set, say, random), searchSheet(set, say), crosswordSheet(set, say)]);
  const page = html`<html lang="${say.lang}"><meta charset="utf-8"><title>${title}</title>
<style>${{ markup: STYLE }}</style>${sheets}${sets.map((set) => answerSheet(set, say))}</html>`;
  return `${PAGE_OPENING}${page.markup}\n`;
}

/** Capitals lose the accents that are not the language's own, as in its newspapers' puzzles. Korean keeps syllables. */
function squaresOf(answer: string, { key, upper }: Letters): string[] {
  return graphemes(answer)
    .filter((sign) => isLetter(sign) || /\d/.test(sign))
    .map((sign) => upper(isOneTilePerGrapheme(sign) ? key(sign) : sign));
}

function sheet({ title }: SheetSet, heading: string, task: string, body: Markup, say: Sentences): Markup {
  const blanks = task !== '' && html`<p class="blank">${say.name}</p><p class="blank">${say.date}</p>`;
  return html`
<section><header><hgroup><p>${title}</p><h1>${heading}</h1></hgroup>${blanks}</header>
<p class="task">${task}</p>${body}</section>`;
}

/** The words that a grid has no room for. */
function apart(items: readonly Markup[], say: Sentences): Markup | false {
  const list = items.map((item) => html`<li>${item}</li>`);
  return list.length > 0 && html`<aside><strong>${say.notInGrid}</strong><ul dir="auto">${list}</ul></aside>`;
}

/** A third of the letters become boxes. The first stays, unless it is the only one. */
function gapSheet(set: SheetSet, say: Sentences, random: Random): Markup {
  const items = set.words.map(({ answer, clue }, number) => {
    const signs = graphemes(answer);
    const places = [...signs.keys()].filter((i) => isLetter(signs[i] as string));
    const hideable = places.length > 1 ? places.slice(1) : places;
    const hidden = [...shuffled(hideable, random)].slice(0, Math.ceil(places.length / 3));
    const boxes = signs.map((sign, i) =>
      sign === ' ' ? html`</span><span>` : html`<i>${!hidden.includes(i) && sign}</i>`,
    );
    return html`<li><b>${number + 1}</b><div><p class="phrase" dir="${directionOf(answer)}"><span>${boxes}</span></p>
<small><bdi>${clue}</bdi></small></div></li>`;
  });
  const size = items.length <= 10 && set.words.every(({ squares }) => squares.length <= 12) ? 'large' : '';
  return sheet(set, say.gaps, say.gapsTask, html`<ol class="gaps ${size}" dir="${set.dir}">${items}</ol>`, say);
}

function searchSheet(set: SheetSet, say: Sentences): Markup {
  const { words, search, dir } = set;
  const bank = words.filter((word) => !search.leftOut.includes(word)).map(({ answer }) => html`<li>${answer}</li>`);
  const others = search.leftOut.map(({ answer }) => html`${answer}`);
  const body = html`${drawing('search', search, dir)}<ul class="bank" dir="${dir}">${bank}</ul>${apart(others, say)}`;
  return sheet(set, say.search, say.searchTask, body, say);
}

function crosswordSheet(set: SheetSet, say: Sentences): Markup | false {
  const { cross, dir } = set;
  if (!cross) return false;
  const lists = [say.across, say.down].map((heading) => {
    const placed = cross.placed.filter((laid) => isAcross(laid) === (heading === say.across));
    const items = placed
      .sort((a, b) => wordNumber(cross, a) - wordNumber(cross, b))
      .map((laid) => {
        const lengths = laid.word.answer.split(/[ -]/).map((part) => squaresOf(part, lettersFor()).length);
        return html`<li><b>${wordNumber(cross, laid)}</b><p><bdi>${laid.word.clue}</bdi> (${lengths.filter(Boolean).join(', ')})</p></li>`;
      });
    return items.length > 0 && html`<div><h2>${heading}</h2><ol>${items}</ol></div>`;
  });
  const others = cross.leftOut.map(({ answer, clue }) =>
    clue ? html`${clue}<span class="blank"></span>` : html`${answer}`,
  );
  const body = html`${drawing('crossword', cross, dir)}<div class="pair" dir="${dir}">${lists}</div>${apart(others, say)}`;
  return sheet(set, say.crossword, say.crosswordTask, body, say);
}

function answerSheet(set: SheetSet, say: Sentences): Markup {
  const { words, search, cross, dir } = set;
  const items = words.map(({ answer }, i) => html`<li><b>${i + 1}</b>${answer}</li>`);
  const others = cross?.leftOut.map(({ answer, clue }) => html`${clue && `${clue}: `}${answer}`) ?? [];
  const body = html`<h2>${say.gaps}</h2><ol class="answers" dir="${dir}">${items}</ol>
<div class="pair"><div><h2>${say.search}</h2>${drawing('search', search, dir, true)}</div>
${!!cross && html`<div><h2>${say.crossword}</h2>${drawing('crossword', cross, dir, true)}${apart(others, say)}</div>`}</div>`;
  return sheet(set, say.answers, '', body, say);
}

/** The side of a square, in a drawing's own units. */
const SIDE = 10;
const MOST_MM = { side: 13, width: 178, search: 155, crossword: 128 };

/** A puzzle as SVG, blank or solved. A right-to-left grid begins at the right. */
function drawing(kind: 'search' | 'crossword', puzzle: Puzzle, dir: Direction, isSolved = false): Markup {
  const [rows, columns] = [puzzle.grid.length, puzzle.grid[0]?.length ?? 0];
  const x = ({ column }: Cell): number => ((dir === 'rtl' ? columns - 1 - column : column) + 0.5) * SIDE;
  const y = ({ row }: Cell): number => (row + 0.5) * SIDE;
  const squares = puzzle.grid.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter ? { row, column, letter } : [])),
  );
  const letters = squares.map((cell) => html`<text x="${x(cell)}" y="${y(cell)}">${cell.letter}</text>`);
  const boxes = squares.map(
    (cell) => html`<path d="M${x(cell) - SIDE / 2} ${y(cell) - SIDE / 2}h${SIDE}v${SIDE}h-${SIDE}z"/>`,
  );
  const numbers = wordStarts(puzzle).map(
    (cell, i) =>
      html`<text class="number" x="${x(cell) + (dir === 'rtl' ? 2.8 : -2.8)}" y="${y(cell) - 3}">${i + 1}</text>`,
  );
  const rings = puzzle.placed.map(({ cells }) => {
    const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell];
    const [across, down] = [x(last) - x(first), y(last) - y(first)];
    const turn = `translate(${x(first)} ${y(first)}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return html`<rect x="-4" y="-4" width="${Math.hypot(across, down) + 8}" height="8" rx="4" transform="${turn}"/>`;
  });
  const frame = html`<rect width="100%" height="100%" rx="3"/>`;
  const shapes = kind === 'search' ? [frame, letters, isSolved && rings] : [boxes, isSolved ? letters : numbers];
  const width = columns * Math.min(MOST_MM.side, MOST_MM.width / columns, MOST_MM[kind] / rows);
  return html`<svg viewBox="0 0 ${columns * SIDE} ${rows * SIDE}" width="${width.toFixed(1)}mm">${shapes}</svg>`;
}

/** Black on white, within the area that A4 and Letter share. Nothing depends on backgrounds, which browsers leave out. */
const STYLE = `
@page { margin: 14mm 15mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { font: 11pt/1.3 "Century Gothic", "Trebuchet MS", Verdana, sans-serif; color: #000; background: #fff }
section { width: 180mm; margin: auto; padding: 0 .5mm; break-before: page }
@media screen { section { padding: 12mm 0; border-bottom: 1px dashed } }
header { display: flex; align-items: end; gap: 6mm; padding-bottom: 2.5mm; border-bottom: 2pt solid }
hgroup { flex: 1; min-width: 0; overflow-wrap: anywhere }
h1 { font-size: 20pt; line-height: 1.15 }
h2 { font-size: 11pt; margin: 4mm 0 1.5mm; break-after: avoid }
.blank { width: 30mm; border-bottom: .6pt solid; font-size: 8pt; margin-bottom: 1mm }
hgroup + .blank { width: 52mm }
.task { margin: 3mm 0 5mm }
ol, ul { list-style: none }
li { display: flex; gap: 2mm; break-inside: avoid; overflow-wrap: anywhere; margin-bottom: .8mm }
li > b { flex: none; min-width: 6mm; text-align: end }
.gaps { display: flex; flex-wrap: wrap; column-gap: 4mm }
.gaps li { flex: none; min-width: 87mm; max-width: 100%; margin-bottom: 5mm }
.gaps.large { zoom: 1.35 }
.gaps li > b { line-height: 9mm }
.gaps li > div { flex: 1 }
.gaps small { display: block; contain: inline-size; margin-top: 1mm; font-size: 9pt }
.gaps.large li { width: 100%; margin: 0; padding: 2.7mm 0; border-bottom: .4pt dotted }
.gaps.large div { display: grid; grid-template-columns: minmax(62mm, max-content) minmax(30mm, 1fr); gap: 4mm; align-items: center }
.phrase, .phrase span { display: flex; flex-wrap: wrap; gap: 1mm 9mm }
.phrase span { gap: .8mm }
.phrase i { min-width: 5mm; height: 9mm; font-size: 15pt; font-style: normal; line-height: 9mm; text-align: center }
.phrase i:empty { width: 7.5mm; border: .8pt solid; border-radius: 1.2mm }
svg { display: block; margin: 0 auto 5mm; fill: none; stroke: #000; stroke-width: .3; overflow: visible }
text { fill: #000; stroke: none; font-size: 5.6px; text-anchor: middle; dominant-baseline: central }
text.number { font-size: 2.9px }
.bank { display: flex; flex-wrap: wrap; gap: 1.5mm 0 }
.bank li { min-width: 25%; padding-inline-end: 4mm; align-items: baseline }
.bank li::before { content: ""; flex: none; width: 3mm; height: 3mm; border: .7pt solid; border-radius: .6mm }
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 0 8mm; font-size: 9.5pt }
.pair h2 { border-bottom: .6pt solid }
.pair svg { max-width: 100%; margin-top: 3mm }
.answers { columns: 3; font-size: 10pt }
aside { margin-top: 4mm; padding: 2mm 3mm; border: .7pt dashed; border-radius: 2mm; font-size: 9.5pt; break-inside: avoid }
aside li { margin-top: 1.5mm }
aside .blank { flex: 1 0 40mm }
`;
