import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const kids: Pick<Catalogue, 'kids'> = {
  kids: {
    headlines: { won: 'VIVA!', lost: 'QUASE!' },
    won: 'Descobriste a palavra. Muito bem!',
    lost: 'Boa tentativa! Esta era difícil.',
    encouragement: 'Para a próxima já sabes.',
    nextWord: 'outra palavra',
    found: (n) => count(n, 'palavra descoberta', 'palavras descobertas'),
    garden: (flowers) => `O teu jardim tem ${count(flowers, 'flor', 'flores')}.`,
  },
};
