import type { Entry } from '../../core/game.ts';
import { type LetterOptions, letterOptionsOf } from '../../core/letters/letters.ts';
import type { HintSources } from '../../core/match.ts';
import type { About } from '../../core/schemas.ts';
import type { Player } from '../../player/player.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { knowledgeOf } from '../../solver/adviser.ts';
import type { ReviewRow } from '../../solver/review.ts';
import { choiceOf } from './modes.ts';
import { view } from './rules/board.ts';
import { nextHint, usefulLetters } from './rules/game.ts';
import type { SeriesMove } from './rules/series.ts';
import type { HangmanMove, HangmanState, HangmanView } from './rules/types.ts';

/** Fills in the letter of a hint that was asked for. The solver is shown the view alone. */
export function completeHint(
  move: SeriesMove,
  state: HangmanState,
  { adviser, entries }: HintSources,
): Promise<HangmanMove | 'no-hint'> | undefined {
  if (move.type !== 'hint' || view(state).status !== 'playing') return undefined;
  const board = view(state);
  return adviser.rankLetters(knowledgeOf(board, entries()), board).then((ranked) => {
    const likeliest = ranked.map(({ letter }) => letter);
    const hint = nextHint(state, board.isEvil ? ranked : usefulLetters(state, likeliest));
    return hint ? { type: 'hint', hint } : 'no-hint';
  });
}

export function reviewOf({ platform, supply }: Player, ending: HangmanView, about: About): Promise<ReviewRow[]> {
  return platform.adviser.review(knowledgeOf(ending, knownEntries(supply, about, ending)), ending);
}

/** What the solver knows besides the dictionary. */
export function knownEntries(
  supply: WordSupply,
  about: About,
  rules: LetterOptions & { readonly isEvil?: boolean | undefined },
): Entry[] {
  const { pack, secondPack, ...rest } = about;
  if (secondPack) return [pack, secondPack].flatMap((one) => knownEntries(supply, { ...rest, pack: one }, rules));
  const { lang = 'en', isEvil } = rules;
  const source = pack ? supply.packs.list(lang, pack) : supply.own.words;
  // The English pack that stands in for a missing one says nothing of this game's language.
  if (!source || (pack && source.lang !== lang)) return [];
  const { entries, suitsLevel } = choiceOf(source.entries, isEvil ? about : {}, letterOptionsOf(rules));
  return entries.filter(suitsLevel);
}
