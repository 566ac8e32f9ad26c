import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED = 'zero uma duas três quatro cinco seis sete oito nove dez onze doze'.split(' ');

export const lineMode: Pick<Catalogue, 'speech' | 'lineMode'> = {
  speech: {
    blanks: (n) => (n === 1 ? 'traço' : `${n} traços`),
    letters: (n) => count(n, 'letra', 'letras').replace(/^\d+/, (digits) => SPELLED[n] ?? digits),
    word: (n) => `Palavra ${n}`,
    words: (n) => `${n} palavras`,
    marks: {
      ',': 'vírgula',
      '.': 'ponto',
      "'": 'apóstrofo',
      '-': 'hífen',
      '!': 'ponto de exclamação',
      '?': 'ponto de interrogação',
    },
  },

  lineMode: {
    welcome: '/ajuda mostra os comandos, e Ctrl-D sai.',
    commands: {
      help: 'ajuda',
      board: 'painel',
      letters: 'letras',
      scores: 'pontos',
      clue: 'pista',
      menu: 'menu',
      quit: 'sair',
    },
    commandList: (hasMenu) =>
      `Não custam nada: /painel, /letras, /pontos, /pista, ${hasMenu ? '/menu, ' : ''}/ajuda e /sair.`,
    unknownCommand: (name) => `O comando /${name} não existe, mas não custou nada. /ajuda mostra os comandos.`,
    menuNeedsTerminal: 'O menu só funciona num terminal. Escolha o jogo com as opções de "hangwheel --help".',
    typeAgain: 'Se for mesmo isso, escreva outra vez.',
    burstDropped: 'Chegaram várias linhas de uma vez, por isso as seguintes foram ignoradas.',
    tooLong: (most) =>
      `Uma linha da entrada tem mais de ${number(most)} caracteres. Use uma jogada por linha; para uma lista de palavras, use --words.`,
    level: 'Nível',
    noClue: 'Desta vez não há pista.',
    letters: { found: 'Certas', absent: 'Erradas', untried: 'Por tentar' },
    noneYet: 'Ainda não terminou nenhum jogo.',
    soFar: (won, played) => `Até agora ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
    again: 'Enter joga outra vez, /menu mostra outros jogos, q sai.',
    againOrReview: 'Enter joga outra vez, r revê o jogo, /menu mostra outros jogos, q sai.',
    menu: {
      choose: 'Escreva um número.',
      askPlayers: (usual) => `Quem joga? Escreva, por exemplo, Ana:f,Rui:m,bot:hard. Em branco, jogam ${usual}.`,
      badPlayers: 'Indique 2 a 6 nomes diferentes, separados por vírgulas. Um robô é bot, bot:easy ou bot:hard.',
    },
  },
};
