import type { Catalogue } from '../../catalogue.ts';

export const lineMode: Pick<Catalogue, 'speech'> = {
  speech: {
    hidden: 'tyhjä',
    marks: {
      ' ': 'väli',
      ',': 'pilkku',
      '.': 'piste',
      "'": 'heittomerkki',
      '-': 'viiva',
      '!': 'huutomerkki',
      '?': 'kysymysmerkki',
    },
  },
};
