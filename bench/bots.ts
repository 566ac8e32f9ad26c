import { LEVELS } from '../src/core/game.ts';
import { countHidden } from '../src/core/letters/tiles.ts';
import { PACK_LANGUAGES } from '../src/core/packs.ts';
import { countLetters } from '../src/games/hangman/rules/board.ts';
import type { RoundKind, WheelRules } from '../src/games/wheel/rules/types.ts';
import { USUAL_MINUTES } from '../src/games/wheel/set-up.ts';
import { minutesOf } from './episode-length.ts';
import { type Contestant, episodes, thoughts } from './episodes.ts';
import { heading, median, percentile, report } from './report.ts';

const GAMES = 1000;
/** For the tables whose wins have no target. */
const FEW_GAMES = 100;
const RIGHT_ENOUGH = { atLeast: 70 };

interface Solve {
  readonly player: number | undefined;
  readonly kind: RoundKind;
  readonly isRight: boolean;
}

let longestGame = 0;

/** The share of the games that each of the bots wins, in percent, and all that they said. A tie is shared. */
function tournament(lang: string, rules: WheelRules, levels: readonly Contestant[], games: number) {
  const wins = levels.map(() => 0);
  const solves: Solve[] = [];
  /** For each player, the percentage of the tiles that showed at each of its buzzes. */
  const buzzes = levels.map((): number[] => []);
  for (const { actions, winners } of episodes(lang, rules, levels, games)) {
    for (const player of winners) wins[player] = (wins[player] ?? 0) + 100 / games / winners.length;
    for (const { player, before, steps } of actions.filter(({ move }) => move.type === 'solve'))
      solves.push({ player, kind: before.roundKind, isRight: steps[0]?.event.type !== 'wrong-solve' });
    for (const { player = 0, before } of actions.filter(({ move }) => move.type === 'buzz'))
      buzzes[player]?.push(100 * (1 - countHidden(before.tiles) / countLetters(before.tiles)));
    longestGame = Math.max(longestGame, actions.length);
  }
  return { wins, solves, buzzes };
}

function reportSolves(name: string, solves: readonly Solve[]): void {
  const right = solves.filter(({ isRight }) => isRight).length;
  report(`${name}: right, of ${solves.length} solves`, (100 * right) / solves.length, '%', RIGHT_ENOUGH);
}

function reportLevels(name: string, solves: readonly Solve[]): void {
  for (const [player, level] of LEVELS.entries())
    reportSolves(
      `${name}, ${level}`,
      solves.filter((solve) => solve.player === player),
    );
}

for (const rules of ['primetime', 'show'] as const) {
  heading(`Bots: ${GAMES} English games under ${rules} rules, one of each, seats rotated`);
  const { wins, solves } = tournament('en', rules, LEVELS, GAMES);
  const [easy = 0, normal = 0, hard = 0] = wins;
  report('easy wins', easy, '%');
  report('normal wins, more than easy', normal, '%', { atLeast: easy + 1 });
  report('hard wins, more than normal', hard, '%', { atLeast: normal + 1 });
  reportLevels('all rounds', solves);
  for (const kind of ['toss-up', 'bonus']) {
    const ofKind = solves.filter((solve) => solve.kind === kind);
    if (ofKind.length > 0) reportSolves(`${kind}, all levels`, ofKind);
  }
}
const [alone = 0] = tournament('en', 'show', ['hard', 'easy', 'easy'], GAMES).wins;
report('hard wins against two easy bots', alone, '%', { atLeast: 60 });

for (const rules of ['primetime', 'show'] as const) {
  heading(`Bots: ${GAMES} English games under ${rules} rules, a normal bot against the casual player`);
  const {
    wins: [won = 0],
    buzzes: [bot = [], person = []],
  } = tournament('en', rules, ['normal', 'casual'], GAMES);
  report('the bot wins', won, '%', { atLeast: 40, atMost: 60 });
  if (bot.length === 0 && person.length === 0) continue;
  report("tiles showing at the bot's buzz, median", median(bot), '%', { atLeast: 55, atMost: 80 });
  report("tiles showing at the player's buzz, median", median(person), '%');
}

heading(`Bots: one of each at the other tables, ${FEW_GAMES} games each`);
for (const lang of PACK_LANGUAGES) {
  for (const rules of lang === 'en' ? (['classic'] as const) : (['classic', 'show', 'primetime'] as const)) {
    const { wins, solves } = tournament(lang, rules, LEVELS, FEW_GAMES);
    for (const [player, level] of LEVELS.entries()) report(`${lang}, ${rules}: ${level} wins`, wins[player] ?? 0, '%');
    if (solves.length > 0) reportLevels(`${lang}, ${rules}`, solves);
  }
}

heading(`Length: ${FEW_GAMES} English games of the casual player and two normal bots, against what the set-up says`);
for (const rules of ['show', 'primetime'] as const) {
  const minutes = [...episodes('en', rules, ['casual', 'normal', 'normal'], FEW_GAMES)].map((game) =>
    minutesOf(game, 0),
  );
  const said = USUAL_MINUTES[rules];
  report(`${rules}: estimated length, median`, median(minutes), 'min', { atLeast: 0.8 * said, atMost: 1.2 * said });
}

heading(`Bots: all ${thoughts.length} thoughts`);
thoughts.sort((a, b) => a - b);
report('moves in the longest game', longestGame, '');
report('time for a thought, median', median(thoughts), 'ms');
report('time for a thought, 99.9th percentile', percentile(thoughts, 0.999), 'ms', {
  atMost: 100,
});
report('time for a thought, worst, loading included', thoughts.at(-1) ?? 0, 'ms');
