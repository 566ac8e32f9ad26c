import { graphemes, isLetter } from '../src/engine/graphemes.ts';
import * as hangman from '../src/engine/hangman.ts';
import { type Random, seededRandom } from '../src/engine/random.ts';
import { advise } from '../src/solver/advice.ts';
import { letterShares } from '../src/solver/frequency.ts';
import { LEVELS } from '../src/engine/level.ts';
import { levelTest } from '../src/solver/levels.ts';
import { createLexicon, type Lexicon } from '../src/solver/lexicon.ts';
import { positionOf } from '../src/solver/position.ts';
import { loadDictionary } from '../src/words/dictionary.ts';
import { packLanguages } from '../src/words/pack-files.ts';
import { packSource } from '../src/words/word-source.ts';
import { LIMIT } from './game-tree.ts';
import { heading, report } from './report.ts';

const GAMES_A_WORD = 6;
/** The player thinks of words only once this share of the tiles is turned. */
const SHOWN_TO_RECOGNISE = 0.5;
/** Points of win rate that make two levels clearly different. */
const LEAST_GAP = 8;

/**
 * A stand-in for a person, unlike the measure in two ways: it draws letters at random, the common ones more often,
 * and it reads a half-filled board as the hints do.
 */
function casualGuess(lexicon: Lexicon, view: hangman.HangmanView, random: Random): string {
  const { tiles, turns, missing } = view;
  if (missing <= tiles.length * (1 - SHOWN_TO_RECOGNISE)) return advise(lexicon, positionOf(view)).letter ?? '';
  const urges = [...letterShares(lexicon.letters)]
    .filter(([letter]) => !turns.some(({ text }) => text === letter))
    .map(([letter, share]) => ({ letter, urge: share * (1 + random(100)) }));
  return urges.reduce((best, next) => (next.urge > best.urge ? next : best)).letter;
}

function wins(lexicon: Lexicon, lang: string, answer: string, random: Random): boolean {
  let state = hangman.start({ answers: [answer], limit: LIMIT, lang });
  while (hangman.view(state).status === 'playing') {
    state = hangman.play(state, { type: 'letter', text: casualGuess(lexicon, hangman.view(state), random) });
  }
  return hangman.view(state).status === 'won';
}

for (const lang of packLanguages()) {
  const answers = packSource(lang, 'standard').entries.map(({ answer }) => answer);
  const lexicon = createLexicon({ dictionary: loadDictionary(lang), answers, options: { lang } });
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
