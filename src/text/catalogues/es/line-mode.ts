import type { Catalogue } from '../../catalogue.ts';

export const lineMode: Pick<Catalogue, 'speech'> = {
  speech: {
    hidden: 'hueco',
    marks: {
      ' ': 'espacio',
      ',': 'coma',
      '.': 'punto',
      "'": 'apóstrofo',
      '-': 'guion',
      '!': 'cierre de exclamación',
      '?': 'cierre de interrogación',
    },
  },
};
