import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const quiz: Pick<Catalogue, 'quiz' | 'recall'> = {
  quiz: {
    place: (n, of) => `palabra ${number(n)} de ${number(of)}`,
    nextWord: 'siguiente palabra',
    startAgain: 'Empezar de nuevo',
    retry: 'Repaso',
    right: (n, of) => `Acertaste ${number(n)} de ${number(of)}.`,
    wellDone: '¡Muy bien!',
    missed: 'fallada',
    mistakes: (n) => `${count(n, 'error', 'errores')}`,
    hints: (n) => `${count(n, 'ayuda', 'ayudas')}`,
    missedWords: (words) => `Para repasar: ${words}.`,
    practise: 'Para jugarlas otra vez: hangwheel --practice',
    playMissed: 'repetir las falladas',
    playMissedShort: 'repetir',
    missedOrLeave: 'Enter para repetir las falladas, /menú para más juegos, q para salir.',
    menuOrLeave: 'Enter para ver más juegos, q para salir.',
    notAFile: (file) => `${file} no es un archivo. Indica una lista de palabras, como semana3.csv.`,
    tooLong: (file, most) =>
      `${file} tiene más de ${number(most)} palabras, demasiadas para un examen. Usa una parte de la lista.`,
    reported: 'Tus resultados están en el informe.',
  },
  recall: {
    welcome: 'Escribe cada palabra entera en una línea. Escribe ? si no la sabes.',
    ask: 'Escribe la palabra.',
    look: 'Mírala bien. Enter la tapa.',
    word: (word) => `Tu palabra: ${word}`,
    cover: 'taparla',
    check: 'comprobar',
    pass: 'no la sé',
    hear: 'Oír la palabra',
    right: '¡Correcto!',
    accents: '¡Casi! Fíjate en los acentos.',
    marks: '¡Casi! Fíjate en los espacios y los signos.',
    wrong: 'Todavía no. Mírala otra vez.',
    again: 'Se escribe así. Escríbela una vez más.',
    compared: (typed, right) => `Escribiste ${typed}, y es ${right}.`,
  },
};
