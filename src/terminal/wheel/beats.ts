import type { WheelEvent, WheelStep, WheelView } from '../../games/wheel/rules/types.ts';

/** What the stage shows at one moment. */
export interface Scene {
  readonly view: WheelView;
  /** This board's latest steps, the newest last. */
  readonly told: readonly WheelStep[];
  /** The tiles that the latest move turned. */
  readonly fresh: readonly number[];
  /** Whether they are still to be seen turning. */
  readonly isTurning?: boolean;
  /** The wedge that the wheel is spinning to. */
  readonly spinsTo?: number | undefined;
  /** The event that the stage dwells on. */
  readonly moment?: WheelEvent | undefined;
  /** The gamble whose outcome is about to be seen. */
  readonly gamble?: WheelStep | undefined;
  /** Between two boards: the one that comes next. */
  readonly upcoming?: WheelView | undefined;
}

export interface Beat {
  readonly scene: Scene;
  /** Without it, the beat waits for a key. */
  readonly ms: number | undefined;
}

export const SPIN_MS = 2200;
const LANDING_MS = 350;
const SUSPENSE_MS = 1200;
const TOLD_STEPS = 8;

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

/** The beats that lead from a scene through one move's steps, and the scene that they leave. */
export function beatsFor(from: Scene, steps: readonly WheelStep[]): { beats: Beat[]; last: Scene } {
  const beats: Beat[] = [];
  let last: Scene = { view: from.view, told: from.told, fresh: [] };
  for (const step of steps) {
    const { event, view } = step;
    const isNewBoard = opensBoard(event) || event.type === 'bonus-chosen';
    const turned = isNewBoard ? [] : view.tiles.flatMap((tile, i) => (tile && last.view.tiles[i] === null ? i : []));
    // A toss-up's tiles turn while its clock runs and its buzzers are live.
    const isLive = event.type === 'tile-turned';

    if (opensBoard(event)) beats.push({ scene: { ...last, isTurning: false, upcoming: view }, ms: undefined });
    if (event.type === 'spun')
      beats.push({ scene: { ...last, spinsTo: view.wedgeIndex ?? 0 }, ms: SPIN_MS + LANDING_MS });
    if (event.type === 'mystery-turned') beats.push({ scene: { ...last, gamble: step }, ms: SUSPENSE_MS });
    if (event.type === 'over' && !view.bonus) beats.push({ scene: last, ms: DWELLS_MS['round-won'] });
    if (turned.length > 0 && !isLive) {
      const turning = { ...last.view, tiles: view.tiles, called: view.called };
      const scene = { ...last, view: turning, fresh: turned, isTurning: true };
      beats.push({ scene, ms: turningMs(turned.length) });
    }

    const told = [...(opensBoard(event) ? [] : last.told), ...(isLive ? [] : [step])].slice(-TOLD_STEPS);
    const isStillTurning = isLive || (event.type === 'turn' && last.isTurning === true);
    last = { view, told, fresh: isNewBoard || turned.length > 0 ? turned : last.fresh, isTurning: isStillTurning };
    const ms = event.type === 'spun' && event.wedge === 'lose-turn' ? DWELLS_MS.bankrupt : DWELLS_MS[event.type];
    // A player who may try again against the clock is not kept waiting.
    const isHurried = event.type === 'wrong-solve' && step === steps.at(-1);
    if (ms && !isHurried) beats.push({ scene: { ...last, moment: event }, ms });
  }
  return { beats, last };
}
