import * as v from 'valibot';
import type { MatchClient } from '../../core/client.ts';
import type { Entry } from '../../core/game.ts';
import { letterOptionsOf } from '../../core/letters/letters.ts';
import { shuffled } from '../../core/random.ts';
import { Entries, Limit, Text } from '../../core/schemas.ts';
import { answerKey, listTitle, narrowed, type WordSource, withOwnClue } from '../../lists/word-source.ts';
import type { Menu } from '../../player/menus/page.ts';
import type { Player } from '../../player/player.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { sentence } from '../../text/layout.ts';
import { completeHint } from '../hangman/help.ts';
import { BOARD_SETTINGS, boardRules } from '../hangman/modes.ts';
import { HangmanResult, SeriesMoveSchema, storedBoardRules } from '../hangman/stored.ts';
import { type Deal, type GameModule, type Mode, resultsOf, type Tally, tally } from '../module.ts';
import { quizNarrator, quizPresenter, titleWithName } from './presenter.ts';
import {
  missedEntries,
  type QuizSetup,
  type QuizSheet,
  type QuizTypes,
  type QuizView,
  quizReport,
  quiz as rules,
} from './rules.ts';

/** More than anybody plays in one go. */
export const MAX_QUIZ_WORDS = 2000;

export interface NewQuiz extends Pick<QuizSheet, 'name' | 'report'>, Pick<QuizSetup, 'isSpelling' | 'isGentle'> {
  readonly list: WordSource;
  readonly isShuffled?: boolean | undefined;
}

const QuizResult = v.object({ game: v.literal('quiz'), words: v.array(HangmanResult) });

type QuizRequest = NewQuiz | { readonly after: QuizView };

interface Own {
  readonly requests: Record<'quiz' | 'spelling', QuizRequest>;
  readonly result: v.InferOutput<typeof QuizResult>;
  /** `words` tallies the words of all the finished quizzes. */
  readonly figures: { readonly quiz: { readonly played: number; readonly words: Tally } };
}

const quizMode = (isSpelling: boolean): Mode<QuizTypes, QuizRequest> => ({
  setUp({ player, text }) {
    const request = { list: player.supply.words, isSpelling };
    const match = player.games.start('quiz', request);
    if (!match) return { refuse: text.quiz.tooLong(listTitle(request.list), MAX_QUIZ_WORDS) };
    const offer = savedQuizMenu(player, request, match);
    return offer ? { open: offer } : { play: match };
  },
  keeps: BOARD_SETTINGS,
  // Nothing is dealt for a list that is too long, or after a quiz with no word missed.
  deal: (supply, request) => ('after' in request ? dealMissed(supply, request.after) : dealList(supply, request)),
  again: (view) => ({ after: view }),
});

export const quiz: GameModule<QuizTypes, Own> = {
  rules,
  stored: {
    setup: v.object({
      ...storedBoardRules,
      entries: Entries,
      limit: Limit,
      isSpelling: v.optional(v.boolean()),
      isGentle: v.optional(v.boolean()),
      sheet: v.object({
        title: Text,
        name: v.optional(Text),
        report: v.optional(v.string()),
        isRetry: v.optional(v.boolean()),
      }),
    }),
    move: SeriesMoveSchema,
    result: QuizResult,
  },
  presenter: quizPresenter,
  narrator: quizNarrator,
  modes: { quiz: quizMode(false), spelling: quizMode(true) },
  list: 'words',
  tiles: ({ word }) => word.tiles,
  complete: (move, { word }, sources) => completeHint(move, word, sources),
  result: ({ outcomes, word: { lang = 'en' } }) => ({
    game: 'quiz',
    words: outcomes.map(({ entry, status, mistakes, hintsUsed }) => {
      return { game: 'hangman', entry, lang, won: status === 'won', mistakes, helped: hintsUsed > 0, evil: false };
    }),
  }),
  report: quizReport,
  statistics: {
    figures(results) {
      const quizzes = resultsOf('quiz', results);
      return { quiz: { played: quizzes.length, words: tally(quizzes.flatMap(({ words }) => words)) } };
    },
    played: ({ quiz }) => quiz.played,
    details: ({ quiz: { played, words } }, { stats }, layout) =>
      played > 0 ? [[sentence(stats.quiz(played, words.won, words.played), layout)]] : [],
  },
};

/** Offers to go on with the same pupil's unfinished quiz of the same kind on the same words, if there is one. */
export function savedQuizMenu(player: Player, request: NewQuiz, fresh: MatchClient<'quiz'>): Menu | undefined {
  const { saves, games, supply } = player;
  const entries = quizEntries(supply, request.list) ?? [];
  const wanted = kindOf({ ...request, entries, sheet: fresh.snapshot().view.sheet });
  const saved = saves.latestUnfinished(({ game, setup }) => game === 'quiz' && kindOf(setup as QuizSetup) === wanted);
  if (!saved) return undefined;
  const view = (games.resume(saved) as MatchClient<'quiz'>).snapshot().view;
  return ({ text }) => ({
    type: 'rows',
    title: titleWithName(view, text),
    rows: [
      {
        label: text.menu.continue,
        value: text.quiz.place(view.number, view.length),
        onEnter: async () => ({ play: await games.takeUp(saved) }),
      },
      { label: text.quiz.startAgain, onEnter: () => ({ play: fresh }) },
    ],
  });
}

/** The same for two quizzes if one can stand in for the other. */
function kindOf({ entries, sheet, isSpelling, isGentle }: Omit<QuizSetup, 'keyboard' | 'limit'>): string {
  const words = entries.map(answerKey).sort();
  return JSON.stringify([words, sheet.name?.toLowerCase(), sheet.report, !sheet.isRetry, !isSpelling, !isGentle]);
}

/** Each word of a list once. Nothing means that there are too many. */
export function quizEntries(supply: WordSupply, list: WordSource): Entry[] | undefined {
  // Only a category given for this run narrows a quiz: a remembered one would hide words without saying so.
  const words = new Map<string, Entry>();
  for (const entry of narrowed(list.entries, supply.profile.options.flags.category)) {
    if (!words.has(answerKey(entry))) words.set(answerKey(entry), entry);
    if (words.size > MAX_QUIZ_WORDS) return undefined;
  }
  return [...words.values()];
}

function dealList(supply: WordSupply, request: NewQuiz): Deal<QuizSetup> | undefined {
  const { list, isShuffled, name, report, isSpelling, isGentle } = request;
  const words = quizEntries(supply, list);
  if (!words) return undefined;
  const asked = isSpelling ? words.map(withOwnClue(words)) : words;
  const entries = isShuffled ? [...shuffled(asked, supply.random)] : asked;
  const sheet = { title: listTitle(list), name, report };
  const { limit } = supply.settings;
  const board = boardRules(list.entries, supply.lettersOf(list), isGentle);
  return { file: list.file, setup: { ...board, entries, limit, sheet, isSpelling } };
}

/** The report is of the first try, so this one adds nothing to it. */
function dealMissed(supply: WordSupply, view: QuizView): Deal<QuizSetup> | undefined {
  const entries = missedEntries(view);
  if (entries.length === 0) return undefined;
  const { keyboard, scripts, limit, isGentle } = view.word;
  const isSpelling = view.recall && true;
  const sheet = { ...view.sheet, report: undefined, isRetry: true };
  const setup = { ...letterOptionsOf(view.word), keyboard, scripts, limit, entries, sheet, isSpelling, isGentle };
  return { file: supply.own.words?.file, setup };
}
