import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const common: Pick<Catalogue, 'languageName' | 'levels' | 'keys' | 'notices' | 'farewell'> = {
  languageName: 'português',
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  keys: {
    guess: 'tentar',
    wholeWord: 'palavra',
    clue: 'pista',
    hint: 'ajuda',
    menu: 'menu',
    playAgain: 'novo jogo',
    review: 'rever',
    leave: 'sair',
    back: 'voltar',
    choose: 'escolher',
    change: 'mudar',
    move: 'mover',
    scroll: 'percorrer',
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
  },

  notices: {
    skipped: (n) =>
      `${count(n, 'entrada foi ignorada', 'entradas foram ignoradas')}; "hangwheel words <ficheiro>" diz porquê.`,
    cannotSave: (path) =>
      `Não é possível guardar, mas pode jogar. Liberte espaço ou aponte HANGWHEEL_HOME para uma pasta diferente de ${path}.`,
    damaged: (place) => `Um registo danificado foi ignorado e mantido: ${place}`,
    newer: (place) => `Um registo de um hangwheel mais recente ficou intacto; atualize para o abrir: ${place}`,
    tooSmall: (columns, rows) =>
      `A janela é pequena demais. Aumente-a para ${columns}x${rows} ou mais; o jogo não se perde.`,
    nothingToResume: 'Não há nada para continuar: nenhum jogo ficou a meio.',
    nothingToPractise: 'Nada para treinar: nenhuma palavra está por ganhar sem ajuda.',
    howToLeave: 'Ctrl-D sai.',
    resumed: 'A continuar o jogo guardado.',
  },

  farewell: {
    thanks: 'Até à próxima!',
    hangman: (won, played) => `Ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
    wheel: (played) => `Jogos da roda: ${played}.`,
    saved: 'Para continuar: hangwheel resume',
  },
};
