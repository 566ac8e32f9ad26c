import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const common: Pick<Catalogue, 'levels' | 'keys' | 'notices' | 'farewell'> = {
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
  },

  notices: {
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
  },

  farewell: {
    thanks: 'Até à próxima!',
    hangman: (won, played) => `Ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
    wheel: (played) => `Jogos na roda: ${played}.`,
    saved: 'Para continuar: hangwheel resume',
  },
};
