import { CODE_KINDS, fromCode, toCode } from '../core/code-text.ts';
import { checkText } from './arguments.ts';

// A save is a game's options and moves, written as the game's codes are: scrambled, and with a checksum.
const KINDS = { Hangman: CODE_KINDS.savedHangman, WheelGame: CODE_KINDS.savedWheel };

export function savedText(game: keyof typeof KINDS, saved: unknown): string {
  return toCode({ kind: KINDS[game], accents: undefined, body: new TextEncoder().encode(JSON.stringify(saved)) });
}

/** `replay` makes the game through its public methods, which check every part of the save. */
export function restored<Saved, Game>(game: keyof typeof KINDS, text: string, replay: (saved: Saved) => Game): Game {
  checkText('A save', text);
  const problem = `This is not a whole text from ${game}'s save().`;
  const coded = fromCode(text);
  if (coded?.kind !== KINDS[game]) throw new RangeError(problem);
  try {
    return replay(JSON.parse(new TextDecoder().decode(coded.body)));
  } catch (cause) {
    throw new RangeError(problem, { cause });
  }
}
