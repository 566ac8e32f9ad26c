import type { MatchClient } from '../../core/client.ts';
import { type Lines, type Listener, type Narrator, type Reply, sayBoard } from '../../core/narrator.ts';
import { wordNarrator } from '../hangman/narration.ts';
import type { HangmanMove, HangmanView } from '../hangman/rules/types.ts';
import { ownEnding } from './presenter.ts';
import type { RaceMove, RaceTypes, RaceView } from './types.ts';
import { standingsOf } from './view.ts';

export function raceNarrator(match: MatchClient<'race'>, listener: Listener): Narrator<RaceTypes> {
  const { text } = listener;
  const { room: say, hangman } = text;
  const view = (): RaceView => match.snapshot().view;
  const isGuessing = (): boolean => view().moves.length > 0;
  const word = wordNarrator(() => view().word as HangmanView, listener);
  const category = (): string => view().category && hangman.category(view().category);
  const clue = (): string => view().clue && hangman.clue(view().clue);
  const board = (): Lines => [category(), clue(), text.wheel.board(sayBoard(view().tiles, view(), listener))];
  const ownEnd = (): Lines => [ownEnding(view(), text), view().phase === 'guessing' && say.waiting];
  const result = (): Lines => [
    !view().you && ownEnding(view(), text),
    hangman.answer(view().answer ?? ''),
    ...standings(),
  ];

  function standings(): Lines {
    const rows = standingsOf(view()).toSorted((a, b) => a.place - b.place);
    return [
      rows.length > 0 && `${view().phase === 'over' ? text.wheel.ranking : say.standings}:`,
      ...rows.map(
        ({ place, name, score, points }) =>
          `${place}. ${name}: ${text.number(score)}${points > 0 ? ` (+${text.number(points)})` : ''}`,
      ),
    ];
  }

  function opening(): Lines {
    const { phase, round, rounds, clock, word: own } = view();
    if (phase !== 'guessing') return result();
    return [
      `${say.word(round + 1, rounds)}.`,
      clock !== null && say.secondsLeft(Math.round((clock.deadline - match.now()) / 1000)),
      ...(own ? [category(), clue(), ...word.status(), ...(isGuessing() ? [] : ownEnd())] : board()),
    ];
  }

  function change(before: RaceView): Lines {
    const { phase, round, racers, done, total, together } = view();
    if (round !== before.round) return opening();
    if (before.phase !== 'guessing') return phase === before.phase ? [] : standings();
    // Only a spectator's view has the others in it.
    const wasPlaying = (seat: number): boolean =>
      before.racers.some((racer) => racer.seat === seat && racer.status === 'playing');
    const finishers = racers.filter(
      ({ seat, status }) => phase === 'guessing' && status !== 'playing' && wasPlaying(seat),
    );
    return [
      ...(before.word && view().word ? word.change(before.word) : []),
      ...(before.moves.length > 0 && !isGuessing() ? ownEnd() : []),
      ...(together === undefined
        ? finishers.map(({ name }) => say.done(name, done, total))
        : [!isGuessing() && done !== before.done && say.together(together)]),
      ...(phase === 'guessing' ? [] : result()),
    ];
  }

  // A race's board offers no hint, so none is sent.
  const inRace = (reply: Reply<HangmanMove>): Reply<RaceMove> => reply as Reply<RaceMove>;
  return {
    opening,
    change,
    read: (line) => inRace(word.read(line)),
    refusal: word.refusal,
    turn: () => view().round,
    setbacks: () => view().word?.mistakes,
    ending: () => [],
    commands: {
      help: () => [hangman.welcome],
      board: () => (isGuessing() ? inRace(word.commands.board()) : board()),
      letters: () => (isGuessing() ? inRace(word.commands.letters()) : [say.waiting]),
      clue: () => (isGuessing() ? inRace(word.commands.clue()) : [clue() || say.waiting]),
      scores: standings,
    },
  };
}
