import type { Entry } from '../src/core/game.ts';
import { lettersFor } from '../src/core/letters/letters.ts';
import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { sample, seededRandom } from '../src/core/random.ts';
import { evilPool } from '../src/games/hangman/modes.ts';
import { afterGuess, hangman } from '../src/games/hangman/rules/game.ts';
import { DEFAULT_LIMIT, type HangmanSetup, type HangmanView, type Hint } from '../src/games/hangman/rules/types.ts';
import { keyboardFor } from '../src/lists/list-letters.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { advise } from '../src/solver/advice.ts';
import { knowledgeOf } from '../src/solver/adviser.ts';
import { createLexicon, type Lexicon } from '../src/solver/lexicon.ts';
import { localAdviser } from '../src/solver/local-adviser.ts';
import { positionOf } from '../src/solver/position.ts';
import { heading, report } from './report.ts';

const adviser = localAdviser(installedPacks);
const GAMES = 60;
/** Advice for an honest host reads as a promise when this share of the words holds its letter. */
const LIKELY = 0.75;
/** A player's own first tries, before asking for hints. */
const OWN_GUESSES = 3;

interface Outcome {
  won: number;
  promised: number;
  broken: number;
  slowest: number;
}

function isPromise({ isDodged, holding = 0, candidates = 0 }: Hint): boolean {
  return isDodged === undefined ? holding >= LIKELY * candidates && holding > 0 : !isDodged;
}

function honestAdvice(lexicon: Lexicon, view: HangmanView): Hint | undefined {
  const {
    candidates,
    alternatives: [best],
  } = advise(lexicon, positionOf(view));
  return best && { letter: best.letter, candidates, holding: best.words };
}

async function play(
  setups: readonly HangmanSetup[],
  entries: readonly Entry[],
  lexicon: Lexicon,
  isAware: boolean,
): Promise<Outcome> {
  const outcome = { won: 0, promised: 0, broken: 0, slowest: 0 };
  const random = seededRandom('own guesses');
  for (const setup of setups) {
    let state = hangman.start(setup);
    const view = (): HangmanView => hangman.view(state, 0);
    const common = [...lettersFor(setup).language.frequency].slice(0, 12);
    for (let own = random(OWN_GUESSES + 1); own > 0; own--) {
      state = afterGuess(state, { type: 'letter', text: common.splice(random(common.length), 1).join('') });
    }
    while (view().status === 'playing') {
      const started = performance.now();
      const hint = isAware
        ? (await adviser.rankLetters(knowledgeOf(view(), entries), view()))[0]
        : honestAdvice(lexicon, view());
      outcome.slowest = Math.max(outcome.slowest, performance.now() - started);
      if (!hint) break;
      state = afterGuess(state, { type: 'letter', text: hint.letter });
      if (!isPromise(hint)) continue;
      outcome.promised++;
      if (state.turns.at(-1)?.outcome !== 'hit') outcome.broken++;
    }
    if (view().status === 'won') outcome.won++;
  }
  return outcome;
}

for (const lang of PACK_LANGUAGES) {
  const { entries } = installedPacks.list(lang, 'standard');
  const isBlocked = installedPacks.blocklist(lang);
  const rules = { lang, limit: DEFAULT_LIMIT, keyboard: keyboardFor(entries, { lang }), isEvil: true };
  const setups = sample(entries, GAMES).map((first) => ({
    ...rules,
    entries: evilPool(
      first,
      entries,
      ({ answer }) => !isBlocked(answer),
      seededRandom(first.answer),
      lettersFor(rules),
    ),
  }));
  const answers = entries.map(({ answer }) => answer);
  const lexicon = createLexicon({ dictionary: installedPacks.dictionary(lang), answers, options: { lang } });
  const [naive, aware] = [await play(setups, entries, lexicon, false), await play(setups, entries, lexicon, true)];
  heading(`Evil host: ${GAMES} games in ${lang}, following hints after up to ${OWN_GUESSES} guesses of one's own`);
  report('won, with advice for an honest host', (100 * naive.won) / GAMES, '%');
  report('won, with hints that allow for dodging', (100 * aware.won) / GAMES, '%', {
    atLeast: (100 * naive.won) / GAMES,
  });
  report('likely hits that missed, for an honest host', (100 * naive.broken) / naive.promised, '%');
  report('likely hits that missed, allowing for dodging', (100 * aware.broken) / aware.promised, '%', { atMost: 0 });
  report('slowest hint', aware.slowest, 'ms', { atMost: 500 });
}
