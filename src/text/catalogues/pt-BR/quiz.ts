import { quiz as pt } from '../pt/quiz.ts';
import { number, regrouped } from './grammar.ts';

export const quiz: typeof pt = {
  ...pt,
  quiz: {
    ...pt.quiz,
    right: (n, of) => `Você acertou ${number(n)} de ${number(of)}.`,
    missed: 'errou',
    tooLong: regrouped(pt.quiz.tooLong),
    notAFile: (file) => `${file} não é um arquivo. Indique uma lista de palavras, como semana3.csv.`,
  },
};
