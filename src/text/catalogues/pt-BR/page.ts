import type { PageText } from '../en/page.ts';
import { page as pt } from '../pt/page.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { roomStage } from './room-stage.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

export const page: PageText['page'] = {
  ...pt,
  needsScript: 'Esta página precisa de JavaScript. Ative e recarregue.',
  tooOld: 'Este navegador é antigo demais para o jogo. Use o Safari 15, o Chrome 100, o Firefox 100 ou um mais novo.',
  aboutCode: (length) => `Digite as ${length} letras que aparecem no telão.`,
  askName: 'Seu nome',
  aboutName: 'Todo mundo na sala vai ver.',
  connecting: 'Conectando…',
  reconnecting: 'Reconectando… Seu lugar está guardado.',
  problems: {
    ...pt.problems,
    'name-blank': 'O nome não pode ficar em branco. Digite o seu.',
    'name-too-long': 'Esse nome é longo demais. Use no máximo 30 caracteres.',
    'name-taken': 'Já tem alguém com esse nome. Escolha outro.',
    'wrong-code': 'O código desta sala não é esse. Confira no telão.',
    'too-many-tries': 'Foram muitos códigos errados. Espere um minuto e tente de novo.',
    'other-protocol': 'A sala usa outra versão do hangwheel. Tente de novo para carregá-la.',
    locked: 'A sala está trancada. Peça para o anfitrião abrir.',
    removed: 'O anfitrião removeu você da sala.',
    replaced: 'Você está jogando em outra aba ou janela.',
    closed: 'O anfitrião fechou a sala. Até a próxima!',
    unreachable: 'A sala não responde. Veja se ela está aberta e se você está na mesma rede que o anfitrião.',
  },
  welcome: (name) => `Você entrou, ${name}!`,
  games: { ...pt.games, wheel: 'Gire a roleta, peça letras e resolva o painel.' },
  waitForStart: 'Esperando o anfitrião começar…',
  you: 'você',
  marks: 'Números e sinais',
  sendAnyway: 'Enviar assim',
  howToSolve: 'As letras que faltam, ou tudo',
  watching: 'Você está assistindo e entra no próximo jogo.',
  teamTurn: (team, name) => `${team}: a próxima vez é de ${name}.`,
};

export const text: PageText = {
  number,
  ...hangman,
  ...wheel,
  ...primetime,
  ...bots,
  ...room,
  ...roomStage,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
