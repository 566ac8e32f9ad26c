import type { Level } from './level.ts';

export const MANNERS = ['bold', 'dreamy', 'exact', 'cheery', 'gruff', 'calm'] as const;
export type BotManner = (typeof MANNERS)[number];

/** A player at a table. Gender and a bot's manner change only the wording, never the play. */
export interface Seat {
  readonly name: string;
  readonly gender?: 'f' | 'm' | undefined;
  readonly bot?: Level | undefined;
  readonly manner?: BotManner | undefined;
}
