import { type LetterOptions, letterOptionsOf } from '../../core/letters/letters.ts';
import type { HintSources } from '../../core/match-rules.ts';
import type { About } from '../../core/saved-match.ts';
import type { Player } from '../../player/player.ts';
import type { WordSupply } from '../../player/word-supply.ts';
import { knowledgeOf } from '../../solver/adviser.ts';
import type { ReviewRow } from '../../solver/review.ts';
import { choiceOf } from './dealing.ts';
import type { SeriesMove } from './rules/series.ts';
import type { HangmanMove, HangmanView } from './rules/types.ts';

/** Fills in the letter of a hint that was asked for. Any other move needs nothing. */
export function completeHint(
  move: SeriesMove,
  word: HangmanView,
  { adviser, answers }: HintSources,
): Promise<HangmanMove | 'no-hint'> | undefined {
  if (move.type !== 'hint' || word.status !== 'playing') return undefined;
  const asked = word.hint ? Promise.resolve(word.hint) : adviser.hint(knowledgeOf(word, answers()), word);
  return asked.then((hint) => (hint ? { type: 'hint', hint } : 'no-hint'));
}

export function reviewOf({ platform, supply }: Player, ending: HangmanView, about: About): Promise<ReviewRow[]> {
  return platform.adviser.review(knowledgeOf(ending, knownAnswers(supply, about, ending)), ending);
}

/** What hints know besides the dictionary. */
export function knownAnswers(
  supply: WordSupply,
  about: About,
  rules: LetterOptions & { readonly isEvil?: boolean | undefined },
): string[] {
  const { pack, secondPack, ...rest } = about;
  if (secondPack) return [pack, secondPack].flatMap((one) => knownAnswers(supply, { ...rest, pack: one }, rules));
  const { lang = 'en', isEvil } = rules;
  const source = pack ? supply.packs.list(lang, pack) : supply.own.words;
  // The English pack that stands in for a missing one says nothing of this game's language.
  if (!source || (pack && source.lang !== lang)) return [];
  const { entries, suitsLevel } = choiceOf(source.entries, isEvil ? about : {}, letterOptionsOf(rules));
  return entries.filter(suitsLevel).map((entry) => entry.answer);
}
