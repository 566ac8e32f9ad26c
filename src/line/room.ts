import type { MatchClient } from '../core/client.ts';
import type { Lines } from '../core/narrator.ts';
import type { GameName } from '../games/index.ts';
import { MAX_SEATS } from '../games/wheel/rules/rule-sets.ts';
import { hostMenu } from '../player/menus/host.ts';
import { MenuStack } from '../player/menus/stack.ts';
import { type GuestClient, needsName } from '../room/guest.ts';
import type { Host } from '../room/host.ts';
import type { GuestInfo, RoomView } from '../room/protocol.ts';
import type { RoomMatch, RoomState } from '../room/room-client.ts';
import { followNews, ownGuest } from '../room/room-client.ts';
import type { Guest } from '../room/roster.ts';
import type { Catalogue } from '../text/catalogue.ts';
import type { Commands, Conversation } from './conversation.ts';
import { askPage } from './menu.ts';
import { aborted, MovePrompt, playMatch, signalWhen } from './play.ts';

export async function hostRoom(talk: Conversation, host: Host): Promise<void> {
  const say = talk.text.room;
  const [address = '', ...others] = host.addresses;
  // A program reads this line, so it is the same in every language.
  talk.say(`Join: ${address}`, others.length > 0 && say.otherAddresses(others.join(' ')), say.reach[host.reach]);
  talk.say(!host.state().match && say.howToStart);
  void aborted(signalWhen(host, () => host.state().isUnvisited).signal).then(() => talk.say(say.nobodyCame));
  await attend(talk, host, slashCommands(talk, host), [say.hostCommands]);
}

export async function visitRoom(talk: Conversation, guest: GuestClient): Promise<void> {
  const say = talk.text.room;
  for (let { problem } = guest.state(); needsName(problem); { problem } = await guest.settled()) {
    talk.say(say.problems[problem]);
    const name = await talk.ask();
    if (name === undefined) return;
    guest.join(name);
  }
  if (guest.state().status === 'out') return;
  talk.say(say.youAreIn);
  let wasAway = false;
  guest.subscribe(() => {
    const { status } = guest.state();
    talk.say(status === 'reconnecting' && !wasAway && say.reconnecting, status === 'in' && wasAway && say.reconnected);
    wasAway = status === 'reconnecting';
  });
  await attend(talk, guest, {}, []);
}

/** Plays or watches game after game. A guest that is a pipe plays one. */
async function attend(talk: Conversation, room: Host | GuestClient, commands: Commands, help: Lines): Promise<void> {
  const say = talk.text.room;
  const isHost = 'addresses' in room;
  const isOut = (): boolean => (isHost ? room.state().isClosed : room.state().status === 'out');
  const guests = (): Lines => guestLines(room.state(), talk.text);
  const listings = { board: guests, letters: guests, scores: guests };
  const lobby = new MovePrompt(talk, { ...listings, help: () => [], clue: () => [say.waiting] });
  tellNews(talk, room);
  let last: RoomMatch | null = null;
  const place = { commands: { ...commands, guests }, help, keepsMoves: !isHost };
  const out = signalWhen(room, isOut);
  for (;;) {
    talk.room = { ...place, signal: out.signal };
    // A room that a program hosts stays open for another game only as long as its input does.
    if (await lobby.waitUntil(room, () => room.state().match !== last, { endsWithInput: isHost && last !== null }))
      return;
    const match = room.state().match as RoomMatch;
    last = match;
    const isSeated = typeof ownGuest(room.state().room)?.seat === 'number';
    talk.say(!isHost && !isSeated && say.watching);
    const scene = signalWhen(room, () => isOut() || room.state().match !== match);
    talk.room = { ...place, keepsMoves: isSeated, signal: scene.signal };
    const departure = await playMatch(talk, match as MatchClient<GameName>);
    scene.stop();
    if (isOut() || (departure && !scene.signal.aborted)) return;
    talk.say(isHost ? say.howToPlayAgain : talk.isLive && say.waitingForHost);
    if (!talk.isLive && !isHost && isSeated) return;
  }
}

/** A team's members have a line to themselves. */
function guestLines({ room }: RoomState, { room: say }: Catalogue): Lines {
  const guests = room?.guests ?? [];
  const namesOf = (some: readonly GuestInfo[]): string => some.map(({ name }) => name).join(', ');
  const teams = Array.from({ length: MAX_SEATS }, (_, seat) => guests.filter((guest) => guest.seat === seat));
  return [
    namesOf(guests) || say.nobody,
    ...teams.map((team, seat) => team.length > 1 && `${say.team(seat + 1)}: ${namesOf(team)}`),
    ...guests.map(({ name, isPresent }) => !isPresent && say.isAway(name)),
    ...guests.map(({ name, isUp, isBotPlaying }) => isUp && isBotPlaying && say.botPlays(name)),
  ];
}

function tellNews(talk: Conversation, room: Host | GuestClient): void {
  const say = talk.text.room;
  const host = 'addresses' in room ? room : undefined;
  // A screen shows these changes, so only line mode words them.
  function tell(news: Lines, before: RoomView, { guests, you, isPaused, isLocked }: RoomView): void {
    const known = new Set([you, ...before.guests.map(({ id }) => id)]);
    talk.say(
      ...guests.map(({ id, name, isPresent }) => host && isPresent && !known.has(id) && say.joined(name)),
      ...news,
      isPaused !== before.isPaused && (isPaused ? say.paused : say.goesOn),
      host && isLocked !== before.isLocked && (isLocked ? say.locked : say.unlocked),
    );
  }
  const nameHeld = ({ id, name }: GuestInfo): string => say.nameHeld(name, host?.room.roster.byId(id)?.askedName ?? '');
  followNews(room, say, tell, host && nameHeld);
}

/** What the host can do at any time. A change that everyone sees is announced as news, not here. */
function slashCommands(talk: Conversation, host: Host): Commands {
  const { player, text, manner: lineManner } = talk;
  const say = text.room;
  const { room } = host;
  const inPlay = (act: () => void) => (): Lines => [room.isInPlay ? void act() : say.howToStart];
  const isPaused = (): boolean => host.state().room?.isPaused === true;
  /** Acts on the guest with a name. The host is one only where `mayBeHost` says so. */
  function withGuest(name: string, act: (guest: Guest) => string | undefined, mayBeHost = false): Lines {
    const guest = room.roster.byName(name);
    return [guest && (mayBeHost || guest.id !== host.state().room?.you) ? act(guest) : say.noSuchGuest];
  }
  function rename(guest: Guest, name: string): string | undefined {
    const problem = room.rename(guest, name);
    return problem && say.problems[problem];
  }
  return {
    async menu() {
      if (!talk.isLive) return [text.lineMode.menuNeedsTerminal];
      const stack = new MenuStack({ player, text, lineManner }, hostMenu(host));
      while (!host.state().isClosed) {
        const exit = await stack.take(askPage(talk, stack.page, false));
        if (exit && 'refuse' in exit) talk.say(exit.refuse);
        else if (exit && 'close' in exit && exit.close === 'program') void host.close();
        else if (exit) break;
      }
      return [];
    },
    start() {
      if (isPaused()) room.setPaused(false);
      else if (room.isInPlay) return [say.alreadyPlaying];
      else if (!room.start()) return [say.nobody];
      return [];
    },
    pause: inPlay(() => room.setPaused(!isPaused())),
    resume: inPlay(() => room.setPaused(false)),
    skip: inPlay(() => room.game?.skip()),
    bot: () => [!room.game?.giveToBot() && (room.isInPlay ? say.noTurnForBot : say.howToStart)],
    lock: () => [void room.setLocked(true)],
    unlock: () => [void room.setLocked(false)],
    remove: (name) => withGuest(name, (guest) => void room.remove(guest)),
    back: (name) =>
      withGuest(name, (guest) => {
        room.openSeat(guest);
        return say.mayComeBack(guest.name);
      }),
    allow: (name) => withGuest(name, (guest) => (guest.askedName ? rename(guest, guest.askedName) : say.noNameHeld)),
    rename(names) {
      const [, old, name = ''] = /^(.+)=(.*)$/.exec(names) ?? [];
      return old ? withGuest(old, (guest) => rename(guest, name), true) : [say.hostCommands];
    },
  };
}
