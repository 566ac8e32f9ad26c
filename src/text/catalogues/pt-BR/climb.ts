import { climb as pt } from '../pt/climb.ts';
import { count, number, regrouped } from './grammar.ts';

export const climb: typeof pt = {
  climb: {
    ...pt.climb,
    introMore: 'Palavras limpas multiplicam os pontos e devolvem vidas. Arriscar a palavra cedo dá bônus.',
    rules: [
      ...pt.climb.rules.slice(0, -2),
      {
        title: 'Arriscar cedo',
        body: `Acerte a palavra inteira com duas ou mais letras ocultas e ganhe um bônus: quanto mais faltarem, maior ele é. Errar custa uma vida.`,
      },
      {
        title: 'Ajuda',
        body: `? compra a dica por um quarto do valor da palavra e, depois, cada ajuda pela metade. Você paga no fim da palavra, ganhando ou perdendo.`,
      },
    ],
    standing: (score, lives) => `Você tem ${count(score, 'ponto', 'pontos')} e ${count(lives, 'vida', 'vidas')}.`,
    prices: (clue, hint) => `? compra a dica por ${number(clue)} e, depois, cada ajuda por ${number(hint)}.`,
    toBeat: regrouped(pt.climb.toBeat),
    worth: regrouped(pt.climb.worth),
    points: regrouped(pt.climb.points),
    newBest: regrouped(pt.climb.newBest),
    best: regrouped(pt.climb.best),
    ahead: (n) => `Você venceu o desafio por ${number(n)}!`,
    behind: (n) => `Você ficou a ${number(n)} de empatar o desafio.`,
    you: 'Você',
    top: (score) => `Você chegou ao topo com ${count(score, 'ponto', 'pontos')}!`,
    fell: (word, height, score) => `Você caiu na palavra ${word} de ${height}, com ${count(score, 'ponto', 'pontos')}.`,
  },
};
