import type { Racer, RaceView } from './types.ts';

/** The leaders, and the player too if they are further down. */
export function standingsOf({ racers, you }: RaceView): readonly Racer[] {
  return you && !racers.some(({ seat }) => seat === you.seat) ? [...racers, you] : racers;
}

export function isWinner({ place, score }: Racer): boolean {
  return place === 1 && score > 0;
}
