import type { Catalogue } from '../../catalogue.ts';
import * as common from './common.ts';
import { number } from './grammar.ts';
import * as hangman from './hangman.ts';
import * as lists from './lists.ts';
import * as menus from './menus.ts';
import * as room from './room.ts';
import * as school from './school.ts';
import * as wheel from './wheel.ts';

export const catalogue: Catalogue = { number, ...common, ...hangman, ...wheel, ...room, ...menus, ...lists, ...school };
