import { lettersFor } from '../../core/letters/letters.ts';
import { describeHint, describeTurn } from '../../games/hangman/narration.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { isLastLife } from '../../games/hangman/rules/view.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Note } from '../components/notes.tsx';

/** What to say under the board, in rising order of importance. A clue leads until the next guess. */
export function notesOn(view: HangmanView, text: Catalogue, remark: Note | undefined, isClueNew: boolean): Note[] {
  const say = text.hangman;
  const clue: Note[] = view.clue ? [{ text: say.clue(view.clue), tone: 'accent' }] : [];
  if (view.answer !== null) return [...clue, { text: say.answer(view.answer), tone: 'strong' }];
  const lastLife: Note[] = isLastLife(view) ? [{ text: say.lastChance, tone: 'warning' }] : [];
  const news = remark ?? (isClueNew && !view.hint ? undefined : newsOf(view, text));
  return [...lastLife, ...clue, ...(news ? [news] : [])];
}

function newsOf(view: HangmanView, text: Catalogue): Note | undefined {
  const letters = lettersFor(view);
  const turn = view.turns.at(-1);
  if (view.hint) return { text: describeHint(view.hint, letters, text), tone: 'accent' };
  if (turn) return { text: describeTurn(turn, letters, text), tone: turn.outcome === 'hit' ? 'good' : 'bad' };
  return view.isEvil ? { text: text.hangman.evilNotice, tone: 'warning' } : undefined;
}
