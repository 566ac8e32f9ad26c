import { lettersFor } from '../letters.ts';
import { countHidden } from '../tiles.ts';
import { isTurnedBy, phraseOf, solvedTiles, tilesAfter } from './board.ts';
import type { WheelEvent, WheelSetup, WheelState, WheelStep } from './types.ts';
import { view } from './view.ts';

type Happening<Event = WheelEvent> = Event extends WheelEvent ? Omit<Event, 'seat'> : never;

/** Scratch space for one move: it follows the state through the move's events and changes no earlier state. */
export class Table {
  state: WheelState;
  readonly steps: WheelStep[] = [];

  constructor(state: WheelState) {
    this.state = state;
  }

  get isUncovered(): boolean {
    return countHidden(this.state.tiles) === 0;
  }

  set(changes: Partial<WheelState>): void {
    this.state = { ...this.state, ...changes };
  }

  announce(happening: Happening): void {
    this.steps.push({ event: { ...happening, seat: this.state.current }, view: view(this.state, 'spectator') });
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

  uncover(): void {
    this.set({ tiles: solvedTiles(this.state) });
  }

  /** Whether a spoken solution is right. A wrong one is announced. */
  judgeSolve(text: string): boolean {
    if (lettersFor({ ...this.state.setup, accents: 'fold' }).spells(text, phraseOf(this.state))) return true;
    this.set({ wrongSolves: [...this.state.wrongSolves, text] });
    this.announce({ type: 'wrong-solve', text });
    return false;
  }

  endGame(): void {
    this.set({ phase: 'over' });
    this.announce({ type: 'over' });
  }
}

/** The part of the state that every round starts afresh. */
export function freshRound(
  setup: WheelSetup,
  round: number,
): Pick<WheelState, 'round' | 'tiles' | 'called' | 'wrongSolves' | 'roundScores' | 'stalledTurns'> {
  const roundScores = Array<number>(setup.seats.length).fill(0);
  return { round, tiles: tilesAfter({ setup, round }, []), called: [], wrongSolves: [], roundScores, stalledTurns: 0 };
}
