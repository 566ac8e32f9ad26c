// A player's turn at the wheel: spins, calls, purchases and solutions.

import { type Draft, draftAfter, EMPTY_DRAFT, heldBack, isHeld, keyPressOf } from '../../core/draft.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import {
  type Intent,
  type KeyState,
  type Note,
  offered,
  type PlayerAction,
  type Response,
  type Situation,
} from '../../core/presenter.ts';
import type { GameText } from '../../text/catalogue.ts';
import { readSolving, type Solving } from '../hangman/rules/typed-guess.ts';
import { warningOf } from './narration.ts';
import { isTurnedBy, moveRefusal, moveWarning, typeRefusal } from './rules/board.ts';
import { VOWEL_PRICE } from './rules/rule-sets.ts';
import type { TypedMove, WheelMove, WheelMoveType, WheelRefusal, WheelTypes, WheelView } from './rules/types.ts';

export interface TurnUi {
  /** A prompt that the player opened, and so may close. */
  readonly chosen?: 'buy' | 'solve' | undefined;
  readonly draft: Draft;
  /** Why the latest key was no move. */
  readonly excuse?: string;
}

type TurnSituation = Pick<Situation<WheelTypes>, 'view' | 'text' | 'isInstant' | 'now'>;
type TurnResponse = Response<TurnUi, WheelMove>;

export const NEW_TURN: TurnUi = { draft: EMPTY_DRAFT };

/** The move that the prompt is open for. */
export function typedMove({ chosen }: TurnUi, { moves, phase }: WheelView): TypedMove | undefined {
  return phase === 'spin' ? chosen : (['pick', 'call', 'solve'] as const).find((type) => moves.includes(type));
}

/** A player who must solve may pass instead, or else give up. */
function wayOut({ moves, phase }: WheelView): 'pass' | 'give-up' | undefined {
  return phase === 'spin' ? undefined : (['pass', 'give-up'] as const).find((type) => moves.includes(type));
}

/** Whether ? asks for the clue, and is not a character to call. */
function isClueKeyFree({ traits, moves }: WheelView): boolean {
  return !(traits.hidesMarks && moves.includes('call'));
}

export function clueAction(view: WheelView, { keys }: GameText): PlayerAction | false {
  const key = isClueKeyFree(view) ? '?' : undefined;
  return view.moves.includes('clue') && { id: 'clue', key, label: keys.clue, isPressedOften: true };
}

export function turnActions(ui: TurnUi, { view, text, isInstant }: TurnSituation): PlayerAction[] {
  const { keys, studio, wheel } = text;
  const typed = typedMove(ui, view);
  if (!typed) {
    const actions: Partial<Record<WheelMoveType, Omit<PlayerAction, 'id'>>> = {
      spin: { key: 'enter', label: keys.spin },
      buy: { key: wheel.shortcuts.buy, label: keys.buy, short: keys.buyShort, detail: text.number(VOWEL_PRICE) },
      solve: { key: wheel.shortcuts.solve, label: keys.solve },
      pass: { key: wheel.shortcuts.pass, label: keys.pass },
    };
    return view.moves.flatMap((id) => (actions[id] ? { id, ...actions[id] } : []));
  }
  const isEmpty = ui.draft.text === '';
  const exit = wayOut(view);
  const canSend = !isEmpty || (!exit && (typed === 'solve' || !isInstant));
  const giveUp = isEmpty && isHeld(ui.draft) ? studio.reallyGiveUp : studio.giveUp;
  return offered<PlayerAction>(
    canSend && { id: 'send', key: 'enter', label: keys[typed === 'pick' ? 'call' : typed] },
    exit && { id: exit, key: isEmpty ? 'enter' : undefined, label: exit === 'pass' ? keys.pass : giveUp },
    !isEmpty && { id: 'erase', label: keys.erase },
  );
}

export function turnInput(ui: TurnUi, situation: TurnSituation, intent: Intent): TurnResponse {
  const { view, text, now } = situation;
  const typed = typedMove(ui, view);
  const action = intent.type === 'action' && intent.id;
  if (action === 'spin' || action === 'pass') return played(ui, { type: action }, situation);
  if (action === 'buy' || action === 'solve') return { ui: { ...NEW_TURN, chosen: action } };
  if (action === 'back') return { ui: NEW_TURN };
  if (action === 'give-up') {
    const held = heldBack({ ...ui.draft, text: '', isEdited: false }, now, true);
    return held ? { ui: { draft: held } } : played(ui, { type: 'give-up' }, situation);
  }
  if (action === 'send') {
    const { move, warning } = readDraft(ui, typed as TypedMove, situation);
    const held = heldBack(ui.draft, now, warning !== undefined);
    return held ? { ui: { chosen: ui.chosen, draft: held } } : played(ui, move, situation);
  }
  const key = keyPressOf(intent);
  const isCharacter = key.name === 'character';
  if (key.text === '?' && isClueKeyFree(view) && !(typed === 'solve' && ui.draft.text)) {
    return { ui: { ...ui, excuse: text.wheel.refusals['no-clue'] } };
  }
  if (!typed && intent.type === 'field' && view.moves.includes('solve'))
    return { ui: { chosen: 'solve', draft: { text: intent.text } } };
  if (!typed) return isCharacter ? keyBeforeSpin(ui, key.text, situation) : { ui };
  // A mark waits for Enter, or a typed /command would cost the turn.
  const isAtOnce =
    intent.type === 'letter' || (situation.isInstant && isCharacter && lettersFor(view).isLetter(key.text));
  if (typed !== 'solve' && isAtOnce && ui.draft.text === '') {
    const move = { type: typed, text: key.text };
    return moveWarning(view, move)
      ? { ui: { ...ui, excuse: text.wheel.refusals['already-chosen'] } }
      : played(ui, move, situation);
  }
  // A solution that is held is finished or mended, and a call is replaced.
  const draft = draftAfter(ui.draft, intent, typed !== 'solve');
  return { ui: draft === ui.draft ? ui : { chosen: ui.chosen, draft } };
}

function keyBeforeSpin(ui: TurnUi, key: string, situation: TurnSituation): TurnResponse {
  const { view, text } = situation;
  if (key === ' ') return played(ui, { type: 'spin' }, situation);
  const type = (['buy', 'solve', 'pass'] as const).find((name) => key.toLowerCase() === text.wheel.shortcuts[name]);
  if (type === 'solve' && !view.traits.allowsSolving) return { ui: { ...NEW_TURN, excuse: text.wheel.noSolving } };
  const refusal = typeRefusal(view, (view.traits.allowsSolving && type) || 'call');
  return { ui: { ...NEW_TURN, excuse: refusal && text.wheel.refusals[refusal] } };
}

function played({ chosen }: TurnUi, move: WheelMove, { view, text }: TurnSituation): TurnResponse {
  const refusal = moveRefusal(view, move);
  return refusal ? { ui: { ...NEW_TURN, chosen, excuse: text.wheel.refusals[refusal] } } : { ui: NEW_TURN, move };
}

interface DraftReading {
  readonly move: WheelMove;
  readonly solving: Solving | undefined;
  readonly refusal?: WheelRefusal | undefined;
  readonly warning?: string | undefined;
}

export function readDraft({ draft }: TurnUi, type: TypedMove, { view, text }: TurnSituation): DraftReading {
  const solving = type === 'solve' ? readSolving(draft.text, view) : undefined;
  const move = { type, text: solving?.text ?? draft.text.trim() };
  return { move, solving, refusal: moveRefusal(view, move), warning: warningOf(view, move, text, solving) };
}

/** What there is to say of the latest key, or of the draft. */
export function turnRemark(ui: TurnUi, reading: DraftReading | undefined, text: GameText): Note | undefined {
  const { solving, refusal, warning } = reading ?? {};
  const isEmpty = ui.draft.text === '';
  const excuse = ui.excuse ?? (!isEmpty && refusal && refusal !== 'empty-solve' && text.wheel.refusals[refusal]);
  if (excuse) return { text: excuse, tone: 'warning' };
  if (isHeld(ui.draft))
    return { text: isEmpty ? text.studio.warnGiveUp : text.hangman.held(warning ?? ''), tone: 'warning' };
  if (solving) return isEmpty ? { text: text.studio.howToSolve, tone: 'quiet', isExtra: true } : undefined;
  return warning ? { text: warning, tone: 'warning' } : undefined;
}

/** How a key stands in a round. With a type, a key that the move cannot take is off. */
export function keyStateOf(view: WheelView, key: string, type?: TypedMove): KeyState | undefined {
  if (view.called.includes(key))
    return view.tiles.some((tile) => tile && isTurnedBy(tile, [key], view)) ? 'hit' : 'miss';
  if (view.bonus?.picks.includes(key)) return 'sent';
  return type && moveRefusal(view, { type, text: key }) && 'off';
}

/** The digits and marks that drawn keys offer, under rules that hide them. */
export function marksOf(view: WheelView): string[] {
  const own = view.alphabet.filter((key) => !lettersFor(view).isLetter(key));
  return [...new Set([...'.,!?\'-:;"()0123456789&%/+=*#@$_<>[]{}\\|^~`', ...own])];
}
