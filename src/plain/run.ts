import { lettersFor } from '../engine/letters.ts';
import { DEFAULT_SEAT_COUNT } from '../engine/wheel/constants.ts';
import type { AnyClient } from '../match/client.ts';
import type { Opening } from '../modes/opening.ts';
import type { Visit } from '../modes/visit.ts';
import { nameSeats } from '../profile/seats.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { farewell } from '../text/notices.ts';
import { Conversation } from './conversation.ts';
import { playHangman } from './hangman.ts';
import { askSecret } from './secret.ts';
import { playWheel } from './wheel.ts';

const WIDTH = 79;

export async function runLineMode(
  visit: Visit,
  opening: Opening,
  options: { text: Catalogue; isSpoken: boolean },
): Promise<void> {
  const talk = new Conversation(visit, options);
  talk.say(opening.type === 'resumed' && talk.text.notices.resumed, talk.isLive && talk.text.notices.howToLeave);
  let match = await firstGame(talk, opening);
  talk.say(match?.game === 'hangman' && !match.snapshot().isOver && talk.text.hangman.welcome);
  while (match) {
    await (match.game === 'hangman' ? playHangman(talk, match) : playWheel(talk, match));
    match = talk.isLive && match.snapshot().isOver ? await nextGame(talk, match) : undefined;
  }
  talk.say(talk.isLive && farewell(visit, talk.text));
}

async function firstGame(talk: Conversation, opening: Opening): Promise<AnyClient | undefined> {
  if (opening.type === 'secret') return askSecret(talk);
  if (opening.type !== 'wheel-setup') return opening.match;
  const people = Array.from({ length: DEFAULT_SEAT_COUNT }, () => ({ name: '' }));
  const { rules = 'classic' } = talk.visit.profile.options.flags;
  return talk.visit.start('wheel', { seats: nameSeats(people, talk.text.seats), rules });
}

async function nextGame(talk: Conversation, last: AnyClient): Promise<AnyClient | undefined> {
  const { visit, text } = talk;
  // Nobody is at the keyboard of a game between bots.
  if (last.game === 'wheel' && last.snapshot().view.seats.every((seat) => seat.bot)) return undefined;
  for (;;) {
    talk.say(text[last.game].again);
    const reply = (await talk.ask())?.toLowerCase();
    if (reply === undefined || reply === 'q') return undefined;
    if (reply === '') break;
    if (reply !== 'r' || last.game !== 'hangman') continue;
    const { view } = last.snapshot();
    const [{ reviewReport }, { wrapped }] = await Promise.all([
      import('../text/reports/review.ts'),
      import('../text/layout.ts'),
    ]);
    const report = reviewReport(await visit.review(view, last.about), lettersFor(view), text, WIDTH);
    talk.say(...report.flatMap((line) => wrapped(line, WIDTH)));
  }
  const next = visit.again(last);
  talk.say(!next && text.notices.nothingToPractise);
  return next;
}
