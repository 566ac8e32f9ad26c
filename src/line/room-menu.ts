import { graphemes } from '../core/letters/graphemes.ts';
import { MAX_NAME_LENGTH } from '../games/wheel/seats.ts';
import { withSettings } from '../player/player.ts';
import { parseSentAddress } from '../room/address.ts';
import { needsName } from '../room/guest.ts';
import { BINDS, Host } from '../room/host.ts';
import { ROOM_GAMES } from '../room/protocol.ts';
import { joinRoom } from '../room/terminal-guest.ts';
import { askChoice } from './choice.ts';
import type { Conversation } from './conversation.ts';
import { hostRoom, visitRoom } from './room.ts';

/** Enter alone takes the first, and must not open a room to the network. */
const REACHES = ['machine', 'network'] as const;

/** Leaving a room leaves the program, as it does after `host`. Nothing means that no room was opened. */
export async function askToHost(talk: Conversation): Promise<'leave' | undefined> {
  const { text } = talk;
  const say = text.roomStage.setUp;
  const games = ROOM_GAMES.map((game) => [`${text.modes[game].label}: ${say.aboutGames[game]}`, game] as const);
  const reaches = REACHES.map((reach) => [text.room.reach[reach], reach] as const);
  const game = await askChoice(talk, games);
  const reach = game && (await askChoice(talk, reaches));
  talk.say(reach && say.aboutName);
  const typed = reach && (await talk.ask());
  if (!game || !reach || typed === undefined || typed.startsWith('/')) return undefined;

  const name = graphemes(typed).slice(0, MAX_NAME_LENGTH).join('').trim() || undefined;
  // The rounds that the wheel remembers are no guide to a room.
  const player = withSettings(talk.player, { ...talk.player.profile.settings, rounds: undefined });
  const host = await Host.open({ game, name, bind: BINDS[reach] }, { player, text }).catch(
    (error: NodeJS.ErrnoException) => talk.say(say.cannotOpen(error.code ?? error.message)),
  );
  if (!host) return undefined;
  talk.player = player;
  await hostRoom(talk, host).finally(host.close);
  return 'leave';
}

/** One who is turned away, or whose room closes, is back in the menu. */
export async function askToJoin(talk: Conversation): Promise<'leave' | undefined> {
  const { roomStage: say, room } = talk.text;
  for (talk.say(say.askAddress); ; talk.say(say.notAnAddress)) {
    const line = await talk.ask();
    if (!line || line.startsWith('/')) return undefined;
    const address = parseSentAddress(line);
    if (!address) continue;

    const guest = joinRoom(address, undefined, talk.player.profile.folder);
    const { problem: atTheDoor } = await guest.settled();
    if (atTheDoor === null || needsName(atTheDoor)) await visitRoom(talk, guest);
    const { problem } = guest.state();
    guest.leave();
    talk.room = undefined;
    if (problem === null || needsName(problem)) return 'leave';
    talk.say(room.problems[problem]);
    return undefined;
  }
}
