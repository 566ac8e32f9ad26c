import { type Letters, lettersFor } from '../engine/letters.ts';
import { play, start, view } from '../engine/wheel/game.ts';
import { keyOf, moveRefusal } from '../engine/wheel/legal.ts';
import type { Wedge, WheelMove, WheelRefusal, WheelState, WheelStep, WheelView } from '../engine/wheel/types.ts';
import type { SavedWheel, Seat, WheelResult } from '../store/records.ts';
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
    for (const move of moves) this.#apply(move);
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
    const refusal = moveRefusal(this.view, move, this.#setup);
    if (refusal || (move.type !== 'call' && move.type !== 'buy')) return refusal;
    return this.view.called.includes(keyOf(this.view, move.text, this.#setup) ?? '') ? 'repeat' : undefined;
  }

  play(move: WheelMove): WheelOutcome {
    const outcome = this.#apply(move);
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
      { options: { lang, accents }, answers: '' },
      { view: this.view, level, alphabet, seed: `bot ${seed} ${this.#moves.length}` },
    );
  }

  playBot(move: WheelMove): readonly WheelStep[] {
    const outcome = this.play(move);
    if (outcome.refusal) throw new Error(`A bot's move was refused: ${outcome.refusal}.`);
    return outcome.steps;
  }

  #apply(move: WheelMove): WheelOutcome {
    const result = play(this.#state, move);
    if (result.refusal) return result;
    this.#state = result.state;
    this.#moves.push(move);
    this.#history.push(...result.steps);
    return { steps: result.steps };
  }

  get #result(): WheelResult {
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
