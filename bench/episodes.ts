import type { Level } from '../src/core/game.ts';
import { TICK } from '../src/core/game.ts';
import { distinctKeys, lettersFor } from '../src/core/letters/letters.ts';
import { seededRandom, shuffled } from '../src/core/random.ts';
import { phraseOf } from '../src/games/wheel/rules/board.ts';
import { wheel } from '../src/games/wheel/rules/game.ts';
import { RULE_SETS } from '../src/games/wheel/rules/rule-sets.ts';
import type { WheelMove, WheelRules, WheelState, WheelStep, WheelView } from '../src/games/wheel/rules/types.ts';
import { installedPacks } from '../src/node/installed-packs.ts';
import { botPlan } from '../src/solver/bot.ts';
import { createLexicon } from '../src/solver/lexicon.ts';
import { casualPlan } from './casual-player.ts';

/** A bot's level, or the stand-in for a person. */
export type Contestant = Level | 'casual';

/** One action of a game between bots. A tick has no player. */
export interface Played {
  /** The player's place in the list of levels. */
  readonly player: number | undefined;
  readonly move: WheelMove | typeof TICK;
  readonly before: WheelView;
  readonly steps: readonly WheelStep[];
  /** The milliseconds that a running clock took first. */
  readonly waited: number;
}

export interface Episode {
  readonly actions: readonly Played[];
  readonly winners: readonly number[];
}

/** The milliseconds of every thought of every bot so far. */
export const thoughts: number[] = [];

/** Games between bots on a language's phrase pack, with any clocks running in simulated time. */
export function* episodes(
  lang: string,
  rules: WheelRules,
  levels: readonly Contestant[],
  count: number,
): Generator<Episode> {
  const options = { lang };
  const pack = installedPacks.list(lang, 'phrases').entries;
  const phrases = pack.map(({ answer }) => answer);
  const letters = lettersFor(options);
  const keys = letters.language.keyboard.join('') + phrases.join('');
  const alphabet = distinctKeys(keys, letters);
  const lexicon = createLexicon({
    dictionary: installedPacks.botDictionary(lang),
    pairs: installedPacks.pairs(lang),
    options,
  });
  const { wedges, defaultRounds: rounds, phrasesFor, bonusChoices } = RULE_SETS[rules];
  const seats = levels.map(() => ({ name: '' }));

  for (let game = 0; game < count; game++) {
    const seed = `${lang} ${rules} ${game}`;
    const supply = shuffled(pack, seededRandom(`deal ${seed}`));
    const entries = Array.from({ length: phrasesFor(rounds) + bonusChoices }).flatMap(() => supply.next().value ?? []);
    // Seats rotate, and change direction, so that no bot always follows the same one.
    const playerAt = (seat: number): number => (game + seat * (game % 2 === 0 ? 1 : levels.length - 1)) % levels.length;
    const actions: Played[] = [];
    let state = wheel.start({ lang, rules, entries, rounds, seats, wedges, seed, alphabet, isTimed: true });
    let now = 0;

    const plansFor = (position: WheelState) =>
      wheel.active(position).flatMap((seat) => {
        const level = levels[playerAt(seat)] as Contestant;
        const view = wheel.view(position, seat);
        const turn = `bot ${seed} ${actions.length}`;
        if (level === 'casual') {
          const plan = casualPlan(lexicon, view, phraseOf(position), turn);
          return plan ? { seat, at: plan.at ?? now, move: plan.move } : [];
        }
        const started = performance.now();
        const plan = botPlan(lexicon, view, { seat, skill: level, options, alphabet, phrases, seed: turn });
        thoughts.push(performance.now() - started);
        return plan ? { seat, at: plan.at ?? now, move: plan.move } : [];
      });

    while (state.phase !== 'over') {
      const [plan] = plansFor(state).sort((a, b) => a.at - b.at);
      const deadline = wheel.deadline(state) ?? Infinity;
      const action = plan && plan.at < deadline ? plan : ({ seat: 'clock', at: deadline, move: TICK } as const);
      const outcome = wheel.play(state, action);
      if (outcome.refusal) throw new Error(`A move was refused in game "${seed}": ${outcome.refusal}`);
      const player = action.seat === 'clock' ? undefined : playerAt(action.seat);
      const before = wheel.view(state, 'spectator');
      actions.push({ player, move: action.move, before, steps: outcome.events, waited: action.at - now });
      [state, now] = [outcome.state, action.at];
    }
    yield { actions, winners: wheel.view(state, 'spectator').winners.map(playerAt) };
  }
}
