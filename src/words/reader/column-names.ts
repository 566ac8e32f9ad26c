export type Role = 'answer' | 'clue' | 'category' | 'other';

// English, Finnish, Portuguese, Spanish, German, French and Swedish, without accents. A final s is implied.
// When two columns have one role, the name that comes first here wins.
const NAMES: Record<Role, string> = {
  answer: `answer word phrase term puzzle solution vocabulary vocab spelling expression sentence front
    vastaus sana sanat lause lauseet fraasi sanonta ilmaus termi ratkaisu
    resposta palavra frase termo expressao solucao frente
    respuesta palabra termino expresion solucion
    antwort wort worter woerter begriff begriffe losung loesung losungswort vokabel vokabeln satz ausdruck vorderseite
    reponse mot terme recto
    svar ord fras fraser uttryck losning glosa glosor framsida`,
  clue: `clue hint vihje vihjeet vinkki dica pista hinweis hinweise tipp indice ledtrad ledtradar tip
    definition meaning description question translation back
    maaritelma selitys merkitys kuvaus kysymys kaannos
    definicao significado descricao pergunta traducao verso
    definicion descripcion pregunta traduccion
    bedeutung beschreibung erklarung frage ubersetzung ruckseite
    signification traduction astuce
    betydelse beskrivning forklaring fraga oversattning baksida`,
  category: `category categories kategoria categoria kategorie categorie kategori
    topic theme subject group aihe aihepiiri teema luokka ryhma
    tema assunto grupo thema gruppe sujet groupe amne grupp`,
  other: `id no nr nro num number index numero nummer level difficulty note example tag length frequency count
    taso vaikeus esimerkki nivel dificuldade exemplo dificultad ejemplo
    stufe schwierigkeit beispiel niveau difficulte exemple niva exempel`,
};

export interface ColumnName {
  readonly role: Role;
  /** Lower is better. */
  readonly rank: number;
  /** False when the known name is one word of two, as in "Spelling words" or "clue_1". */
  readonly exact: boolean;
}

const KNOWN = new Map<string, ColumnName>();
for (const role of ['answer', 'clue', 'category', 'other'] as const) {
  for (const name of NAMES[role].split(/\s+/)) KNOWN.set(name, { role, rank: KNOWN.size, exact: true });
}

const MAX_NAME_LENGTH = 40;
const REMARKS_AND_ACCENTS = /\(.*\)|[\u0300-\u036f\u200b-\u200f]/g;

export function recogniseName(cell: string): ColumnName | undefined {
  const name = cell.trim();
  if (name.length > MAX_NAME_LENGTH) return undefined;
  if (name === '#') return lookUp('id');
  const plain = name.normalize('NFD').replace(REMARKS_AND_ACCENTS, '');
  const words = plain
    .replace(/([a-z])([A-Z][a-z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_.:*"-]+/)
    .filter(Boolean);
  const whole = lookUp(words.join(''));
  if (whole || words.length !== 2) return whole;
  // The last word says what a column is: "Word category", "Word ID".
  const part = words.map(lookUp).findLast(Boolean);
  return part && { role: part.role, rank: part.rank + KNOWN.size, exact: false };
}

function lookUp(word: string): ColumnName | undefined {
  return KNOWN.get(word) ?? (word.endsWith('s') ? KNOWN.get(word.slice(0, -1)) : undefined);
}

/** The position of the best name for a role, or -1. */
export function findRole(names: readonly (ColumnName | undefined)[], role: Role): number {
  let best = -1;
  let bestRank = Number.POSITIVE_INFINITY;
  names.forEach((name, position) => {
    if (name?.role !== role || name.rank >= bestRank) return;
    best = position;
    bestRank = name.rank;
  });
  return best;
}
