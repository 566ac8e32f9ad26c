import { lettersFor } from '../engine/letters.ts';
import { moveRefusal, moveWarning } from '../engine/wheel/legal.ts';
import type { WheelStep, WheelView } from '../engine/wheel/types.ts';
import type { MatchClient } from '../match/client.ts';
import { describeWarning } from '../text/hangman.ts';
import { hostRemark, ranking, roundName, turnPrompt } from '../text/wheel.ts';
import { describeStep } from '../text/wheel-steps.ts';
import type { Conversation } from './conversation.ts';
import { type Departure, MovePrompt } from './move-prompt.ts';
import { signalWhen } from './signals.ts';
import { readMove } from './wheel-commands.ts';
import { inAlphabetOrder } from './word.ts';

export async function playWheel(talk: Conversation, match: MatchClient<'wheel'>): Promise<Departure | undefined> {
  const { text } = talk;
  const view = (): WheelView => match.snapshot().view;
  const round = roundName(view(), text);
  talk.say(text.wheel.aboutRules[view().rules], round && `${round}.`, categoryLine(talk, view()));
  talk.say(!talk.isSpoken && boardLine(talk, view()), scoresLine(talk, view()), calledLine(talk, view()));

  const stopListening = match.subscribe(() => narrate(talk, match.snapshot().events));
  const departure = await takeMoves(talk, match);
  stopListening();
  if (departure) return departure;
  talk.say(`${text.wheel.ranking}:`);
  talk.say(...ranking(view()).map(({ seat, place, score }) => `${place}. ${view().seats[seat]?.name}: ${score}`));
  return undefined;
}

async function takeMoves(talk: Conversation, match: MatchClient<'wheel'>): Promise<Departure | undefined> {
  const { text } = talk;
  const view = (): WheelView => match.snapshot().view;
  const prompt = new MovePrompt(talk, {
    help: () => [text.wheel.aboutRules[view().rules]],
    board: () => [categoryLine(talk, view()), boardLine(talk, view())],
    letters: () => [calledLine(talk, view()), untriedLine(talk, view())],
    scores: () => [scoresLine(talk, view())],
    clue: () => [text.lineMode.noClue],
  });
  let boardSaid = '';
  let turnSaid = -1;
  const isUp = (): boolean => match.snapshot().active.length > 0;
  for (;;) {
    const departure = await prompt.waitUntil(match, () => isUp() || match.snapshot().isOver);
    if (departure || match.snapshot().isOver) return departure;
    const before = view();
    // Speech is slow, so the board comes when a person needs it: as their turn begins, or when they have changed it.
    const board = boardLine(talk, before);
    talk.say(talk.isSpoken && (board !== boardSaid || before.current !== turnSaid) && board);
    [boardSaid, turnSaid] = [board, before.current];
    talk.say(hostRemark(before, text), promptLine(talk, before));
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

function narrate(talk: Conversation, steps: readonly WheelStep[]): void {
  for (const step of steps) {
    const { event, view } = step;
    const isNewBoard = event.type === 'round-started' || event.type === 'bonus-started';
    const isBoardChanged = event.type === 'round-started' || event.type === 'host-turned' || 'found' in event;
    const isScoreChanged = ('points' in event && event.points !== 0) || event.type === 'bankrupt';
    talk.say(describeStep(step, talk.text), isNewBoard && categoryLine(talk, view));
    talk.say(isBoardChanged && !talk.isSpoken && boardLine(talk, view));
    talk.say(isScoreChanged && (!talk.isSpoken || event.type === 'round-won') && scoresLine(talk, view));
  }
}

function calledLine({ text }: Conversation, view: WheelView): string | false {
  return view.called.length > 0 && `${text.wheel.called}: ${view.called.map(lettersFor(view).upper).join(' ')}`;
}

function untriedLine({ text }: Conversation, view: WheelView): string {
  const left = inAlphabetOrder(view.alphabet, view).filter((key) => !view.called.includes(key));
  return `${text.lineMode.letters.untried}: ${left.map(lettersFor(view).upper).join(' ')}`;
}

function categoryLine({ text }: Conversation, { category }: WheelView): string {
  return category && text.hangman.category(category);
}

function boardLine(talk: Conversation, view: WheelView): string {
  return talk.text.wheel.board(talk.board(view.tiles, lettersFor(view).upper));
}

function scoresLine({ text }: Conversation, { seats, traits, scores, roundScores }: WheelView): string {
  const scoreOf = (seat: number): string =>
    traits.hasRoundPurses ? `${roundScores[seat]} (${text.wheel.banked} ${scores[seat]})` : String(scores[seat]);
  return text.wheel.scores(seats.map(({ name }, seat) => `${name}: ${scoreOf(seat)}`).join(', '));
}

function promptLine({ text }: Conversation, view: WheelView): string {
  const commands = view.moves.flatMap((action) =>
    action in text.wheel.howTo ? text.wheel.howTo[action as keyof typeof text.wheel.howTo] : [],
  );
  return `${turnPrompt(view, view.seats[view.current]?.name ?? '', text)}${commands.length > 0 ? `: ${commands.join(', ')}` : '.'}`;
}
