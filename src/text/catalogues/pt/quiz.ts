import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Pick<Catalogue, 'quiz'> = {
  quiz: {
    place: (n, of) => `palavra ${number(n)} de ${number(of)}`,
    nextWord: 'próxima palavra',
    retry: 'Repescagem',
    right: (n, of) => `Acertou ${number(n)} de ${number(of)}.`,
    wellDone: 'Muito bem!',
    missed: 'por acertar',
    mistakes: (n) => `${count(n, 'erro', 'erros')}`,
    hints: (n) => `${count(n, 'ajuda', 'ajudas')}`,
    missedWords: (words) => `Para rever: ${words}.`,
    practise: 'Para jogar com elas outra vez: hangwheel --practice',
    playMissed: 'repetir as que errou',
    playMissedShort: 'repetir',
    missedOrLeave: 'Enter repete as palavras que errou, /menu mostra outros jogos, q sai.',
    menuOrLeave: 'Enter mostra outros jogos, q sai.',
    notAFile: (file) => `${file} não é um ficheiro. Indique uma lista de palavras, como semana3.csv.`,
    tooLong: (file, most) =>
      `${file} tem mais de ${number(most)} palavras, demais para um teste. Use uma parte da lista.`,
    reported: 'Os resultados estão no relatório.',
  },
};
