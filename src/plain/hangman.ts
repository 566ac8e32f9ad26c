import type { HangmanView } from '../engine/hangman/types.ts';
import type { MatchClient } from '../match/client.ts';
import { dailyStreaks } from '../profile/statistics.ts';
import { resultsOf } from '../store/results.ts';
import { modeLabel, shareLine, verdict } from '../text/hangman.ts';
import type { Conversation } from './conversation.ts';
import type { Departure } from './move-prompt.ts';
import { playWord } from './word.ts';

export async function playHangman(talk: Conversation, match: MatchClient<'hangman'>): Promise<Departure | undefined> {
  const { text, visit } = talk;
  const say = text.hangman;
  const { level, day } = match.about;
  const view = (): HangmanView => match.snapshot().view;
  const { isEvil, category, clue, status } = view();
  talk.say(isEvil ? say.evilNotice : modeLabel(view(), match.about, text), category && say.category(category));
  talk.say(level && `${text.lineMode.level}: ${text.levels[level]}.`, status === 'playing' && clue && say.clue(clue));

  const departure = await playWord(talk, {
    view,
    send: (move) => match.send(move),
    scores() {
      const words = resultsOf('hangman', visit.results);
      return [text.lineMode.soFar(words.filter((word) => word.won).length, words.length)];
    },
  });
  if (departure) return departure;

  const ending = view();
  talk.say(`${verdict(ending, text)} ${say.answer(ending.answer ?? '')}`);
  talk.say(ending.clue && say.clue(ending.clue), ending.hintsUsed > 0 && say.wasHelped);
  if (day) {
    const { streak } = dailyStreaks(resultsOf('hangman', visit.profile.results()), day);
    talk.say(text.daily.streak(streak), text.daily.share, shareLine(ending, match.about, text));
  }
  return undefined;
}
