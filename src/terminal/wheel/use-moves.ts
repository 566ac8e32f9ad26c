import { useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { type HeldMove, holdAfter } from '../../core/held-move.ts';
import { describeWarning } from '../../games/hangman/narration.ts';
import { moveRefusal, moveWarning, typeRefusal } from '../../games/wheel/rules/legal.ts';
import { readSolving, type Solving } from '../../games/wheel/rules/solving.ts';
import type { WheelMove, WheelRefusal, WheelView } from '../../games/wheel/rules/types.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import type { Note } from '../components/notes.tsx';
import { editDraft } from '../draft.ts';
import { useText } from '../hooks/use-text.ts';
import { isCharacter, type Key } from '../tty/keys.ts';

/** The move that the prompt is open for. */
export type Typing = 'call' | 'pick' | 'buy' | 'solve';

export interface Moves {
  readonly typing: Typing | undefined;
  /** Whether the player opened the prompt, and so may close it. */
  readonly isOptional: boolean;
  readonly draft: string;
  readonly solving: Solving | undefined;
  /** What there is to say of the latest key, or of the draft. */
  readonly remark: Note | undefined;
  onKey(key: Key): void;
}

interface Prompt {
  readonly chosen?: 'buy' | 'solve' | undefined;
  readonly draft: string;
  /** A draft that drew a warning and was not sent. */
  readonly held?: HeldMove | undefined;
  readonly isEdited?: boolean;
  readonly refusal?: WheelRefusal;
}

const EMPTY: Prompt = { draft: '' };

function typingFor({ moves, phase }: WheelView): Typing | undefined {
  return phase === 'spin' ? undefined : (['pick', 'call', 'solve'] as const).find((type) => moves.includes(type));
}

/** What an empty line does: a player who must solve may pass instead, or else give up. */
export function wayOut({ moves, phase }: WheelView): 'pass' | 'give-up' | undefined {
  return phase === 'spin' ? undefined : (['pass', 'give-up'] as const).find((type) => moves.includes(type));
}

/** Whether ? asks for the clue, and is not a character to call. */
export function isClueKeyFree({ traits, moves }: WheelView): boolean {
  return !(traits.hidesMarks && moves.includes('call'));
}

function warningOf(
  view: WheelView,
  move: WheelMove,
  solving: Solving | undefined,
  text: Catalogue,
): string | undefined {
  if (move.type === 'give-up') return text.studio.warnGiveUp;
  const warning = moveWarning(view, move);
  if (warning?.type === 'repeat') return move.type === 'solve' ? text.studio.warnSameSolve : text.wheel.warnRepeat;
  return warning && (solving?.missing ? text.studio.warnBlanks(solving.missing) : describeWarning(warning, text));
}

/** Turns keys into spins, calls, purchases and solutions. */
export function useMoves(view: WheelView, send: MatchClient<'wheel'>['send']): Moves {
  const text = useText();
  const turn = `${view.roundKind} ${view.round} ${view.current} ${view.phase}`;
  const [state, setState] = useState({ turn, prompt: EMPTY });
  // What was typed for one turn is never left over for another.
  if (state.turn !== turn) setState({ turn, prompt: EMPTY });
  const prompt = state.turn === turn ? state.prompt : EMPTY;
  const setPrompt = (next: Prompt): void => setState({ turn, prompt: next });
  const { chosen, draft, held, isEdited = false } = prompt;
  const isHolding = held !== undefined && !isEdited;

  const typing = typingFor(view) ?? chosen;
  const solving = useMemo(() => (typing === 'solve' ? readSolving(draft, view) : undefined), [typing, draft, view]);
  const exit = draft === '' ? wayOut(view) : undefined;
  const move = exit ? { type: exit } : typing && { type: typing, text: solving?.text ?? draft.trim() };
  const refusal = move && moveRefusal(view, move);
  const warning = move && !refusal ? warningOf(view, move, solving, text) : undefined;

  function play(played: WheelMove): void {
    const refused = moveRefusal(view, played);
    setPrompt(refused ? { chosen, draft: '', refusal: refused } : EMPTY);
    if (!refused) void send(played);
  }

  function submit(sent: WheelMove, { at, isRepeat }: Key): void {
    if (draft === '' && isRepeat) return;
    const hold = holdAfter(held, { text: draft.trim(), at, hasWarning: warning !== undefined, isRetyped: isEdited });
    if (hold) setPrompt({ chosen, draft, held: hold });
    else play(sent);
  }

  function edit(key: Key): void {
    // A new call takes the place of one that is held. A solution is rather finished or mended.
    const isAnew = isHolding && typing !== 'solve' && (key.name === 'character' || key.name === 'paste');
    const edited = editDraft(isAnew ? '' : draft, key);
    if (isAnew || edited !== draft) setPrompt({ chosen, draft: edited, held, isEdited: true });
  }

  function choose(key: Key): void {
    const type = (['buy', 'solve', 'pass'] as const).find((name) => isCharacter(key, text.wheel.shortcuts[name]));
    if (key.name === 'enter' ? !key.isRepeat : isCharacter(key, ' ')) play({ type: 'spin' });
    if (key.name !== 'character' || key.text === ' ') return;
    const refused = typeRefusal(view, view.traits.allowsSolving ? (type ?? 'call') : 'call');
    if (refused) setPrompt({ ...EMPTY, refusal: refused });
    else if (type === 'pass') play({ type });
    else setPrompt({ ...EMPTY, chosen: type });
  }

  function onKey(key: Key): void {
    if (key.name === 'escape') setPrompt(EMPTY);
    else if (isCharacter(key, '?') && isClueKeyFree(view) && !(solving && draft && !view.moves.includes('clue'))) {
      if (view.moves.includes('clue')) void send({ type: 'clue' });
      else setPrompt({ ...prompt, refusal: 'no-clue' });
    } else if (!move) choose(key);
    else if (key.name === 'enter') submit(move, key);
    else edit(key);
  }

  function remark(): Note | undefined {
    const refused = prompt.refusal ?? (draft !== '' && refusal !== 'empty-solve' ? refusal : undefined);
    if (refused) return { text: text.wheel.refusals[refused], tone: 'warning' };
    if (warning && isHolding) return { text: exit ? warning : text.hangman.held(warning), tone: 'warning' };
    if (solving) return draft === '' ? { text: text.studio.howToSolve, tone: 'quiet' } : undefined;
    return warning ? { text: warning, tone: 'warning' } : undefined;
  }

  return { typing, isOptional: chosen !== undefined, draft, solving, remark: remark(), onKey };
}
