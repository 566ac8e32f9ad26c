import type { MatchClient } from '../../core/client.ts';
import { alphabetical } from '../../core/letters/alphabetical.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { withAndAsShown } from '../../core/letters/spelling.ts';
import { type Lines, type Listener, type Narrator, sayBoard } from '../../core/narrator.ts';
import type { Seat } from '../../core/seat.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { describeWarning } from '../hangman/narration.ts';
import {
  bonusChoices,
  botRemark,
  describeStep,
  hostRemark,
  ranking,
  roundName,
  seatLabel,
  turnPrompt,
} from './narration.ts';
import { moveRefusal, moveWarning } from './rules/legal.ts';
import type { WheelEvent, WheelMove, WheelStep, WheelTypes, WheelView } from './rules/types.ts';
import { opensBoard } from './timeline.ts';

const COMMANDS = { spin: 'spin', buy: 'buy', solve: 'solve', pass: 'pass' } as const;
/** These are commands only where they are legal. Elsewhere "flip" may be four bonus letters. */
const OCCASIONAL_COMMANDS = { buzz: 'buzz', keep: 'keep', gamble: 'flip', 'give-up': 'concede' } as const;
const ENGLISH = { ...COMMANDS, ...OCCASIONAL_COMMANDS };
const SHOWS_BOARD: readonly WheelEvent['type'][] = ['round-started', 'host-turned', 'tile-turned'];

export function wheelNarrator(match: MatchClient<'wheel'>, listener: Listener): Narrator<WheelTypes> {
  const { text } = listener;
  const say = text.wheel;
  const isSpoken = listener.manner === 'spoken';
  const view = (): WheelView => match.snapshot().view;
  const setbacks = (): string => `${view().current} ${view().wrongSolves.length}`;
  const category = ({ category }: WheelView): string => category && text.hangman.category(category);
  const clue = (): string => (view().clue ? text.hangman.clue(view().clue ?? '') : '');
  const keys = (label: string, list: readonly string[]): string =>
    `${label}: ${list.map(lettersFor(view()).upper).join(' ')}`;
  const called = (): string | false => view().called.length > 0 && keys(say.called, view().called);
  // There is no board while the bonus category is being chosen.
  const board = (shown: WheelView): string =>
    shown.tiles.length === 0 ? '' : say.board(sayBoard(shown.tiles, shown, listener));
  let boardSaid = '';

  function scores({ seats, traits, scores, roundScores }: WheelView): string {
    const entries = seats.map((seat, i) => {
      const [banked, purse] = [text.number(scores[i] ?? 0), text.number(roundScores[i] ?? 0)];
      return `${seatLabel(seat, text)}: ${traits.hasRoundPurses ? `${purse} (${say.banked} ${banked})` : banked}`;
    });
    return say.scores(entries.join(', '));
  }

  function stepLines(step: WheelStep): Lines {
    const { event, view: after } = step;
    const seat = after.seats[event.seat] as Seat;
    if (event.type === 'turn' || event.type === 'wrong-solve') boardSaid = '';
    // A toss-up by turns is mostly passes, and speech is slow.
    if (isSpoken && seat.bot && after.tossUp && event.type === 'passed') return [];
    const remark = botRemark(step, text);
    const said = [describeStep(step, text), remark && text.bots.says(seatLabel(seat, text), remark)];
    const isScoreChanged = ('points' in event && event.points !== 0) || event.type === 'bankrupt';
    const isBanked = event.type === 'round-won' || event.type === 'toss-up-won';
    return [
      // A bot speaks before it flips the wedge, and after anything else.
      ...(event.type === 'mystery-turned' ? said.toReversed() : said),
      opensBoard(event) && category(after),
      (SHOWS_BOARD.includes(event.type) || 'found' in event) && !isSpoken && board(after),
      isScoreChanged && (!isSpoken || isBanked) && scores(after),
    ];
  }

  return {
    setbacks,
    turn: () => view().phase,
    refusal: (refusal) => say.refusals[refusal],
    change: () => match.snapshot().events.flatMap(stepLines),
    // An episode that was begun on the stage goes on without its clocks. A room's go on running.
    automaticMove: () => (view().isTimed && !listener.isInRoom ? { type: 'drop-clocks' } : undefined),
    opening() {
      const round = roundName(view(), text);
      const title = view().tossUp ? text.primetime.events.tossUp(view().prize) : round && `${round}.`;
      return [
        say.aboutRules[view().rules],
        title,
        category(view()),
        clue(),
        !isSpoken && board(view()),
        scores(view()),
        called(),
      ];
    },
    prompt() {
      // Speech is slow, so the board comes when a person needs it: as their turn begins, or when they have changed it.
      const isBoardNews = isSpoken && board(view()) !== boardSaid;
      boardSaid = board(view());
      const prompt = turnPrompt(view(), view().seats[view().current]?.name ?? '', text);
      const ways = howToMove(view(), text);
      return [
        isBoardNews && boardSaid,
        hostRemark(view(), text),
        ...bonusChoices(view(), text).map((choice, i) => `${i + 1}. ${choice}`),
        ways.length > 0 ? `${prompt}: ${ways.join(', ')}` : `${prompt}.`,
      ];
    },
    read(line) {
      const move = readMove(line, view(), text);
      const warning = moveRefusal(view(), move) ? undefined : moveWarning(view(), move);
      return {
        move,
        warning: warning && (warning.type === 'repeat' ? say.warnRepeat : describeWarning(warning, text)),
      };
    },
    commands: {
      help: () => [say.aboutRules[view().rules]],
      board: () => [category(view()), board(view())],
      letters() {
        const untried = alphabetical(view().alphabet, view().lang).filter((key) => !view().called.includes(key));
        return [called(), keys(text.lineMode.letters.untried, untried)];
      },
      scores: () => [scores(view())],
      clue: () => (view().clue ? [clue()] : { move: { type: 'clue' } }),
    },
    ending: () => [
      `${say.ranking}:`,
      ...ranking(view()).map(
        ({ seat, place, score }) => `${place}. ${seatLabel(view().seats[seat] as Seat, text)}: ${text.number(score)}`,
      ),
    ],
    afterwards: () => (view().seats.every(({ bot }) => bot) ? undefined : { question: text.lineMode.again }),
  };
}

/** The move that a line asks for. Whether it is legal is for the engine to say. */
function readMove(line: string, view: WheelView, text: Catalogue): WheelMove {
  if (line === '') return { type: usualMove(view) };
  // Where marks are hidden, a question mark after a spin is a call.
  if (line === '?' && !(view.traits.hidesMarks && view.phase === 'guess')) return { type: 'clue' };
  const [first = '', ...rest] = line.split(' ');
  const command = (Object.keys(ENGLISH) as (keyof typeof ENGLISH)[])
    .filter((type) => type in COMMANDS || view.moves.includes(type))
    .find((type) => [ENGLISH[type], text.wheel.commands[type]].includes(first.toLowerCase()));
  if (command === 'buy') return { type: command, text: rest.join(' ') };
  if (command === 'solve') return { type: command, text: withAndAsShown(rest.join(' '), view.tiles, view.lang) };
  if (command) return { type: command };
  if (view.moves.includes('choose')) return { type: 'choose', choice: choiceOf(line, view) };
  return { type: view.moves.includes('pick') ? 'pick' : 'call', text: line };
}

/** How to type the legal moves that are more than a letter. */
function howToMove(view: WheelView, { wheel: { howTo } }: Catalogue): string[] {
  return view.moves.flatMap((type) => {
    if (type === 'pass' && usualMove(view) === 'pass') return howTo.wait;
    return type in howTo ? howTo[type as keyof typeof howTo] : [];
  });
}

/** What an empty line does. */
function usualMove({ moves, tossUp }: WheelView): 'spin' | 'buzz' | 'pass' {
  if (moves.includes('buzz')) return 'buzz';
  return tossUp && moves.includes('pass') ? 'pass' : 'spin';
}

/** By its number or its category. Any other line names a choice that is not there. */
function choiceOf(line: string, { bonus }: WheelView): number {
  const choices = bonus?.choices ?? [];
  const place = choices.findIndex(({ category }, i) =>
    [String(i + 1), category.toLowerCase()].includes(line.toLowerCase()),
  );
  return place < 0 ? choices.length : place;
}
