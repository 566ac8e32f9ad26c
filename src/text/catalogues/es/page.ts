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

const page: PageText['page'] = {
  needsScript: 'Esta página necesita JavaScript. Actívalo y vuelve a cargarla.',
  tooOld: 'Este navegador es demasiado antiguo para el juego. Usa Safari 15, Chrome 100, Firefox 100 o uno más nuevo.',
  askCode: 'Código de la sala',
  aboutCode: (length) => `Escribe las ${length} letras que aparecen en la pantalla grande.`,
  askName: 'Tu nombre',
  aboutName: 'Lo verá toda la sala.',
  join: 'Entrar',
  connecting: 'Conectando…',
  reconnecting: 'Reconectando… No pierdes tu lugar.',
  tryAgain: 'Reintentar',
  playHere: 'Jugar aquí',
  problems: {
    'name-taken': 'Ya hay alguien con ese nombre. Elige otro.',
    'name-blank': 'El nombre no puede quedar en blanco. Escribe el tuyo.',
    'name-too-long': 'Ese nombre es demasiado largo. Usa 30 caracteres como máximo.',
    'wrong-code': 'Ese no es el código de esta sala. Revísalo en la pantalla grande.',
    'too-many-tries': 'Hubo demasiados códigos incorrectos. Espera un minuto y vuelve a intentarlo.',
    'other-protocol': 'La sala usa otra versión de hangwheel. Reintenta para cargarla.',
    locked: 'La sala está bloqueada. Pide al anfitrión que la abra.',
    full: 'La sala está llena.',
    removed: 'El anfitrión te sacó de la sala.',
    replaced: 'Estás jugando en otra pestaña o ventana.',
    closed: 'El anfitrión cerró la sala. ¡Gracias por jugar!',
    unreachable: 'La sala no responde. Comprueba que esté abierta y que uses la misma red que el anfitrión.',
  },
  welcome: (name) => `¡Ya estás dentro, ${name}!`,
  games: {
    race: 'La palabra es la misma para todos. Gana quien falle menos; la rapidez desempata.',
    wheel: 'Gira la ruleta, pide letras y resuelve el panel.',
  },
  waitForStart: 'Esperando a que el anfitrión empiece…',
  players: (n) => count(n, 'jugador', 'jugadores'),
  you: 'tú',
  away: 'ausente',
  secondsLeft: (n) => (n === 1 ? 'Queda 1 segundo' : `Quedan ${n} segundos`),
  letters: 'Letras',
  marks: 'Cifras y signos',
  send: 'Enviar',
  sendAnyway: 'Enviar igual',
  howToSolve: 'Las letras que faltan, o todo',
  watching: 'Estás mirando. Entrarás en la próxima partida.',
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
  ...roomStage,
  speech: lineMode.speech,
  keys: common.keys,
  studio: wheelStage.studio,
  page,
};
