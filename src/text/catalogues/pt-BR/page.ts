import type { PageText } from '../en/page.ts';
import { page as pt } from '../pt/page.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

export const page: PageText['page'] = {
  ...pt,
  needsScript: 'Esta página precisa de JavaScript. Ative e recarregue.',
  tooOld: 'Este navegador é antigo demais para o jogo. Use o Safari 15, o Chrome 100, o Firefox 100 ou um mais novo.',
  aboutCode: (length) => `Digite as ${length} letras que aparecem no telão.`,
  aboutName: 'Todo mundo na sala vai ver.',
  reconnecting: 'Reconectando… Seu lugar está guardado.',
  otherVersion: 'A sala usa outra versão do hangwheel. Tente de novo para carregá-la.',
  welcome: (name) => `Você entrou, ${name}!`,
  marks: 'Números e sinais',
  sendAnyway: 'Enviar assim',
  howToSolve: 'As letras que faltam, ou tudo',
  teamTurn: (team, name) => `${team}: a próxima vez é de ${name}.`,
};

export const text: PageText = {
  number,
  ...hangman,
  ...wheel,
  ...primetime,
  ...bots,
  ...room,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
