import type { MatchClient } from '../../core/client.ts';
import { type Lines, type Listener, type Narrator, type Reply, sayBoard } from '../../core/narrator.ts';
import {
  endingActions,
  menuAction,
  type Note,
  offered,
  type Presentation,
  type Presenter,
  type Wait,
} from '../../core/presenter.ts';
import type { GameText } from '../../text/catalogue.ts';
import { wordNarrator } from '../hangman/narration.ts';
import type { HangmanMove, HangmanView } from '../hangman/rules/types.ts';
import {
  clueNote,
  NEW_WORD,
  presentWord,
  type WordPresentation,
  type WordUi,
  wordInput,
} from '../hangman/word-presenter.ts';
import type { RaceMove, RaceTypes, RaceView } from './rules.ts';
import { isGentle, isWinner, standingsOf } from './rules.ts';

/** `own` is a racer's board, and `shared` is what everyone may see: progress, and then the answer and the standings. */
type RaceStage = 'own' | 'shared' | 'podium';

interface RaceUi {
  readonly round: number;
  readonly word: WordUi;
  /** Whether the racer could still guess before the latest change. */
  readonly wasGuessing: boolean;
  readonly stage: RaceStage;
  readonly wait?: Wait | undefined;
}

export interface RacePresentation extends Presentation {
  readonly view: RaceView;
  readonly stage: RaceStage;
  /** The racer's board, while that is the stage. */
  readonly own: WordPresentation | undefined;
}

/** Whoever finishes last still sees how their word ended. */
const OWN_ENDING_MS = 1800;
const LAST_ANSWER_MS = 7000;
const MOST_NAMED_WINNERS = 3;

export const racePresenter: Presenter<RaceTypes, RaceUi, RacePresentation> = {
  start: ({ view }) => ({ ...newRound(view), ...(view.phase === 'over' && { stage: 'podium' }) }),
  update(ui, { view }) {
    if (view.round !== ui.round)
      return view.phase === 'over' ? { ...newRound(view), ...sharedStage(view) } : newRound(view);
    const { stage, wasGuessing } = newRound(view);
    if (view.phase === 'guessing') return { ...ui, stage, wasGuessing };
    if (ui.wait || ui.stage === 'podium') return ui;
    const isLastToFinish = ui.wasGuessing && view.word?.status !== 'playing';
    return { ...ui, wasGuessing, ...(isLastToFinish ? { wait: { ms: OWN_ENDING_MS } } : sharedStage(view)) };
  },
  wait: ({ wait }) => wait,
  afterWait: (ui, { view }) => ({ ...ui, ...(ui.stage === 'own' ? sharedStage(view) : PODIUM) }),
  input(ui, situation, intent) {
    const { word } = situation.view;
    if (intent.type === 'action' && intent.id === 'next') return { ui: { ...ui, ...PODIUM } };
    if (!word) return { ui };
    const response = wordInput(ui.word, word, situation, intent);
    // A race's board offers no hint, so none is sent.
    return { ui: { ...ui, word: response.ui }, move: response.move as RaceMove | undefined };
  },
  present({ stage, word: wordUi }, situation) {
    const { view, text } = situation;
    const { room: say, roomStage, keys } = text;
    const { word, you, round, phase } = view;
    const title = say.word(round + 1, view.rounds);
    const together = phase === 'guessing' && view.together !== undefined && say.together(view.together);
    if (stage === 'own' && word) {
      const reasons = {
        won: say.waiting,
        lost: roomStage.answerLater,
        playing: `${ownEnding(view, text)} ${say.waiting}`,
      };
      const own = presentWord(wordUi, word, situation, {
        title,
        labels: [round > 0 && roomStage.points(you?.score ?? 0)],
        notes:
          phase === 'guessing' && word.moves.length === 0
            ? offered<Note>(together && { text: together, tone: 'good' }, { text: reasons[word.status], tone: 'plain' })
            : [],
        actions: [menuAction(text)],
        ending: {
          verdict: ownEnding(view, text),
          ...(isGentle(view) && { headline: '', isKind: true }),
          ...(word.status === 'won' && { headline: roomStage.found }),
        },
        number: round,
      });
      return { ...own, view, stage, own };
    }
    const common = { view, stage, own: undefined, labels: [], turn: String(round), setbacks: '' };
    const answer = view.answer !== null && ({ text: text.hangman.answer(view.answer), quote: view.answer } as const);
    const place = ownPlace(view, text);
    const outcome = [ownEnding(view, text), place].join(' ').trim();
    if (stage === 'podium') {
      const notes = offered<Note>(
        answer && { ...answer, tone: 'quiet', isExtra: true },
        situation.room?.screen !== 'host' && { text: say.waitingForHost, tone: 'quiet', isExtra: true },
        place && { text: place, tone: 'accent' },
        { text: describeWinners(view, text), tone: 'strong' },
      );
      return { ...common, title: text.wheel.ranking, notes, actions: endingActions(situation), guard: stage };
    }
    const clue = clueNote(view.clue, text);
    const notes = offered<Note>(
      together && { text: together, tone: 'good' },
      clue && answer ? { ...clue, tone: 'quiet', isExtra: true } : clue,
      answer && { ...answer, tone: 'strong' },
      answer && outcome && { text: outcome, tone: 'accent' },
    );
    const actions = offered(phase === 'over' && { id: 'next', key: 'enter', label: keys.next }, menuAction(text));
    return { ...common, title, notes, actions, guard: phase === 'over' ? stage : undefined };
  },
};

const PODIUM = { stage: 'podium', wait: undefined } as const;

function newRound({ round, phase, word, moves }: RaceView): RaceUi {
  const stage = phase === 'guessing' && word ? 'own' : 'shared';
  return { round, word: NEW_WORD, wasGuessing: moves.length > 0, stage };
}

function sharedStage({ phase }: RaceView): Pick<RaceUi, 'stage' | 'wait'> {
  return { stage: 'shared', wait: phase === 'over' ? { ms: LAST_ANSWER_MS } : undefined };
}

/** How the viewer's word ended, with the true reason if it was cut short. For a spectator, it is everyone's word. */
export function ownEnding({ word, you, ending }: RaceView, { room }: GameText): string {
  const reason = you ? you.stopReason : ending;
  if (reason && reason !== 'all-done') return room.stopReasons[reason];
  if (!word || word.status === 'playing') return '';
  return room.ownEnding[word.isGentle && word.status === 'lost' ? 'gentle' : word.status];
}

/** A child is told their points, and not how far down they are. */
export function ownPlace(view: RaceView, { roomStage: say }: GameText): string {
  const { you, total } = view;
  if (!you) return '';
  if (!isGentle(view)) return say.place(you.place, total, say.points(you.score));
  return you.score > 0 ? `${say.points(you.score)}!` : '';
}

function describeWinners({ racers }: RaceView, { roomStage, wheel }: GameText): string {
  const winners = racers.filter(isWinner);
  const [first] = winners;
  if (!first) return roomStage.noWinner;
  if (winners.length === 1) return wheel.events.winner(first, first.score);
  const crowd = { name: roomStage.players(winners.length) };
  return wheel.events.tie(winners.length > MOST_NAMED_WINNERS ? [crowd] : winners, first.score);
}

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
    if (rows.length === 0) return [say.together(view().together ?? 0)];
    const gain = (points: number): string => (points > 0 ? ` (+${text.number(points)})` : '');
    return [
      `${view().phase === 'over' ? text.wheel.ranking : say.standings}:`,
      ...rows.map(({ place, name, score, points }) => `${place}. ${name}: ${text.number(score)}${gain(points)}`),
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
