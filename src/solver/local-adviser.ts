import { languageOf, primaryLanguage } from '../core/letters/languages.ts';
import { lettersFor } from '../core/letters/letters.ts';
import { scriptOfText } from '../core/letters/scripts.ts';
import { viewsOf } from '../games/hangman/rules/game.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';
import { loadBlocklist } from '../lists/blocklist.ts';
import { packFile } from '../lists/pack-files.ts';
import type { Adviser, Knowledge } from './adviser.ts';
import type { EvilHost } from './evil/host.ts';
import type { Lexicon } from './lexicon.ts';
import { positionOf, triedIn } from './position.ts';

/** Without a dictionary to hide among, a list shorter than this would spell out its answer. */
const SMALLEST_TELLING_LIST = 500;

let latest: { readonly name: string; readonly answers: string; readonly lexicon: Lexicon } | undefined;

/** A Russian list played under English rules has no use for the English dictionary. */
function hasDictionary({ options, alphabet }: Knowledge): boolean {
  const commonest = languageOf(primaryLanguage(options.lang)).frequency.charAt(0);
  return alphabet.includes(commonest) && packFile(options.lang, 'dictionary.br') !== undefined;
}

async function lexiconFor(
  knowledge: Knowledge,
  loader: 'loadDictionary' | 'loadBotDictionary' = 'loadDictionary',
): Promise<Lexicon> {
  const { options, answers } = knowledge;
  const usesDictionary = hasDictionary(knowledge);
  const name = JSON.stringify([options, loader, usesDictionary]);
  if (latest?.name === name && latest.answers === answers) return latest.lexicon;
  const [{ createLexicon }, dictionaries, { loadPairs }] = await Promise.all([
    import('./lexicon.ts'),
    import('../lists/dictionary.ts'),
    import('../lists/pairs.ts'),
  ]);
  const dictionary = usesDictionary ? dictionaries[loader](options.lang) : undefined;
  latest = {
    name,
    answers,
    lexicon: createLexicon({
      dictionary,
      pairs: loadPairs(options.lang),
      answers: answers.split('\n').filter(Boolean),
      options,
    }),
  };
  return latest.lexicon;
}

/** The keyboard's letters, the commonest in their script first. */
function byFrequency({ options, alphabet }: Knowledge): string[] {
  const usual = [...languageOf(options.lang, scriptOfText(alphabet.join(''))).frequency];
  return [...usual.filter((letter) => alphabet.includes(letter)), ...alphabet];
}

/** An evil host's words are the list's decent ones. Only when the list is gone does the dictionary stand in. */
async function evilHostOf(knowledge: Knowledge, game: HangmanView): Promise<(view: HangmanView) => EvilHost> {
  const [{ hostOf }, { unknownHost }] = await Promise.all([import('./evil/host.ts'), import('./evil/advice.ts')]);
  const isBlocked = loadBlocklist(knowledge.options.lang);
  const decent = knowledge.answers.split('\n').filter((answer) => !isBlocked(answer));
  const hostAt = hostOf(decent, game);
  if (hostAt(game).words.length > 0) return hostAt;
  const lexicon = await lexiconFor(knowledge);
  return (view) => unknownHost(lexicon, view);
}

/** Thinks in the caller's thread, and loads the solver only when first asked. */
export const localAdviser: Adviser = {
  async hint(knowledge, view) {
    if (view.isEvil) {
      const { evilHint } = await import('./evil/advice.ts');
      const hint = evilHint((await evilHostOf(knowledge, view))(view), view);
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
    const { advise } = await import('./advice.ts');
    const { letter, candidates, alternatives } = advise(await lexiconFor(knowledge), position);
    const holding = alternatives.find((choice) => choice.letter === letter)?.words ?? 0;
    if (letter === null) return undefined;
    return view.isEvil ? { letter, candidates: 0, holding: 0, isDodged: true } : { letter, candidates, holding };
  },
  async review(knowledge, ending) {
    const rows = ending.isEvil
      ? (await import('./evil/advice.ts')).evilReview(await evilHostOf(knowledge, ending), viewsOf(ending))
      : (await import('./review.ts')).review(await lexiconFor(knowledge), viewsOf(ending));
    const isBlocked = loadBlocklist(knowledge.options.lang);
    return rows.map((row) => ({ ...row, wordsLeft: row.wordsLeft.filter((word) => !isBlocked(word)) }));
  },
  async botMove(knowledge, { view, ...bot }) {
    const { botPlan } = await import('./bot.ts');
    const { options, alphabet } = knowledge;
    return botPlan(await lexiconFor(knowledge, 'loadBotDictionary'), view, {
      ...bot,
      options,
      alphabet,
      isBlocked: loadBlocklist(options.lang),
    });
  },
};
