import type { Regional } from '../../catalogue.ts';
import { datesOf } from '../../grammar.ts';
import * as pt from '../pt/hangman.ts';
import { count, number } from './grammar.ts';

export const hangman: Regional<'hangman'> = {
  welcome: 'Chute uma letra ou a palavra inteira, uma por linha. Digite ? para pedir ajuda.',
  lastChance: 'Mais um erro e você perde.',
  prompt: 'Chute uma letra ou a palavra',
  promptInstant: 'Digite uma letra para tentar',
  hit: (letter, n) => (n === 1 ? `Sim, tem um ${letter}.` : pt.hangman.hit(letter, n)),
  miss: (letter) => `Não tem ${letter}.`,
  repeat: (guess) => `Você já tinha tentado ${guess}, então conta como erro.`,
  repeatIgnored: (letter) => `Você já tentou ${letter}. Não tem problema.`,
  warnRepeat: 'Você já tentou isso: repetir conta como erro.',
  warnLength: (typed, needed) => `Você digitou ${count(typed, 'letra', 'letras')}, mas a resposta tem ${needed}.`,
  held: (warning) => `${warning} Enter envia mesmo assim.`,
  slips: {
    empty: 'Digite uma letra ou a palavra e aperte Enter.',
    'no-letter': 'Só valem letras. Você não perdeu nada.',
    accent: 'Isso é um acento sem letra. Você não perdeu nada.',
    'other-script': 'Estas palavras não usam esse alfabeto: confira o idioma do teclado. Você não perdeu nada.',
    repeat: 'Você já tentou essa. Não tem problema.',
  },
  noCommands: 'Os comandos são do modo de linhas. Aqui, as teclas aparecem embaixo. Você não perdeu nada.',
  turnsNothing: 'Essas letras juntas não revelam nenhuma casa. Você não perdeu nada.',
  clue: (clue) => `Dica: ${clue}`,
  thinking: 'Pensando…',
  hint: (letter, fitting, holding) =>
    `Tente ${letter}: ${count(fitting, 'palavra serve', 'palavras servem')}; a letra ${letter} aparece em ${number(holding)}.`,
  won: (made) => `Você ganhou ${made === 0 ? 'sem nenhum erro' : `com ${count(made, 'erro', 'erros')}`}!`,
  headlines: { lost: 'AH, NÃO!' },
  lost: 'Você perdeu.',
  more: 'menu: palavra do dia, roleta e mais',
  evilNotice: 'Modo trapaceiro: a palavra vai mudando para fugir dos palpites.',
  tags: { evil: 'Modo trapaceiro' },
};

export const kids: Regional<'kids'> = {
  won: 'Você descobriu a palavra. Muito bem!',
  lost: 'Boa tentativa! Essa era difícil.',
  encouragement: 'Na próxima você já sabe.',
  garden: (flowers) => `Seu jardim tem ${count(flowers, 'flor', 'flores')}.`,
};

export const daily: Regional<'daily'> = {
  helpCounts: 'A dica e cada ajuda contam para o par, como um erro.',
  won: 'Você ganhou!',
  share: 'Para compartilhar com os amigos:',
  early: 'Este dia ainda não chegou, então o jogo não conta.',
  next: (time) => `Próxima palavra em ${time}.`,
  waiting: 'A palavra de hoje espera por você.',
  clue: 'dica',
};

export const calendar: Regional<'calendar'> = {
  ...datesOf('pt-BR'),
  firstWeekday: 0,
  unplayed: 'Você ainda não jogou.',
  begun: 'O jogo ficou pela metade.',
  playedIn: (language) => `Você jogou em ${language}.`,
  toPlayMissed: 'Para jogar um dia que passou: hangwheel --daily AAAA-MM-DD',
  ask: 'Aperte Enter para jogar a de hoje, ou digite um dia deste mês ou uma data (AAAA-MM-DD). Use - ou + para mudar de mês.',
};

export const climb: Regional<'climb'> = {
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
  ahead: (n) => `Você venceu o desafio por ${number(n)}!`,
  behind: (n) => `Você ficou a ${number(n)} de empatar o desafio.`,
  you: 'Você',
  top: (score) => `Você chegou ao topo com ${count(score, 'ponto', 'pontos')}!`,
  fell: (word, height, score) => `Você caiu na palavra ${word} de ${height}, com ${count(score, 'ponto', 'pontos')}.`,
};
