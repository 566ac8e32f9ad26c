import type { Catalogue } from '../../catalogue.ts';

export const lineMode: Pick<Catalogue, 'speech'> = {
  speech: {
    hidden: 'traço',
    marks: {
      ' ': 'espaço',
      ',': 'vírgula',
      '.': 'ponto',
      "'": 'apóstrofo',
      '-': 'hífen',
      '!': 'ponto de exclamação',
      '?': 'ponto de interrogação',
    },
  },
};
