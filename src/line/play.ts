import type { MatchClient } from '../core/client.ts';
import type { Lines, Narrator, Reply } from '../core/narrator.ts';
import { GAMES, type GameName, type Games } from '../games/index.ts';
import { forProfile } from '../text/notices.ts';
import type { Conversation } from './conversation.ts';
import { type Departure, MovePrompt, signalWhen } from './move-prompt.ts';

/** A game's narrator, for this conversation. */
export function narratorOf<Name extends GameName>(talk: Conversation, match: MatchClient<Name>): Narrator<Games[Name]> {
  const { player, text, manner, isLive, room } = talk;
  const ownCommand = (sentence: string): string => forProfile(sentence, player.profile);
  return GAMES[match.game].narrator(match, { player, text, manner, isLive, ownCommand, isInRoom: room !== undefined });
}

/** Plays a match of any game until it ends or the player goes. */
export async function playMatch<Name extends GameName>(
  talk: Conversation,
  match: MatchClient<Name>,
  narrator: Narrator<Games[Name]> = narratorOf(talk, match),
): Promise<Departure | undefined> {
  const isUp = (): boolean => match.snapshot().active.length > 0;
  const commands = Object.entries(narrator.commands).map(([name, command]) => [name, () => answer(command())]);
  const prompt = new MovePrompt(talk, Object.fromEntries(commands));
  let heard = match.snapshot();
  /** While the player's own move is played, what happens is kept here. */
  let untold: Lines | undefined;

  function hear(): void {
    const before = heard;
    heard = match.snapshot();
    const lines = heard.revision === before.revision ? [] : narrator.change(before.view);
    if (untold) untold = [...untold, ...lines];
    else talk.say(...lines);
  }

  /** The rest of a paste is dropped before a setback is told, or a quick reply would be dropped with it. */
  async function answer(reply: Reply<Games[Name]['move']>, isTyped = false): Promise<Lines> {
    if (!('move' in reply)) return reply;
    const setbacks = narrator.setbacks();
    untold = [];
    const refusal = await match.send(reply.move);
    if (isTyped && narrator.setbacks() !== setbacks) await prompt.afterSetback();
    const lines = [...untold, refusal && narrator.refusal(refusal)];
    untold = undefined;
    return lines;
  }

  async function takeTurn(): Promise<Departure | undefined> {
    const automatic = narrator.automaticMove?.();
    if (automatic) return void talk.say(...(await answer({ move: automatic })));
    talk.say(...(narrator.prompt?.() ?? []));
    // In a room, the clock or the host can take the turn away.
    const asked = narrator.turn?.();
    const turn = signalWhen(match, () => !isUp() || narrator.turn?.() !== asked);
    const line = await prompt.ask(turn.signal);
    turn.stop();
    if (typeof line !== 'string') return line.to === 'interrupted' ? undefined : line;
    const reply = narrator.read(line);
    if (!('move' in reply) || (await prompt.confirms(line, reply.warning))) talk.say(...(await answer(reply, true)));
    return undefined;
  }

  talk.say(...narrator.opening());
  const stopListening = match.subscribe(hear);
  let departure: Departure | undefined;
  while (!departure && !match.snapshot().isOver) {
    departure = isUp() ? await takeTurn() : await prompt.waitUntil(match, () => isUp() || match.snapshot().isOver);
  }
  stopListening();
  if (!departure) talk.say(...narrator.ending());
  return departure;
}
