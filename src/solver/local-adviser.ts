import { languageOf, primaryLanguage } from '../core/letters/languages.ts';
import { lettersFor } from '../core/letters/letters.ts';
import { scriptOfText } from '../core/letters/scripts.ts';
import { viewsOf } from '../games/hangman/rules/game.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';
import type { Packs } from '../lists/packs.ts';
import { advise } from './advice.ts';
import type { Adviser, Knowledge } from './adviser.ts';
import { botPlan } from './bot.ts';
import { evilHint, evilReview, unknownHost } from './evil/advice.ts';
import { type EvilHost, hostOf } from './evil/host.ts';
import { createLexicon, type Lexicon } from './lexicon.ts';
import { positionOf, triedIn } from './position.ts';
import { review } from './review.ts';

/** Without a dictionary to hide among, a list shorter than this would spell out its answer. */
const SMALLEST_TELLING_LIST = 500;

/** The keyboard's letters, the commonest in their script first. */
function byFrequency({ options, alphabet }: Knowledge): string[] {
  const usual = [...languageOf(options.lang, scriptOfText(alphabet.join(''))).frequency];
  return [...usual.filter((letter) => alphabet.includes(letter)), ...alphabet];
}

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
    const lexicon = createLexicon({ dictionary, pairs, answers: answers.split('\n').filter(Boolean), options });
    latest = { name, answers, lexicon };
    return lexicon;
  }

  /** An evil host's words are the list's decent ones. Only when the list is gone does the dictionary stand in. */
  function evilHostOf(knowledge: Knowledge, game: HangmanView): (view: HangmanView) => EvilHost {
    const isBlocked = packs.blocklist(knowledge.options.lang);
    const decent = knowledge.answers.split('\n').filter((answer) => !isBlocked(answer));
    const hostAt = hostOf(decent, game);
    return hostAt(game).words.length > 0 ? hostAt : (view) => unknownHost(lexiconFor(knowledge), view);
  }

  return {
    async hint(knowledge, view) {
      if (view.isEvil) {
        const hint = evilHint(evilHostOf(knowledge, view)(view), view);
        if (hint) return hint;
      }
      const position = positionOf(view);
      if (
        !hasDictionary(knowledge) &&
        knowledge.answers.split('\n', SMALLEST_TELLING_LIST).length < SMALLEST_TELLING_LIST
      ) {
        const tried = triedIn(position, lettersFor(knowledge.options));
        const letter = byFrequency(knowledge).find((key) => !tried.has(key));
        return letter === undefined ? undefined : { letter, candidates: 0, holding: 0 };
      }
      const { letter, candidates, alternatives } = advise(lexiconFor(knowledge), position);
      const holding = alternatives.find((choice) => choice.letter === letter)?.words ?? 0;
      if (letter === null) return undefined;
      return view.isEvil ? { letter, candidates: 0, holding: 0, isDodged: true } : { letter, candidates, holding };
    },
    async review(knowledge, ending) {
      const rows = ending.isEvil
        ? evilReview(evilHostOf(knowledge, ending), viewsOf(ending))
        : review(lexiconFor(knowledge), viewsOf(ending));
      const isBlocked = packs.blocklist(knowledge.options.lang);
      return rows.map((row) => ({ ...row, wordsLeft: row.wordsLeft.filter((word) => !isBlocked(word)) }));
    },
    async botMove(knowledge, { view, ...bot }) {
      const { options, alphabet } = knowledge;
      return botPlan(lexiconFor(knowledge, 'botDictionary'), view, {
        ...bot,
        options,
        alphabet,
        isBlocked: packs.blocklist(options.lang),
      });
    },
  };
}
