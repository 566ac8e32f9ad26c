import type { AnyClient, MatchClient } from '../core/client.ts';
import { ENDING_GUARD_MS } from '../core/draft.ts';
import type { GameTypes } from '../core/game.ts';
import type { Narrator } from '../core/narrator.ts';
import type { GameName } from '../games/index.ts';
import type { Opening, Player } from '../player/player.ts';
import { farewell } from '../player/statistics.ts';
import type { RoomOpening } from '../room/host.ts';
import { Conversation, type ConversationOptions, commandName } from './conversation.ts';
import { askMenus } from './menu.ts';
import { narratorOf, playMatch } from './play.ts';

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
  for (let isFirst = true; match; isFirst = false) {
    const narrator = narratorOf(talk, match as MatchClient<GameName>);
    talk.say(isFirst && narrator.welcome);
    const departure = await playMatch(talk, match as MatchClient<GameName>, narrator);
    if (departure) match = departure.to === 'menu' ? await askMenus(talk, { last: match }) : undefined;
    else match = talk.isLive ? await nextGame(talk, match, narrator) : undefined;
  }
  talk.say(talk.isLive && farewell(talk.player, talk.text));
}

async function nextGame(
  talk: Conversation,
  last: AnyClient,
  narrator: Pick<Narrator<GameTypes>, 'afterwards'>,
): Promise<AnyClient | undefined> {
  const { player, text } = talk;
  const afterwards = narrator.afterwards ? narrator.afterwards() : { question: text.lineMode.again };
  if (!afterwards) return undefined;
  const { question, opensMenu, review } = afterwards;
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
    if (reply === 'r' && review) talk.say(...(await review()));
    talk.say(question);
  }
  if (opensMenu) return askMenus(talk, { last });
  const next = player.games.again(last);
  talk.say(!next && text.notices.nothingToPractise);
  return next;
}
