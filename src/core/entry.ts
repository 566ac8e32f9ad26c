/** A word or phrase to play. Text is in NFC with tidy spaces, and an absent clue or category is empty. */
export interface Entry {
  readonly answer: string;
  readonly clue: string;
  readonly category: string;
}
