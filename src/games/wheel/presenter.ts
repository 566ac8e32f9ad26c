import { ENDING_GUARD_MS, isHeld, keyPressOf } from '../../core/draft.ts';
import type { Seat } from '../../core/game.ts';
import { boardText, graphemes } from '../../core/letters/tiles.ts';
import {
  endingActions,
  type Intent,
  type KeyState,
  menuAction,
  type Note,
  offered,
  type PlayerAction,
  type Presentation,
  type Presenter,
  type Response,
  type Situation,
  type Wait,
} from '../../core/presenter.ts';
import type { GameText } from '../../text/catalogue.ts';
import { distinctName } from '../../text/names.ts';
import type { Solving } from '../hangman/rules/typed-guess.ts';
import { clueNote } from '../hangman/word-presenter.ts';
import type { WheelResult } from './index.ts';
import {
  clueAction,
  keyStateOf,
  NEW_TURN,
  readDraft,
  type TurnUi,
  turnActions,
  turnInput,
  turnRemark,
  typedMove,
} from './moves.ts';
import { bonusChoices, botRemark, describeStep, hostRemark, roundName, titleOf, turnPrompt } from './narration.ts';
import type { TypedMove, WheelMove, WheelTypes, WheelView } from './rules/types.ts';
import { extendTimeline, skipAhead, startTimeline, type Timeline, type WheelFrame } from './timeline.ts';

/** This run's finished games of the wheel. */
type WheelHistory = () => readonly WheelResult[];

interface WheelUi {
  readonly timeline: Timeline;
  /** The turn that the rest belongs to. What was typed for one is never left over for another. */
  readonly turnName: string;
  readonly turn: TurnUi;
  readonly selected: number;
  readonly skips: number;
  /** After a letter that was called at once, Enter may follow from habit, and so does nothing for a moment. */
  readonly afterCall?: Wait | undefined;
}

/** What a key is taken for now. */
type Input = 'skip' | 'standings' | 'buzz' | 'choice' | 'move' | 'ending' | 'none';

export interface WheelPresentation extends Presentation {
  readonly frame: WheelFrame;
  readonly input: Input;
  readonly typed: TypedMove | undefined;
  readonly solving: Solving | undefined;
  /** Who is to do what. */
  readonly question: string;
  /** The key of each seat at this keyboard. */
  readonly buzzers: ReadonlyMap<number, string>;
  keyState(key: string): KeyState | undefined;
}

type WheelSituation = Situation<WheelTypes, WheelHistory>;

const NUMBER_ROW = '1234567890';
const CHOICE_STEPS: Readonly<Record<string, number>> = { left: -1, up: -1, right: 1, down: 1 };
const MOST_NAME_LENGTH = 14;
/** At a larger table, those who have won nothing in this run are left out. */
const MOST_NAMED = 3;

export const wheelPresenter: Presenter<WheelTypes, WheelUi, WheelPresentation, WheelHistory> = {
  start: (situation) => ({ timeline: startTimeline(situation), ...newTurn(situation.view), skips: 0 }),
  update(ui, situation) {
    const fresh = newTurn(situation.view);
    const afterCall = situation.sent.some((move) => 'text' in move) ? ui.afterCall : undefined;
    const timeline = extendTimeline(ui.timeline, situation);
    return { ...ui, ...(fresh.turnName !== ui.turnName && fresh), timeline, afterCall };
  },
  wait: ({ timeline, afterCall }) => timeline.queue[0] ?? afterCall,
  afterWait({ timeline, ...ui }) {
    const [shown, ...queue] = timeline.queue;
    return { ...ui, timeline: { ...timeline, queue }, afterCall: shown && ui.afterCall };
  },
  input,
  present,
};

function newTurn(view: WheelView): Pick<WheelUi, 'turnName' | 'turn' | 'selected'> {
  const { roundKind, round, current, phase, moves } = view;
  return { turnName: `${roundKind} ${round} ${current} ${phase} ${moves.length > 0}`, turn: NEW_TURN, selected: 0 };
}

function inputFor({ timeline }: WheelUi, { view, isOver, active }: WheelSituation): Input {
  const [next] = timeline.queue;
  if (next) return next.frame.upcoming ? 'standings' : 'skip';
  if (isOver) return 'ending';
  if (active.length === 0) return 'none';
  if (view.moves.includes('buzz')) return 'buzz';
  return view.moves.includes('gamble') || view.moves.includes('choose') ? 'choice' : 'move';
}

/** Space for one seat, and for more, keys spread along the number row. */
function buzzersOf({ view, room }: WheelSituation): Map<number, string> {
  const seats = [...view.seats.keys()].filter((seat) => (room ? seat === room.seat : !view.seats[seat]?.bot));
  const keyOf = (i: number): string =>
    NUMBER_ROW.charAt(Math.floor((i * (NUMBER_ROW.length - 1)) / (seats.length - 1)));
  return new Map(seats.map((seat, i) => [seat, seats.length === 1 ? 'space' : keyOf(i)]));
}

function choicesOf(view: WheelView, text: GameText): Pick<PlayerAction, 'label' | 'detail'>[] {
  const { studio, number } = text;
  if (!view.mystery) return bonusChoices(view, text).map((label) => ({ label }));
  return [
    { label: studio.keep(number(view.mystery.offer)) },
    { label: studio.turnOver, detail: studio.gamble(number(view.mystery.prize)) },
  ];
}

function input(before: WheelUi, situation: WheelSituation, intent: Intent): Response<WheelUi, WheelMove> {
  const { view, text, events } = situation;
  const ui = { ...before, afterCall: undefined };
  const [action, place] = intent.type === 'action' ? intent.id.split(' ') : [];
  const key = keyPressOf(intent);
  const skipped = { ui: { ...ui, timeline: skipAhead(ui.timeline), skips: ui.skips + 1 } };
  const buzzers = buzzersOf(situation);
  if (action === 'clue') return { ui, move: { type: 'clue' } };
  switch (inputFor(ui, situation)) {
    case 'standings':
      return action === 'next' || key.text === ' ' ? skipped : { ui };
    case 'skip': {
      // Whoever ran out of time is still typing.
      const wasCutOff = events.some(({ event }) => event.type === 'time-up') && key.name !== 'enter';
      return action === 'skip' || (intent.type === 'key' && !wasCutOff) ? skipped : { ui };
    }
    case 'buzz': {
      const [onlySeat] = key.name === 'enter' && buzzers.size === 1 ? buzzers.keys() : [];
      const seat = action === 'buzz' ? Number(place) : onlySeat;
      return seat !== undefined && situation.active.includes(seat) ? { ui, move: { type: 'buzz' }, seat } : { ui };
    }
    case 'choice': {
      const { length } = choicesOf(view, text);
      const step = action === 'move' ? 1 : (CHOICE_STEPS[key.name] ?? 0);
      if (action !== 'choose') return { ui: { ...ui, selected: (ui.selected + step + length) % length } };
      const choice = Number(place ?? ui.selected);
      return { ui, move: view.mystery ? { type: choice === 0 ? 'keep' : 'gamble' } : { type: 'choose', choice } };
    }
    case 'move': {
      const isLateBuzz = view.tossUp && ui.turn.draft.text === '' && [...buzzers.values()].includes(key.text);
      if (isLateBuzz) return { ui };
      const { ui: turn, move } = turnInput(ui.turn, situation, intent);
      const isCalledByKey = key.name === 'character' && intent.type === 'key' && move !== undefined && 'text' in move;
      return { ui: { ...ui, turn, afterCall: isCalledByKey ? { ms: ENDING_GUARD_MS } : undefined }, move };
    }
    default:
      return { ui };
  }
}

function present(ui: WheelUi, situation: WheelSituation): WheelPresentation {
  const { text, refusal, sent } = situation;
  const frame = ui.timeline.queue[0]?.frame ?? ui.timeline.rest;
  const { view } = frame;
  const input = inputFor(ui, situation);
  const typed = input === 'move' ? typedMove(ui.turn, view) : undefined;
  const reading = typed && readDraft(ui.turn, typed, situation);
  const remark = refusal
    ? ({ text: text.wheel.refusals[refusal], tone: 'warning' } as const)
    : input === 'move' && turnRemark(ui.turn, reading, text);
  const told = input === 'ending' ? endingNotes(frame, situation) : notesOn(frame, text);
  const name = shortened(
    situation.room?.screen === 'page' && view.moves.length > 0 ? situation.room.name : view.seats[view.current]?.name,
    view.seats,
  );
  const question = whyOut(frame, situation) ?? questionOf(ui, frame, input, name, text);
  const brief = view.phase === 'final-call' ? text.studio.callLetter(name) : question.replace(`${name}, `, '');
  const { draft } = ui.turn;
  const { round, wrongSolves, phase, current } = situation.view;
  const isSent = (key: string): boolean => sent.some((move) => 'text' in move && move.text === key);
  return {
    title: input === 'ending' ? text.wheel.ranking : roundName(view, text),
    labels: [],
    frame,
    input,
    typed,
    question,
    solving: reading?.solving,
    buzzers: buzzersOf(situation),
    keyState: (key) => keyStateOf(view, key, typed) ?? (isSent(key) ? 'sent' : undefined),
    notes: remark ? told.toSpliced(remark.isExtra ? -1 : told.length, 0, remark) : told,
    prompt: typed && {
      labels: [question, typed === 'solve' ? text.wheel.prompts.solve(name) : brief, name],
      draft: draft.text,
      isHeld: isHeld(draft),
    },
    actions: actionsOf(ui, input, situation).map((action) => (ui.afterCall ? withoutEnter(action) : action)),
    turn: ui.turnName,
    setbacks: [ui.skips, round, wrongSolves.length, phase === 'toss-up' || current].join(),
    guard: input === 'ending' || input === 'standings' ? input : undefined,
  };
}

function withoutEnter(action: PlayerAction): PlayerAction {
  if (action.key !== 'enter' || action.id === 'next' || action.id === 'again') return action;
  return { ...action, key: action.id === 'spin' ? 'space' : undefined };
}

function shortened(whole: string | undefined, seats: readonly Seat[]): string {
  const name = distinctName(whole ?? '', seats, MOST_NAME_LENGTH);
  const characters = graphemes(name);
  return characters.length > MOST_NAME_LENGTH ? `${characters.slice(0, MOST_NAME_LENGTH - 1).join('')}…` : name;
}

/** For a guest who is out of the toss-up that goes on. */
function whyOut({ view: { tossUp, tiles } }: WheelFrame, { room, text }: WheelSituation): string | undefined {
  const reason = tiles.includes(null) ? tossUp?.reasons[tossUp.lockedOut.indexOf(room?.seat ?? -1)] : undefined;
  return reason && text.room.outOfTossUp(text.room.outReasons[reason]);
}

function questionOf(ui: WheelUi, frame: WheelFrame, input: Input, name: string, text: GameText): string {
  const { prompts } = text.wheel;
  const { view, upcoming, moment } = frame;
  if (upcoming) return text.studio.upNext(titleOf(upcoming, text));
  const cannotBuzz = moment || input === 'skip' || view.tossUp?.lockedOut.length === view.seats.length;
  if (view.phase === 'toss-up') return cannotBuzz ? '' : turnPrompt(view, name, text);
  if (input === 'skip' || input === 'none') return moment || !view.tiles.includes(null) ? '' : prompts.playing(name);
  if (ui.turn.chosen) return prompts[ui.turn.chosen === 'buy' ? 'vowel' : 'solve'](name);
  return turnPrompt(view, name, text);
}

function actionsOf(ui: WheelUi, input: Input, situation: WheelSituation): PlayerAction[] {
  const { view, text, active } = situation;
  const { keys, studio } = text;
  const clue = clueAction(view, text);
  const menu = menuAction(text);
  switch (input) {
    case 'ending':
      return endingActions(situation);
    case 'none':
      return [menu];
    case 'skip':
      return [{ id: 'skip', key: keys.anyKey, label: keys.skip }, menu];
    case 'standings':
      return [{ id: 'next', key: 'enter', label: keys.next }, menu];
    case 'buzz': {
      const buzzers = buzzersOf(situation);
      const buzzes = [...buzzers]
        .filter(([seat]) => active.includes(seat))
        .map(([seat, key]): PlayerAction => {
          const label = buzzers.size > 1 ? `${studio.buzz}: ${view.seats[seat]?.name}` : studio.buzz;
          return { id: `buzz ${seat}`, key, label, short: studio.buzz, isPressedOften: true };
        });
      return offered(...buzzes, clue, menu);
    }
    case 'choice': {
      const choices = choicesOf(view, text).map((choice, i) => ({
        ...choice,
        id: `choose ${i}`,
        key: String(i + 1),
        isSelected: i === ui.selected,
      }));
      const choose = { id: 'choose', key: 'enter', label: keys.choose };
      return offered<PlayerAction>(...choices, choose, { id: 'move', key: '←→', label: keys.move }, clue, menu);
    }
    case 'move':
      return offered(
        ...turnActions(ui.turn, situation),
        clue,
        ui.turn.chosen ? { id: 'back', key: 'esc', label: keys.back } : menu,
      );
  }
}

/** What has happened on this board and what the host has to add. */
function notesOn({ view, told, upcoming, gamble }: WheelFrame, text: GameText): Note[] {
  const sentences = told.map((step) => (step.event.type === 'clue' ? '' : describeStep(step, text))).filter(Boolean);
  const isUnplayed = view.round === 0 && view.wedgeIndex === null && !view.tossUp;
  const latest = sentences.pop() ?? (isUnplayed ? text.wheel.aboutRules[view.rules] : '');
  const clue = !upcoming && clueNote(view.clue, text);
  // A bot's remark stays until the next thing is told. On a gamble it comes before the outcome.
  const spoken = gamble ?? told.findLast((step) => describeStep(step, text) !== '');
  const remark = spoken && (gamble || spoken.event.type !== 'mystery-turned') && botRemark(spoken, text);
  const isClueNews = told.at(-1)?.event.type === 'clue';
  const host = hostRemark(view, text);
  return offered<Note>(
    ...sentences.map((sentence): Note => ({ text: sentence, tone: 'quiet', isExtra: true })),
    !isClueNews && clue,
    latest && { text: latest, tone: told.length > 0 ? 'plain' : 'quiet' },
    remark && { text: text.bots.says(view.seats[spoken.event.seat]?.name ?? '', remark), tone: 'good' },
    host && { text: host, tone: 'accent' },
    // A terminal's prompt has room for the two choices alone.
    view.mystery &&
      !gamble && { text: turnPrompt(view, view.seats[view.current]?.name ?? '', text), tone: 'accent', isExtra: true },
    isClueNews && clue,
  );
}

function endingNotes({ view, told }: WheelFrame, { text, history, room }: WheelSituation): Note[] {
  const envelope = told.find(({ event }) => event.type === 'envelope-opened');
  const outlook = room
    ? room.screen !== 'host' && text.room.waitingForHost
    : describeSeries(view.seats, history?.() ?? [], text);
  const phrase = boardText(view.tiles);
  return offered<Note>(
    envelope && { text: describeStep(envelope, text), tone: 'quiet', isExtra: true },
    outlook && { text: outlook, tone: 'accent' },
    phrase && { text: text.wheel.events.itWas(phrase), tone: 'plain', quote: phrase },
    { text: describeStep({ event: { type: 'over', seat: view.current }, view }, text), tone: 'strong' },
  );
}

/** How many of this run's games each of the players has won. Only games among the same players count. */
function describeSeries(seats: readonly Seat[], results: readonly WheelResult[], text: GameText): string | undefined {
  const names = seats.map(({ name }) => name);
  const games = results.filter(
    ({ players }) => players.length === names.length && players.every(({ name }) => names.includes(name)),
  );
  if (games.length === 0) return undefined;
  const winners = games.flatMap(({ players }) => players.filter(({ won }) => won));
  const tally = names
    .map((name) => ({ name, wins: winners.filter((winner) => winner.name === name).length }))
    .filter(({ wins }) => wins > 0 || names.length <= MOST_NAMED)
    .sort((a, b) => b.wins - a.wins);
  return text.studio.series(tally.map(({ name, wins }) => `${name} ${wins}`).join(', '));
}
