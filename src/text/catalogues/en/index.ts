import * as common from './common.ts';
import { number } from './grammar.ts';
import * as hangman from './hangman.ts';
import * as lists from './lists.ts';
import * as menus from './menus.ts';
import * as room from './room.ts';
import * as school from './school.ts';
import * as wheel from './wheel.ts';

/** Every other catalogue has the type of this one. */
export const catalogue = { number, ...common, ...hangman, ...wheel, ...room, ...menus, ...lists, ...school };
