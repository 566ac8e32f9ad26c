import { roomStage as european } from '../pt/room-stage.ts';
import { count, listed } from './grammar.ts';

const pt = european.roomStage;

export const roomStage: typeof european = {
  roomStage: {
    ...pt,
    hostTagline: 'com celulares',
    aboutHost: 'Esta tela é o palco, e os amigos ou a turma jogam nos próprios aparelhos.',
    setUp: {
      ...pt.setUp,
      aboutGames: {
        ...pt.setUp.aboutGames,
        wheel: 'Robôs ocupam os lugares vagos. Mais de seis pessoas formam equipes.',
      },
      reaches: { ...pt.setUp.reaches, network: 'minha rede' },
      name: {
        ...pt.setUp.name,
        label: 'Seu nome',
        about: 'Digite um nome para jogar também. Sem nome, esta tela só apresenta.',
      },
    },
    scanOrOpen: 'Escaneie o código ou abra',
    stillOpen: 'Ainda dá para entrar',
    rounds: (n) => count(n, 'rodada', 'rodadas'),
    connecting: 'Conectando…',
    hostStarts: 'Esperando o anfitrião começar…',
    place: (place, of, points) => `Você está em ${place}º lugar entre ${of}, com ${points}.`,
    tie: (names, points) => `${listed(names)} dividem a vitória com ${points}!`,
    points: (n) => count(n, 'ponto', 'pontos'),
    watching: 'assistindo',
    commands: { ...pt.commands, skipWord: { ...pt.commands.skipWord, label: 'Pular', hint: 'pular' } },
    you: 'você',
    closing: { ...pt.closing, kept: 'O jogo fica salvo, e "hangwheel resume" reabre a sala.' },
  },
};
