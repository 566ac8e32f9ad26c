import { basename, extname } from 'node:path';
import type { Entry } from '../../core/entry.ts';
import { letterOptionsOf } from '../../core/letters/letters.ts';
import type { Deal, Mode } from '../../core/mode.ts';
import { shuffled } from '../../core/random.ts';
import { answerKey } from '../../lists/dealer.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import type { WordSource } from '../../lists/word-source.ts';
import { narrowed, type WordSupply } from '../../player/word-supply.ts';
import { reportRow } from '../../reports/rows.ts';
import { boardRules } from '../hangman/dealing.ts';
import { BOARD_SETTINGS } from '../hangman/modes.ts';
import type { QuizSheet, QuizView } from './rules.ts';
import { missedEntries } from './rules.ts';

/** The whole quiz is saved with every move, so it stays small enough for that to be instant. */
export const MAX_QUIZ_WORDS = 2000;

export interface NewQuiz extends Pick<QuizSheet, 'name' | 'report'> {
  readonly list: WordSource;
  readonly isShuffled?: boolean | undefined;
}

/** Each word of a list once. Nothing is dealt for a list that is too long, or after a quiz with no word missed. */
export const quiz: Mode<'quiz', NewQuiz | { readonly after: QuizView }> = {
  game: 'quiz',
  isOnHomeScreen: true,
  keeps: BOARD_SETTINGS,
  deal: (supply, request) => ('after' in request ? dealMissed(supply, request.after) : dealList(supply, request)),
  result: ({ outcomes, word: { lang = 'en' } }) => ({
    game: 'quiz',
    words: outcomes.map(({ entry, status, mistakes, hintsUsed }) => {
      return { game: 'hangman', entry, lang, won: status === 'won', mistakes, helped: hintsUsed > 0, evil: false };
    }),
  }),
  report({ outcomes, sheet: { name = '', report: file } }) {
    return file ? { file, rows: outcomes.map((mark) => reportRow(name, mark.entry.answer, mark)) } : undefined;
  },
  again: (match) => ({ after: match.snapshot().view }),
};

function dealList(supply: WordSupply, { list, isShuffled, name, report }: NewQuiz): Deal<'quiz'> | undefined {
  // Only a category given for this run narrows a quiz: a remembered one would hide words without saying so.
  const words = new Map<string, Entry>();
  for (const entry of narrowed(list.entries, supply.profile.options.flags.category)) {
    if (!words.has(answerKey(entry))) words.set(answerKey(entry), entry);
    if (words.size > MAX_QUIZ_WORDS) return undefined;
  }
  const entries = [...(isShuffled ? shuffled([...words.values()], supply.random) : words.values())];
  const { file } = list;
  const sheet = { title: file ? tidyText(basename(file, extname(file))) : '', name, report };
  const { limit } = supply.settings;
  return { file, setup: { ...boardRules(list.entries, supply.lettersOf(list)), entries, limit, sheet } };
}

/** The report is of the first try, so this one adds nothing to it. */
function dealMissed(supply: WordSupply, view: QuizView): Deal<'quiz'> | undefined {
  const entries = missedEntries(view);
  if (entries.length === 0) return undefined;
  const { keyboard, scripts, limit } = view.word;
  const sheet = { ...view.sheet, report: undefined, isRetry: true };
  const setup = { ...letterOptionsOf(view.word), keyboard, scripts, limit, entries, sheet };
  return { file: supply.own.words?.file, setup };
}
