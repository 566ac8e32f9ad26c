import { lineMode as european } from '../pt/line-mode.ts';
import { count, regrouped } from './grammar.ts';

export const lineMode: typeof european = {
  ...european,
  lineMode: {
    ...european.lineMode,
    commands: { ...european.lineMode.commands, clue: 'dica' },
    commandList: (hasMenu) => european.lineMode.commandList(hasMenu).replace('/pista', '/dica'),
    typeAgain: 'Se for isso mesmo, digite de novo.',
    noClue: 'Desta vez não há dica.',
    tooLong: regrouped(european.lineMode.tooLong),
    letters: { ...european.lineMode.letters, untried: 'Não tentadas' },
    noneYet: 'Você ainda não terminou nenhum jogo.',
    soFar: (won, played) => `Até agora você ganhou ${won} de ${count(played, 'jogo', 'jogos')}.`,
    again: 'Enter joga de novo, /menu mostra outros jogos, q sai.',
    againOrReview: 'Enter joga de novo, r revê o jogo, /menu mostra outros jogos, q sai.',
    menu: {
      ...european.lineMode.menu,
      choose: 'Digite um número.',
      askPlayers: (usual) => `Quem vai jogar? Digite, por exemplo, Ana:f,Rui:m,bot:hard. Em branco, jogam ${usual}.`,
    },
  },
};
