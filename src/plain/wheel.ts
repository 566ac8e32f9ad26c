import { setImmediate } from 'node:timers/promises';
import type { WheelStep, WheelView } from '../engine/wheel/types.ts';
import type { WheelSession } from '../session/wheel-session.ts';
import { describeStep, hostRemark, ranking, roundName, turnPrompt } from '../text/wheel.ts';
import type { Conversation } from './conversation.ts';
import { readMove } from './wheel-commands.ts';

/** Plays until the game or the input ends. */
export async function playWheel(talk: Conversation, session: WheelSession): Promise<void> {
  const { text } = talk;
  const { rules, called } = session.view;
  const round = roundName(session.view, text);
  talk.say(text.wheel.aboutRules[rules], round && `${round}.`, categoryLine(talk, session, session.view));
  talk.say(boardLine(talk, session.view), scoresLine(talk, session, session.view));
  talk.say(called.length > 0 && `${text.wheel.called}: ${called.map(session.letters.upper).join(' ')}`);

  while (!session.isOver) {
    if (session.isBotsTurn) {
      narrate(talk, session, session.playBot(await session.botMove()));
      // Lets Ctrl-C and a closed pipe through while only bots play.
      await setImmediate();
      continue;
    }
    talk.say(hostRemark(session.view, text), promptLine(talk, session));
    const line = await talk.ask();
    if (line === undefined) return;
    const outcome = session.play(readMove(line, text));
    if (outcome.refusal) talk.say(text.wheel.refusals[outcome.refusal]);
    else narrate(talk, session, outcome.steps);
  }
  talk.say(`${text.wheel.ranking}:`);
  talk.say(...ranking(session.view).map(({ seat, place, score }) => `${place}. ${session.seat(seat).name}: ${score}`));
}

function narrate(talk: Conversation, session: WheelSession, steps: readonly WheelStep[]): void {
  for (const step of steps) {
    const { event, view } = step;
    const isNewBoard = event.type === 'round-started' || event.type === 'bonus-started';
    talk.say(describeStep(step, session, talk.text), isNewBoard && categoryLine(talk, session, view));
    talk.say(
      (event.type === 'round-started' || event.type === 'host-turned' || 'found' in event) && boardLine(talk, view),
    );
    talk.say(
      (('points' in event && event.points !== 0) || event.type === 'bankrupt') && scoresLine(talk, session, view),
    );
  }
}

function categoryLine({ text }: Conversation, session: WheelSession, { round }: WheelView): string {
  return session.categoryOf(round) && text.hangman.category(session.categoryOf(round));
}

function boardLine(talk: Conversation, { tiles }: WheelView): string {
  return talk.text.wheel.board(talk.board(tiles));
}

function scoresLine(
  { text }: Conversation,
  { seats }: WheelSession,
  { rules, scores, roundScores }: WheelView,
): string {
  const scoreOf = (seat: number): string =>
    rules === 'show' ? `${roundScores[seat]} (${text.wheel.banked} ${scores[seat]})` : String(scores[seat]);
  return text.wheel.scores(seats.map(({ name }, seat) => `${name}: ${scoreOf(seat)}`).join(', '));
}

function promptLine({ text }: Conversation, session: WheelSession): string {
  const { view } = session;
  const commands = view.actions.flatMap((action) => (action === 'call' ? [] : text.wheel.howTo[action]));
  return `${turnPrompt(view, session.seat(view.current).name, text)}${commands.length > 0 ? `: ${commands.join(', ')}` : '.'}`;
}
