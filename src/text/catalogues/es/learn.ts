import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const learn: Pick<Catalogue, 'learn'> = {
  learn: {
    left: (n) => `${n === 1 ? 'queda' : 'quedan'} ${count(n, 'palabra', 'palabras')}`,
    comesAgain: 'Volverá a salir en esta lección.',
    learned: (words) => `Aprendiste: ${words}.`,
    known: (n, of) => `Ya sabes ${number(n)} de ${number(of)}.`,
    due: (n) => `${number(n)} por repasar`,
    stillDue: (n) => `Hoy aún tienes ${count(n, 'palabra', 'palabras')} por repasar.`,
    comeBack: (days) => (days === 1 ? 'Vuelve mañana.' : `Vuelve en ${number(days)} días.`),
    stages: {
      new: (n) => count(n, 'nueva', 'nuevas'),
      started: (n) => count(n, 'empezada', 'empezadas'),
      familiar: (n) => count(n, 'casi sabida', 'casi sabidas'),
      known: (n) => count(n, 'sabida', 'sabidas'),
    },
    more: 'otra lección',
    moreOrLeave: 'Enter para otra lección, /menú para más juegos, q para salir.',
    chooseList: 'Para aprender palabras nuevas, abre Mis listas o escribe: hangwheel learn <archivo>',
    noClues: 'Esta lista no tiene pistas que preguntar, así que no se puede hacer al revés.',
  },
};
