import type { MatchClient } from '../core/client.ts';
import { modeLabel, verdict } from '../games/hangman/narration.ts';
import type { HangmanView } from '../games/hangman/rules/types.ts';
import { resultsOf } from '../games/module.ts';
import type { Conversation } from './conversation.ts';
import type { Departure } from './move-prompt.ts';
import { playWord } from './word.ts';

export async function playHangman(talk: Conversation, match: MatchClient<'hangman'>): Promise<Departure | undefined> {
  const { text, player } = talk;
  const say = text.hangman;
  const { level, day } = match.about;
  const view = (): HangmanView => match.snapshot().view;
  const { isEvil, category, clue, status, isGentle } = view();
  const daily = day ? await import('./daily.ts') : undefined;
  talk.say(isEvil ? say.evilNotice : modeLabel(view(), match.about, text), category && say.category(category));
  daily?.sayDailyOpening(talk, match);
  talk.say(level && `${text.lineMode.level}: ${text.levels[level]}.`, status === 'playing' && clue && say.clue(clue));

  const departure = await playWord(talk, {
    view,
    send: (move) => match.send(move),
    afterHit: () => [isGentle && text.kids.garden(view().turns.reduce((sum, turn) => sum + turn.found, 0))],
    scores() {
      const words = resultsOf('hangman', player.saves.finishedNow);
      if (words.length === 0) return [text.lineMode.noneYet];
      return [text.lineMode.soFar(words.filter((word) => word.won).length, words.length)];
    },
  });
  if (departure) return departure;

  const ending = view();
  const answer = say.answer(ending.answer ?? '');
  if (isGentle) {
    const isWon = ending.status === 'won';
    talk.say(`${isWon ? text.kids.won : text.kids.lost} ${answer}`, !isWon && text.kids.encouragement);
    return undefined;
  }
  talk.say(`${verdict(ending, text)} ${answer}`);
  talk.say(ending.clue && say.clue(ending.clue), ending.hintsUsed > 0 && say.wasHelped);
  daily?.sayDailyEnding(talk, match);
  return undefined;
}
