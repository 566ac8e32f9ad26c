import type { Lexicon } from '../solver/lexicon.ts';
import { loadBlocklist } from '../words/blocklist.ts';
import type { Adviser, Knowledge } from './adviser.ts';

let latest: { readonly knowledge: Knowledge; readonly lexicon: Lexicon } | undefined;

async function lexiconFor(knowledge: Knowledge): Promise<Lexicon> {
  const { options, answers } = knowledge;
  const known = latest?.knowledge;
  if (latest && known?.answers === answers && JSON.stringify(known.options) === JSON.stringify(options))
    return latest.lexicon;
  const [{ createLexicon }, { loadDictionary }] = await Promise.all([
    import('../solver/lexicon.ts'),
    import('../words/dictionary.ts'),
  ]);
  const lexicon = createLexicon({
    dictionary: loadDictionary(options.lang),
    answers: answers.split('\n').filter(Boolean),
    options,
  });
  latest = { knowledge, lexicon };
  return lexicon;
}

/** Thinks in the caller's thread, and loads the solver only when first asked. */
export const localAdviser: Adviser = {
  async hint(knowledge, position) {
    const { advise } = await import('../solver/advice.ts');
    const { letter, candidates, alternatives } = advise(await lexiconFor(knowledge), position);
    return { letter, candidates, alternatives };
  },
  async review(knowledge, views) {
    const { review } = await import('../solver/review.ts');
    return review(await lexiconFor(knowledge), views);
  },
  async botMove(knowledge, { view, ...bot }) {
    const { botMove } = await import('../solver/bot.ts');
    const { options } = knowledge;
    return botMove(await lexiconFor(knowledge), view, { ...bot, options, isBlocked: loadBlocklist(options.lang) });
  },
};
