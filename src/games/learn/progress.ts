import type { FSRS } from 'ts-fsrs';
import * as v from 'valibot';
import { addDays, dayNumber } from '../../core/days.ts';
import type { Entry } from '../../core/game.ts';
import { primaryLanguage } from '../../core/letters/languages.ts';
import type { Summary } from '../../core/platform.ts';
import { Day, Lang, StoredEntry, Text, Time } from '../../core/schemas.ts';
import { likelyLanguage } from '../../lists/list-letters.ts';
import { MAX_ANSWER_LENGTH } from '../../lists/reader/limits.ts';
import { hasLetter, sharesEnding, tidyText } from '../../lists/reader/tidy.ts';
import { answerKey, inCategory, listTitle, narrowed, type WordSource, withOwnClue } from '../../lists/word-source.ts';
import type { Profile } from '../../player/profile.ts';
import { type Line, lineOf } from '../../player/store/data-folder.ts';
import { SummarisedFile } from '../../player/store/summarised-file.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { boardRules } from '../hangman/modes.ts';
import { wordsPlayed } from '../hangman/stored.ts';
import type { Result } from '../index.ts';
import type { Deal } from '../module.ts';
import type { Grade, LessonRequest, LessonSetup, LessonWord, Try } from './rules.ts';

const FILE = 'learning.jsonl';
const KNOWN_DAYS = 21;
const FAMILIAR_DAYS = 7;

const Card = v.object({
  key: Text,
  /** As it is asked, so that it can be asked without its list. */
  entry: StoredEntry,
  lang: Lang,
  due: Day,
  /** Its latest try failed. */
  isLost: v.boolean(),
  /** The day of a miss in another game, which the next lesson enters in `memory`. */
  missedOn: v.nullable(Day),
  /** `stability` is how many days it is expected to last from `day`, the latest with a try. */
  memory: v.optional(
    v.object({ day: Day, stability: v.pipe(Time, v.minValue(0.001)), difficulty: v.pipe(Time, v.minValue(1)) }),
  ),
});
export type Card = v.InferOutput<typeof Card>;
type Cards = Record<string, Card>;
const FORMAT = { schema: Card };

/** Each line holds a word's card as it then stood. That of a miss leaves the memory as it was. */
const LATEST_CARDS: Summary<Cards, Line<Card>> = {
  name: 'learning',
  start: () => ({}),
  add: (cards, { value }) => Object.assign(cards, { [value.key]: { ...cards[value.key], ...value } }),
};

/** Earlier versions kept no cards: a word waited for practice if its latest game was lost or helped. */
const MISSED_IN_HISTORY: Summary<Cards, Result> = {
  name: 'missed-cards',
  start: () => ({}),
  add(cards, result) {
    for (const { entry, lang, won, helped } of wordsPlayed([result])) {
      const key = cardKey(entry, lang);
      if (won && !helped) delete cards[key];
      else cards[key] = { key, entry, lang, due: '1970-01-01', isLost: true, missedOn: null };
    }
    return cards;
  },
};

/** Progress follows a word and its language, whatever list it is in. */
export function cardKey(entry: Entry, lang: string, isReverse = false): string {
  return `${isReverse ? 'reverse ' : ''}${primaryLanguage(lang)} ${answerKey(entry)}`;
}

/** From the best known down. */
export const MASTERIES = ['known', 'familiar', 'started', 'new'] as const;
export type Mastery = (typeof MASTERIES)[number];

export interface Progress extends Readonly<Record<Mastery, number>> {
  readonly words: number;
  readonly due: number;
  /** Until the next word is due. */
  readonly days: number | undefined;
}

/** How some words stand. One that was never met has no card. */
export function tallyCards(cards: readonly (Card | undefined)[], today: string): Progress {
  const counts = { new: 0, started: 0, familiar: 0, known: 0, due: 0 };
  let next: string | undefined;
  for (const card of cards) {
    const lasts = card?.isLost ? 0 : (card?.memory?.stability ?? 0);
    counts[!card ? 'new' : lasts >= KNOWN_DAYS ? 'known' : lasts >= FAMILIAR_DAYS ? 'familiar' : 'started']++;
    if (card && card.due <= today) counts.due++;
    if (card && (!next || card.due < next)) next = card.due;
  }
  return { ...counts, words: cards.length, days: next === undefined ? undefined : dayNumber(next) - dayNumber(today) };
}

const files = new WeakMap<Profile, SummarisedFile<Card>>();

/** Every word that a person has met, by its key. */
export function cardsOf(profile: Profile): { get(key: string): Card | undefined; all(): Card[] } {
  const { folder, history } = profile;
  const file = files.get(profile) ?? new SummarisedFile(folder, FILE, (start) => folder.lines(FILE, FORMAT, start));
  files.set(profile, file);
  const [cards, missed] = [file.summary(LATEST_CARDS), history.summary(MISSED_IN_HISTORY)];
  return {
    get: (key) => cards[key] ?? missed[key],
    all: () => [...Object.values(missed).filter(({ key }) => !cards[key]), ...Object.values(cards)],
  };
}

/** A word that was lost or hinted in another game is due at once. */
export function saveMiss({ profile, today }: WordSupply, entry: Entry, lang: string): void {
  const card: Card = { key: cardKey(entry, lang), entry, lang, due: today(), isLost: true, missedOn: today() };
  profile.folder.append(FILE, lineOf(FORMAT, card));
}

let scheduler: FSRS;
const RATINGS = { failed: 1, hard: 2, good: 3 } as const;

/** Loads what `saveTry` needs, and gives nothing once that is there. The package adds methods to `Date`. */
export function loadScheduler(): Promise<void> | undefined {
  if (scheduler) return undefined;
  return import('ts-fsrs').then(({ fsrs }) => {
    scheduler = fsrs({ enable_short_term: false });
  });
}

/** Only the first try of a day counts. After a flight west, a day that was already reached is no new one. */
function memoryAfter(memory: Card['memory'], grade: Grade, day: string): NonNullable<Card['memory']> {
  if (memory && day <= memory.day) return memory;
  const elapsed = dayNumber(day) - dayNumber(memory?.day ?? day);
  return { day, ...scheduler.next_state(memory ?? null, elapsed, RATINGS[grade]) };
}

export function saveTry({ profile, today }: WordSupply, { word: { key, entry, board }, grade }: Try): void {
  const [old, day] = [cardsOf(profile).get(key), today()];
  const before = old?.missedOn ? memoryAfter(old.memory, 'failed', old.missedOn) : old?.memory;
  const memory = memoryAfter(before, grade, day);
  const isLost = grade === 'failed';
  const planned = memory === before ? old?.due : !isLost && addDays(day, scheduler.next_interval(memory.stability, 0));
  const due = planned && planned > day ? planned : addDays(day, 1);
  const card: Card = { key, entry, lang: board.lang ?? 'en', due, isLost, missedOn: null, memory };
  profile.folder.append(FILE, lineOf(FORMAT, card));
}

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
    return cards.all().flatMap((card) => (isWanted(card) ? { ...card, card } : []));
  }
  const listLang = supply.lettersOf(list).lang;
  const words = new Map<string, Entry>();
  for (const entry of narrowed(list.entries, category)) {
    const [key, asked] = [cardKey(entry, listLang, isReverse), isReverse ? reversed(entry) : entry];
    const first = words.get(key);
    if (asked && !first) words.set(key, asked);
    // A word that is listed twice has two meanings, and either is right.
    if (asked && first && isReverse) {
      const meanings = [first, asked].flatMap(({ answer, alternatives = [] }) => [answer, ...alternatives]);
      words.set(key, { ...first, alternatives: [...new Set(meanings)].slice(1) });
    }
  }
  const lang = isReverse ? likelyLanguage([...words.values()], supply.profile.options.locale) : listLang;
  return [...words].map(([key, entry]) => ({ key, entry, lang, card: cards.get(key) }));
}

/** The clue as the answer. Each meaning in "to run; to jog" or "big, large" is right, with or without its notes. */
function reversed({ answer, clue, category }: Entry): Entry | undefined {
  const plain = tidyText(clue.replace(/\([^()]*\)/g, ' '));
  const hasShortParts = plain.split(',').every((part) => part.trim().split(' ').length <= 2);
  const [first, ...others] = plain
    .split(hasShortParts ? /[;,]/ : ';')
    .flatMap((part) => (sharesEnding(part.trim()) ? part : part.split('/')))
    .map(tidyText)
    .filter(hasLetter);
  if (!first || first.length > MAX_ANSWER_LENGTH) return undefined;
  return { answer: first, clue: answer, category, ...(first !== clue && { alternatives: [...others, clue] }) };
}

export function progressIn(supply: WordSupply, list: WordSource | undefined, request: LessonRequest = {}): Progress {
  const cards = candidatesOf(supply, list, request).map(({ card }) => card);
  return tallyCards(cards, supply.today());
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
  const asked = withOwnClue(candidates.map(({ entry }) => entry));
  const words = chosen.map(({ key, entry, lang, card }): LessonWord => {
    const entries = (): Entry[] => candidates.filter((word) => word.lang === lang).map((word) => word.entry);
    const board = boards.get(lang) ?? boardRules(entries(), { lang, accents }, request.isGentle);
    boards.set(lang, board);
    return { key, entry: asked(entry), board, isRecall: card?.isLost === false };
  });
  return { file: list?.file, setup: { words, limit, request, title: list && listTitle(list) } };
}
