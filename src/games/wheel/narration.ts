import type { MatchClient } from '../../core/client.ts';
import type { Seat } from '../../core/game.ts';
import { alphabetical } from '../../core/letters/languages.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { withAndAsShown } from '../../core/letters/spelling.ts';
import { boardText } from '../../core/letters/tiles.ts';
import { type Lines, type Listener, type Narrator, sayBoard } from '../../core/narrator.ts';
import type { Finisher } from '../../core/presenter.ts';
import type { Catalogue, GameText } from '../../text/catalogue.ts';
import { describeWarning, signed } from '../hangman/narration.ts';
import type { Solving } from '../hangman/rules/typed-guess.ts';
import { moveRefusal, moveWarning } from './rules/board.ts';
import { MYSTERY, ROUND_MINIMUM } from './rules/rule-sets.ts';
import type { Wedge, WheelEvent, WheelMove, WheelPhase, WheelStep, WheelTypes, WheelView } from './rules/types.ts';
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
export function turnPrompt(view: WheelView, name: string, { wheel, primetime }: GameText): string {
  const { traits, bonus, mystery } = view;
  const say = { ...wheel.prompts, ...primetime.prompts };
  const prompts: Partial<Record<WheelPhase, () => string>> = {
    guess: () => say[traits.sellsVowels ? 'consonant' : 'character'](name, view.value ?? 0),
    'toss-up': () => say.buzz,
    'toss-up-solve': () => (view.isTimed ? say.solve(name) : say.solveOrPass(name)),
    mystery: () => say.mystery(name, mystery?.offer ?? 0, mystery?.prize ?? 0),
    'final-spin': () => say.finalSpin(name),
    'final-call': () => say.letter(name, view.value ?? 0),
    'final-solve': () => say.solveOrPass(name),
    'bonus-choice': () => say.category(name),
    'bonus-pick': () => say.pick(name, bonus?.consonantsLeft ?? 0, bonus?.vowelsLeft ?? 0),
    'bonus-solve': () => say.solve(name),
  };
  return prompts[view.phase]?.() ?? (traits.allowsSolving ? say.choose(name) : say.spin(name));
}

/** What the host announces before a move. */
export function hostRemark({ tiles, phase, bonus, remaining }: WheelView, { wheel }: GameText): string {
  if (!tiles.includes(null)) return '';
  if (phase === 'bonus-solve') return bonus?.triesLeft ? wheel.prompts.tries(bonus.triesLeft) : '';
  return remaining ? wheel.remaining[remaining] : '';
}

/** Why a legal move is probably a slip. `solving` is for a solution that is typed into the blanks. */
export function warningOf(view: WheelView, move: WheelMove, text: GameText, solving?: Solving): string | undefined {
  const warning = moveRefusal(view, move) ? undefined : moveWarning(view, move);
  if (warning?.type === 'repeat') return solving ? text.studio.warnSameSolve : text.wheel.warnRepeat;
  return warning && describeWarning(warning, text, solving);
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

type Sentences = { readonly [Event in WheelEvent as Event['type']]: (event: Event) => string };

/** One event as a sentence. A change of turn and a toss-up's tile have none: the prompt and the board show them. */
export function describeStep({ event, view }: WheelStep, text: GameText): string {
  const say = text.wheel.events;
  const host = text.primetime.events;
  const seat = view.seats[event.seat] as Seat;
  const { upper } = lettersFor(view);
  const phrase = boardText(view.tiles);
  const describeCall: Sentences['called'] = ({ type, key, found, points, repeat }) => {
    const result = found > 0 ? say.found(found) : repeat ? say.repeated : say.absent;
    const change = points === 0 ? '' : ` (${signed(points, text)})`;
    return `${say[type](seat, /^\p{P}$/u.test(key) ? `"${key}"` : upper(key))}: ${result}${change}.`;
  };
  const sentences: Sentences = {
    turn: () => '',
    'tile-turned': () => '',
    clue: () => text.hangman.clue(view.clue ?? ''),
    spun: ({ wedge }) => say.spun(seat, typeof wedge === 'number' ? text.number(wedge) : wedgeName(wedge, text)),
    bankrupt: ({ lost }) => say.bankrupt(seat, lost),
    called: describeCall,
    bought: describeCall,
    'wrong-solve': (attempt) => say.wrongSolve(seat, attempt.text),
    passed: () => say.passed(seat),
    skipped: () => say.skipped(seat),
    'gave-up': () => say.gaveUp(seat),
    'host-turned': ({ key }) => say.hostTurned(upper(key)),
    'round-started': () => `${roundName(view, text)}. ${roundRules(view, text)}`.trimEnd(),
    'round-won': ({ points }) => say.roundWon(seat, phrase, points),
    'round-unsolved': () => say.roundUnsolved(phrase),
    'toss-up-started': () => host.tossUp(view.prize),
    buzzed: () => host.buzzed(seat.name),
    'time-up': () => host.timeUp,
    'locked-out': () => host.lockedOut(seat.name),
    'toss-up-won': ({ points }) => host.tossUpWon(seat.name, phrase, points),
    'toss-up-unsolved': () => host.tossUpUnsolved(phrase),
    'mystery-kept': ({ points }) => host.kept(seat.name, points),
    'mystery-turned': ({ points }) =>
      host.flipped(seat.name, points ? text.number(points) : text.wheel.wedges.bankrupt),
    'final-value': ({ value }) => host.finalValue(value),
    'bonus-started'() {
      const isTied = view.scores.filter((score) => score === view.scores[event.seat]).length > 1;
      const started = view.bonus?.hasEnvelope ? host.bonusStarted(seat.name) : say.bonusStarted(seat);
      return isTied ? `${say.tieBreak} ${started}` : started;
    },
    'bonus-chosen': ({ choice }) => host.chosen(seat.name, view.category || String(choice + 1)),
    picked: ({ key }) => say.picked(seat, upper(key)),
    'bonus-turned': ({ keys, found }) => say.bonusTurned(keys.map(upper).join(' '), found),
    'bonus-won': ({ points }) => say.bonusWon(seat, phrase, points),
    'bonus-solved': () => host.bonusSolved(seat.name, phrase),
    'bonus-lost': () => (view.bonus?.triesLeft === 0 ? say.bonusLost(phrase) : say.itWas(phrase)),
    'envelope-opened': ({ points, prize }) => (points ? host.envelopeWon(seat.name, prize) : host.envelopeLost(prize)),
    'clocks-dropped': () => host.clocksDropped,
    over() {
      const winners = view.winners.map((winner) => view.seats[winner] as Seat);
      const score = Math.max(...view.scores);
      return winners.length === 1 && winners[0] ? say.winner(winners[0], score) : say.tie(winners, score);
    },
  };
  return (sentences[event.type] as (event: WheelEvent) => string)(event);
}

/** What is special about a round, if anything is. */
function roundRules({ roundKind, prize }: WheelView, { primetime: { events } }: GameText): string {
  if (roundKind === 'final') return events.finalRound;
  if (roundKind === 'mystery') return events.mysteryRound(MYSTERY.prize);
  return roundKind === 'spin' && prize > ROUND_MINIMUM ? events.stakes(prize) : '';
}

/** A bot remarks on a call that turns this many tiles. */
const BIG_HIT = 4;

/** What a bot says about its own event, in its manner. Mostly it says nothing. */
export function botRemark({ event, view }: WheelStep, { bots }: GameText): string {
  const manner = view.seats[event.seat]?.manner;
  const occasion = occasionOf(event);
  return manner && occasion ? bots.remarks[manner][occasion] : '';
}

function occasionOf(event: WheelEvent): keyof GameText['bots']['remarks']['calm'] | undefined {
  const { type } = event;
  if (type === 'round-won' || type === 'bonus-won' || type === 'bonus-solved') return 'solved';
  if (type === 'wrong-solve') return 'wrong';
  if (type === 'mystery-turned') return 'gamble';
  if (type === 'bankrupt' && event.lost > 0) return 'bankrupt';
  return type === 'called' && event.found >= BIG_HIT && event.points > 0 ? 'bigHit' : undefined;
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
    setbacks: () => `${view().current} ${view().wrongSolves.length}`,
    turn: () => view().phase,
    refusal: (refusal) => say.refusals[refusal],
    // In a room, somebody may take a seat in mid-game.
    change: ({ seats }) => [
      view().seats.some(({ name }, i) => name !== seats[i]?.name) && scores(view()),
      ...match.snapshot().events.flatMap(stepLines),
    ],
    // An episode that was begun on the stage goes on without its clocks. A room's go on running.
    automaticMove: () => (view().isTimed && !listener.isInRoom ? { type: 'drop-clocks' } : undefined),
    opening() {
      const round = roundName(view(), text);
      const title = view().tossUp ? text.primetime.events.tossUp(view().prize) : round && `${round}.`;
      const puzzle = [category(view()), clue(), !isSpoken && board(view())];
      return [say.aboutRules[view().rules], title, ...puzzle, scores(view()), called()];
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
      return { move, warning: warningOf(view(), move, text) };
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
