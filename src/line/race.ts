import type { MatchClient } from '../core/client.ts';
import { lettersFor } from '../core/letters/letters.ts';
import type { HangmanMove, HangmanView } from '../games/hangman/rules/types.ts';
import type { RaceMove, RaceView } from '../games/race/types.ts';
import { standingsOf } from '../games/race/view.ts';
import type { Conversation, Lines } from './conversation.ts';
import { type Departure, MovePrompt } from './move-prompt.ts';
import { signalWhen } from './signals.ts';
import { playWord } from './word.ts';

export async function playRace(talk: Conversation, match: MatchClient<'race'>): Promise<Departure | undefined> {
  const { room: say, hangman } = talk.text;
  const view = (): RaceView => match.snapshot().view;
  const prompt = new MovePrompt(talk, {
    help: () => [hangman.welcome],
    board: () => boardLines(talk, view()),
    letters: () => [say.waiting],
    scores: () => standingsLines(talk, view()),
    clue: () => [view().clue ? hangman.clue(view().clue) : say.waiting],
  });
  const stopTelling = tellWhoIsDone(talk, match);
  try {
    for (;;) {
      const { round } = view();
      const hasEnded = (): boolean => view().phase !== 'guessing' || view().round !== round;
      const departure = hasEnded()
        ? undefined
        : ((await guessWord(talk, match, hasEnded)) ?? (await prompt.waitUntil(match, hasEnded)));
      if (departure) return departure;
      if (view().round === round) talk.say(hangman.answer(view().answer ?? ''), ...standingsLines(talk, view()));
      if (view().phase === 'over') return undefined;
      const leaving = await prompt.waitUntil(match, () => view().round !== round || view().phase === 'over');
      if (leaving) return leaving;
    }
  } finally {
    stopTelling();
  }
}

async function guessWord(
  talk: Conversation,
  match: MatchClient<'race'>,
  hasEnded: () => boolean,
): Promise<Departure | undefined> {
  const say = talk.text.room;
  const view = (): RaceView => match.snapshot().view;
  const { round, rounds, clock, category, word: opening } = view();
  const seconds = clock && Math.round((clock.deadline - match.now()) / 1000);
  talk.say(`${say.word(round + 1, rounds)}.`, seconds !== null && say.secondsLeft(seconds));
  talk.say(...(opening ? [category && talk.text.hangman.category(category)] : boardLines(talk, view())));
  if (!opening) return undefined;

  const word = (): HangmanView => (view().round === round && view().word) || opening;
  const turn = signalWhen(match, () => hasEnded() || word().moves.length === 0);
  const send = (move: HangmanMove): Promise<unknown> => match.send(move as RaceMove);
  const departure = await playWord(talk, {
    view: word,
    send,
    scores: () => standingsLines(talk, view()),
    signal: turn.signal,
  });
  turn.stop();
  if (departure && departure.to !== 'interrupted') return departure;
  talk.say(say.ownEnding[word().status], !hasEnded() && say.waiting);
  return undefined;
}

/** Only a spectator's view has the others in it. */
function tellWhoIsDone(talk: Conversation, match: MatchClient<'race'>): () => void {
  const told = new Set<string>();
  return match.subscribe(() => {
    const { phase, round, racers, done, total } = match.snapshot().view;
    for (const { seat, name, status } of phase === 'guessing' ? racers : []) {
      if (status !== 'playing' && !told.has(`${round} ${seat}`)) talk.say(talk.text.room.done(name, done, total));
      if (status !== 'playing') told.add(`${round} ${seat}`);
    }
  });
}

function boardLines(talk: Conversation, view: RaceView): Lines {
  const { hangman, wheel } = talk.text;
  return [
    view.category && hangman.category(view.category),
    wheel.board(talk.board(view.tiles, lettersFor(view).upper)),
  ];
}

function standingsLines({ text }: Conversation, view: RaceView): Lines {
  const { phase } = view;
  const rows = standingsOf(view);
  return [
    `${phase === 'over' ? text.wheel.ranking : text.room.standings}:`,
    ...rows
      .toSorted((a, b) => a.place - b.place)
      .map(
        ({ place, name, score, points }) =>
          `${place}. ${name}: ${text.number(score)}${points > 0 ? ` (+${text.number(points)})` : ''}`,
      ),
  ];
}
