import type { MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import { type Guest, needsName } from '../room/guest.ts';
import type { Host } from '../room/host.ts';
import type { RoomView } from '../room/protocol.ts';
import type { RoomMatch } from '../room/remote-match.ts';
import type { Conversation, Lines } from './conversation.ts';
import { playMatch } from './games.ts';
import { hostCommands } from './host-commands.ts';
import { type Commands, MovePrompt } from './move-prompt.ts';
import { aborted, signalWhen } from './signals.ts';

export async function hostRoom(talk: Conversation, host: Host): Promise<void> {
  const say = talk.text.room;
  const [address = '', ...others] = host.addresses;
  // A program reads this line, so it is the same in every language.
  talk.say(`Join: ${address}`, others.length > 0 && say.otherAddresses(others.join(' ')), say.reach[host.reach]);
  talk.say(!host.state().match && say.howToStart);
  void aborted(signalWhen(host, () => host.state().isUnvisited).signal).then(() => talk.say(say.nobodyCame));
  await attend(talk, host, hostCommands(talk, host), [say.hostCommands]);
}

export async function visitRoom(talk: Conversation, guest: Guest): Promise<void> {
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
async function attend(talk: Conversation, room: Host | Guest, commands: Commands, help: Lines): Promise<void> {
  const say = talk.text.room;
  const isHost = 'addresses' in room;
  const isOut = (): boolean => !isHost && room.state().status === 'out';
  const guests = (): Lines => [
    room
      .state()
      .room?.guests.map(({ name }) => name)
      .join(', ') || say.nobody,
  ];
  const lobby = new MovePrompt(talk, {
    help: () => [],
    board: guests,
    letters: guests,
    scores: guests,
    clue: () => [say.waiting],
  });
  tellNews(talk, room, isHost);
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
    const { you, guests: everyone = [] } = room.state().room ?? {};
    const isSeated = everyone.some(({ id, seat }) => id === you && seat !== null);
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

function tellNews(talk: Conversation, room: Host | Guest, isHost: boolean): void {
  const say = talk.text.room;
  let before: RoomView | null = room.state().room;
  room.subscribe(() => {
    const now = room.state().room;
    if (!now || now === before) return;
    for (const { id, name, isPresent } of isHost ? now.guests : []) {
      const known = before?.guests.find((guest) => guest.id === id);
      if (!known) talk.say(say.joined(name));
      else if (known.isPresent !== isPresent) talk.say(isPresent ? say.isBack(name) : say.isAway(name));
    }
    if (before && now.isPaused !== before.isPaused) talk.say(now.isPaused ? say.paused : say.goesOn);
    if (isHost && before && now.isLocked !== before.isLocked) talk.say(now.isLocked ? say.locked : say.unlocked);
    before = now;
  });
}
