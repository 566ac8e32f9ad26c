import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../engine/climb/scoring.ts';
import { climb as pt } from '../pt/climb.ts';
import { count, number } from './grammar.ts';

export const climb: typeof pt = {
  climb: {
    ...pt.climb,
    introMore: 'Palavras limpas multiplicam os pontos e devolvem vidas. Arriscar a palavra cedo dá bônus.',
    rules: [
      {
        title: 'Vidas',
        body: `São ${LIVES} vidas para toda a escalada. Uma palavra resolvida devolve ${LIVES_BACK.solved}, e uma limpa, ${LIVES_BACK.clean}. A escalada termina no topo ou quando as vidas acabam.`,
      },
      { title: 'Pontos', body: `Quanto mais difícil é a palavra, mais vale.` },
      {
        title: 'Palavras limpas',
        body: `É limpa a palavra resolvida com ${CLEAN_MISTAKES} erro no máximo e sem ajudas. Cada uma seguida aumenta o multiplicador, até ×${MAX_MULTIPLIER}. Qualquer outra faz recomeçar.`,
      },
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
    top: (score) => `Você chegou ao topo com ${count(score, 'ponto', 'pontos')}!`,
    fell: (word, height, score) => `Você caiu na palavra ${word} de ${height}, com ${count(score, 'ponto', 'pontos')}.`,
  },
};
