import * as v from 'valibot';
import { Count, StoredEntry, wholeNumber } from '../../core/schemas.ts';
import type { Packs } from '../../lists/packs.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { sentence } from '../../text/layout.ts';
import { completeHint } from '../hangman/help.ts';
import { BOARD_SETTINGS, boardRules } from '../hangman/modes.ts';
import { SeriesMoveSchema, storedBoardRules } from '../hangman/stored.ts';
import { type Deal, type GameModule, resultsOf } from '../module.ts';
import { decodeClimb, type SharedClimb } from './code.ts';
import { CLIMB_PACKS, climbEntries, listLadder, packLadder } from './ladder.ts';
import { BEST_SCORE, climbNarrator, climbPresenter, personalBest } from './presenter.ts';
import { type ClimbSetup, type ClimbTypes, MAX_DIFFICULTY, climb as rules } from './rules.ts';

const StoredRung = v.object({ entry: StoredEntry, difficulty: wholeNumber(0, MAX_DIFFICULTY) });
const ClimbResult = v.object({ game: v.literal('climb'), score: Count, solved: Count });

interface Own {
  /** A friend's climb, if there is one to beat. */
  readonly requests: { climb: SharedClimb | undefined };
  readonly result: v.InferOutput<typeof ClimbResult>;
  /** `best` is the highest score. */
  readonly figures: { readonly climb: { readonly played: number; readonly best: number } };
}

const PACKS_IN_PLAY = { pack: CLIMB_PACKS[0], secondPack: CLIMB_PACKS[1] };

export const climb: GameModule<ClimbTypes, Own> = {
  rules,
  stored: {
    setup: v.object({
      ...storedBoardRules,
      ladder: v.pipe(v.array(StoredRung), v.nonEmpty()),
      rival: v.optional(v.object({ score: Count, solved: Count, clean: Count, mistakes: Count })),
    }),
    move: SeriesMoveSchema,
    result: ClimbResult,
  },
  presenter: climbPresenter,
  narrator: climbNarrator,
  modes: {
    climb: {
      homePlace: 3,
      keeps: BOARD_SETTINGS,
      deal: (supply, shared) => (shared ? dealShared(shared, supply.packs) : dealFresh(supply)),
      status: (supply, { modeStatus }) =>
        personalBest(supply) > 0 ? modeStatus.best(personalBest(supply)) : undefined,
      again: () => undefined,
      fromCode: decodeClimb,
    },
  },
  list: 'words',
  tiles: ({ word }) => word.tiles,
  complete: (move, { word }, sources) => completeHint(move, word, sources),
  result: ({ tally: { score, solved } }) => ({ game: 'climb', score, solved }),
  statistics: {
    figures: (results) => ({
      climb: { played: resultsOf('climb', results).length, best: results.reduce(BEST_SCORE.add, 0) },
    }),
    played: ({ climb }) => climb.played,
    keyFigures: ({ climb: { played, best } }, { stats }) =>
      played > 0 ? [{ rank: 3, value: String(best), label: stats.figures.climb }] : [],
    details: ({ climb: { played, best } }, { stats }, layout) =>
      played > 0 ? [[sentence(stats.climb(played, best), layout)]] : [],
  },
};

function dealFresh(supply: WordSupply): Deal<ClimbSetup> {
  const { own, settings, random, packs } = supply;
  const letters = supply.lettersOf(own.words ?? packs.list(settings.lang, 'standard'));
  const entries = own.words?.entries ?? climbEntries(packs, letters.lang);
  const ladder = own.words ? listLadder(entries, letters, random) : packLadder(packs, letters, random);
  const origin = own.words ? { file: own.words.file } : { about: PACKS_IN_PLAY };
  return { ...origin, setup: { ...boardRules(entries, letters), ladder } };
}

function dealShared({ ladder, rival, isFromPacks, ...letters }: SharedClimb, packs: Packs): Deal<ClimbSetup> {
  const entries = isFromPacks ? climbEntries(packs, letters.lang) : ladder.map(({ entry }) => entry);
  return { about: PACKS_IN_PLAY, setup: { ...boardRules(entries, letters), ladder, rival }, isSavedAtOnce: true };
}
