import type { AnyClient, MatchClient } from '../../core/client.ts';
import { addMonths, isDay, minutesToMidnight, today } from '../../core/days.ts';
import type { Lines, Listener } from '../../core/narrator.ts';
import { packLanguage } from '../../core/packs.ts';
import type { Summary } from '../../core/platform.ts';
import type { Note } from '../../core/presenter.ts';
import { keyboardFor } from '../../lists/list-letters.ts';
import type { Packs } from '../../lists/packs.ts';
import type { Menu } from '../../player/menus/page.ts';
import type { Player } from '../../player/player.ts';
import type { Profile } from '../../player/profile.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { capitalised } from '../../text/grammar.ts';
import type { Manner } from '../../text/layout.ts';
import { calendarReport } from '../../text/reports/calendar.ts';
import type { Result } from '../index.ts';
import type { Mode } from '../module.ts';
import { BOARD_SETTINGS, LIST_FLAGS } from './modes.ts';
import { helpsTaken } from './rules/board.ts';
import { DEFAULT_LIMIT, type HangmanTypes, type HangmanView } from './rules/types.ts';
import { dailyStreaks } from './statistics.ts';
import type { HangmanResult } from './stored.ts';
import type { WordExtras } from './word-presenter.ts';

/** One word for each date and language, under fixed rules. The request is the date, today by default. */
export const daily: Mode<HangmanTypes, string | undefined> = {
  homePlace: 2,
  ignoresLists: true,
  setUp: () => ({ open: calendarMenu(today()) }),
  keeps: BOARD_SETTINGS,
  flag: {
    usage: '--daily [YYYY-MM-DD]',
    help: "the day's word, the same for everyone",
    conflicts: [...LIST_FLAGS, 'mistakes', 'accents', 'secret'],
    parse(text) {
      if (isDay(text)) return text;
      throw new RangeError('Give a real date as YYYY-MM-DD, or no date for today.');
    },
  },
  deal({ settings, packs }, day = today()) {
    const lang = packLanguage(settings.lang);
    const keyboard = keyboardFor(packs.list(lang, 'standard').entries, { lang });
    const isEarly = day > today();
    return {
      // An early game has an id of its own, which leaves the day to be played when it comes.
      id: `${isEarly ? 'early' : 'daily'}-${lang}-${day}`,
      about: { day, pack: 'standard', ...(isEarly && { isEarly }) },
      setup: { lang, limit: DEFAULT_LIMIT, keyboard, entries: [packs.dailyEntry(lang, day)] },
    };
  },
  status(supply, { modeStatus: say }) {
    const [record, day] = [new DailyRecord(supply.profile, supply.packs), today()];
    const state = record.isPlayed(day) ? (record.resultOn(day)?.won ? 'won' : 'lost') : 'new';
    const streak = record.streakOn(day);
    return say.today[state] + (streak > 1 ? `, ${say.streak(streak)}` : '');
  },
};

/** A month of the calendar, which opens the day that is asked for. */
function calendarMenu(month: string): Menu {
  return ({ player, text, lineManner: manner = 'drawn' }) => ({
    type: 'question',
    title: text.modes.daily.label,
    drawing: { name: 'calendar' },
    question: text.calendar.ask,
    lines() {
      const record = dailyRecordOf(player);
      return [...calendarReport(record, month, text, manner), nextWord(record, new Date(), text, manner)];
    },
    onAnswer(typed) {
      const day = /^\d\d?$/.test(typed) ? month.slice(0, -2) + typed.padStart(2, '0') : typed || today();
      if (isDay(day)) return { play: player.games.start('daily', day) as AnyClient };
      return typed === '-' || typed === '+'
        ? { open: calendarMenu(addMonths(month, typed === '-' ? -1 : 1)) }
        : undefined;
    },
  });
}

/** What is shown of a daily game beyond its board. */
export interface DailyFacts {
  readonly day: string;
  readonly isEarly: boolean;
  /** None for a word that has since left the calendar. */
  readonly par: number | undefined;
}

export function dailyFacts({ about, snapshot }: MatchClient<'hangman'>, packs: Packs): DailyFacts {
  const { day = today(), isEarly = false } = about;
  const { lang = 'en', answer } = snapshot().view;
  return { day, isEarly, par: packs.parOf(lang, answer ?? packs.dailyEntry(lang, day).answer) };
}

export interface DailyHistory extends DailyFacts {
  /** It is read from disk, so it is asked for only when the game is over. */
  record(): DailyRecord;
}

export function dailyHistory(match: MatchClient<'hangman'>, player: Player): DailyHistory {
  let record: DailyRecord | undefined;
  return { ...dailyFacts(match, player.platform.packs), record: () => (record ??= dailyRecordOf(player)) };
}

/** `par` is a win whose mistakes, clue and hints come to no more than the solver's mistakes. */
export type DayMark = 'par' | 'won' | 'lost';

const DAILY_GAMES: Summary<HangmanResult[], Result> = {
  name: 'daily-games',
  start: () => [],
  add(games, result) {
    if (result.game === 'hangman' && result.day) games.push(result);
    return games;
  },
};

/** A person's daily words, by date. */
export class DailyRecord {
  readonly #games: HangmanResult[];
  readonly #lang: string;
  readonly #packs: Packs;

  constructor({ history, settings }: Profile, packs: Packs) {
    this.#packs = packs;
    this.#games = history.summary(DAILY_GAMES);
    this.#lang = packLanguage(settings.lang);
  }

  /** Whether the date's word in this language has been played to its end. */
  isPlayed(day: string): boolean {
    return this.resultOn(day)?.lang === this.#lang;
  }

  /** The date's game in this language, or else in another, since a streak runs across languages. */
  resultOn(day: string): HangmanResult | undefined {
    const games = this.#games.filter((game) => game.day === day);
    return games.find(({ lang }) => lang === this.#lang) ?? games.find(({ won }) => won) ?? games[0];
  }

  markOn(day: string): DayMark | undefined {
    const result = this.resultOn(day);
    if (!result?.won) return result && 'lost';
    // An older result says only whether there was a hint, and keeps the mark that it had.
    const score = result.mistakes + (result.helps ?? (result.helped ? Infinity : 0));
    return score <= (this.#packs.parOf(result.lang, result.entry.answer) ?? -1) ? 'par' : 'won';
  }

  streakOn(day: string): number {
    return dailyStreaks(this.#games, day).streak;
  }
}

export function dailyRecordOf({ profile, platform }: Player): DailyRecord {
  return new DailyRecord(profile, platform.packs);
}

const GRID_WIDTH = 5;
const SQUARES = { drawn: { hit: '🟩', miss: '🟥' }, ascii: { hit: '+', miss: 'x' } };

/** A finished game's hits and misses, in rows. */
export function gridOf({ turns }: HangmanView): ('hit' | 'miss')[][] {
  const cells = turns.map(({ outcome }) => (outcome === 'hit' ? 'hit' : 'miss'));
  return Array.from({ length: Math.ceil(cells.length / GRID_WIDTH) }, (_, row) =>
    cells.slice(row * GRID_WIDTH, (row + 1) * GRID_WIDTH),
  );
}

/** The par and the help that was taken, in a word or two each. */
export function shareTags(view: HangmanView, facts: DailyFacts, { daily, quiz }: Catalogue, manner: Manner): string[] {
  const marked = (mark: string, tag: string): string => (manner === 'drawn' ? `${mark} ${tag}` : tag);
  return [
    facts.par === undefined ? '' : marked('⛳', daily.par(facts.par)),
    view.usedClue ? marked('🔎', daily.clue) : '',
    view.hintsUsed > 0 ? marked('💡', quiz.hints(view.hintsUsed)) : '',
    facts.isEarly ? marked('⏳', daily.earlyTag) : '',
  ].filter(Boolean);
}

/** A finished daily game, with no letter of it given away. */
export function shareText(view: HangmanView, facts: DailyFacts, text: Catalogue, manner: Manner): string {
  const { daily } = text;
  const outcome = daily.spokenResult(view.mistakes, view.status === 'won');
  const score = againstPar(view, facts, text);
  const title = `hangwheel ${view.lang} ${facts.day}`;
  const tags = shareTags(view, facts, text, manner);
  if (manner === 'spoken') {
    const guesses = gridOf(view).flatMap((row) => row.map((cell) => daily.guesses[cell]));
    return `${title}: ${score && `${score} `}${capitalised([outcome, ...tags].join(', '))}: ${guesses.join(', ')}.`;
  }
  const grid = gridOf(view).map((row) => row.map((cell) => SQUARES[manner][cell]).join(''));
  const footer = tags.join(manner === 'drawn' ? '  ' : ', ');
  return [`${title}: ${score || outcome}`, ...grid, footer].filter(Boolean).join('\n');
}

export function describePar({ par }: DailyFacts, { daily }: Catalogue): string {
  if (par === undefined) return '';
  return par > DEFAULT_LIMIT ? daily.solverLost(par) : daily.aboutPar(par);
}

/** How a win compares with the par. The clue and each hint count as a mistake, and a loss is not measured. */
export function againstPar(view: HangmanView, { par }: DailyFacts, { daily }: Catalogue): string {
  if (view.status !== 'won' || par === undefined) return '';
  const over = view.mistakes + helpsTaken(view) - par;
  if (over === 0) return daily.onPar;
  return over < 0 ? daily.underPar(-over) : daily.overPar(over);
}

/** The time to the next word, unless today's is still to play. */
export function nextWord(record: DailyRecord, now: Date, { daily }: Catalogue, manner: Manner = 'drawn'): string {
  if (!record.isPlayed(today(now))) return daily.waiting;
  const minutes = minutesToMidnight(now);
  return daily.next((manner === 'spoken' ? daily.spokenTime : daily.time)(Math.floor(minutes / 60), minutes % 60));
}

/** What a day's word changes on the screen. */
export function dailyExtras(history: DailyHistory, usual: WordExtras, view: HangmanView, text: Catalogue): WordExtras {
  const { daily: say, keys, hangman } = text;
  const { par, isEarly, day } = history;
  const labels = [
    isEarly && say.earlyTag,
    par !== undefined && say.par(par),
    view.hintsUsed > 0 && hangman.tags.helped,
  ];
  const early: Note[] = [{ text: say.early, tone: 'warning' }];
  if (view.status === 'playing') {
    const isUntouched = view.turns.length === 0 && !view.usedClue && !view.hint;
    const aboutPar = par === undefined ? [] : [say.helpCounts, describePar(history, text)];
    const notes = isEarly ? early : aboutPar.map((line): Note => ({ text: line, tone: 'quiet' }));
    return { ...usual, labels, notes: isUntouched ? notes : [] };
  }
  const score = againstPar(view, history, text);
  const outlook = `${say.streak(history.record().streakOn(day))}\n${nextWord(history.record(), new Date(), text)}`;
  return {
    title: usual.title,
    labels,
    notes: isEarly ? early : [{ text: outlook, tone: 'plain' }],
    // The counter has the mistakes, so the par takes their place.
    ending: score ? { verdict: `${say.won} ${score}` } : undefined,
    actions: [
      { id: 'again', key: 'enter', label: say.again, short: say.againShort },
      { id: 'copy', key: 'c', label: keys.copy },
      { id: 'calendar', key: 'd', label: text.calendar.key },
      ...usual.actions.slice(1),
    ],
  };
}

/** What line mode says after a day's word. The result to share comes last, where it is easiest to copy. */
export function dailyEnding(view: HangmanView, history: DailyHistory, listener: Listener): Lines {
  const { text, manner, ownCommand, isLive } = listener;
  const { day, isEarly, record } = history;
  return [
    againstPar(view, history, text),
    ...(isLive ? [...calendarReport(record(), day, text, manner), ownCommand(text.calendar.toPlayMissed)] : []),
    nextWord(record(), new Date(), text, manner),
    isEarly ? text.daily.early : text.daily.streak(record().streakOn(day)),
    text.daily.share,
    shareText(view, history, text, manner),
  ];
}
