import { text as pt } from '../pt/page.ts';
import * as common from './common.ts';
import { number, regional } from './grammar.ts';
import * as hangman from './hangman.ts';
import * as room from './room.ts';
import * as wheel from './wheel.ts';

export const text = regional(pt, { number, ...common, ...hangman, ...wheel, ...room });
