import type { MatchClient } from '../core/client.ts';
import { countRight, describeMark, quizTitle, quizVerdict } from '../games/quiz/narration.ts';
import type { QuizView } from '../games/quiz/rules.ts';
import { missedEntries } from '../games/quiz/rules.ts';
import { forProfile } from '../text/notices.ts';
import type { Conversation } from './conversation.ts';
import type { Departure } from './move-prompt.ts';
import { playSeries } from './series.ts';

export async function playQuiz(talk: Conversation, match: MatchClient<'quiz'>): Promise<Departure | undefined> {
  const { text } = talk;
  const say = text.quiz;
  const view = (): QuizView => match.snapshot().view;
  talk.say(text.hangman.welcome);
  const departure = await playSeries(talk, match, {
    opening: () => [`${quizTitle(view(), text)}, ${say.place(view().number, view().length)}.`],
    send: (move) => match.send(move),
    scores: () => [
      view().outcomes.length > 0 ? say.right(countRight(view()), view().outcomes.length) : text.lineMode.noneYet,
    ],
  });
  if (departure) return departure;

  const missed = missedEntries(view()).map(({ answer }) => answer);
  talk.say(...view().outcomes.map((mark, i) => `${i + 1}. ${mark.entry.answer}: ${describeMark(mark, text)}`));
  talk.say(quizVerdict(view(), text), missed.length > 0 && say.missedWords(missed.join(', ')));
  talk.say(missed.length > 0 && !talk.isLive && forProfile(say.practise, talk.player.profile));
  return undefined;
}
