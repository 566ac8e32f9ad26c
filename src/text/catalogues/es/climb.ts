import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const climb: Pick<Catalogue, 'climb'> = {
  climb: {
    intro: (height) => `${LIVES} vidas para ${count(height, 'palabra', 'palabras')}, cada vez más difíciles.`,
    introMore:
      'Las palabras limpias multiplican tus puntos y devuelven vidas. Arriesgar pronto la palabra tiene premio.',
    rulesLabel: 'reglas',
    summary: 'resumen',
    rules: [
      {
        title: 'Vidas',
        body: `Tienes ${LIVES} vidas para toda la escalada. Una palabra resuelta devuelve ${LIVES_BACK.solved}, y una limpia, ${LIVES_BACK.clean}. La escalada termina en la cima o cuando se acaban.`,
      },
      { title: 'Puntos', body: `Cuanto más difícil es una palabra, más vale.` },
      {
        title: 'Palabras limpias',
        body: `Es limpia la palabra resuelta con ${CLEAN_MISTAKES} error como mucho y sin ayudas. Encadenarlas sube el multiplicador, hasta ×${MAX_MULTIPLIER}. Cualquier otra lo reinicia.`,
      },
      {
        title: 'Arriesgar pronto',
        body: `Acierta la palabra entera con dos o más letras ocultas y ganas un extra, mayor cuantas más falten. Fallar cuesta una vida.`,
      },
      {
        title: 'Ayuda',
        body: `Con ? compras la pista por un cuarto de lo que vale la palabra y, después, cada ayuda por la mitad. Se paga al terminar la palabra, ganes o pierdas.`,
      },
    ],
    standing: (score, lives) => `Tienes ${count(score, 'punto', 'puntos')} y ${count(lives, 'vida', 'vidas')}.`,
    toBeat: (score) => `Marca por superar: ${number(score)}.`,
    worth: (points, times) => `Esta palabra vale ${number(points)} (×${times}).`,
    prices: (clue, hint) => `Con ? compras la pista por ${number(clue)} y, después, cada ayuda por ${number(hint)}.`,
    hintPrice: (hint) => `Una ayuda cuesta ${number(hint)}.`,
    callNow: (bonus) => `Acertar ahora la palabra suma ${number(bonus)}.`,
    helpCost: (points) => `La ayuda costó ${count(points, 'punto', 'puntos')}.`,
    banner: {
      score: 'Puntos',
      worth: 'palabra',
      call: 'arriesgar',
      toBeat: 'por superar',
      beaten: 'superaste',
      best: 'récord',
    },
    points: (n) => `${count(n, 'punto', 'puntos')}`,
    parts: {
      word: (n) => `${number(n)} por la palabra`,
      call: (n) => `${number(n)} por arriesgar`,
      help: (n) => `menos ${number(n)} de ayuda`,
    },
    clean: (times) => `¡Limpia! La siguiente vale ×${times}.`,
    multiplierLost: 'Vuelves a ×1.',
    livesBack: (n) => `Recuperas ${count(n, 'vida', 'vidas')}.`,
    top: (score) => `¡Llegaste a la cima con ${count(score, 'punto', 'puntos')}!`,
    fell: (word, height, score) => `Caíste en la palabra ${word} de ${height}, con ${count(score, 'punto', 'puntos')}.`,
    ahead: (n) => `¡Ganaste el reto por ${number(n)}!`,
    behind: (n) => `Tu rival gana por ${number(n)}.`,
    level: 'El reto termina en empate.',
    newBest: (score) => `¡Nuevo récord personal: ${number(score)}!`,
    best: (score) => `Récord personal: ${number(score)}.`,
    you: 'Tú',
    friend: 'Rival',
    figures: {
      score: 'Puntos',
      solved: 'Palabras',
      clean: 'Limpias',
      mistakes: 'Errores',
    },
    send: 'Otra persona puede hacer la misma escalada con:',
    codeKey: 'código para retar',
    codeKeyShort: 'código',
  },
};
