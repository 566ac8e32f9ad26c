/** A word or phrase to play. Text is in NFC with tidy spaces, and an absent clue or category is empty. */
export interface Entry {
  readonly answer: string;
  readonly clue: string;
  readonly category: string;
  /** Other answers that are as right, as `couch` is for `sofa/couch`. The board shows none of them. */
  readonly alternatives?: readonly string[] | undefined;
}
