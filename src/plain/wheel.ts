import { lettersFor } from '../engine/letters.ts';
import type { WheelStep, WheelView } from '../engine/wheel/types.ts';
import type { MatchClient } from '../match/client.ts';
import { describeStep, hostRemark, ranking, roundName, turnPrompt } from '../text/wheel.ts';
import type { Conversation } from './conversation.ts';
import { ownTurn } from './own-turn.ts';
import { readMove } from './wheel-commands.ts';

/** Plays until the game or the input ends. */
export async function playWheel(talk: Conversation, match: MatchClient<'wheel'>): Promise<void> {
  const { text } = talk;
  const view = (): WheelView => match.snapshot().view;
  const { rules, called, seats } = view();
  const round = roundName(view(), text);
  talk.say(text.wheel.aboutRules[rules], round && `${round}.`, categoryLine(talk, view()));
  talk.say(boardLine(talk, view()), scoresLine(talk, view()));
  talk.say(called.length > 0 && `${text.wheel.called}: ${called.map(lettersFor(view()).upper).join(' ')}`);

  const stopListening = match.subscribe(() => narrate(talk, match.snapshot().events));
  while (await ownTurn(match)) {
    talk.say(hostRemark(view(), text), promptLine(talk, view()));
    const line = await talk.ask();
    if (line === undefined) return stopListening();
    const refusal = await match.send(readMove(line, view(), text));
    talk.say(refusal !== undefined && text.wheel.refusals[refusal]);
  }
  stopListening();
  talk.say(`${text.wheel.ranking}:`);
  talk.say(...ranking(view()).map(({ seat, place, score }) => `${place}. ${seats[seat]?.name}: ${score}`));
}

function narrate(talk: Conversation, steps: readonly WheelStep[]): void {
  for (const step of steps) {
    const { event, view } = step;
    const isNewBoard = event.type === 'round-started' || event.type === 'bonus-started';
    talk.say(describeStep(step, talk.text), isNewBoard && categoryLine(talk, view));
    talk.say(
      (event.type === 'round-started' || event.type === 'host-turned' || 'found' in event) && boardLine(talk, view),
    );
    talk.say((('points' in event && event.points !== 0) || event.type === 'bankrupt') && scoresLine(talk, view));
  }
}

function categoryLine({ text }: Conversation, { category }: WheelView): string {
  return category && text.hangman.category(category);
}

function boardLine(talk: Conversation, { tiles }: WheelView): string {
  return talk.text.wheel.board(talk.board(tiles));
}

function scoresLine({ text }: Conversation, { seats, rules, scores, roundScores }: WheelView): string {
  const scoreOf = (seat: number): string =>
    rules === 'show' ? `${roundScores[seat]} (${text.wheel.banked} ${scores[seat]})` : String(scores[seat]);
  return text.wheel.scores(seats.map(({ name }, seat) => `${name}: ${scoreOf(seat)}`).join(', '));
}

function promptLine({ text }: Conversation, view: WheelView): string {
  const commands = view.moves.flatMap((action) =>
    action === 'call' || action === 'pick' ? [] : text.wheel.howTo[action],
  );
  return `${turnPrompt(view, view.seats[view.current]?.name ?? '', text)}${commands.length > 0 ? `: ${commands.join(', ')}` : '.'}`;
}
