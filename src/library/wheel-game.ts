import { wheel } from '../games/wheel/rules/game.ts';
import { PHASE_REFUSALS, type WheelMove, type WheelRefusal, type WheelState } from '../games/wheel/rules/types.ts';
import { checkText } from './arguments.ts';
import { GameStateException } from './game-state-exception.ts';
import { restored, savedText } from './saves.ts';
import { type WheelGameOptions, wheelSetup } from './wheel-options.ts';
import { type WheelGameState, wheelSnapshot } from './wheel-state.ts';

/** For each refusal that classic and show rules can give. */
const MESSAGES: Readonly<Partial<Record<WheelRefusal, string>>> = {
  'game-over': 'The game is over.',
  'not-your-turn': "It is another player's turn.",
  'classic-rules': 'Classic rules have only spin() and guess().',
  'spin-first': 'The player must spin() before guess().',
  'call-first': 'The wheel has stopped on a number: the player must guess().',
  'pick-first': 'The player must first choose the bonus letters with guess().',
  'solve-only': 'The bonus letters are chosen: the player must solve().',
  'only-vowels': 'Only vowels remain, so there is nothing to spin for.',
  'only-consonants': 'No vowels remain to buy.',
  'no-money': 'The player cannot pay for a vowel.',
  'cannot-pass': 'A player may pass() only when unable to spin or buy.',
  'one-character': 'Call exactly one character.',
  'not-callable': 'That character is never hidden, so it cannot be called.',
  'other-script': 'That letter is of a script that the phrases do not use.',
  'consonant-needed': 'This call must be a consonant.',
  'vowel-needed': 'This call must be a vowel.',
  'already-chosen': 'That letter is already given or chosen.',
  'empty-solve': 'A solution needs at least one letter.',
};

/**
 * The wheel game. A move out of phase throws `GameStateException`, and one with an unusable argument `RangeError`.
 * Neither changes the game.
 */
export class WheelGame {
  readonly #moves: WheelMove[] = [];
  #state: WheelState;

  constructor(options: WheelGameOptions) {
    this.#state = wheel.start(wheelSetup(options));
  }

  /** Takes back what `save()` gave. */
  static restore(text: string): WheelGame {
    return restored('WheelGame', text, ([options, moves]: [WheelGameOptions, WheelMove[]]) => {
      const game = new WheelGame(options);
      for (const move of moves) game.#play(move);
      return game;
    });
  }

  /** The game, with its spins to come, as a text that does not show the phrases. */
  save(): string {
    const { lang, accents, rules, rounds, seed, wedges, seats, entries } = this.#state.setup;
    const [players, phrases] = [seats.map(({ name }) => name), entries.map(({ answer }) => answer)];
    return savedText('WheelGame', [{ lang, accents, rules, rounds, seed, wedges, players, phrases }, this.#moves]);
  }

  spin(): WheelGameState {
    return this.#play({ type: 'spin' });
  }

  /** Calls a character after a spin, or chooses one letter for the bonus round. */
  guess(character: string): WheelGameState {
    return this.#play({ type: 'call', text: character });
  }

  buyVowel(letter: string): WheelGameState {
    return this.#play({ type: 'buy', text: letter });
  }

  solve(text: string): WheelGameState {
    return this.#play({ type: 'solve', text });
  }

  /** Gives up the turn when only vowels remain and the player cannot pay for one. */
  pass(): WheelGameState {
    return this.#play({ type: 'pass' });
  }

  getState(): WheelGameState {
    return wheelSnapshot(wheel.view(this.#state, 'spectator'));
  }

  #play(move: WheelMove): WheelGameState {
    if ('text' in move) checkText('The argument', move.text);
    const result = wheel.play(this.#state, { seat: this.#state.current, at: 0, move });
    if (result.refusal) {
      const isOutOfPhase = PHASE_REFUSALS.some((refusal) => refusal === result.refusal);
      throw new (isOutOfPhase ? GameStateException : RangeError)(MESSAGES[result.refusal]);
    }
    this.#state = result.state;
    this.#moves.push(move);
    return this.getState();
  }
}
