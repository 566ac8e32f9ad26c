import { kids as pt } from '../pt/kids.ts';
import { count } from './grammar.ts';

export const kids: typeof pt = {
  kids: {
    ...pt.kids,
    won: 'Você descobriu a palavra. Muito bem!',
    lost: 'Boa tentativa! Essa era difícil.',
    encouragement: 'Na próxima você já sabe.',
    garden: (flowers) => `Seu jardim tem ${count(flowers, 'flor', 'flores')}.`,
  },
};
