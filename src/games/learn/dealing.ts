import type { Entry } from '../../core/game.ts';
import { likelyLanguage } from '../../lists/list-letters.ts';
import { MAX_ANSWER_LENGTH } from '../../lists/reader/limits.ts';
import { hasLetter, tidyText } from '../../lists/reader/tidy.ts';
import { inCategory, listTitle, narrowed, type WordSource } from '../../lists/word-source.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { boardRules } from '../hangman/modes.ts';
import type { Deal } from '../module.ts';
import { type Card, cardKey, cardsOf, type Progress, tallyCards } from './progress.ts';
import type { LessonRequest, LessonSetup, LessonWord } from './rules.ts';

/** About what a word takes, with its second try, and what a lesson may. */
const SECONDS = { recall: 15, hangman: 45, lesson: 330 } as const;
const USUAL_NEW_WORDS = 5;
export const MAX_NEW_WORDS = 100;

/** A word that a lesson may ask, with its card if it was met before. */
interface Candidate extends Pick<Card, 'key' | 'entry' | 'lang'> {
  readonly card: Card | undefined;
}

/** The words of a list in its order, or without one every word that was met. */
function candidatesOf(supply: WordSupply, list: WordSource | undefined, { isReverse }: LessonRequest): Candidate[] {
  const cards = cardsOf(supply.profile);
  // Only a category given for this run narrows a lesson: a remembered one would hide words without saying so.
  const { category } = supply.profile.options.flags;
  if (!list) {
    const isWanted = (card: Card): boolean =>
      (!isReverse || card.key.startsWith('reverse ')) && (!category || inCategory([card.entry], category).length > 0);
    return cards
      .all()
      .filter(isWanted)
      .map((card) => ({ key: card.key, entry: card.entry, lang: card.lang, card }));
  }
  const listLang = supply.lettersOf(list).lang;
  const words = new Map<string, Entry>();
  for (const entry of narrowed(list.entries, category)) {
    const [key, asked] = [cardKey(entry, listLang, isReverse), isReverse ? reversed(entry) : entry];
    if (asked && !words.has(key)) words.set(key, asked);
  }
  const lang = isReverse ? likelyLanguage([...words.values()], supply.profile.options.locale) : listLang;
  return [...words].map(([key, entry]) => ({ key, entry, lang, card: cards.get(key) }));
}

/** The clue as the answer. Each meaning in "to run; to jog" or "big, large" is right, with or without its notes. */
function reversed({ answer, clue, category }: Entry): Entry | undefined {
  const plain = tidyText(clue.replace(/\([^()]*\)/g, ' '));
  const hasShortParts = plain.split(',').every((part) => part.trim().split(' ').length <= 2);
  const [first, ...others] = plain
    .split(hasShortParts ? /[;/,]/ : /[;/]/)
    .map(tidyText)
    .filter(hasLetter);
  if (!first || first.length > MAX_ANSWER_LENGTH) return undefined;
  return { answer: first, clue: answer, category, ...(first !== clue && { alternatives: [...others, clue] }) };
}

export function progressIn(supply: WordSupply, list: WordSource | undefined, request: LessonRequest = {}): Progress {
  return tallyCards(
    candidatesOf(supply, list, request).map(({ card }) => card),
    supply.today(),
  );
}

/** What is due, for as long as a lesson lasts, and then new words. Nothing means that there are neither. */
export function dealLesson(supply: WordSupply, request: LessonRequest = {}): Deal<LessonSetup> | undefined {
  const list = supply.own.words;
  const { limit, accents } = supply.settings;
  const [candidates, today] = [candidatesOf(supply, list, request), supply.today()];
  const due = candidates.flatMap((word) => (word.card && word.card.due <= today ? { word, ...word.card } : []));
  // Lost words come first, and then those that have waited longest.
  due.sort((a, b) => Number(b.isLost) - Number(a.isLost) || Number(a.due > b.due) - Number(a.due < b.due));
  const chosen: Candidate[] = [];
  let seconds: number = SECONDS.lesson;
  for (const { word, isLost } of due) {
    if (seconds <= 0) break;
    chosen.push(word);
    seconds -= isLost ? SECONDS.hangman : SECONDS.recall;
  }
  const { count = Math.max(0, Math.min(USUAL_NEW_WORDS, Math.floor(seconds / SECONDS.hangman))) } = request;
  chosen.push(...candidates.filter(({ card }) => !card).slice(0, count));
  if (chosen.length === 0) return undefined;

  const boards = new Map<string, LessonWord['board']>();
  const words = chosen.map(({ key, entry, lang, card }): LessonWord => {
    const entries = (): Entry[] => candidates.filter((word) => word.lang === lang).map((word) => word.entry);
    const board = boards.get(lang) ?? boardRules(entries(), { lang, accents }, request.isGentle);
    boards.set(lang, board);
    return { key, entry, board, isRecall: card?.isLost === false };
  });
  return { file: list?.file, setup: { words, limit, request, title: list && listTitle(list) } };
}
