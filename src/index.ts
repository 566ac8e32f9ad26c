export type { LetterOptions } from './core/letters/letters.ts';
export { GameStateException } from './library/arguments.ts';
export { Hangman, type HangmanGameState, type HangmanOptions, type HangmanOutcome } from './library/hangman.ts';
export { Solver, type SolverPosition, type Suggestion } from './library/solver.ts';
export type { Wedge, WheelGameOptions, WheelGameState } from './library/wheel-game.ts';
export { WheelGame } from './library/wheel-game.ts';
export { WordGame, WordGameState } from './library/word-game.ts';
