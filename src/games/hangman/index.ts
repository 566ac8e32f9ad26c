import * as v from 'valibot';
import { Entries, Limit } from '../../core/schemas.ts';
import type { GameModule } from '../module.ts';
import { type Challenge, challenge } from './challenge.ts';
import { daily } from './daily.ts';
import { completeHint } from './help.ts';
import { freePlay, type KidsRequest, kids } from './modes.ts';
import { hangmanNarrator, hangmanPresenter } from './presenter.ts';
import { hangman as rules } from './rules/game.ts';
import type { HangmanTypes } from './rules/types.ts';
import { type HangmanFigures, hangmanStatistics } from './statistics.ts';
import { HangmanMoveSchema, HangmanResult, hangmanResult, storedBoardRules, Uncounted } from './stored.ts';

interface Own {
  readonly requests: {
    hangman: undefined;
    daily: string | undefined;
    kids: KidsRequest;
    challenge: Challenge;
  };
  readonly result: HangmanResult | { readonly game: 'uncounted' };
  readonly figures: HangmanFigures;
}

export const hangman: GameModule<HangmanTypes, Own> = {
  rules,
  stored: {
    setup: v.object({
      ...storedBoardRules,
      entries: Entries,
      limit: Limit,
      isEvil: v.optional(v.boolean()),
      isGentle: v.optional(v.boolean()),
    }),
    move: HangmanMoveSchema,
    result: v.variant('game', [HangmanResult, Uncounted]),
  },
  presenter: hangmanPresenter,
  narrator: hangmanNarrator,
  modes: { hangman: freePlay, daily, kids, challenge },
  list: 'words',
  tiles: ({ tiles }) => tiles,
  complete: completeHint,
  // An evil host's last word fits every guess, so it alone replays the game.
  archived: ({ setup, entries }) => ({ ...setup, entries: entries.slice(0, 1) }),
  result: (view, about) => (about.isEarly ? { game: 'uncounted' } : hangmanResult(view, about)),
  statistics: hangmanStatistics,
};
