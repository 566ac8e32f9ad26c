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

const page: PageText['page'] = {
  needsScript: 'Esta página necesita JavaScript. Actívalo y vuelve a cargarla.',
  tooOld: 'Este navegador es demasiado antiguo para el juego. Usa Safari 15, Chrome 100, Firefox 100 o uno más nuevo.',
  askCode: 'Código de la sala',
  aboutCode: (length) => `Escribe las ${length} letras que aparecen en la pantalla grande.`,
  aboutName: 'Lo verá toda la sala.',
  join: 'Entrar',
  reconnecting: 'Reconectando… No pierdes tu lugar.',
  tryAgain: 'Reintentar',
  playHere: 'Jugar aquí',
  otherVersion: 'La sala usa otra versión de hangwheel. Reintenta para cargarla.',
  askBack: 'Pedir volver',
  askedBack: 'Ya lo pediste. Deja la página abierta, y entrarás cuando el anfitrión acepte.',
  welcome: (name) => `¡Ya estás dentro, ${name}!`,
  letters: 'Letras',
  marks: 'Cifras y signos',
  send: 'Enviar',
  sendAnyway: 'Enviar igual',
  howToSolve: 'Las letras que faltan, o todo',
  teamTurn: (team, name) => `${team}: el próximo turno es de ${name}.`,
  yourTeamTurn: (team) => `${team}: el próximo turno es tuyo.`,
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
