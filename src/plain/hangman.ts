import { readGuess } from '../engine/hangman/typed-guess.ts';
import type { HangmanView, Turn } from '../engine/hangman/types.ts';
import { isLastLife, nextHelp } from '../engine/hangman/view.ts';
import { lettersFor } from '../engine/letters.ts';
import type { MatchClient } from '../match/client.ts';
import { dailyStreaks } from '../profile/statistics.ts';
import { resultsOf } from '../store/results.ts';
import { describeHint, describeTurn, describeWarning, modeLabel, shareLine, verdict } from '../text/hangman.ts';
import type { Conversation } from './conversation.ts';

/** Plays until the game or the input ends. */
export async function playHangman(talk: Conversation, match: MatchClient<'hangman'>): Promise<void> {
  const { text } = talk;
  const say = text.hangman;
  const { level, day } = match.about;
  const view = (): HangmanView => match.snapshot().view;
  const letters = lettersFor(view());
  talk.say(view().isEvil ? say.evilNotice : modeLabel(view(), match.about, text));
  talk.say(view().category && say.category(view().category));
  talk.say(level !== undefined && `${text.menu.level}: ${text.levels[level]}.`);
  if (view().status === 'playing') talk.say(view().clue && say.clue(view().clue));
  sayStatus(talk, view());

  while (view().status === 'playing') {
    const line = await talk.ask();
    if (line === undefined) return;
    if (line === '?') {
      const type = nextHelp(view()) ?? 'hint';
      await match.send({ type });
      talk.say(type === 'clue' ? say.clue(view().clue) : describeHint(view().hint, letters, text));
      continue;
    }
    const typed = readGuess(line, view());
    if (typed.slip) {
      talk.say(say.slips[typed.slip]);
      continue;
    }
    await match.send(typed.guess);
    const turn = view().turns.at(-1) as Turn;
    const isExplained = turn.outcome === 'miss' && typed.warning;
    talk.say(describeTurn(turn, letters, text), isExplained ? describeWarning(isExplained, text) : '');
    sayStatus(talk, view());
  }

  talk.say(`${verdict(view(), text)} ${say.answer(view().answer ?? '')}`);
  talk.say(view().clue && say.clue(view().clue), view().hintsUsed > 0 && say.wasHelped);
  if (!day) return;
  const { streak } = dailyStreaks(resultsOf('hangman', talk.visit.profile.results()), day);
  talk.say(text.daily.streak(streak), text.daily.share, shareLine(view(), match.about, text));
}

function sayStatus(talk: Conversation, view: HangmanView): void {
  const { status, lastChance } = talk.text.hangman;
  const board = talk.board(view.answer === null ? view.tiles : lettersFor(view).tiles(view.answer));
  talk.say(status(board, view.mistakes, view.limit, view.missing), isLastLife(view) && lastChance);
}
