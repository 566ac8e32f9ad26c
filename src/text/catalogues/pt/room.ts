import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const room: Pick<Catalogue, 'room'> = {
  room: {
    team: (n) => `Equipa ${n}`,
    word: (n, of) => `Palavra ${n} de ${of}`,
    secondsLeft: (n) => `Tempo: ${count(n, 'segundo', 'segundos')}.`,
    standings: 'Classificação',
    ownEnding: { won: 'Acertou!', lost: 'Acabaram as vidas.' },
    done: (name, done, total) => `${name} terminou (${done} de ${total}).`,
    waiting: 'À espera dos outros.',
    waitingForHost: 'À espera que o anfitrião comece outro jogo.',
    watching: 'Este jogo já começou, por isso só assiste. Entra no próximo.',
    notNow: 'Agora não há nada para jogar, mas isso não custou nada. /ajuda mostra os comandos.',
    youAreIn: 'Entrou na sala.',
    joined: (name) => `${name} entrou.`,
    isAway: (name) => `${name} está ausente.`,
    isBack: (name) => `${name} voltou.`,
    removed: (name) => `${name} já não está na sala.`,
    guest: (n) => `Convidado ${n}`,
    renamed: (old, name) => `${old} agora chama-se ${name}.`,
    botPlays: (name) => `Um robô está a jogar por ${name}.`,
    idle: (name, seconds) => `${name}, jogue dentro de ${seconds} segundos, ou o jogo continua sem si.`,
    nameHeld: (name, asked) =>
      `${name} pediu o nome «${asked}». /allow ${name} aceita-o, e /rename ${name} = <nome> dá-lhe outro.`,
    yourNameHeld: (name) => `Joga como ${name} até o anfitrião aceitar ou mudar o seu nome.`,
    mayComeBack: (name) => `${name} já pode entrar com esse nome em qualquer aparelho, e mantém o lugar.`,
    noTurnForBot: 'Agora não há nenhuma vez que um robô possa jogar.',
    noNameHeld: 'Essa pessoa não tem nenhum nome à espera de aprovação.',
    howToRename: 'Escreva /rename <nome> = <novo nome>.',
    stopReasons: {
      'time-up': 'O tempo acabou.',
      skipped: 'O anfitrião saltou esta palavra.',
      away: 'Esteve ausente, por isso os outros continuaram.',
      idle: 'Os outros continuaram, porque não chegou nenhum palpite.',
      late: 'Esta palavra já começou, por isso joga a partir da próxima.',
    },
    reconnecting: 'A ligação caiu. A tentar de novo…',
    reconnected: 'A ligação voltou.',
    paused: 'O anfitrião pôs o jogo em pausa.',
    goesOn: 'O jogo continua.',
    locked: 'A sala está trancada: não entra mais ninguém.',
    unlocked: 'A sala está aberta de novo.',
    nobody: 'Ainda não entrou ninguém.',
    noSuchGuest: 'Não há ninguém com esse nome. /guests mostra quem está.',
    alreadyPlaying: 'Já há um jogo em curso.',
    howToStart: 'Escreva /start quando todos tiverem entrado. /ajuda mostra os comandos.',
    howToPlayAgain: '/start começa outro jogo, e /sair fecha a sala.',
    hostCommands:
      'Comandos do anfitrião: /start, /pause, /skip, /bot (um robô joga esta vez), /lock, /unlock, /guests, /remove <nome>, /back <nome> (deixa voltar, em qualquer aparelho), /allow <nome>, /rename <nome> = <novo nome>.',
    otherAddresses: (addresses) => `Se não abrir, experimente: ${addresses}`,
    reach: {
      machine: 'Só este computador tem acesso à sala.',
      network: 'Quem estiver na sua rede e tiver o código pode entrar. O tráfego não é cifrado.',
      tunnel: 'Quem tiver este endereço pode entrar. A sala, por si, não cifra o tráfego.',
      wsl: 'Os telemóveis não chegam a uma sala dentro do WSL. Abra-a no Windows, ou ponha networkingMode=mirrored no .wslconfig e reinicie o WSL.',
    },
    nobodyCame:
      'Ainda ninguém? A firewall deste computador pode estar a bloquear o Node.js, ou o Wi-Fi pode isolar os aparelhos. Experimente o hotspot de um telemóvel.',
    cannotListen: {
      port: (port) =>
        `A porta ${port} está ocupada ou não é permitida. Escolha outra com --port, ou use --port 0 para uma qualquer.`,
      stillOpen: (port) =>
        `A porta da sala, ${port}, está ocupada. Se a sala ainda está aberta noutro terminal, continue lá; se não, feche o programa que usa a porta.`,
      address: (address) =>
        `Este computador não tem o endereço ${address}. Indique um dos seus em --bind, ou retire a opção.`,
    },
    problems: {
      'name-needed': 'Escreva o seu nome, ou indique-o com --name.',
      'name-taken': 'Já há alguém com esse nome na sala. Escolha outro.',
      'name-blank': 'O nome não pode ficar em branco. Escreva o seu.',
      'name-too-long': 'Esse nome é demasiado longo. Use 30 caracteres no máximo.',
      'wrong-code': 'O código da sala está errado. Confirme-o com o anfitrião.',
      'too-many-tries': 'Foram muitos códigos errados. Espere um minuto e tente de novo.',
      'other-protocol':
        'A sala usa outra versão do hangwheel. Use a mesma versão do anfitrião, ou entre pelo navegador.',
      locked: 'A sala está trancada. Peça ao anfitrião que a abra.',
      full: 'A sala está cheia. Peça ao anfitrião que liberte um lugar.',
      removed: 'O anfitrião retirou o seu nome da sala.',
      replaced: 'Entrou nesta sala noutro aparelho ou janela. Continue lá.',
      closed: 'O anfitrião fechou a sala.',
      unreachable: 'A sala não responde: pode estar fechada. Confirme o endereço e se está na rede do anfitrião.',
    },
  },
};
