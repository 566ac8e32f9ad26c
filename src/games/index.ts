import type { GameTypes } from '../core/game.ts';
import { climb } from './climb/index.ts';
import { hangman } from './hangman/index.ts';
import { learn } from './learn/index.ts';
import type { GameModule, Mode, ModuleTypes, RoomRules } from './module.ts';
import { quiz } from './quiz/index.ts';
import { race } from './race/index.ts';
import { wheel } from './wheel/index.ts';

const MODULES = { hangman, climb, wheel, quiz, learn, race };

export type GameName = keyof typeof MODULES;
type TypesOf<Name extends GameName> =
  (typeof MODULES)[Name] extends GameModule<infer Types, infer Own> ? [Types, Own] : never;
export type Games = { readonly [Name in GameName]: TypesOf<Name>[0] };
type Owns = { readonly [Name in GameName]: TypesOf<Name>[1] };

/** Every game. */
export const GAMES: { readonly [Name in GameName]: GameModule<Games[Name], Owns[Name]> } = MODULES;
/** The same, for code that treats them all alike. */
export const ALL_GAMES = Object.values<unknown>(GAMES) as readonly GameModule<GameTypes, ModuleTypes>[];

export type Result = Owns[GameName]['result'];

export type RoomGame = { [Name in GameName]: Owns[Name] extends { roomRequest: unknown } ? Name : never }[GameName];
export const ROOM_GAMES = Object.entries(GAMES)
  .flatMap(([name, { room }]) => (room ? (name as RoomGame) : []))
  .sort();

export function roomRulesOf(game: RoomGame): RoomRules<Games[RoomGame], unknown> {
  return GAMES[game].room as RoomRules<Games[RoomGame], unknown>;
}

export type ModeName = { [Name in GameName]: keyof Owns[Name]['requests'] }[GameName];
export type GameOf<Mode extends ModeName> = {
  [Name in GameName]: Mode extends keyof Owns[Name]['requests'] ? Name : never;
}[GameName];
export type RequestOf<Mode extends ModeName> = Extract<Owns[GameName]['requests'], Record<Mode, unknown>>[Mode];
export type AnyMode = Mode<GameTypes, unknown> & { readonly name: ModeName; readonly game: GameName };

/** Every way to play, in the order of the home screen. */
export const MODES: readonly AnyMode[] = Object.entries(GAMES)
  .flatMap(([game, { modes }]) => Object.entries(modes).map(([name, mode]) => ({ ...mode, name, game }) as AnyMode))
  .sort((a, b) => (a.homePlace ?? Infinity) - (b.homePlace ?? Infinity));

export function modeNamed(name: string): AnyMode | undefined {
  return MODES.find((mode) => mode.name === name);
}
