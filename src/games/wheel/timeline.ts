import type { Situation, Wait } from '../../core/presenter.ts';
import type { WheelEvent, WheelStep, WheelTypes, WheelView } from './rules/types.ts';

/** What is shown at one moment. */
export interface WheelFrame {
  readonly view: WheelView;
  /** This board's latest steps, the newest last. */
  readonly told: readonly WheelStep[];
  /** The tiles that the latest move turned. */
  readonly fresh: readonly number[];
  /** Whether they are still to be seen turning. */
  readonly isTurning?: boolean;
  /** The wedge that the wheel is spinning to. */
  readonly spinsTo?: number | undefined;
  /** The share of their usual time that the wheel and the tiles take. */
  readonly pace?: number;
  /** The event that is dwelt on. */
  readonly moment?: WheelEvent | undefined;
  /** The gamble whose outcome is about to be seen. */
  readonly gamble?: WheelStep | undefined;
  /** Between two boards: the one that comes next. */
  readonly upcoming?: WheelView | undefined;
}

/** A frame, and how long it stays. The game waits for it. */
interface TimedFrame extends Wait {
  readonly frame: WheelFrame;
}

/** What is still to be shown of a game, on a terminal and on a phone alike. */
export interface Timeline {
  readonly revision: number;
  readonly queue: readonly TimedFrame[];
  /** What is shown once the queue is empty. */
  readonly rest: WheelFrame;
  /** How long a person has waited for the bots on this board, in milliseconds. */
  readonly waited: number;
}

type Showing = Pick<Situation<WheelTypes>, 'revision' | 'view' | 'events' | 'isAnimated' | 'room'>;

export const SPIN_MS = 2200;
const LANDING_MS = 350;
const SUSPENSE_MS = 1200;
const TOLD_STEPS = 8;
/** Long enough to read what has just happened. */
const BOT_PAUSE_MS = 1000;
/** While a person waits, bots play at this share of the usual time, and ever faster as the wait nears its limit. */
const BOT_PACE = { first: 0.5, least: 0.05, limitMs: 7000 } as const;
/** How long the standings stay where nobody has to press Enter. A phone shows only the solved board. */
const STANDINGS_MS = { terminal: 6000, page: 1500 } as const;
/** A screen that cannot pause the game drops what it has not shown, sooner than fall further behind than this. */
const MOST_LAG_MS = 3000;

const DWELLS_MS: Partial<Record<WheelEvent['type'], number>> = {
  bankrupt: 1400,
  'wrong-solve': 1100,
  'time-up': 1300,
  'host-turned': 900,
  'mystery-turned': 1800,
  'toss-up-started': 1500,
  'round-started': 1500,
  'bonus-started': 2000,
  'toss-up-won': 1200,
  'round-won': 1500,
  'bonus-solved': 2000,
  'bonus-won': 2500,
  'bonus-lost': 2500,
  'envelope-opened': 3200,
};

export function opensBoard({ type }: WheelEvent): boolean {
  return type === 'round-started' || type === 'toss-up-started' || type === 'bonus-started';
}

/** How long some tiles take to turn, one after another. */
export function turningMs(count: number): number {
  return Math.min(1400, 200 + 220 * count);
}

/** The frames that lead from a frame through one move's steps, and the frame that they leave. */
function framesFor(from: WheelFrame, steps: readonly WheelStep[]): { queue: TimedFrame[]; last: WheelFrame } {
  const queue: TimedFrame[] = [];
  let last: WheelFrame = { view: from.view, told: from.told, fresh: [] };
  for (const step of steps) {
    const { event, view } = step;
    const isNewBoard = opensBoard(event) || event.type === 'bonus-chosen';
    const turned = isNewBoard ? [] : view.tiles.flatMap((tile, i) => (tile && last.view.tiles[i] === null ? i : []));
    // A toss-up's tiles turn while its clock runs and its buzzers are live.
    const isLive = event.type === 'tile-turned';

    if (opensBoard(event)) queue.push({ frame: { ...last, isTurning: false, upcoming: view }, ms: undefined });
    if (event.type === 'spun')
      queue.push({ frame: { ...last, spinsTo: view.wedgeIndex ?? 0 }, ms: SPIN_MS + LANDING_MS });
    if (event.type === 'mystery-turned') queue.push({ frame: { ...last, gamble: step }, ms: SUSPENSE_MS });
    if (event.type === 'over' && !view.bonus) queue.push({ frame: last, ms: DWELLS_MS['round-won'] });
    if (turned.length > 0 && !isLive) {
      const turning = { ...last.view, tiles: view.tiles, called: view.called };
      const frame = { ...last, view: turning, fresh: turned, isTurning: true };
      queue.push({ frame, ms: turningMs(turned.length) });
    }

    const told = [...(opensBoard(event) ? [] : last.told), ...(isLive ? [] : [step])].slice(-TOLD_STEPS);
    const isStillTurning = isLive || (event.type === 'turn' && last.isTurning === true);
    last = { view, told, fresh: isNewBoard || turned.length > 0 ? turned : last.fresh, isTurning: isStillTurning };
    const ms = event.type === 'spun' && event.wedge === 'lose-turn' ? DWELLS_MS.bankrupt : DWELLS_MS[event.type];
    // A player who may try again against the clock is not kept waiting.
    const isHurried = event.type === 'wrong-solve' && step === steps.at(-1);
    if (ms && !isHurried) queue.push({ frame: { ...last, moment: event }, ms });
  }
  return { queue, last };
}

/** The game as it stands. One that opens on a toss-up gets its title, so that the clock catches nobody unawares. */
export function startTimeline(showing: Showing): Timeline {
  const { revision, view, events } = showing;
  const boardStart = events.findLastIndex(({ event }) => opensBoard(event));
  const rest = { view, told: events.slice(Math.max(0, boardStart)), fresh: [] };
  const title: WheelStep = { event: { type: 'toss-up-started', seat: 0 }, view };
  const { queue, last } = revision === 0 && view.tossUp ? framesFor(rest, [title]) : { queue: [], last: rest };
  const shown = queue.filter(({ ms }) => showing.isAnimated && ms);
  return { revision, rest: last, queue: [...shown, ...pauseForBot(last, 1)].map(pausing), waited: 0 };
}

/** Queues the steps of the latest move. */
export function extendTimeline(timeline: Timeline, showing: Showing): Timeline {
  const { revision, view, events, isAnimated, room } = showing;
  if (revision === timeline.revision) return { ...timeline, rest: { ...timeline.rest, view } };
  if (revision !== timeline.revision + 1) return startTimeline(showing);
  const { queue, last } = framesFor(timeline.rest, events);
  const rest = { ...last, view };
  const hasPerson = view.seats.some(({ bot }) => !bot);
  const isNewBoard = events.some(({ event }) => opensBoard(event) || event.type === 'over');
  const isHurried = hasPerson && !isNewBoard && view.seats[events[0]?.event.seat ?? -1]?.bot !== undefined;
  const waited = isHurried ? timeline.waited : 0;
  const pace = hasPerson ? Math.max(BOT_PACE.least, BOT_PACE.first * (1 - waited / BOT_PACE.limitMs)) : 1;
  const standingsMs = room || !hasPerson ? STANDINGS_MS[room?.screen === 'page' ? 'page' : 'terminal'] : undefined;
  const added = [
    ...queue.flatMap(({ frame, ms }) => {
      if (ms === undefined) return { frame, ms: standingsMs };
      if (!isAnimated) return [];
      return isHurried ? { frame: { ...frame, pace }, ms: ms * pace } : { frame, ms };
    }),
    ...pauseForBot(rest, pace),
  ];
  const unshown = timeline.queue.filter(({ frame }) => frame !== timeline.rest);
  // A phone cannot stop the clock, so it never keeps a player from one. A new toss-up leaves time for the last board.
  const isUrgent = room?.screen === 'page' && view.timer !== null && !isNewBoard;
  const kept = isUrgent ? [] : [...(lengthOf(unshown) > MOST_LAG_MS ? [] : unshown), ...added.map(pausing)];
  return { revision, rest, queue: kept, waited: isNewBoard ? 0 : waited + (isHurried ? lengthOf(added) : 0) };
}

/** Goes on to the next standings, or to the game as it stands. From the standings it goes one frame on. */
export function skipAhead(timeline: Timeline): Timeline {
  const standings = timeline.queue.findIndex(({ frame }) => frame.upcoming);
  return { ...timeline, queue: standings < 0 ? [] : timeline.queue.slice(Math.max(1, standings)) };
}

function pauseForBot(rest: WheelFrame, pace: number): TimedFrame[] {
  const { phase, seats, current } = rest.view;
  const isBotsTurn = phase !== 'over' && phase !== 'toss-up' && seats[current]?.bot;
  return isBotsTurn ? [{ frame: rest, ms: BOT_PAUSE_MS * pace }] : [];
}

function pausing(timed: TimedFrame): TimedFrame {
  return { ...timed, pausesMatch: true };
}

function lengthOf(queue: readonly TimedFrame[]): number {
  return queue.reduce((sum, { ms }) => sum + (ms ?? Infinity), 0);
}
