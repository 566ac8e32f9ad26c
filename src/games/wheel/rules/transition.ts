import { lettersFor } from '../../../core/letters/letters.ts';
import { countHidden } from '../../../core/letters/tiles.ts';
import { draw } from '../../../core/random.ts';
import { isTurnedBy, phraseOf, solvedTiles, tilesAfter } from './board.ts';
import { RULE_SETS, type RuleSet, TIMES } from './rule-sets.ts';
import type { WheelEvent, WheelMove, WheelState, WheelStep } from './types.ts';
import { view } from './view.ts';

type SeatlessEvent<Event = WheelEvent> = Event extends WheelEvent ? Omit<Event, 'seat'> : never;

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

  announce(event: SeatlessEvent, seat: number = this.state.current): void {
    this.steps.push({ event: { ...event, seat }, view: view(this.state, 'spectator') });
  }

  /** Picks one at random, with the game's own generator. */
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

/** How one kind of board is played. */
export interface Round {
  /** Starts it, with every tile hidden. */
  open(next: Transition): void;
  /** The move is legal, and `keys` are those of a call, a purchase or a pick. */
  play(next: Transition, move: WheelMove, keys: readonly string[]): void;
  /** Ends the current player's turn, whatever they were to do. */
  skip(next: Transition): void;
  /** The timer has run out. */
  tick?(next: Transition): void;
  /** Puts turns and tries in the place of a timer that was running. */
  dropClock?(next: Transition): void;
}

/** The toss-up's winner starts. Otherwise the first seat rotates. */
export function firstSeat({ state }: Transition): number {
  return state.tossUpWinner ?? state.part.round % state.setup.seats.length;
}

export function passTurn(next: Transition): void {
  const { current, setup } = next.state;
  next.set({ current: (current + 1) % setup.seats.length });
  next.announce({ type: 'turn' });
}

export function winRound(next: Transition): void {
  const { current, part, roundScores, roundWinners } = next.state;
  const points = Math.max(roundScores[current] ?? 0, part.prize);
  next.uncover();
  next.add('scores', points);
  next.set({ roundScores: roundScores.map(() => 0), roundWinners: [...roundWinners, current] });
  next.announce({ type: 'round-won', points });
  next.close();
}
