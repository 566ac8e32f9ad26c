// What the names of columns say, and whether a table's first rows are entries or a header and a title.

import type { Role } from './choices.ts';
import { blocksOf, doubtAt, filledCells, firstCell, firstFilled, type Row, type Section } from './document.ts';
import { most } from './items.ts';
import { MAX_COLUMNS, SAMPLE_ROWS } from './limits.ts';
import { hasLetter } from './tidy.ts';
import {
  isAllCapitals,
  isBlank,
  isLessonName,
  isOneWord,
  isShort,
  namesAList,
  startsLower,
  startsUpper,
  wordCount,
} from './traits.ts';
import type { Doubt } from './word-list.ts';

/** `other` is never played. `any` is a usual name for a column, but only its cells say what it is. */
type NamedRole = Role | 'other' | 'any';

// English, Finnish, Portuguese, Spanish, German, French and Swedish, and the commonest in a few more, without accents.
// A final s is implied.
// When two columns have one role, the name that comes first here wins.
const NAMES: Record<NamedRole, string> = {
  answer: `correctanswer rightanswer oikeavastaus respostacorreta respostacerta respuestacorrecta
    answer word phrase term puzzle solution vocabulary vocab spelling expression headword lemma sentence front
    vastaus sana sanat hakusana lause lauseet fraasi sanonta ilmaus termi ratkaisu
    resposta palavra frase termo expressao solucao frente
    respuesta palabra termino expresion solucion
    antwort wort worter woerter begriff begriffe losung loesung losungswort vokabel vokabeln satz ausdruck vorderseite
    reponse mot terme recto
    svar ord fras fraser uttryck losning glosa glosor framsida
    parola parole woord woorden słowo słowa hasło слово слова`,
  clue: `clue hint vihje vihjeet vinkki dica pista hinweis hinweise tipp indice ledtrad ledtradar tip
    definition meaning description question questiontext translation back def desc gloss prompt riddle
    maaritelma selitys merkitys kuvaus kysymys kaannos
    definicao significado descricao pergunta traducao verso questao enunciado
    definicion descripcion pregunta traduccion
    bedeutung beschreibung erklarung frage ubersetzung ruckseite
    signification traduction astuce
    betydelse beskrivning forklaring fraga oversattning baksida
    suggerimento indizio definizione betekenis omschrijving podpowiedz znaczenie подсказка перевод значение`,
  category: `category categories kategoria categoria kategorie categorie kategori
    topic theme subject group aihe aihepiiri teema luokka ryhma
    tema assunto grupo thema gruppe sujet groupe amne grupp категория тема`,
  other: `level difficulty tag type pos partofspeech wordclass taso vaikeus sanaluokka tyyppi
    nivel dificuldade dificultad tipo stufe schwierigkeit wortart niveau difficulte niva
    id no nr nro num number index rank numero nummer note example length frequency freq count date
    code uuid guid slug url link image audio pronunciation phonetic ipa timelimit questiontype lang language locale
    esimerkki exemplo ejemplo beispiel exemple exempel`,
  any: `key value q a animal habitat state capital city author element symbol synonym antonym singular plural
    infinitive source target original idiom proverb saying quote entry item text name title country
    nimi nome nombre titulo pais teksti texto`,
};

/** Over a single column, other names such as "answer" and "front" are as likely to be its first word. */
export const LIST_NAME =
  /^(?:words?|phrases?|answers|vocabulary|sanat?|palabras?|palavras?|frases?|wort|wörter|mots?|ord) *$/i;
const OPTION =
  /^(?:answer|option|choice|alternativa|opcao|opcion|resposta|respuesta|vaihtoehto|vastaus|antwort|op)? ?([a-h]|(?<=.)[1-8])$/;

export interface ColumnName {
  readonly role: NamedRole | 'language';
  /** Lower is better. */
  readonly rank: number;
  readonly language?: string;
}

const KNOWN = new Map<string, ColumnName>();
for (const [role, names] of Object.entries(NAMES) as [NamedRole, string][]) {
  for (const name of names.split(/\s+/)) KNOWN.set(name, { role, rank: KNOWN.size });
}
/** Added to the rank when the known name is one word of several, as in "Spelling words". */
const PARTIAL = 1000;
const MAX_NAME_LENGTH = 40;

/** Finnish heads a column "suomeksi" as often as "suomi". */
const OTHER_LANGUAGE_NAMES = { mandarin: 'zh', norwegian: 'nb', suomeksi: 'fi', englanniksi: 'en', ruotsiksi: 'sv' };
const NAMED_IN = ['en', 'fi', 'pt', 'es', 'de', 'fr', 'sv'];
export const USUAL_LANGUAGES =
  `en fi pt es de fr sv it nl da nb is et lv lt pl cs sk sl hr sr bs hu ro bg el ru uk be tr ar he fa
  hi bn ta ur th vi ms fil ja ko zh la eo ca gl eu ga cy af sw sq mk ka hy`.split(/\s+/);
/** Every record of a list has the same few keys. */
const recent = new Map<string, ColumnName | undefined>();
let languageByName: Map<string, string> | undefined;

/** The words of a name in lower case, without accents: `Definição_1` and `definicao1` are both `definicao 1`. */
export function plainWords(name: string): string[] {
  return name
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u200b-\u200f]/g, '')
    .replace(/([a-z])(?=[A-Z](?![A-Z])|\d)/g, '$1 ')
    .toLowerCase()
    .split(/[\s_.,:*"?/–—-]+/)
    .filter(Boolean);
}

/** A name's words, without the remark that a template adds: "Answer 1 - max 75 characters", "Time (sec)". */
export function nameWords(cell: string): string[] {
  const start = cell.trim().slice(0, 200).replaceAll('(s)', '');
  const [name = ''] = start.split(/\s[-–]\s|[\n([]/);
  return name.length > MAX_NAME_LENGTH ? [] : plainWords(name);
}

/** What the name of a key or a column says, languages apart. */
export function recogniseKey(cell: string): ColumnName | undefined {
  if (recent.size > 1000) recent.clear();
  if (!recent.has(cell)) recent.set(cell, meaningOfKey(cell));
  return recent.get(cell);
}

function meaningOfKey(cell: string): ColumnName | undefined {
  const words = nameWords(cell);
  const whole = lookUp(words.join('') === '#' ? 'id' : words.join(''));
  if (whole || words.length < 2 || words.length > 3) return whole;
  if (/#$|^(?:incorrec?t|wrong)/.test(words.join(''))) return lookUp('id');
  // The last word says what a column is, unless it says little: "Word category", "Word ID", but "Question text".
  const part = words.map(lookUp).findLast((name) => name && name.role !== 'any');
  return part && { role: part.role, rank: part.rank + PARTIAL };
}

/** A column may also be named after a language: "Spanish", "español", "In English", "es". */
export function recogniseName(cell: string): ColumnName | undefined {
  const words = nameWords(cell).filter((word) => !/^(?:in|em|auf|pa|words?)$/.test(word));
  const key = recogniseKey(cell);
  if ((key && key.rank < PARTIAL) || words.length !== 1) return key;
  languageByName ??= languageNames();
  const language = languageByName.get(words.join());
  return language ? { role: 'language', rank: 0, language } : key;
}

function lookUp(word: string): ColumnName | undefined {
  return KNOWN.get(word) ?? (word.endsWith('s') ? KNOWN.get(word.slice(0, -1)) : undefined);
}

function languageNames(): Map<string, string> {
  const names = new Map(Object.entries(OTHER_LANGUAGE_NAMES));
  const inLanguage = (locale: string): Intl.DisplayNames => new Intl.DisplayNames(locale, { type: 'language' });
  const usual = NAMED_IN.map(inLanguage);
  for (const code of USUAL_LANGUAGES) {
    names.set(code, code);
    for (const namer of [inLanguage(code), ...usual]) names.set(nameWords(namer.of(code) ?? code).join(), code);
  }
  return names;
}

/** Two names that we know, for different things, or a column for each lesson or option. */
export function isKnownHeader(row: readonly string[]): boolean {
  const cells = row.slice(0, MAX_COLUMNS).filter((cell) => !isBlank(cell));
  if (cells.length < 2 || most(cells, (cell) => nameWords(cell).length > 3)) return false;
  const names = cells.flatMap((cell) => recogniseName(cell) ?? []);
  if (cells.every(isLessonName) || (cells.filter(isOptionName).length > 1 && names.length > 0)) return true;
  const kinds = new Set(names.map(({ role, language }) => language ?? role));
  const whole = names.filter(({ role, rank }) => role !== 'any' && rank < PARTIAL);
  return kinds.size > 1 && (whole.length > 1 || (names.length > cells.length / 2 && cells.every(startsUpper)));
}

export const isOptionName = (name: string): boolean => OPTION.test(nameWords(name).join(' '));

export interface Top {
  /** How many rows stand above the entries. */
  readonly count: number;
  /** Whether the last of those names the columns. The others are a title and instructions. */
  readonly isHeader?: boolean;
  readonly doubt?: Doubt | undefined;
}

/** A header may be this far down, under a title and instructions. */
const TOP_ROWS = 10;

export function findTop(section: Section, chosen: boolean | undefined): Top {
  const rows = section.rows.slice(0, SAMPLE_ROWS);
  const top = rows.slice(0, TOP_ROWS);
  const firstWide = top.findIndex((row) => filledCells(row).length > 1);
  const wideAt = Math.max(0, firstWide);
  const title = { count: Number(wideAt === 1 && namesAList(firstFilled(rows[0]))) };
  if (chosen === false) return title;
  const isTable = !section.isTyped || /^[,;|]$/.test(section.separator ?? '');

  const knownAt = top.findIndex(({ cells }) => isKnownHeader(cells));
  const isAbove = (row: Row): boolean =>
    filledCells(row).length < filledCells(rows[knownAt]).length ||
    namesAList(firstFilled(row)) ||
    firstFilled(row).endsWith(':');
  if (knownAt >= 0 && rows.slice(0, knownAt).every(isAbove)) {
    // `front - back` is as likely a pair of words, and a word above a header may be an entry.
    const isUnsure = startsLower(firstFilled(rows[0])) && (knownAt > 0 || !(isTable || section.separator === 'tab'));
    return { count: knownAt + 1, isHeader: true, doubt: isUnsure ? doubtAt('header', rows[0]) : undefined };
  }

  const [first, ...below] = rows.slice(wideAt);
  const cellsAt = (at: number): string[] => below.map(({ cells }) => cells[at] ?? '').filter(Boolean);
  const heads = first?.cells.slice(0, MAX_COLUMNS) ?? [];
  const columns = heads.flatMap((name, at) => (isBlank(name) ? [] : { name, cells: cellsAt(at) }));
  const names = columns.map(({ name }) => name);
  const labels = columns.filter(({ name, cells }) => isLabel(name, cells));
  const areLabels =
    names.every(hasLetter) && labels.length > names.length / 2 && new Set(names.map(startsLower)).size === 1;
  const isNamed = names.every(isShort) && names.some((name) => (recogniseName(name)?.rank ?? PARTIAL) < PARTIAL);
  const header = { count: wideAt + 1, isHeader: true };
  const doubt = doubtAt('header', first);
  if (chosen) return wideAt > 0 && !areLabels && !isNamed ? { count: wideAt } : header;
  if (section.hasHeader) return areLabels ? header : { ...header, doubt };
  if (names.length < 2 || below.length === 0) return { ...title, doubt: strayRow(rows) };
  if (areLabels && columns.some(({ name, cells }) => standOut([name], cells, (text) => wordCount(text) < 3)))
    return { ...header, doubt };
  // In a table, any row of labels may be a header in a language that we do not know.
  return { ...title, doubt: isNamed || (isTable && areLabels) ? doubt : strayRow(rows.slice(title.count)) };
}

/** One word, words in capitals as a name is, or a few words over single ones. A name does not recur in its column. */
function isLabel(name: string, cells: readonly string[]): boolean {
  const isShaped = !/\S\s+\p{Ll}{3}/u.test(name) || (startsUpper(name) && isShort(name) && cells.every(isOneWord));
  return isShaped && !cells.includes(name);
}

/** Whether a few texts are written in a way that none of the rest is. */
function standOut(few: readonly string[], rest: readonly string[], alsoBy: (text: string) => boolean): boolean {
  const traits = [startsUpper, isAllCapitals, hasLetter, alsoBy];
  return few.length > 0 && rest.length > 1 && traits.some((has) => few.every(has) && !rest.some(has));
}

/** Lone cells among wider rows, or the first lines of blocks, may be a title or headings if they stand out. */
function strayRow(rows: readonly Row[]): Doubt | undefined {
  const isWide = rows.some((row) => filledCells(row).length > 1);
  if (rows.length < 3 || (!isWide && rows.map(firstFilled).every(isOneWord))) return undefined;
  const blocks = blocksOf(rows);
  const heads = isWide ? rows.filter((row) => filledCells(row).length === 1) : blocks.map(([row]) => row as Row);
  const rest = rows.filter((row) => !heads.includes(row));
  const top = firstFilled(rows[0]);
  const isSetApart = blocks[0]?.length === 1 && (blocks[1]?.length ?? 0) > 1 && !isOneWord(top) && !startsLower(top);
  const isOnlyTop = heads.length === 1 && heads[0] === rows[0];
  if (isWide ? isOnlyTop : LIST_NAME.test(top) || (isSetApart && !rows[1]?.group)) return doubtAt('header', rows[0]);
  if (isOnlyTop && isOneWord(top) && rest.length < 4) return undefined;
  const isOverWords = (text: string): boolean => namesAList(text) && rest.map(firstFilled).every(isOneWord);
  return standOut(heads.map(firstFilled), rest.map(firstFilled), isOverWords)
    ? doubtAt(isOnlyTop ? 'header' : 'mixed', heads[0])
    : undefined;
}

/** A table of one column is read as a typed list, but may be headed "Word". */
export function tableOrLines(section: Section): Section {
  if (section.isTyped || section.names !== undefined) return section;
  const column = section.rows[0]?.cells.findIndex((cell) => cell !== '') ?? 0;
  if (section.rows.some(({ cells }) => cells.some((cell, at) => at !== column && cell !== ''))) return section;
  const rows = section.rows.map((row) => ({ ...row, cells: [row.cells[column] ?? ''] }));
  const at = rows.findIndex((row) => !namesAList(firstCell(row)));
  const isHeaded = LIST_NAME.test(firstCell(rows[at]));
  const hasHeader = isHeaded || section.hasHeader;
  return { ...section, rows: isHeaded ? rows.slice(at) : rows, hasHeader, isTyped: !hasHeader, places: undefined };
}
