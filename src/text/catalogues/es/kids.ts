import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const kids: Pick<Catalogue, 'kids'> = {
  kids: {
    headlines: { won: '¡GENIAL!', lost: '¡CASI!' },
    won: 'Adivinaste la palabra. ¡Muy bien!',
    lost: '¡Buen intento! Esta era difícil.',
    encouragement: 'La próxima vez ya la sabrás.',
    nextWord: 'otra palabra',
    found: (n) => count(n, 'palabra adivinada', 'palabras adivinadas'),
    garden: (flowers) => `Tu jardín tiene ${count(flowers, 'flor', 'flores')}.`,
  },
};
