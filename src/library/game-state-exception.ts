/** A move or a question that the game cannot take in its present state. */
export class GameStateException extends Error {
  override name = 'GameStateException';
}
