import { lettersFor } from '../../../core/letters/letters.ts';
import { countHidden } from '../../../core/letters/tiles.ts';
import { draw } from '../../../core/random.ts';
import { isTurnedBy, phraseOf, solvedTiles, tilesAfter } from './board.ts';
import { TIMES } from './constants.ts';
import { RULE_SETS } from './sets/index.ts';
import type { RuleSet } from './sets/rule-set.ts';
import type { WheelEvent, WheelState, WheelStep } from './types.ts';
import { view } from './view.ts';

type Happening<Event = WheelEvent> = Event extends WheelEvent ? Omit<Event, 'seat'> : never;

/** Scratch space for one move: it follows the state through the move's events and changes no earlier state. */
export class Transition {
  state: WheelState;
  readonly steps: WheelStep[] = [];
  isClosed = false;
  /** When the move is made. */
  readonly #at: number;

  constructor(state: WheelState, at: number) {
    this.state = state;
    this.#at = at;
  }

  get rules(): RuleSet {
    return RULE_SETS[this.state.setup.rules];
  }

  get isUncovered(): boolean {
    return countHidden(this.state.tiles) === 0;
  }

  set(changes: Partial<WheelState>): void {
    this.state = { ...this.state, ...changes };
  }

  announce(happening: Happening, seat: number = this.state.current): void {
    this.steps.push({ event: { ...happening, seat }, view: view(this.state, 'spectator') });
  }

  /** One of some things, by the game's chance. */
  draw<Thing>(things: readonly Thing[]): Thing {
    const [place, random] = draw(this.state.random, things.length);
    this.set({ random });
    return things[place] as Thing;
  }

  startTimer(milliseconds: number): void {
    this.set({ timer: { from: this.#at, until: this.#at + milliseconds } });
  }

  /** Starts a countdown in whole seconds, with time to type the hidden tiles. */
  startCountdown(milliseconds: number): void {
    this.startTimer(1000 * Math.ceil((milliseconds + TIMES.typing * countHidden(this.state.tiles)) / 1000));
  }

  /** Changes the current player's money. */
  add(purse: 'scores' | 'roundScores', points: number): void {
    const { current, [purse]: amounts } = this.state;
    this.set({ [purse]: amounts.map((amount, seat) => (seat === current ? amount + points : amount)) });
  }

  /** Turns the tiles of some keys, and says how many hold those that are new. A cluster may be shown already. */
  turnTiles(keys: readonly string[]): number {
    const fresh = keys.filter((key) => !this.state.called.includes(key));
    const called = [...new Set([...this.state.called, ...keys])];
    this.set({ called, tiles: tilesAfter(this.state, called) });
    return solvedTiles(this.state).filter((tile) => isTurnedBy(tile, fresh, this.state.setup)).length;
  }

  /** Shows the answer, which stops any clock. */
  uncover(): void {
    this.set({ tiles: solvedTiles(this.state), timer: null });
  }

  /** Whether a spoken solution is right. A wrong one is announced. */
  judgeSolve(text: string): boolean {
    if (lettersFor({ ...this.state.setup, accents: 'fold' }).spells(text, phraseOf(this.state))) return true;
    this.set({ wrongSolves: [...this.state.wrongSolves, text] });
    this.announce({ type: 'wrong-solve', text });
    return false;
  }

  /** Ends the board in play. The next opens when the move is done. */
  close(): void {
    this.isClosed = true;
  }
}
