import { plainWords, wordCount } from '../traits.ts';

const SECTIONS = `week unit lesson list chapter level grade year set group part section day module round term stage
  viikko kappale kpl luku jakso taso lista semana unidade licao aula capitulo nivel grupo parte unidad leccion tema
  woche lektion kapitel liste semaine lecon unite chapitre vecka`.split(/\s+/);
const TITLE_WORDS = `words wordlist list spelling spellings vocabulary vocab glossary hangman phrases homework
  sanat sanasto sanalista sanoja sanakoe hirsipuu lista palavras vocabulario forca palabras ahorcado ortografia
  worter wortliste vokabeln wortschatz lernworter liste mots vocabulaire ordlista glosor`.split(/\s+/);

export const MAX_HEADING_LENGTH = 80;
const DECORATED = /^(?:\[([^[\]]+)\]|[=*~_#-]{2,} ?([^=*~_#]*[^=*~_#\s-]) ?[=*~_#-]{2,}:?|([^:：]+)[:：])$/;

/** "Week 3", "Unit 2: Animals", "3. viikko". */
export function isSectionName(text: string): boolean {
  if (text.length > MAX_HEADING_LENGTH || !/\d/.test(text)) return false;
  const [first = '', second = ''] = plainWords(text.replace('#', ''));
  if (/^\d+(st|nd|rd|th)$/.test(first)) return SECTIONS.includes(second);
  return SECTIONS.includes(first) && /^\d+[a-z]?$/.test(second);
}

/** How many of a line's words belong in a title. A numbered section counts for two. */
export function titleScore(text: string): number {
  if (text.length > MAX_HEADING_LENGTH || wordCount(text) > 12) return 0;
  const words = plainWords(text);
  const sections = words.filter((word, at) => SECTIONS.includes(word) && /^\d/.test(words[at + 1] ?? ''));
  const isWordList = words.includes('word') && words.includes('list');
  return words.filter((word) => TITLE_WORDS.includes(word)).length + 2 * sections.length + Number(isWordList);
}

/** The name in "[Animals]", "== Animals ==" or "Animals:". */
export function decoratedName(text: string): string | undefined {
  const match = text.length <= MAX_HEADING_LENGTH ? DECORATED.exec(text) : null;
  return (match?.[1] ?? match?.[2] ?? match?.[3])?.trim();
}
