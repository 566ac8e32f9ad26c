import type { GameText } from '../../catalogue.ts';
import * as common from './common.ts';
import { number } from './grammar.ts';
import * as hangman from './hangman.ts';
import * as room from './room.ts';
import * as wheel from './wheel.ts';

/** What a room's page needs of the catalogue. */
export const text: GameText = { number, ...common, ...hangman, ...wheel, ...room };
