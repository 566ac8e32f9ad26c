import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Pick<Catalogue, 'quiz' | 'recall'> = {
  quiz: {
    place: (n, of) => `palavra ${number(n)} de ${number(of)}`,
    nextWord: 'próxima palavra',
    startAgain: 'Começar de novo',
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
  recall: {
    welcome: 'Escreva cada palavra inteira numa linha. Escreva ? se não souber.',
    ask: 'Escreva a palavra.',
    look: 'Olhe bem para a palavra. Enter esconde.',
    word: (word) => `A sua palavra: ${word}`,
    cover: 'esconder',
    check: 'verificar',
    pass: 'não sei',
    hear: 'Ouvir a palavra',
    right: 'Certo!',
    accents: 'Quase! Atenção aos acentos.',
    marks: 'Quase! Atenção aos espaços e à pontuação.',
    wrong: 'Ainda não. Olhe mais uma vez.',
    again: 'É assim que se escreve. Escreva mais uma vez.',
    compared: (typed, right) => `Escreveu ${typed}, e o certo é ${right}.`,
  },
};
