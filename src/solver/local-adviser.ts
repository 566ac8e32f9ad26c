import { languageOf, primaryLanguage } from '../core/letters/languages.ts';
import { viewsOf } from '../games/hangman/rules/game.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';
import type { Packs } from '../lists/packs.ts';
import { advise } from './advice.ts';
import type { Adviser, Knowledge } from './adviser.ts';
import { botPlan } from './bot.ts';
import { type EvilPool, evilAdvice, evilReview, listedPools, UNCOUNTED, unknownPool } from './evil.ts';
import { createLexicon, type Lexicon, wordsIn } from './lexicon.ts';
import { positionOf } from './position.ts';
import { review } from './review.ts';

const linesOf = (text = ''): string[] => text.split('\n').filter(Boolean);

/** Thinks in the caller's thread. */
export function localAdviser(packs: Packs): Adviser {
  let latest: { readonly name: string; readonly answers: string; readonly lexicon: Lexicon } | undefined;

  /** A Russian list played under English rules has no use for the English dictionary. */
  function hasDictionary({ options, alphabet }: Knowledge): boolean {
    const commonest = languageOf(primaryLanguage(options.lang)).frequency.charAt(0);
    return alphabet.includes(commonest) && packs.dictionary(options.lang) !== undefined;
  }

  function lexiconFor(knowledge: Knowledge, vocabulary: 'dictionary' | 'botDictionary' = 'dictionary'): Lexicon {
    const { options, answers } = knowledge;
    const usesDictionary = hasDictionary(knowledge);
    const name = JSON.stringify([options, vocabulary, usesDictionary]);
    if (latest?.name === name && latest.answers === answers) return latest.lexicon;
    const dictionary = usesDictionary ? packs[vocabulary](options.lang) : undefined;
    const pairs = packs.pairs(options.lang);
    const lexicon = createLexicon({ dictionary, pairs, answers: linesOf(answers), options });
    latest = { name, answers, lexicon };
    return lexicon;
  }

  /** An evil host's pool at each board of a game. Only when the list is gone does the dictionary stand in. */
  function evilPools(knowledge: Knowledge, views: readonly HangmanView[]): EvilPool[] {
    const isBlocked = packs.blocklist(knowledge.options.lang);
    const answers = linesOf(knowledge.answers).filter((answer) => !isBlocked(answer));
    const pools = listedPools(answers, views);
    return pools.at(-1)?.words.length ? pools : views.map((view) => unknownPool(lexiconFor(knowledge), view));
  }

  return {
    async rankLetters(knowledge, view) {
      const advice = view.isEvil ? evilPools(knowledge, [view]).flatMap((pool) => evilAdvice(pool, view)) : [];
      if (advice.length > 0) return advice;
      const lexicon = lexiconFor(knowledge);
      const favoured = wordsIn(linesOf(knowledge.inCategory), lexicon.letters);
      const { alternatives } = advise(lexicon, { ...positionOf(view), favoured });
      return alternatives.map(({ letter }) => (view.isEvil ? { letter, ...UNCOUNTED, isDodged: true } : { letter }));
    },
    async review(knowledge, ending) {
      const views = viewsOf(ending);
      // The answer is of its category even if the list lacks it, as it does a daily word.
      const inCategory = ending.category ? [...linesOf(knowledge.inCategory), ending.answer ?? ''] : [];
      const rows = ending.isEvil
        ? evilReview(evilPools(knowledge, views), views)
        : review(lexiconFor(knowledge), views, inCategory);
      const isBlocked = packs.blocklist(knowledge.options.lang);
      return rows.map((row) => ({ ...row, wordsLeft: row.wordsLeft.filter((word) => !isBlocked(word)) }));
    },
    async botMove(knowledge, { view, ...bot }) {
      const { options, alphabet } = knowledge;
      const phrases = packs.list(options.lang, 'phrases').entries.map(({ answer }) => answer);
      const setup = { ...bot, options, alphabet, phrases, isBlocked: packs.blocklist(options.lang) };
      return botPlan(lexiconFor(knowledge, 'botDictionary'), view, setup);
    },
  };
}
