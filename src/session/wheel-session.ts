import { graphemes } from '../engine/graphemes.ts';
import { type Letters, lettersFor } from '../engine/letters.ts';
import { play, start, view } from '../engine/wheel/game.ts';
import { keyOf } from '../engine/wheel/legal.ts';
import type {
  Wedge,
  WheelMove,
  WheelRefusal,
  WheelResult,
  WheelState,
  WheelStep,
  WheelView,
} from '../engine/wheel/types.ts';
import type { WheelResult as FinalResult, SavedWheel, Seat } from '../store/records.ts';
import type { SessionServices } from './hangman-session.ts';

export type WheelOutcome =
  { readonly refusal: WheelRefusal } | { readonly refusal?: undefined; readonly steps: readonly WheelStep[] };

/** One wheel game in play. Every move, a bot's too, is saved before the caller can show it. */
export class WheelSession {
  readonly game = 'wheel';
  readonly id: string;
  readonly seats: readonly Seat[];
  readonly wedges: readonly Wedge[];
  readonly lang: string;
  readonly letters: Letters;
  readonly #setup: SavedWheel['setup'];
  readonly #moves: WheelMove[] = [];
  readonly #history: WheelStep[] = [];
  readonly #services: SessionServices;
  #state: WheelState;

  constructor({ id, setup, moves }: SavedWheel, services: SessionServices) {
    const { lang, accents, rules, rounds, wedges, seed, seats, entries } = setup;
    this.id = id;
    this.seats = seats;
    this.wedges = wedges;
    this.lang = lang;
    this.letters = lettersFor(setup);
    this.#setup = setup;
    this.#services = services;
    const phrases = entries.map((entry) => entry.answer);
    this.#state = start({ lang, accents, rules, rounds, wedges, seed, phrases, seats: seats.length });
    for (const move of moves) this.#apply([move]);
  }

  get view(): WheelView {
    return this.#history.at(-1)?.view ?? view(this.#state);
  }

  /** Every event so far. */
  get history(): readonly WheelStep[] {
    return this.#history;
  }

  get isOver(): boolean {
    return this.view.phase === 'over';
  }

  get isUntouched(): boolean {
    return this.#moves.length === 0;
  }

  get isBotsTurn(): boolean {
    return !this.isOver && this.seat(this.view.current).bot !== undefined;
  }

  seat(index: number): Seat {
    return this.seats[index] as Seat;
  }

  categoryOf(round: number): string {
    return this.#setup.entries[round]?.category ?? '';
  }

  /** What a prompt can say of a move before it is sent. */
  foresee(move: WheelMove): WheelRefusal | 'repeat' | undefined {
    const { refusal } = this.#tryOut(this.#partsOf(move));
    if (refusal || (move.type !== 'call' && move.type !== 'buy')) return refusal;
    return this.view.called.includes(keyOf(this.view, move.text, this.#setup) ?? '') ? 'repeat' : undefined;
  }

  /** The bonus letters may come several at once. Then they are all played, or none. */
  play(move: WheelMove): WheelOutcome {
    const outcome = this.#apply(this.#partsOf(move));
    if (outcome.refusal) return outcome;
    const saved: SavedWheel = { game: this.game, id: this.id, setup: this.#setup, moves: this.#moves };
    if (this.isOver) this.#services.games.finish(saved, this.#result);
    else this.#services.games.save(saved);
    return outcome;
  }

  /** Bots are told of no list, and their seed is not the wheel's. */
  botMove(): Promise<WheelMove> {
    const { lang, accents, alphabet, seed } = this.#setup;
    const level = this.seat(this.view.current).bot ?? 'normal';
    return this.#services.adviser.botMove(
      { options: { lang, accents }, alphabet, answers: '' },
      { view: this.view, level, seed: `bot ${seed} ${this.#moves.length}` },
    );
  }

  playBot(move: WheelMove): readonly WheelStep[] {
    const outcome = this.play(move);
    if (outcome.refusal) throw new Error(`A bot's move was refused: ${outcome.refusal}.`);
    return outcome.steps;
  }

  #partsOf(move: WheelMove): WheelMove[] {
    const picks =
      move.type === 'call' && this.view.phase === 'bonus-pick' ? graphemes(move.text.replace(/[\s,]/g, '')) : [];
    return picks.length > 0 ? picks.map((text) => ({ type: 'call', text })) : [move];
  }

  #tryOut(moves: readonly WheelMove[]): WheelResult {
    let state = this.#state;
    const steps: WheelStep[] = [];
    for (const move of moves) {
      const result = play(state, move);
      if (result.refusal) return result;
      state = result.state;
      steps.push(...result.steps);
    }
    return { state, steps };
  }

  #apply(moves: readonly WheelMove[]): WheelOutcome {
    const result = this.#tryOut(moves);
    if (result.refusal) return result;
    this.#state = result.state;
    this.#moves.push(...moves);
    this.#history.push(...result.steps);
    return { steps: result.steps };
  }

  get #result(): FinalResult {
    const { scores, winners } = this.view;
    const players = this.seats.map(({ name, bot }, seat) => ({
      name,
      bot,
      score: scores[seat] ?? 0,
      won: winners.includes(seat),
    }));
    return { game: this.game, players };
  }
}
