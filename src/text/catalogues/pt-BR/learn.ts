import { learn as pt } from '../pt/learn.ts';
import { regrouped } from './grammar.ts';

export const learn: typeof pt = {
  learn: {
    ...pt.learn,
    learned: (words) => `Você aprendeu: ${words}.`,
    known: regrouped(pt.learn.known),
  },
};
