import { localClient, type MatchClient } from '../../core/client.ts';
import { today } from '../../core/days.ts';
import type { Entry } from '../../core/game.ts';
import { Match, type MatchRules, type SavedMatch } from '../../core/match.ts';
import { systemClock } from '../../core/platform.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { completeHint } from '../../games/hangman/help.ts';
import type { QuizTypes } from '../../games/quiz/rules.ts';
import { quiz, quizReport } from '../../games/quiz/rules.ts';
import type { Homework } from '../../homework/html.ts';
import type { ReportRow } from '../../reports/rows.ts';
import type { Adviser } from '../../solver/adviser.ts';
import { recall, remember } from '../storage.ts';

type Log = SavedMatch<'quiz'>['log'];

/** One pupil's work on this device. */
export interface Pupil {
  readonly name: string;
  readonly log: Log;
  /** The first try's. Each is dated once, so that it is the same row however often it is handed in. */
  readonly rows: readonly ReportRow[];
  readonly retry?: { readonly entries: readonly Entry[]; readonly log: Log } | undefined;
}

export function pupilsOf({ id }: Homework): Pupil[] {
  return JSON.parse(recall(id) ?? '[]');
}

const isNamed = (pupil: Pupil, name: string): boolean => pupil.name.toLowerCase() === name.toLowerCase();

export function pupilNamed(homework: Homework, name: string): Pupil {
  return pupilsOf(homework).find((pupil) => isNamed(pupil, name)) ?? { name, log: [], rows: [] };
}

export function savePupil(homework: Homework, pupil: Pupil): void {
  const others = pupilsOf(homework).filter((other) => !isNamed(other, pupil.name));
  remember(homework.id, JSON.stringify([pupil, ...others]));
}

/** The solver only orders hints that turn as many tiles, and its dictionaries would not fit on a page. */
const NO_ADVICE = { rankLetters: async (): Promise<unknown[]> => [] } as unknown as Adviser;

const RULES: MatchRules<QuizTypes> = {
  rules: quiz,
  report: quizReport,
  complete: (move, { word }, sources) => completeHint(move, word, sources),
};

/** The try that a pupil is at. `onMove` is given their work after each move. */
export function matchOf(homework: Homework, pupil: Pupil, onMove: (now: Pupil) => void): MatchClient<'quiz'> {
  const { id, setup, seed } = homework;
  const { name, retry } = pupil;
  const listed = seed === undefined ? setup.entries : [...shuffled(setup.entries, seededRandom(seed + name))];
  const saved: SavedMatch<'quiz'> = {
    game: 'quiz',
    id: [id, name, retry?.entries.length].join(),
    about: { mode: 'quiz' },
    setup: { ...setup, entries: retry?.entries ?? listed, sheet: { ...setup.sheet, name, isRetry: Boolean(retry) } },
    log: (retry ?? pupil).log,
  };
  const rows = [...pupil.rows];
  function save({ saved: { log }, report }: Match<'quiz'>): void {
    if (!retry && report)
      for (const { seat: _, ...result } of report.results)
        rows[report.round] ??= { ...result, date: today(), list: setup.sheet.title };
    onMove(retry ? { ...pupil, retry: { ...retry, log } } : { name, log, rows });
  }
  return localClient(new Match(RULES, saved, { clock: systemClock, adviser: NO_ADVICE, entries: () => [], save }));
}
