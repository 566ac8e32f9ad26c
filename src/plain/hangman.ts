import { graphemes } from '../engine/graphemes.ts';
import { isLastChance } from '../engine/hangman.ts';
import type { HangmanSession } from '../session/hangman-session.ts';
import { describeHint, describeTurn, describeWarning, modeLabel, shareLine, verdict } from '../text/hangman.ts';
import type { Conversation } from './conversation.ts';

/** Plays until the game or the input ends. */
export async function playHangman(talk: Conversation, session: HangmanSession): Promise<void> {
  const { text } = talk;
  const say = text.hangman;
  const { level, day } = session.about;
  const mode = session.about.mode === 'evil' ? say.evilNotice : modeLabel(session, text);
  talk.say(mode, session.category && say.category(session.category));
  talk.say(level !== undefined && `${text.menu.level}: ${text.levels[level]}.`);
  if (!session.isOver) talk.say(session.clue && say.clue(session.clue));
  sayStatus(talk, session);

  while (!session.isOver) {
    const line = await talk.ask();
    if (line === undefined) return;
    if (line === '?') {
      talk.say(
        session.nextHelp === 'clue'
          ? say.clue(session.showClue())
          : describeHint(await session.hint(), session.letters, text),
      );
      continue;
    }
    const typed = session.read(line);
    if (typed.slip) {
      talk.say(say.slips[typed.slip]);
      continue;
    }
    const turn = session.guess(typed.guess);
    const isExplained = turn.outcome === 'miss' && typed.warning;
    talk.say(describeTurn(turn, session.letters, text), isExplained ? describeWarning(isExplained, text) : '');
    sayStatus(talk, session);
  }

  talk.say(`${verdict(session, text)} ${say.answer(session.view.answer ?? '')}`);
  talk.say(session.clue && say.clue(session.clue), session.isHelped && say.wasHelped);
  if (day) talk.say(text.daily.streak(talk.lobby.dailyStreak(day)), text.daily.share, shareLine(session, text));
}

function sayStatus(talk: Conversation, { view }: HangmanSession): void {
  const { status, lastChance } = talk.text.hangman;
  const board = talk.board(view.answer === null ? view.tiles : graphemes(view.answer));
  talk.say(status(board, view.mistakes, view.limit, view.missing), isLastChance(view) && lastChance);
}
