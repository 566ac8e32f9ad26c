import type { Role } from '../overrides.ts';
import { plainWords } from '../traits.ts';

/** `other` is never played. `detail` is played only as a category, if it repeats. `any` is judged by its cells. */
export type NamedRole = Role | 'detail' | 'other' | 'any';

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
  detail: `level difficulty tag type pos partofspeech wordclass taso vaikeus sanaluokka tyyppi
    nivel dificuldade dificultad tipo stufe schwierigkeit wortart niveau difficulte niva`,
  other: `id no nr nro num number index rank numero nummer note example length frequency freq count date
    code uuid guid slug url link image audio pronunciation phonetic ipa timelimit questiontype lang language locale
    esimerkki exemplo ejemplo beispiel exemple exempel`,
  any: `key value q a animal habitat state capital city author element symbol synonym antonym singular plural
    infinitive source target original`,
};

/** Answers too, but too ordinary as words to make a row a header by themselves. */
const WEAK_ANSWERS = `correct idiom proverb saying quote quotation sananlasku proverbio refran entry item
  text name title country nimi nome nombre titulo pais teksti texto`;

export interface ColumnName {
  readonly role: NamedRole;
  /** Lower is better. */
  readonly rank: number;
  /** False for a weak name, and when the known name is one word of two, as in "Spelling words" or "clue_1". */
  readonly exact: boolean;
}

const KNOWN = new Map<string, ColumnName>();
for (const [role, names] of Object.entries(NAMES) as [NamedRole, string][]) {
  for (const name of names.split(/\s+/)) KNOWN.set(name, { role, rank: KNOWN.size, exact: true });
}
const PARTIAL = 1000;
const WEAK = 2 * PARTIAL;
for (const name of WEAK_ANSWERS.split(/\s+/))
  KNOWN.set(name, { role: 'answer', rank: WEAK + KNOWN.size, exact: false });

const MAX_NAME_LENGTH = 40;
export const WRONG_OPTION = /^(incorrec?t|wrong|distractor|vaara|errad|falsch)/;

/** A name's words, without the remark that a template adds: "Answer 1 - max 75 characters", "Time (sec)". */
export function nameWords(cell: string): string[] {
  const [name = ''] = cell
    .trim()
    .slice(0, 200)
    .replace(/\(s\)/g, '')
    .split(/\s[-–]\s|[\n([]/);
  return name.length > MAX_NAME_LENGTH ? [] : plainWords(name);
}

/** Every record of a JSON list asks about the same few keys. */
const recognised = new Map<string, ColumnName | undefined>();
const MOST_REMEMBERED = 1000;

export function recogniseName(cell: string): ColumnName | undefined {
  if (recognised.has(cell)) return recognised.get(cell);
  const name = nameOf(cell);
  if (recognised.size < MOST_REMEMBERED && cell.length <= MAX_NAME_LENGTH) recognised.set(cell, name);
  return name;
}

function nameOf(cell: string): ColumnName | undefined {
  const words = nameWords(cell);
  if (words.length > 3) return undefined;
  const whole = words.join('') === '#' ? lookUp('id') : lookUp(words.join(''));
  if (whole || words.length < 2) return whole;
  const isOther = words.at(-1) === '#' || words.some((word) => WRONG_OPTION.test(word));
  if (isOther) return { role: 'other', rank: PARTIAL, exact: false };
  // "Palabra en inglés" is named by its first word.
  if (words.length > 2 && !/^(?:in|en|em|al|auf)$/.test(words.splice(1)[0] ?? '')) return undefined;
  // The last word says what a column is, unless it says little: "Word category", "Word ID", but "Question text".
  const parts = words.map(lookUp);
  const part = parts.findLast((name) => name?.exact && name.role !== 'any') ?? parts[1];
  return part && { role: part.role, rank: part.rank + PARTIAL, exact: false };
}

/** Whether this is only an ordinary word such as "name" or "title". */
export function isWeak(name: ColumnName | undefined): boolean {
  return name !== undefined && name.rank >= WEAK;
}

function lookUp(word: string): ColumnName | undefined {
  return KNOWN.get(word) ?? (word.endsWith('s') ? KNOWN.get(word.slice(0, -1)) : undefined);
}

/** The position of the best name for a role, or -1. */
export function findRole(names: readonly (ColumnName | undefined)[], role: NamedRole): number {
  let best = -1;
  let bestRank = Number.POSITIVE_INFINITY;
  names.forEach((name, position) => {
    if (name?.role !== role || name.rank >= bestRank) return;
    best = position;
    bestRank = name.rank;
  });
  return best;
}
