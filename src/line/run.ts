import type { AnyClient, MatchClient } from '../core/client.ts';
import { ENDING_GUARD_MS } from '../core/held-move.ts';
import type { GameName } from '../games/index.ts';
import { missedEntries } from '../games/quiz/rules.ts';
import type { Opening } from '../player/opening.ts';
import type { Player } from '../player/player.ts';
import { farewell } from '../player/statistics.ts';
import type { RoomOpening } from '../room/opening.ts';
import { commandName } from './command.ts';
import { Conversation, type ConversationOptions } from './conversation.ts';
import { playMatch } from './games.ts';
import { askMenus } from './menu.ts';

export { LineTooLongError, MAX_LINE_LENGTH } from './line-input.ts';

export async function runLineMode(
  player: Player,
  opening: Opening | RoomOpening,
  options: ConversationOptions,
): Promise<void> {
  const talk = new Conversation(player, options);
  if (opening.type === 'host') return (await import('./room.ts')).hostRoom(talk, opening.host);
  if (opening.type === 'guest') return (await import('./room.ts')).visitRoom(talk, opening.guest);
  talk.say(opening.type === 'resumed' && talk.text.notices.resumed, talk.isLive && talk.text.lineMode.welcome);
  let match = opening.type === 'menu' ? await askMenus(talk, { first: opening.menu }) : opening.match;
  talk.say(match?.game === 'hangman' && !match.snapshot().isOver && talk.text.hangman.welcome);
  while (match) {
    const departure = await playMatch(talk, match as MatchClient<GameName>);
    if (departure) match = departure.to === 'menu' ? await askMenus(talk, { last: match }) : undefined;
    else match = talk.isLive ? await nextGame(talk, match) : undefined;
  }
  talk.say(talk.isLive && farewell(talk.player, talk.text));
}

async function nextGame(talk: Conversation, last: AnyClient): Promise<AnyClient | undefined> {
  const { player, text } = talk;
  // Nobody is at the keyboard of a game between bots.
  if (last.game === 'wheel' && last.snapshot().view.seats.every((seat) => seat.bot)) return undefined;
  const isQuizDone = last.game === 'quiz' && missedEntries(last.snapshot().view).length === 0;
  const questions: Partial<Record<GameName, string>> = {
    hangman: text.lineMode.againOrReview,
    quiz: isQuizDone ? text.quiz.menuOrLeave : text.quiz.missedOrLeave,
  };
  const question = questions[last.game] ?? text.lineMode.again;
  const endedAt = performance.now();
  talk.say(question);
  for (;;) {
    const reply = (await talk.ask())?.toLowerCase();
    const command = commandName(reply ?? '', text);
    if (reply === undefined || command === 'quit') return undefined;
    if (command === 'menu') return askMenus(talk, { last });
    // What comes this soon was meant as the next guess.
    if (performance.now() - endedAt < ENDING_GUARD_MS) continue;
    if (reply === 'q') return undefined;
    if (reply === '') break;
    if (reply === 'r' && last.game === 'hangman') await (await import('./review.ts')).sayReview(talk, last);
    talk.say(question);
  }
  if (isQuizDone) return askMenus(talk, { last });
  const next = player.games.again(last);
  talk.say(!next && text.notices.nothingToPractise);
  return next;
}
