import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const kids: Pick<Catalogue, 'kids'> = {
  kids: {
    headlines: { won: 'HIENOA!', lost: 'MELKEIN!' },
    won: 'Keksit sanan. Hyvä sinä!',
    lost: 'Hyvä yritys! Sana oli kinkkinen.',
    encouragement: 'Ensi kerralla tiedät sen.',
    nextWord: 'uusi sana',
    found: (n) => `${count(n, 'sana', 'sanaa')} keksitty`,
    garden: (flowers) => `Puutarhassasi kasvaa ${count(flowers, 'kukka', 'kukkaa')}.`,
  },
};
