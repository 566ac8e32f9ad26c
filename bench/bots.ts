import { distinctKeys, lettersFor } from '../src/engine/letters.ts';
import { seededRandom, shuffled } from '../src/engine/random.ts';
import { DEFAULT_ROUNDS, DEFAULT_WEDGES } from '../src/engine/wheel/constants.ts';
import * as wheel from '../src/engine/wheel/game.ts';
import type { WheelRules } from '../src/engine/wheel/types.ts';
import { botMove } from '../src/solver/bot.ts';
import { LEVELS, type Level } from '../src/engine/level.ts';
import { createLexicon } from '../src/solver/lexicon.ts';
import { loadBotDictionary } from '../src/words/dictionary.ts';
import { packLanguages } from '../src/words/pack-files.ts';
import { packSource } from '../src/words/word-source.ts';
import { heading, median, report } from './report.ts';

const GAMES = 1000;
/** For the figures that have no target. */
const FEW_GAMES = 60;

const times: number[] = [];
let longestGame = 0;

/** The share of the games that each of the bots wins, in percent. A tie is shared. */
function tournament(lang: string, rules: WheelRules, bots: readonly Level[], games: number): number[] {
  const options = { lang };
  const pack = packSource(lang, 'phrases').entries.map(({ answer }) => answer);
  const letters = lettersFor(options);
  const alphabet = distinctKeys(letters.language.keyboard.join('') + pack.join(''), letters);
  // No answers: a bot knows words, never the phrases.
  const lexicon = createLexicon({ dictionary: loadBotDictionary(lang), options });
  const wins = bots.map(() => 0);

  for (let game = 0; game < games; game++) {
    const seed = `${lang} ${rules} ${game}`;
    const rounds = rules === 'show' ? DEFAULT_ROUNDS : 1;
    const deck = shuffled(pack, seededRandom(`deal ${seed}`));
    const phrases = Array.from({ length: rules === 'show' ? rounds + 1 : 1 }, () => deck.next().value ?? '');
    // Seats rotate, and change direction, so that no bot always follows the same one.
    const direction = game % 2 === 0 ? 1 : bots.length - 1;
    const botAt = (seat: number): number => (game + seat * direction) % bots.length;
    let state = wheel.start({ lang, rules, phrases, rounds, seats: bots.length, wedges: DEFAULT_WEDGES[rules], seed });

    for (let moves = 1; state.phase !== 'over'; moves++) {
      const level = bots[botAt(state.current)] as Level;
      const view = wheel.view(state);
      const started = performance.now();
      const move = botMove(lexicon, view, { level, options, alphabet, seed: `bot ${seed} ${moves}` });
      times.push(performance.now() - started);
      const result = wheel.play(state, move);
      if (result.refusal) throw new Error(`A bot's move was refused in game "${seed}": ${result.refusal}`);
      state = result.state;
      longestGame = Math.max(longestGame, moves);
    }
    const { winners } = wheel.view(state);
    for (const bot of winners.map(botAt)) wins[bot] = (wins[bot] ?? 0) + 1 / winners.length;
  }
  return wins.map((won) => (100 * won) / games);
}

heading(`Bots: ${GAMES} English show games at each table, seats rotated`);
const [easy = 0, normal = 0, hard = 0] = tournament('en', 'show', LEVELS, GAMES);
report('one of each: easy wins', easy, '%');
report('one of each: normal wins, more than easy', normal, '%', { atLeast: easy + 1 });
report('one of each: hard wins, more than normal', hard, '%', { atLeast: normal + 1 });
const [alone = 0] = tournament('en', 'show', ['hard', 'easy', 'easy'], GAMES);
report('hard wins against two easy bots', alone, '%', { atLeast: 60 });

heading(`Bots: one of each at the other tables, ${FEW_GAMES} games each`);
for (const lang of packLanguages()) {
  for (const rules of lang === 'en' ? (['classic'] as const) : (['classic', 'show'] as const)) {
    const shares = tournament(lang, rules, LEVELS, FEW_GAMES);
    for (const [bot, level] of LEVELS.entries())
      report(`${lang}, ${rules} rules: ${level} wins`, shares[bot] ?? 0, '%');
  }
}

heading(`Bots: all ${times.length} moves`);
times.sort((a, b) => a - b);
report('moves in the longest game', longestGame, '');
report('time for a move, median', median(times), 'ms');
report('time for a move, 99.9th percentile', times[Math.floor(times.length * 0.999)] ?? 0, 'ms', { atMost: 100 });
report('time for a move, worst, loading included', times.at(-1) ?? 0, 'ms');
