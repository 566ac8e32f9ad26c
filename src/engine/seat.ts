import type { Level } from './level.ts';

/** A player at a table. Gender changes only the wording around the name, never the play. */
export interface Seat {
  readonly name: string;
  readonly gender?: 'f' | 'm' | undefined;
  readonly bot?: Level | undefined;
}
