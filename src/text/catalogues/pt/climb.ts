import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const climb: Pick<Catalogue, 'climb'> = {
  climb: {
    intro: (height) => `${LIVES} vidas para ${count(height, 'palavra', 'palavras')}, cada vez mais difíceis.`,
    introMore: 'As palavras limpas multiplicam os pontos e devolvem vidas. Arriscar a palavra cedo dá um bónus.',
    rulesLabel: 'regras',
    summary: 'resumo',
    rules: [
      {
        title: 'Vidas',
        body: `São ${LIVES} vidas para toda a escalada. Uma palavra resolvida devolve ${LIVES_BACK.solved}, e uma limpa, ${LIVES_BACK.clean}. A escalada termina no topo ou quando as vidas acabam.`,
      },
      { title: 'Pontos', body: `Quanto mais difícil é a palavra, mais vale.` },
      {
        title: 'Palavras limpas',
        body: `É limpa a palavra resolvida com ${CLEAN_MISTAKES} erro no máximo e sem ajudas. Cada limpa seguida aumenta o multiplicador, até ×${MAX_MULTIPLIER}. Com qualquer outra, volta a ×1.`,
      },
      {
        title: 'Arriscar cedo',
        body: `Acerte na palavra inteira com duas ou mais letras ocultas e ganhe um bónus, tanto maior quanto mais faltarem. Falhar custa uma vida.`,
      },
      {
        title: 'Ajuda',
        body: `? compra a pista por um quarto do valor da palavra e, depois, cada ajuda por metade. Paga-se no fim da palavra, ganhe ou perca.`,
      },
    ],
    standing: (score, lives) => `Tem ${count(score, 'ponto', 'pontos')} e ${count(lives, 'vida', 'vidas')}.`,
    toBeat: (score) => `Marca a superar: ${number(score)}.`,
    worth: (points, times) => `Esta palavra vale ${number(points)} (×${times}).`,
    prices: (clue, hint) => `? compra a pista por ${number(clue)} e, depois, cada ajuda por ${number(hint)}.`,
    hintPrice: (hint) => `Uma ajuda custa ${number(hint)}.`,
    callNow: (bonus) => `Adivinhar a palavra já dá mais ${number(bonus)}.`,
    helpCost: (points) => `A ajuda custou ${count(points, 'ponto', 'pontos')}.`,
    banner: {
      score: 'Pontos',
      worth: 'palavra',
      call: 'arriscar',
      toBeat: 'a superar',
      beaten: 'superou',
      best: 'recorde',
    },
    points: (n) => `${count(n, 'ponto', 'pontos')}`,
    parts: {
      word: (n) => `${number(n)} pela palavra`,
      call: (n) => `${number(n)} por arriscar`,
      help: (n) => `menos ${number(n)} de ajuda`,
    },
    clean: (times) => `Limpa! A próxima vale ×${times}.`,
    multiplierLost: 'Volta a ×1.',
    livesBack: (n) => `${count(n, 'vida', 'vidas')} de volta.`,
    top: (score) => `Chegou ao topo com ${count(score, 'ponto', 'pontos')}!`,
    fell: (word, height, score) => `Caiu na palavra ${word} de ${height}, com ${count(score, 'ponto', 'pontos')}.`,
    ahead: (n) => `Venceu o desafio por ${number(n)}!`,
    behind: (n) => `Ficou a ${number(n)} de igualar o desafio.`,
    level: 'O desafio terminou empatado.',
    newBest: (score) => `Novo recorde pessoal: ${number(score)}!`,
    best: (score) => `Recorde pessoal: ${number(score)}.`,
    you: 'Eu',
    friend: 'Rival',
    figures: {
      score: 'Pontos',
      solved: 'Palavras',
      clean: 'Limpas',
      mistakes: 'Erros',
    },
    send: 'Um amigo pode escalar as mesmas palavras com:',
    codeKey: 'código para um amigo',
    codeKeyShort: 'código',
  },
};
