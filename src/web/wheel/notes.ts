import { lettersFor } from '../../core/letters/letters.ts';
import type { Seat } from '../../core/seat.ts';
import { hostRemark, turnPrompt } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { botRemark, describeStep } from '../../games/wheel/step-narration.ts';
import type { GuestInfo, RoomView } from '../../room/protocol.ts';
import { spokenBoard } from '../../text/speech.ts';
import type { Note } from '../components/notes.tsx';
import { text } from '../text.ts';
import type { Moves } from './use-moves.ts';
import type { Moment } from './use-playback.ts';

/** The clue, what has just happened, and who is to do what. */
export function notesOn(moment: Moment, moves: Moves, room: RoomView): Note[] {
  const { view, isLive, isSpinning } = moment;
  const prompt = isLive ? [hostRemark(view, text), promptOf(view, moves, room)].join(' ').trim() : '';
  // A toss-up turns its tiles faster than a board can be said.
  const board = view.phase === 'toss-up' ? '' : spokenBoard(view.tiles, lettersFor(view).upper, text);
  return [
    { text: view.clue ? text.hangman.clue(view.clue) : '', tone: 'accent' },
    moves.remark ? { text: moves.remark, tone: 'warning' } : { text: isSpinning ? '' : newsOf(moment) },
    { text: board, tone: 'spoken' },
    { text: prompt, tone: view.moves.length > 0 ? 'strong' : 'quiet' },
  ];
}

function newsOf({ steps, view }: Moment): string {
  const step = steps.findLast((step) => step.event.type !== 'clue' && describeStep(step, text));
  if (!step) return view.roundKind === 'toss-up' ? text.primetime.events.tossUp(view.prize) : '';
  const remark = botRemark(step, text);
  return `${describeStep(step, text)} ${remark && `“${remark}”`}`.trim();
}

function promptOf(view: WheelView, { opened }: Moves, { guests, you }: RoomView): string {
  const { prompts } = text.wheel;
  if (view.moves.length > 0) {
    const name = guests.find(({ id }) => id === you)?.name ?? '';
    if (opened === 'buy' || opened === 'solve') return prompts[opened === 'buy' ? 'vowel' : 'solve'](name);
    return turnPrompt(view, name, text);
  }
  if (view.phase === 'toss-up') return '';
  return prompts.playing((whoIsUp(guests, view.current) ?? (view.seats[view.current] as Seat)).name);
}

function whoIsUp(guests: readonly GuestInfo[], seat: number): GuestInfo | undefined {
  return guests.find((guest) => guest.seat === seat && guest.isUp);
}

/** The guest's part in the game, unless it is the plain one of having a seat to themselves. */
export function roleOf(view: WheelView, { guests, you }: RoomView): string {
  const own = guests.find(({ id }) => id === you);
  if (!own || own.seat === null) return text.page.watching;
  const team = view.seats[own.seat]?.name ?? own.name;
  const up = own.isUp ? own : whoIsUp(guests, own.seat);
  if (team === own.name || !up) return '';
  const members = guests.filter(({ seat }) => seat === own.seat).map(({ name }) => name);
  if (view.phase === 'toss-up' || view.current === own.seat) return `${team}: ${members.join(', ')}`;
  return up === own ? text.page.yourTeamTurn(team) : text.page.teamTurn(team, up.name);
}
