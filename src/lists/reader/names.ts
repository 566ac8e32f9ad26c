// What the name of a column, a key or a list says.

import type { Role } from './choices.ts';
import { most } from './items.ts';
import { MAX_CATEGORY_LENGTH, MAX_COLUMNS } from './limits.ts';
import { isBlank, isOneWord, startsUpper } from './traits.ts';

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
export const PARTIAL = 1000;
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

const LESSON =
  /^(?:week|unit|lesson|list|set|day|level|part|group|viikko|kappale|jakso|semana|unidade?|lecci[oó]n|li[cç][aã]o|lista|woche|lektion|semaine|le[cç]on|vecka) \d+$/i;
const LIST_WORD =
  /(?:^|\s)(?:spellings?|vocab\p{L}*|words|wordlist|list[ae]?|quiz|\p{L}*(?:sanat|sanasto|lista)|palabras|palavras|w[öo]rter|vokabeln|mots|glosor|week|viik\p{L}+|semana|unit|lesson)(?![\p{L}])/iu;

/** As in "Week 3". */
export const isLessonName = (text: string): boolean => LESSON.test(text.trim());

/** Whether it speaks of a list, as "Spelling words" does. */
export function namesAList(text: string): boolean {
  return text.length <= MAX_CATEGORY_LENGTH && !isOneWord(text) && LIST_WORD.test(text);
}
