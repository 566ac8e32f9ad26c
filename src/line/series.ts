import type { MatchClient } from '../core/client.ts';
import { verdict } from '../games/hangman/narration.ts';
import type { Conversation, Lines } from './conversation.ts';
import type { Departure } from './move-prompt.ts';
import { playWord, type WordInPlay } from './word.ts';

interface Series extends Omit<WordInPlay, 'view'> {
  /** What is said before each word, and after it. */
  opening(): Lines;
  closing?(): Lines;
}

/** Plays one word after another, until the game ends or the player goes. */
export async function playSeries(
  talk: Conversation,
  match: MatchClient<'climb' | 'quiz'>,
  series: Series,
): Promise<Departure | undefined> {
  const { text } = talk;
  const say = text.hangman;
  const view: WordInPlay['view'] = () => match.snapshot().view.word;
  while (!match.snapshot().isOver) {
    if (view().status !== 'playing') await match.send({ type: 'next' });
    const { category, clue } = view();
    talk.say(...series.opening(), category && say.category(category), clue && say.clue(clue));
    const departure = await playWord(talk, { ...series, view });
    if (departure) return departure;
    // The rest of a paste was meant for the word that has just ended.
    if (await talk.dropBurst()) talk.say(text.lineMode.burstDropped);
    talk.say(`${verdict(view(), text)} ${say.answer(view().answer ?? '')}`, ...(series.closing?.() ?? []));
  }
  return undefined;
}
