import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { type Random, seededRandom } from '../src/core/random.ts';
import { climbEntries, HEIGHT, packLadder } from '../src/games/climb/ladder.ts';
import type { ClimbView } from '../src/games/climb/rules.ts';
import { climb } from '../src/games/climb/rules.ts';
import type { SeriesMove } from '../src/games/hangman/rules/series.ts';
import type { Guess, HangmanView } from '../src/games/hangman/rules/types.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { type Advice, advise } from '../src/solver/advice.ts';
import { createLexicon, type Lexicon } from '../src/solver/lexicon.ts';
import { positionOf } from '../src/solver/position.ts';
import { casualGuess } from './casual-player.ts';
import { heading, median, report } from './report.ts';

const RUNS = 31;
/** Far more than a climb can take: a run that is still going then is counted as endless. */
const MOST_MOVES = 2000;
/** The gambler calls the commonest word that fits, once no more than this many do. */
const FEW_WORDS = 2;

type Player = (lexicon: Lexicon, word: HangmanView, random: Random) => Guess;

/** Openings come up again and again, and are the solver's slowest moves. */
const known = new Map<string, Advice>();

function adviceOn(lexicon: Lexicon, word: HangmanView): Advice {
  const key = JSON.stringify([word.lang, word.tiles, word.turns, word.lives]);
  const advice = known.get(key) ?? advise(lexicon, positionOf(word));
  known.set(key, advice);
  return advice;
}

const casual: Player = (lexicon, word, random) => ({ type: 'letter', text: casualGuess(lexicon, word, random) });
const solver: Player = (lexicon, word) => ({ type: 'letter', text: adviceOn(lexicon, word).letter ?? '' });
const gambler: Player = (lexicon, word) => {
  const { letter, slots } = adviceOn(lexicon, word);
  const fitting = slots[0]?.pattern.length === word.tiles.length ? slots[0].words : [];
  const [call] = fitting.length <= FEW_WORDS ? fitting : [];
  return call ? { type: 'word', text: call } : { type: 'letter', text: letter ?? '' };
};

/** Every player meets the same ladders. */
function run(player: Player, lexicon: Lexicon, lang: string, number: number): ClimbView {
  const random = seededRandom(`climb ${lang} ${number}`);
  let state = climb.start({ lang, keyboard: [], ladder: packLadder(installedPacks, { lang }, random) });
  for (let moves = 0; moves < MOST_MOVES && climb.active(state).length > 0; moves++) {
    const { word } = climb.view(state, 0);
    const move: SeriesMove = word.status === 'playing' ? player(lexicon, word, random) : { type: 'next' };
    const played = climb.play(state, { seat: 0, at: 0, move });
    if (!played.refusal) state = played.state;
  }
  return climb.view(state, 0);
}

for (const lang of PACK_LANGUAGES) {
  const answers = climbEntries(installedPacks, lang).map(({ answer }) => answer);
  const lexicon = createLexicon({ dictionary: installedPacks.dictionary(lang), answers, options: { lang } });
  const runsOf = (player: Player): ClimbView[] => Array.from({ length: RUNS }, (_, i) => run(player, lexicon, lang, i));
  const words = (runs: readonly ClimbView[]): number => median(runs.map(({ tally }) => tally.solved));
  const score = (runs: readonly ClimbView[]): number => median(runs.map(({ tally }) => tally.score));

  heading(`The climb in ${lang}: ${RUNS} runs a player, without help`);
  const [casuals, solvers, gamblers] = [runsOf(casual), runsOf(solver), runsOf(gambler)];
  report('casual player, median words', words(casuals), '', { atLeast: 5, atMost: 10 });
  report('solver, median words', words(solvers), '', { atLeast: 2 * words(casuals) });
  report('solver reaches the top', (100 * solvers.filter(({ tally }) => tally.solved === HEIGHT).length) / RUNS, '%');
  report('casual player, median score', score(casuals), '');
  report('solver, median score', score(solvers), '');
  report('solver that calls words early, median score', score(gamblers), '', { atLeast: score(solvers) });
  const endless = [...casuals, ...solvers, ...gamblers].filter(({ isOver }) => !isOver);
  report('runs that did not end', endless.length, '', { atMost: 0 });
}
