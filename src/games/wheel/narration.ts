import type { MatchClient } from '../../core/client.ts';
import type { Seat } from '../../core/game.ts';
import { alphabetical } from '../../core/letters/languages.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { withAndAsShown } from '../../core/letters/spelling.ts';
import { boardText } from '../../core/letters/tiles.ts';
import { type Lines, type Listener, type Narrator, sayBoard } from '../../core/narrator.ts';
import type { Finisher } from '../../core/presenter.ts';
import type { Catalogue, GameText } from '../../text/catalogue.ts';
import { describeWarning } from '../hangman/narration.ts';
import { moveRefusal, moveWarning } from './rules/board.ts';
import { MYSTERY, ROUND_MINIMUM } from './rules/rule-sets.ts';
import type { Wedge, WheelEvent, WheelMove, WheelStep, WheelTypes, WheelView } from './rules/types.ts';
import { opensBoard } from './timeline.ts';

export function wedgeName(wedge: Wedge, { wheel }: GameText): string {
  return typeof wedge === 'number' ? String(wedge) : wheel.wedges[wedge];
}

/** A name, with a bot marked as one. */
export function seatLabel({ name, bot, manner }: Seat, { bots }: GameText): string {
  // A bot with no manner is called "Bot 1" already.
  return bot && manner ? bots.marked(name) : name;
}

/** Nothing, in a game that is one round. */
export function roundName({ traits, roundKind, round, rounds }: WheelView, { wheel, primetime }: GameText): string {
  if (!traits.hasRounds) return '';
  if (roundKind === 'toss-up') return primetime.tossUp;
  return roundKind === 'bonus' ? wheel.bonusRound : wheel.round(round + 1, rounds);
}

/** The bonus round's choices: their categories, with their lengths if the categories do not tell them apart. */
export function bonusChoices({ bonus }: WheelView, { primetime }: GameText): string[] {
  const choices = bonus?.choices ?? [];
  const areDistinct = new Set(choices.map(({ category }) => category).filter(Boolean)).size === choices.length;
  return choices.map(({ category, words }) => (areDistinct ? category : primetime.choice(category, words)));
}

/** What the current player is asked to do. */
export function turnPrompt(view: WheelView, name: string, { wheel: { prompts }, primetime }: GameText): string {
  const { traits, bonus, mystery } = view;
  const value = view.value ?? 0;
  switch (view.phase) {
    case 'guess':
      return prompts[traits.sellsVowels ? 'consonant' : 'character'](name, value);
    case 'toss-up':
      return primetime.prompts.buzz;
    case 'toss-up-solve':
      return view.isTimed ? prompts.solve(name) : primetime.prompts.solveOrPass(name);
    case 'mystery':
      return primetime.prompts.mystery(name, mystery?.offer ?? 0, mystery?.prize ?? 0);
    case 'final-spin':
      return primetime.prompts.finalSpin(name);
    case 'final-call':
      return primetime.prompts.letter(name, value);
    case 'final-solve':
      return primetime.prompts.solveOrPass(name);
    case 'bonus-choice':
      return primetime.prompts.category(name);
    case 'bonus-pick':
      return prompts.pick(name, bonus?.consonantsLeft ?? 0, bonus?.vowelsLeft ?? 0);
    case 'bonus-solve':
      return prompts.solve(name);
    default:
      return traits.allowsSolving ? prompts.choose(name) : prompts.spin(name);
  }
}

/** What the host announces before a move. */
export function hostRemark({ tiles, phase, bonus, remaining }: WheelView, { wheel }: GameText): string {
  if (!tiles.includes(null)) return '';
  if (phase === 'bonus-solve') return bonus?.triesLeft ? wheel.prompts.tries(bonus.triesLeft) : '';
  return remaining ? wheel.remaining[remaining] : '';
}

/** Best first. Tied players share a place. */
export function ranking({ scores }: WheelView): { seat: number; place: number; score: number }[] {
  return scores
    .map((score, seat) => ({ seat, score, place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}

export function finishersOf(view: WheelView, text: GameText): Finisher[] {
  return ranking(view).map((row) => {
    const seat = view.seats[row.seat] as Seat;
    return { ...row, name: seatLabel(seat, text), isBot: seat.bot !== undefined };
  });
}

/** A board's name, for its title and for saying what comes next. */
export function titleOf({ roundKind, round }: WheelView, { studio, primetime, wheel }: GameText): string {
  const titles = {
    spin: studio.round(round + 1),
    mystery: primetime.mysteryRound,
    final: primetime.finalRound,
    'toss-up': primetime.tossUp,
    bonus: wheel.bonusRound,
  };
  return titles[roundKind];
}

/** A call that turns this many tiles is worth a word. */
const BIG_HIT = 4;

/** One event as a sentence. A change of turn and a toss-up's tile have none: the prompt and the board show them. */
export function describeStep({ event, view }: WheelStep, text: GameText): string {
  const say = text.wheel.events;
  const host = text.primetime.events;
  const seat = view.seats[event.seat] as Seat;
  const { upper } = lettersFor(view);
  const phrase = boardText(view.tiles);
  switch (event.type) {
    case 'turn':
    case 'tile-turned':
      return '';
    case 'clue':
      return text.hangman.clue(view.clue ?? '');
    case 'spun':
      return say.spun(seat, wedgeName(event.wedge, text));
    case 'bankrupt':
      return say.bankrupt(seat, event.lost);
    case 'called':
    case 'bought': {
      const result = event.found > 0 ? say.found(event.found) : event.repeat ? say.repeated : say.absent;
      const points =
        event.points === 0 ? '' : ` (${event.points > 0 ? '+' : '-'}${text.number(Math.abs(event.points))})`;
      const key = /^\p{P}$/u.test(event.key) ? `"${event.key}"` : upper(event.key);
      return `${say[event.type](seat, key)}: ${result}${points}.`;
    }
    case 'wrong-solve':
      return say.wrongSolve(seat, event.text);
    case 'passed':
      return say.passed(seat);
    case 'skipped':
      return say.skipped(seat);
    case 'gave-up':
      return say.gaveUp(seat);
    case 'host-turned':
      return say.hostTurned(upper(event.key));
    case 'round-won':
      return say.roundWon(seat, phrase, event.points);
    case 'round-unsolved':
      return say.roundUnsolved(phrase);
    case 'round-started':
      return [`${roundName(view, text)}.`, roundRules(view, text)].filter(Boolean).join(' ');
    case 'bonus-started': {
      const isTied = view.scores.filter((score) => score === view.scores[event.seat]).length > 1;
      const started = view.bonus?.hasEnvelope ? host.bonusStarted(seat.name) : say.bonusStarted(seat);
      return isTied ? `${say.tieBreak} ${started}` : started;
    }
    case 'picked':
      return say.picked(seat, upper(event.key));
    case 'bonus-turned':
      return say.bonusTurned(event.keys.map(upper).join(' '), event.found);
    case 'bonus-won':
      return say.bonusWon(seat, phrase, event.points);
    case 'bonus-lost':
      return view.bonus?.triesLeft === 0 ? say.bonusLost(phrase) : say.itWas(phrase);
    case 'toss-up-started':
      return host.tossUp(view.prize);
    case 'buzzed':
      return host.buzzed(seat.name);
    case 'time-up':
      return host.timeUp;
    case 'locked-out':
      return host.lockedOut(seat.name);
    case 'toss-up-won':
      return host.tossUpWon(seat.name, phrase, event.points);
    case 'toss-up-unsolved':
      return host.tossUpUnsolved(phrase);
    case 'mystery-kept':
      return host.kept(seat.name, event.points);
    case 'mystery-turned':
      return host.flipped(seat.name, event.points > 0 ? text.number(event.points) : wedgeName('bankrupt', text));
    case 'final-value':
      return host.finalValue(event.value);
    case 'bonus-chosen':
      return host.chosen(seat.name, view.category || String(event.choice + 1));
    case 'bonus-solved':
      return host.bonusSolved(seat.name, phrase);
    case 'envelope-opened':
      return event.points > 0 ? host.envelopeWon(seat.name, event.prize) : host.envelopeLost(event.prize);
    case 'clocks-dropped':
      return host.clocksDropped;
    case 'over': {
      const winners = view.winners.map((winner) => view.seats[winner] as Seat);
      const score = Math.max(...view.scores);
      return winners.length === 1 && winners[0] ? say.winner(winners[0], score) : say.tie(winners, score);
    }
  }
}

/** What is special about a round, if anything is. */
export function roundRules({ roundKind, prize }: WheelView, { primetime: { events } }: GameText): string {
  if (roundKind === 'final') return events.finalRound;
  if (roundKind === 'mystery') return events.mysteryRound(MYSTERY.prize);
  return roundKind === 'spin' && prize > ROUND_MINIMUM ? events.stakes(prize) : '';
}

/** What a bot says about its own event, in its manner. Mostly it says nothing. */
export function botRemark({ event, view }: WheelStep, { bots }: GameText): string {
  const manner = view.seats[event.seat]?.manner;
  const occasion = occasionOf(event);
  return manner && occasion ? bots.remarks[manner][occasion] : '';
}

function occasionOf(event: WheelEvent): keyof GameText['bots']['remarks']['calm'] | undefined {
  switch (event.type) {
    case 'round-won':
    case 'bonus-won':
    case 'bonus-solved':
      return 'solved';
    case 'bankrupt':
      return event.lost > 0 ? 'bankrupt' : undefined;
    case 'wrong-solve':
      return 'wrong';
    case 'mystery-turned':
      return 'gamble';
    case 'called':
      return event.found >= BIG_HIT && event.points > 0 ? 'bigHit' : undefined;
    default:
      return undefined;
  }
}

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
