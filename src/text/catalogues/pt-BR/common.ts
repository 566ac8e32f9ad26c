import type { Regional } from '../../catalogue.ts';
import * as pt from '../pt/common.ts';
import { count } from './grammar.ts';

export const keys: Regional<'keys'> = { guess: 'chutar', clue: 'dica', scroll: 'rolar', next: 'próximo', skip: 'pula' };

export const notices: Regional<'notices'> = {
  skipped: (n) =>
    `${count(n, 'entrada foi ignorada', 'entradas foram ignoradas')}; "hangwheel words <arquivo>" explica por quê.`,
  cannotSave: (path) =>
    `Não foi possível salvar, mas você pode jogar. Libere espaço ou aponte HANGWHEEL_HOME para uma pasta diferente de ${path}.`,
  damaged: (place) => `Um registro danificado foi ignorado, mas não apagado: ${place}`,
  takenOver: 'Este jogo continuou em outro terminal, então jogue lá. Aqui nenhuma jogada conta.',
  newer: (place) =>
    `Há um registro de uma versão mais nova, que ficou intacto; atualize o hangwheel para abri-lo: ${place}`,
  tooSmall: (columns, rows) =>
    `A janela está pequena demais. Aumente para ${columns}x${rows} ou mais; o jogo não se perde.`,
  nothingToResume: 'Não há nada para continuar: nenhum jogo ficou pela metade.',
  resumed: 'Continuando o jogo salvo.',
  copied: 'Copiado, se o seu terminal permitir.',
  howToSelect: 'Para selecionar texto, segure Shift e arraste (Option ou Fn no Mac).',
};

export const farewell: Regional<'farewell'> = {
  thanks: 'Até a próxima!',
  hangman: (won, played) => `Você ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
  wheel: (played) => `Jogos na roleta: ${played}.`,
};

export const lineMode: Regional<'lineMode'> = {
  commands: { clue: 'dica' },
  commandList: (hasMenu) => pt.lineMode.commandList(hasMenu).replace('/pista', '/dica'),
  typeAgain: 'Se for isso mesmo, digite de novo.',
  noClue: 'Desta vez não há dica.',
  letters: { untried: 'Não tentadas' },
  noneYet: 'Você ainda não terminou nenhum jogo.',
  soFar: (won, played) => `Até agora você ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
  again: 'Enter joga de novo, /menu mostra outros jogos, q sai.',
  againOrReview: 'Enter joga de novo, r revê o jogo, /menu mostra outros jogos, q sai.',
  menu: {
    choose: 'Digite um número.',
    askPlayers: (usual) => `Quem vai jogar? Digite, por exemplo, Ana:f,Rui:m,bot:hard. Em branco, jogam ${usual}.`,
  },
};
