import { useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { type HeldMove, holdAfter } from '../../core/held-move.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { describeWarning } from '../../games/hangman/narration.ts';
import { readGuess } from '../../games/hangman/rules/typed-guess.ts';
import type { Guess, HangmanView } from '../../games/hangman/rules/types.ts';
import { nextHelp } from '../../games/hangman/rules/view.ts';
import type { Note } from '../components/notes.tsx';
import { editDraft } from '../draft.ts';
import { useKeypress, useStopTypeAhead } from '../hooks/use-keypress.ts';
import { useText } from '../hooks/use-text.ts';
import { isCharacter, type Key } from '../tty/keys.ts';

export type Send = MatchClient<'hangman'>['send'];

export interface Guessing {
  /** `word` is the prompt that Enter opens when letter keys guess at once. */
  readonly input: 'prompt' | 'instant' | 'word';
  readonly draft: string;
  /** What there is to say of the latest key, or of the draft. */
  readonly remark: Note | undefined;
}

interface Typing {
  readonly draft: string;
  readonly isWordPromptOpen?: boolean;
  /** A draft that drew a warning and was not sent. */
  readonly held?: HeldMove | undefined;
  readonly isEdited?: boolean;
  readonly remark?: Note | undefined;
}

const EMPTY: Typing = { draft: '' };

/** Turns keys into guesses and calls for help. */
export function useGuessing(view: HangmanView, send: Send, hasInstantKeys: boolean): Guessing {
  const text = useText();
  const say = text.hangman;
  const [typing, setTyping] = useState(EMPTY);
  const { draft, held, isWordPromptOpen = false, isEdited = false } = typing;
  const input = isWordPromptOpen ? 'word' : hasInstantKeys && draft === '' ? 'instant' : 'prompt';
  const isHolding = held !== undefined && !isEdited;
  const typed = readGuess(draft, view);

  function edit(key: Key): void {
    // A new guess takes the place of one that is held, or the two would run together.
    const isAnew = isHolding && (key.name === 'character' || key.name === 'paste');
    const edited = editDraft(isAnew ? '' : draft, key);
    if (isAnew || edited !== draft) setTyping({ draft: edited, isWordPromptOpen, held, isEdited: true });
  }

  async function sendGuess(guess: Guess): Promise<void> {
    if ((await send(guess)) !== 'turns-nothing') return;
    setTyping((later) => ({ ...later, remark: { text: say.turnsNothing, tone: 'plain' } }));
  }

  function submit({ at, isRepeat }: Key): void {
    if (typed.slip) {
      if (typed.slip === 'empty' && isRepeat) return;
      const isExplained = typed.slip !== 'empty' || !isWordPromptOpen;
      setTyping({ draft: '', remark: isExplained ? { text: say.slips[typed.slip], tone: 'plain' } : undefined });
      return;
    }
    if (isRepeat && held) return;
    const hold = holdAfter(held, { text: draft.trim(), at, hasWarning: Boolean(typed.warning), isRetyped: isEdited });
    setTyping(hold ? { draft, isWordPromptOpen, held: hold } : EMPTY);
    if (!hold) void sendGuess(typed.guess);
  }

  function pressInstantly(key: Key): void {
    if ((key.name === 'enter' && !key.isRepeat) || key.name === 'paste') {
      setTyping({ draft: editDraft('', key), isWordPromptOpen: true });
    } else if (key.name === 'character') {
      const pressed = readGuess(key.text, view);
      const excuse = pressed.slip
        ? say.slips[pressed.slip === 'empty' ? 'no-letter' : pressed.slip]
        : pressed.warning && say.repeatIgnored(lettersFor(view).upper(key.text));
      setTyping(excuse ? { draft: '', remark: { text: excuse, tone: 'plain' } } : EMPTY);
      if (!pressed.slip && !excuse) void sendGuess(pressed.guess);
    }
  }

  async function askForHelp(): Promise<void> {
    const type = nextHelp(view);
    if (!type || typing.remark?.text === say.thinking) return;
    const thinking: Note = { text: say.thinking, tone: 'quiet' };
    setTyping({ ...typing, remark: thinking });
    // Keys keep working while the solver thinks, and what they say then stays.
    const remark: Note | undefined =
      (await send({ type })) === 'no-hint' ? { text: say.noHint, tone: 'plain' } : undefined;
    setTyping((later) => (later.remark === thinking ? { ...later, remark } : later));
  }

  useStopTypeAhead(view.mistakes);
  useKeypress(
    (key) => {
      if (key.name === 'escape') setTyping(isWordPromptOpen ? EMPTY : typing);
      else if (isCharacter(key, '?')) void askForHelp();
      else if (input === 'instant') pressInstantly(key);
      else if (key.name === 'enter') submit(key);
      else edit(key);
    },
    { isActive: view.moves.length > 0 },
  );

  if (typing.remark || typed.slip || !typed.warning) return { input, draft, remark: typing.remark };
  const warning = describeWarning(typed.warning, text);
  return { input, draft, remark: { text: isHolding ? say.held(warning) : warning, tone: 'warning' } };
}
