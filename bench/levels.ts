import { LEVELS } from '../src/core/game.ts';
import { graphemes, isLetter } from '../src/core/letters/tiles.ts';
import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { type Random, seededRandom } from '../src/core/random.ts';
import { afterGuess, hangman } from '../src/games/hangman/rules/game.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { levelTest } from '../src/solver/levels.ts';
import { createLexicon, type Lexicon } from '../src/solver/lexicon.ts';
import { casualGuess } from './casual-player.ts';
import { LIMIT } from './game-tree.ts';
import { heading, report } from './report.ts';

const GAMES_A_WORD = 6;
/** Points of win rate that make two levels clearly different. */
const LEAST_GAP = 8;

function wins(lexicon: Lexicon, lang: string, answer: string, random: Random): boolean {
  let state = hangman.start({ entries: [{ answer, clue: '', category: '' }], keyboard: [], limit: LIMIT, lang });
  while (hangman.view(state, 0).status === 'playing') {
    state = afterGuess(state, { type: 'letter', text: casualGuess(lexicon, hangman.view(state, 0), random) });
  }
  return hangman.view(state, 0).status === 'won';
}

for (const lang of PACK_LANGUAGES) {
  const answers = installedPacks.list(lang, 'standard').entries.map(({ answer }) => answer);
  const lexicon = createLexicon({ dictionary: installedPacks.dictionary(lang), answers, options: { lang } });
  const random = seededRandom(`levels ${lang}`);
  heading(`Levels: a casual player on the ${answers.length} words of the ${lang} pack, ${GAMES_A_WORD} games each`);
  const [easy = 0, normal = 0, hard = 0] = LEVELS.map((level) => {
    const words = answers.filter(levelTest(answers, level, { lang }));
    const games = words.flatMap((word) => Array<string>(GAMES_A_WORD).fill(word));
    const rate = (100 * games.filter((word) => wins(lexicon, lang, word, random)).length) / games.length;
    const length = graphemes(words.join('')).filter(isLetter).length / words.length;
    report(`${level} won (${words.length} words, ${length.toFixed(1)} letters on average)`, rate, '%');
    return rate;
  });
  report('easy over normal', easy - normal, 'pts', { atLeast: LEAST_GAP });
  report('normal over hard', normal - hard, 'pts', { atLeast: LEAST_GAP });
}
