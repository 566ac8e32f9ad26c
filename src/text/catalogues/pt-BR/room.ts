import type { Regional } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const room: Regional<'room'> = {
  team: (n) => `Equipe ${n}`,
  waiting: 'Esperando os outros.',
  waitingForHost: 'Esperando o anfitrião começar outro jogo.',
  watching: 'Este jogo já começou, então você só assiste. No próximo, você joga.',
  youAreIn: 'Você entrou na sala.',
  removed: (name) => `${name} não está mais na sala.`,
  renamed: (old, name) => `${old} agora se chama ${name}.`,
  botPlays: (name) => `Um robô está jogando por ${name}.`,
  idle: (name, seconds) => `${name}, jogue em até ${seconds} segundos, ou o jogo continua sem você.`,
  nameHeld: (name, asked) =>
    `${name} pediu o nome "${asked}". /allow ${name} aceita esse nome, e /rename ${name} = <nome> dá outro.`,
  yourNameHeld: (name) => `Você joga como ${name} até o anfitrião aceitar ou mudar seu nome.`,
  noNameHeld: 'Essa pessoa não tem nenhum nome esperando aprovação.',
  outOfTossUp: (why) => `Você está fora desta prova: ${why}.`,
  stopReasons: {
    skipped: 'O anfitrião pulou esta palavra.',
    away: 'Você estava ausente, então os outros continuaram.',
    idle: 'Os outros continuaram, porque não veio nenhum palpite.',
    late: 'Esta palavra já começou, então você joga a partir da próxima.',
  },
  reconnecting: 'A conexão caiu. Tentando de novo…',
  reconnected: 'A conexão voltou.',
  paused: 'O anfitrião pausou o jogo.',
  nobody: 'Ninguém entrou ainda.',
  alreadyPlaying: 'Já há um jogo em andamento.',
  howToStart: 'Digite /start quando todos tiverem entrado. /ajuda mostra os comandos.',
  reach: {
    network: 'Quem estiver na sua rede e tiver o código pode entrar. O tráfego não é criptografado.',
    tunnel: 'Quem tiver este endereço pode entrar. A sala em si não criptografa o tráfego.',
    wsl: 'Os celulares não alcançam uma sala dentro do WSL. Abra a sala no Windows, ou coloque networkingMode=mirrored no .wslconfig e reinicie o WSL.',
  },
  nobodyCame:
    'Ninguém ainda? O firewall deste computador pode estar bloqueando o Node.js, ou o Wi-Fi pode isolar os aparelhos. Tente o hotspot de um celular.',
  cannotListen: {
    stillOpen: (port) =>
      `A porta da sala, ${port}, está ocupada. Se a sala ainda está aberta em outro terminal, continue lá; se não, feche o programa que usa a porta.`,
  },
  problems: {
    'name-needed': 'Digite seu nome, ou informe-o com --name.',
    'name-blank': 'O nome não pode ficar em branco. Digite o seu.',
    'name-too-long': 'Esse nome é longo demais. Use no máximo 30 caracteres.',
    'wrong-code': 'O código da sala está errado. Confira na tela do anfitrião.',
    full: 'A sala está cheia. Peça ao anfitrião que libere um lugar.',
    removed: 'O anfitrião tirou você da sala. Para pedir para voltar, entre de novo.',
    replaced: 'Você entrou nesta sala em outro aparelho ou janela. Continue lá.',
    unreachable: 'A sala não responde: pode estar fechada. Confira o endereço e se você está na rede do anfitrião.',
  },
};

export const roomStage: Regional<'roomStage'> = {
  hostTagline: 'com celulares',
  aboutHost: 'Esta tela é o palco, e os amigos ou a turma jogam nos próprios aparelhos.',
  setUp: {
    aboutGames: { wheel: 'Robôs ocupam os lugares vagos. Mais de seis pessoas formam equipes.' },
    reaches: { network: 'minha rede' },
    name: { label: 'Seu nome', about: 'Digite um nome para jogar também. Sem nome, esta tela só apresenta.' },
  },
  scanOrOpen: 'Escaneie o código ou abra',
  stillOpen: 'Ainda dá para entrar',
  rounds: (n) => count(n, 'rodada', 'rodadas'),
  connecting: 'Conectando…',
  hostStarts: 'Esperando o anfitrião começar…',
  place: (place, of, points) => `Você está em ${place}º lugar entre ${of}, com ${points}.`,
  points: (n) => count(n, 'ponto', 'pontos'),
  watching: 'assistindo',
  commands: { skipWord: { label: 'Pular', hint: 'pular' } },
  you: 'você',
  closing: { kept: 'O jogo fica salvo, e "hangwheel resume" reabre a sala.' },
};

export const page: Regional<'page'> = {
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
