import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

const SPELLED = 'zero uma duas três quatro cinco seis sete oito nove dez onze doze'.split(' ');

export const levels: Catalogue['levels'] = { easy: 'fácil', normal: 'normal', hard: 'difícil' };

export const keys: Catalogue['keys'] = {
  guess: 'tentar',
  wholeWord: 'palavra',
  clue: 'pista',
  hint: 'ajuda',
  menu: 'menu',
  playAgain: 'novo jogo',
  review: 'rever',
  leave: 'sair',
  erase: 'apagar',
  back: 'voltar',
  choose: 'escolher',
  change: 'mudar',
  move: 'mover',
  scroll: 'percorrer',
  copy: 'copiar',
  next: 'seguinte',
  start: 'começar',
  spin: 'girar',
  call: 'pedir',
  buy: 'comprar vogal',
  buyShort: 'vogal',
  solve: 'resolver',
  pass: 'passar',
  anyKey: 'qualquer tecla',
  skip: 'avança',
};

export const notices: Catalogue['notices'] = {
  skipped: (n) =>
    `${count(n, 'entrada foi ignorada', 'entradas foram ignoradas')}; "hangwheel words <ficheiro>" diz porquê.`,
  cannotSave: (path) =>
    `Não é possível guardar, mas pode jogar. Liberte espaço ou aponte HANGWHEEL_HOME para uma pasta diferente de ${path}.`,
  damaged: (place) => `Um registo danificado foi ignorado, mas não apagado: ${place}`,
  takenOver: 'Este jogo continuou noutro terminal, por isso jogue lá. Aqui nenhuma jogada conta.',
  newer: (place) =>
    `Há um registo de uma versão mais recente, que ficou intacto; atualize o hangwheel para o abrir: ${place}`,
  tooSmall: (columns, rows) =>
    `A janela é pequena demais. Aumente-a para ${columns}x${rows} ou mais; o jogo não se perde.`,
  nothingToResume: 'Não há nada para continuar: nenhum jogo ficou a meio.',
  nothingToPractise: 'Não há nada para treinar: nenhuma palavra para rever hoje.',
  resumed: 'O jogo continua onde parou.',
  copied: 'Copiado, se o seu terminal o permitir.',
  howToSelect: 'Para selecionar texto, arraste com Shift (Opção ou Fn num Mac).',
};

export const farewell: Catalogue['farewell'] = {
  thanks: 'Até à próxima!',
  hangman: (won, played) => `Ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
  wheel: (played) => `Jogos na roda: ${played}.`,
  saved: 'Para continuar: hangwheel resume',
};

export const speech: Catalogue['speech'] = {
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
};

export const lineMode: Catalogue['lineMode'] = {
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
};
