import type { MatchClient } from '../core/client.ts';
import type { GameName } from '../games/index.ts';
import type { Conversation } from './conversation.ts';
import { playHangman } from './hangman.ts';
import type { Departure } from './move-prompt.ts';

/** Plays a match until it ends or the player goes. */
type MatchLoop<Name extends GameName> = (
  talk: Conversation,
  match: MatchClient<Name>,
) => Promise<Departure | undefined>;

const PLAYERS: { readonly [Name in GameName]: () => Promise<MatchLoop<Name>> } = {
  hangman: async () => playHangman,
  climb: async () => (await import('./climb.ts')).playClimb,
  quiz: async () => (await import('./quiz.ts')).playQuiz,
  wheel: async () => (await import('./wheel.ts')).playWheel,
  race: async () => (await import('./race.ts')).playRace,
};

export async function playMatch<Name extends GameName>(
  talk: Conversation,
  match: MatchClient<Name>,
): Promise<Departure | undefined> {
  const play = await PLAYERS[match.game]();
  return play(talk, match);
}
