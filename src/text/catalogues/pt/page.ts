import type { PageText } from '../en/page.ts';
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
  needsScript: 'Esta página precisa de JavaScript. Ative-o e recarregue.',
  tooOld:
    'Este navegador é demasiado antigo para o jogo. Use o Safari 15, o Chrome 100, o Firefox 100 ou um mais recente.',
  askCode: 'Código da sala',
  aboutCode: (length) => `Escreva as ${length} letras que aparecem no ecrã grande.`,
  aboutName: 'Toda a gente na sala o vai ver.',
  join: 'Entrar',
  reconnecting: 'A restabelecer a ligação… Não perde o lugar.',
  tryAgain: 'Tentar de novo',
  playHere: 'Jogar aqui',
  otherVersion: 'A sala usa outra versão do hangwheel. Tente de novo para a carregar.',
  askBack: 'Pedir para voltar',
  askedBack: 'Pedido feito. Deixe a página aberta, para entrar assim que o anfitrião aceitar.',
  welcome: (name) => `Já entrou, ${name}!`,
  letters: 'Letras',
  marks: 'Algarismos e sinais',
  send: 'Enviar',
  sendAnyway: 'Enviar na mesma',
  howToSolve: 'As letras em falta, ou tudo',
  teamTurn: (team, name) => `${team}: a seguir joga ${name}.`,
  yourTeamTurn: (team) => `${team}: a próxima vez é sua.`,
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
