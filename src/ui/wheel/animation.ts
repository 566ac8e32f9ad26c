import type { WheelStep, WheelView } from '../../engine/wheel/types.ts';

/** What the wheel screen shows at one moment. */
export interface Scene {
  readonly view: WheelView;
  /** The wedge under the pointer, with a fraction while the wheel turns. */
  readonly position: number;
  readonly isSpinning: boolean;
  /** How many events of the game's history have been told. */
  readonly told: number;
  /** The tiles that the latest move turned. */
  readonly fresh: readonly number[];
}

export interface Beat {
  readonly scene: Scene;
  readonly holdMs: number;
}

const SPIN = { frames: 54, frameMs: 35, leastWedges: 14 } as const;
const TILE_MS = 220;
const ALL_TILES_MS = 1400;

const PAUSES_MS: Partial<Record<WheelStep['event']['type'], number>> = {
  bankrupt: 900,
  'wrong-solve': 900,
  'host-turned': 900,
  'round-won': 2500,
  'round-unsolved': 2500,
  'bonus-started': 1500,
  'bonus-won': 2000,
  'bonus-lost': 2000,
};

export function stillScene(view: WheelView, told: number): Scene {
  return { view, position: view.wedgeIndex ?? 0, isSpinning: false, told, fresh: [] };
}

/** The beats that lead from a scene through a move's events. The last shows the game as it now stands. */
export function beatsFor(from: Scene, steps: readonly WheelStep[], wedgeCount: number): Beat[] {
  const beats: Beat[] = [];
  let scene: Scene = { ...from, fresh: [] };
  for (const { event, view } of steps) {
    const isSameBoard = view.round === scene.view.round;
    const fresh = isSameBoard
      ? view.tiles.flatMap((tile, i) => (tile !== null && scene.view.tiles[i] === null ? i : []))
      : [];
    if (event.type === 'spun') beats.push(...spinBeats(scene, view.wedgeIndex ?? 0, wedgeCount));
    beats.push(...tileBeats(scene, view, fresh));
    scene = { ...stillScene(view, scene.told + 1), fresh };
    beats.push({ scene, holdMs: PAUSES_MS[event.type] ?? 0 });
  }
  return beats;
}

function spinBeats(from: Scene, target: number, wedgeCount: number): Beat[] {
  const toTarget = target - from.position;
  const distance = toTarget + Math.ceil((SPIN.leastWedges - toTarget) / wedgeCount) * wedgeCount;
  return Array.from({ length: SPIN.frames }, (_, frame) => {
    const eased = 1 - (1 - (frame + 1) / SPIN.frames) ** 2.5;
    // The last frame rests a moment, for a window too small to keep the wheel in sight.
    const holdMs = frame === SPIN.frames - 1 ? 10 * SPIN.frameMs : SPIN.frameMs;
    return { scene: { ...from, position: from.position + distance * eased, isSpinning: true }, holdMs };
  });
}

function tileBeats(from: Scene, to: WheelView, turning: readonly number[]): Beat[] {
  return turning.map((_, turned) => {
    const fresh = turning.slice(0, turned + 1);
    const tiles = from.view.tiles.map((tile, i) => (fresh.includes(i) ? (to.tiles[i] ?? null) : tile));
    return {
      scene: { ...from, view: { ...from.view, tiles }, fresh },
      holdMs: Math.min(TILE_MS, ALL_TILES_MS / turning.length),
    };
  });
}
