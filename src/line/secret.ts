import type { MatchClient } from '../core/client.ts';
import { challengeCommand } from '../games/hangman/challenge.ts';
import { checkAnswer } from '../lists/reader/tidy.ts';
import type { Conversation } from './conversation.ts';

/** Asks for a challenge, and returns its game unless it was sent as a code or given up. */
export async function askSecret(talk: Conversation): Promise<MatchClient<'hangman'> | undefined> {
  const say = talk.text.challenge;
  talk.hideTyping(true);
  const answer = await askAnswer(talk);
  talk.hideTyping(false);
  if (answer === undefined) return undefined;
  talk.say(say.askClue);
  const { lang, accents, limit } = talk.player.profile.settings;
  const challenge = { answer, clue: (await talk.ask()) ?? '', lang, accents, limit };
  talk.say(say.askWay);
  // With no more input there is nobody to hand over to, and a code keeps the word from being lost.
  if ((await talk.ask()) === '') return talk.player.games.start('challenge', challenge);
  talk.say(say.send, challengeCommand(challenge));
  return undefined;
}

async function askAnswer(talk: Conversation): Promise<string | undefined> {
  talk.say(talk.text.challenge.askSecret);
  for (;;) {
    const line = await talk.ask();
    if (line === undefined) return undefined;
    const checked = checkAnswer(line);
    if ('answer' in checked) return checked.answer;
    talk.say(talk.text.challenge.unplayable);
  }
}
