import { lineMode as european } from '../pt/line-mode.ts';

export const lineMode: typeof european = {
  ...european,
  lineMode: {
    ...european.lineMode,
    commands: { ...european.lineMode.commands, clue: 'dica' },
    commandList: (hasMenu) => european.lineMode.commandList(hasMenu).replace('/pista', '/dica'),
    typeAgain: 'Se for isso mesmo, digite de novo.',
    noClue: 'Desta vez não há dica.',
    again: 'Enter joga de novo, /menu mostra outros jogos, q sai.',
    againOrReview: 'Enter joga de novo, r analisa o jogo, /menu mostra outros jogos, q sai.',
    menu: {
      ...european.lineMode.menu,
      choose: 'Digite um número.',
      askPlayers: (usual) => `Quem vai jogar? Digite, por exemplo, Ana:f,Rui:m,bot:hard. Só com Enter jogam ${usual}.`,
    },
  },
};
