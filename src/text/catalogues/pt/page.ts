import type { PageText } from '../en/page.ts';
import { bots } from './bots.ts';
import { common } from './common.ts';
import { count, number } from './grammar.ts';
import { hangman } from './hangman.ts';
import { lineMode } from './line-mode.ts';
import { primetime } from './primetime.ts';
import { room } from './room.ts';
import { roomStage } from './room-stage.ts';
import { wheel } from './wheel.ts';
import { wheelStage } from './wheel-stage.ts';

export const page: PageText['page'] = {
  needsScript: 'Esta página precisa de JavaScript. Ative-o e recarregue.',
  tooOld:
    'Este navegador é demasiado antigo para o jogo. Use o Safari 15, o Chrome 100, o Firefox 100 ou um mais recente.',
  askCode: 'Código da sala',
  aboutCode: (length) => `Escreva as ${length} letras que aparecem no ecrã grande.`,
  askName: 'O seu nome',
  aboutName: 'Toda a gente na sala o vai ver.',
  join: 'Entrar',
  connecting: 'A ligar…',
  reconnecting: 'A restabelecer a ligação… Não perde o lugar.',
  tryAgain: 'Tentar de novo',
  playHere: 'Jogar aqui',
  problems: {
    'name-taken': 'Já há alguém com esse nome. Escolha outro.',
    'name-blank': 'O nome não pode ficar em branco. Escreva o seu.',
    'name-too-long': 'Esse nome é demasiado longo. Use 30 caracteres no máximo.',
    'wrong-code': 'O código desta sala não é esse. Confirme no ecrã grande.',
    'too-many-tries': 'Houve demasiados códigos errados. Espere um minuto e tente de novo.',
    'other-protocol': 'A sala usa outra versão do hangwheel. Tente de novo para a carregar.',
    locked: 'A sala está trancada. Peça ao anfitrião que a abra.',
    full: 'A sala está cheia.',
    removed: 'O anfitrião retirou o seu nome da sala.',
    replaced: 'Está a jogar noutro separador ou noutra janela.',
    closed: 'O anfitrião fechou a sala. Até à próxima!',
    unreachable: 'A sala não responde. Confirme que está aberta e que usa a mesma rede que o anfitrião.',
  },
  welcome: (name) => `Já entrou, ${name}!`,
  games: {
    race: 'A palavra é a mesma para todos. Ganha quem errar menos; a rapidez desempata.',
    wheel: 'Gire a roda, peça letras e resolva o painel.',
  },
  waitForStart: 'À espera que o anfitrião comece…',
  players: (n) => count(n, 'jogador', 'jogadores'),
  you: 'eu',
  away: 'ausente',
  secondsLeft: (n) => (n === 1 ? 'Falta 1 segundo' : `Faltam ${n} segundos`),
  letters: 'Letras',
  marks: 'Algarismos e sinais',
  send: 'Enviar',
  sendAnyway: 'Enviar na mesma',
  howToSolve: 'As letras em falta, ou tudo',
  watching: 'Está a assistir. Entra no próximo jogo.',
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
  ...roomStage,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
