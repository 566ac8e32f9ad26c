import type { MatchClient } from '../core/client.ts';
import { describeWarning } from '../games/hangman/narration.ts';
import { moveRefusal, moveWarning } from '../games/wheel/rules/legal.ts';
import type { WheelView } from '../games/wheel/rules/types.ts';
import type { Conversation } from './conversation.ts';
import { type Departure, MovePrompt } from './move-prompt.ts';
import { signalWhen } from './signals.ts';
import { readMove } from './wheel-commands.ts';
import {
  boardLine,
  calledLine,
  categoryLine,
  clueLine,
  narrate,
  openingLines,
  promptLines,
  rankingLines,
  scoresLine,
  untriedLine,
} from './wheel-lines.ts';

export async function playWheel(talk: Conversation, match: MatchClient<'wheel'>): Promise<Departure | undefined> {
  talk.say(...openingLines(talk, match.snapshot().view));
  const stopListening = match.subscribe(() => narrate(talk, match.snapshot().events));
  const departure = await takeMoves(talk, match);
  stopListening();
  if (!departure) talk.say(...rankingLines(talk, match.snapshot().view));
  return departure;
}

async function takeMoves(talk: Conversation, match: MatchClient<'wheel'>): Promise<Departure | undefined> {
  const { text } = talk;
  const view = (): WheelView => match.snapshot().view;
  const prompt = new MovePrompt(talk, {
    help: () => [text.wheel.aboutRules[view().rules]],
    board: () => [categoryLine(talk, view()), boardLine(talk, view())],
    letters: () => [calledLine(talk, view()), untriedLine(talk, view())],
    scores: () => [scoresLine(talk, view())],
    async clue() {
      if (view().clue) return [clueLine(talk, view())];
      const refusal = await match.send({ type: 'clue' });
      return [refusal && text.wheel.refusals[refusal]];
    },
  });
  let boardSaid = '';
  let turnSaid = -1;
  const isUp = (): boolean => match.snapshot().active.length > 0;
  for (;;) {
    const departure = await prompt.waitUntil(match, () => isUp() || match.snapshot().isOver);
    if (departure || match.snapshot().isOver) return departure;
    // An episode that was begun on the stage goes on without its clocks. A room's go on running.
    if (view().isTimed && !talk.room && !(await match.send({ type: 'drop-clocks' }))) continue;
    const before = view();
    // Speech is slow, so the board comes when a person needs it: as their turn begins, or when they have changed it.
    const board = boardLine(talk, before);
    talk.say(talk.isSpoken && (board !== boardSaid || before.current !== turnSaid) && board);
    [boardSaid, turnSaid] = [board, before.current];
    talk.say(...promptLines(talk, before));
    // In a room, the clock or the host can take the turn away.
    const turn = signalWhen(match, () => !isUp() || view().phase !== before.phase);
    const line = await prompt.ask(turn.signal);
    turn.stop();
    if (typeof line !== 'string' && line.to === 'interrupted') continue;
    if (typeof line !== 'string') return line;
    const move = readMove(line, before, text);
    const warning = moveRefusal(before, move) ? undefined : moveWarning(before, move);
    const warningText = warning && (warning.type === 'repeat' ? text.wheel.warnRepeat : describeWarning(warning, text));
    if (!(await prompt.confirms(line, warningText))) continue;
    const carryOn = match.pause();
    const refusal = await match.send(move);
    talk.say(refusal && text.wheel.refusals[refusal]);
    if (view().current !== before.current || view().wrongSolves.length > before.wrongSolves.length) {
      turnSaid = -1;
      await prompt.afterSetback();
    }
    carryOn();
  }
}
