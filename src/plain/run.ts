import { DEFAULT_SEAT_COUNT } from '../engine/wheel/constants.ts';
import type { Lobby, Opening, Session } from '../session/lobby.ts';
import { nameSeats } from '../session/seats.ts';
import { wrapped } from '../text/layout.ts';
import { farewell } from '../text/notices.ts';
import { reviewReport } from '../text/reports/review.ts';
import { Conversation } from './conversation.ts';
import { playHangman } from './hangman.ts';
import { askSecret } from './secret.ts';
import { playWheel } from './wheel.ts';

const WIDTH = 79;

export async function runLineMode(lobby: Lobby, opening: Opening, options: { isSpoken: boolean }): Promise<void> {
  const talk = new Conversation(lobby, options);
  talk.say(opening.type === 'resumed' && talk.text.notices.resumed, talk.isLive && talk.text.notices.howToLeave);
  let session = await firstGame(talk, opening);
  talk.say(session?.game === 'hangman' && !session.isOver && talk.text.hangman.welcome);
  while (session) {
    await (session.game === 'hangman' ? playHangman(talk, session) : playWheel(talk, session));
    session = talk.isLive && session.isOver ? await nextGame(talk, session) : undefined;
  }
  talk.say(talk.isLive && farewell(lobby.visit, talk.text));
}

async function firstGame(talk: Conversation, opening: Opening): Promise<Session | undefined> {
  if (opening.type === 'secret') return askSecret(talk);
  if (opening.type !== 'seats') return opening.session;
  const people = Array.from({ length: DEFAULT_SEAT_COUNT }, () => ({ name: '' }));
  return talk.lobby.wheel(nameSeats(people, talk.text.seats), opening.rules);
}

async function nextGame(talk: Conversation, last: Session): Promise<Session | undefined> {
  const { lobby, text } = talk;
  // Nobody is at the keyboard of a game between bots.
  if (last.game === 'wheel' && last.seats.every((seat) => seat.bot)) return undefined;
  for (;;) {
    talk.say(text[last.game].again);
    const reply = (await talk.ask())?.toLowerCase();
    if (reply === undefined || reply === 'q') return undefined;
    if (reply === '') break;
    if (reply === 'r' && last.game === 'hangman')
      talk.say(...reviewReport(await last.review(), last.letters, text, WIDTH).flatMap((line) => wrapped(line, WIDTH)));
  }
  const next = lobby.after(last);
  talk.say(!next && text.notices.nothingToPractise);
  return next;
}
