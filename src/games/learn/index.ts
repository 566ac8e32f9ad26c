import * as v from 'valibot';
import type { Match } from '../../core/match.ts';
import { Count, Limit, StoredEntry, Text } from '../../core/schemas.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { completeHint } from '../hangman/help.ts';
import { BOARD_SETTINGS, WORD_FLAGS } from '../hangman/modes.ts';
import { entryOf } from '../hangman/rules/board.ts';
import { SeriesMoveSchema, storedBoardRules } from '../hangman/stored.ts';
import { type GameModule, type Mode, resultsOf } from '../module.ts';
import { describeProgress, lessonNarrator, lessonPresenter } from './presenter.ts';
import {
  cardsOf,
  dealLesson,
  loadScheduler,
  type Progress,
  progressIn,
  saveMiss,
  saveTry,
  tallyCards,
} from './progress.ts';
import { type LessonRequest, type LessonTypes, lesson } from './rules.ts';

interface Own {
  readonly requests: Record<'learn' | 'reverse', LessonRequest | undefined> & { practice: undefined };
  readonly result: { readonly game: 'learn' };
  readonly figures: {
    readonly lessons: { readonly played: number };
    readonly learning: Pick<Progress, 'words' | 'known' | 'due'>;
  };
}

const Flag = v.optional(v.boolean());

/** Why there is no lesson to deal. */
export function noLesson(supply: WordSupply, request: LessonRequest, text: Catalogue): string {
  const progress = progressIn(supply, supply.own.words, request);
  if (progress.words > 0) return [text.notices.nothingToPractise, ...describeProgress(progress, text)].join(' ');
  return supply.own.words ? text.learn.noClues : `${text.notices.nothingToPractise} ${text.learn.chooseList}`;
}

const lessonMode = (name: 'learn' | 'reverse', usual: LessonRequest): Mode<LessonTypes, LessonRequest | undefined> => ({
  keeps: BOARD_SETTINGS,
  setUp({ player, text }) {
    const match = player.games.start(name, usual);
    return match ? { play: match } : { refuse: noLesson(player.supply, usual, text) };
  },
  deal: dealLesson,
  again: ({ request }) => request,
});

export const learn: GameModule<LessonTypes, Own> = {
  rules: lesson,
  stored: {
    setup: v.object({
      words: v.pipe(
        v.array(
          v.object({
            key: Text,
            entry: StoredEntry,
            board: v.object({ ...storedBoardRules, isGentle: Flag }),
            isRecall: v.boolean(),
          }),
        ),
        v.nonEmpty(),
      ),
      limit: Limit,
      request: v.object({ count: v.optional(Count), isReverse: Flag, isGentle: Flag }),
      title: v.optional(Text),
    }),
    move: SeriesMoveSchema,
    result: v.object({ game: v.literal('learn') }),
  },
  presenter: lessonPresenter,
  narrator: lessonNarrator,
  modes: {
    learn: {
      ...lessonMode('learn', {}),
      homePlace: 6,
      status(supply, { learn: say }) {
        const { words, known, due } = progressIn(supply, supply.own.words);
        return due > 0 ? say.due(due) : words > 0 ? say.stages.known(known) : undefined;
      },
    },
    reverse: lessonMode('reverse', { isReverse: true }),
    // A saved game of this mode from an earlier version is one hangman word.
    practice: {
      keeps: BOARD_SETTINGS,
      flag: { usage: '--practice', help: 'the words that are due, and nothing new', conflicts: WORD_FLAGS },
      deal: (supply) => dealLesson(supply, { count: 0 }),
      again: () => undefined,
    },
  },
  list: 'words',
  tiles: ({ word, recall }) => (recall ? [] : word.tiles),
  complete(move, state, sources) {
    const played = lesson.play(state, { seat: 0, at: 0, move });
    const endsWord = !played.refusal && played.state.outcomes.length > state.outcomes.length;
    return endsWord ? loadScheduler()?.then(() => move) : completeHint(move, state.word, sources);
  },
  result: () => ({ game: 'learn' }),
  onAnyMove(match, supply) {
    if (match.game === 'learn') noteTry(match as Match<'learn'>, supply);
    else if (['hangman', 'quiz', 'climb'].includes(match.game))
      noteMiss(match as Match<'hangman' | 'quiz' | 'climb'>, supply);
  },
  statistics: {
    figures(results, today, profile) {
      const { words, known, due } = tallyCards(profile ? cardsOf(profile).all() : [], today);
      return { lessons: { played: resultsOf('learn', results).length }, learning: { words, known, due } };
    },
    played: ({ lessons }) => lessons.played,
    details: ({ learning: { words, known, due } }, { learn: say, modes }) =>
      words > 0 ? [[`${modes.learn.label}: ${say.due(due)}. ${say.known(known, words)}`]] : [],
  },
};

function noteTry(match: Match<'learn'>, supply: WordSupply): void {
  const { outcomes, number } = match.view(0);
  const ended = outcomes[number - 1];
  if (ended && match.events[0]?.type === 'guessed') saveTry(supply, ended);
}

/** An evil host's word was never there to be found, and a day's word is kept secret until it ends on its day. */
function noteMiss(match: Match<'hangman' | 'quiz' | 'climb'>, supply: WordSupply): void {
  const { about, saved, events } = match;
  const view = match.view(0);
  const { word, number } = 'word' in view ? view : { word: view, number: 1 };
  if (word.isEvil || about.isEarly || (word.status !== 'lost' && word.hintsUsed === 0)) return;
  const isJustHinted = events[0]?.type === 'hint' && !about.day;
  const inPlay = isJustHinted && 'entries' in saved.setup && saved.setup.entries[number - 1];
  const entry = word.answer === null ? inPlay : events[0]?.type === 'guessed' && entryOf(word);
  if (entry) saveMiss(supply, entry, word.lang ?? 'en');
}
