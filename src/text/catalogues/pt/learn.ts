import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const learn: Pick<Catalogue, 'learn'> = {
  learn: {
    left: (n) => `${n === 1 ? 'falta' : 'faltam'} ${count(n, 'palavra', 'palavras')}`,
    comesAgain: 'Vai aparecer outra vez nesta lição.',
    learned: (words) => `Aprendeu: ${words}.`,
    known: (n, of) => `Já sabe ${number(n)} de ${number(of)}.`,
    due: (n) => `${number(n)} para rever`,
    stillDue: (n) => `Hoje ainda há ${count(n, 'palavra', 'palavras')} para rever.`,
    comeBack: (days) => (days === 1 ? 'Volte amanhã.' : `Volte daqui a ${number(days)} dias.`),
    stages: {
      new: (n) => count(n, 'nova', 'novas'),
      started: (n) => count(n, 'começada', 'começadas'),
      familiar: (n) => count(n, 'quase sabida', 'quase sabidas'),
      known: (n) => count(n, 'sabida', 'sabidas'),
    },
    more: 'outra lição',
    moreOrLeave: 'Enter começa outra lição, /menu mostra outros jogos, q sai.',
    chooseList: 'Para aprender palavras novas, abra as suas listas ou escreva: hangwheel learn <lista>',
    noClues: 'Esta lista não tem pistas para perguntar, por isso não pode ser invertida.',
  },
};
