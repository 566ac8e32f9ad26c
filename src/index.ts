export type { LetterOptions } from './core/letters/letters.ts';
export { GameStateException } from './library/game-state-exception.ts';
export { Hangman, type HangmanGameState, type HangmanOptions, type HangmanOutcome } from './library/hangman.ts';
export { Solver, type SolverPosition, type Suggestion } from './library/solver.ts';
export { WheelGame } from './library/wheel-game.ts';
export type { Wedge, WheelGameOptions } from './library/wheel-options.ts';
export type { WheelGameState } from './library/wheel-state.ts';
export { WordGame } from './library/word-game.ts';
export { WordGameState } from './library/word-game-state.ts';
