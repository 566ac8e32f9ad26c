import { count } from './grammar.ts';

export const room = {
  room: {
    team: (n: number) => `Team ${n}`,
    word: (n: number, of: number) => `Word ${n} of ${of}`,
    secondsLeft: (n: number) => `${count(n, 'second', 'seconds')} on the clock.`,
    standings: 'Standings',
    ownEnding: { won: 'You found it!', lost: 'Out of lives.', gentle: 'Good try!' },
    together: (percent: number) => `Together you have found ${percent}% of the letters.`,
    done: (name: string, done: number, total: number) => `${name} is done (${done} of ${total}).`,
    waiting: 'Waiting for the others.',
    waitingForHost: 'Waiting for the host to start another game.',
    watching: 'This game has begun, so you watch. You play in the next one.',
    notNow: 'There is nothing to play just now, and that cost nothing. /help lists the commands.',
    youAreIn: 'You are in the room.',
    joined: (name: string) => `${name} joined.`,
    isAway: (name: string) => `${name} is away.`,
    isBack: (name: string) => `${name} is back.`,
    removed: (name: string) => `${name} was removed.`,
    asksBack: (name: string) => `${name} asks to come back.`,
    guest: (n: number) => `Guest ${n}`,
    renamed: (old: string, name: string) => `${old} is now called ${name}.`,
    botPlays: (name: string) => `A bot is playing for ${name}.`,
    idle: (name: string, seconds: number) =>
      `${name}, move within ${seconds} seconds, or the game goes on without you.`,
    nameHeld: (name: string, asked: string) =>
      `${name} asked for the name "${asked}". /allow ${name} allows it, and /rename ${name} = <name> gives another.`,
    yourNameHeld: (name: string) => `You play as ${name} until the host allows or changes your name.`,
    mayComeBack: (name: string) => `${name} can now join under that name from any device, and keeps their place.`,
    noTurnForBot: 'There is no turn for a bot to play just now.',
    noNameHeld: 'That guest is not waiting for a name to be allowed.',
    stopReasons: {
      'time-up': 'Time is up.',
      skipped: 'The host skipped this word.',
      away: 'You were away, so the others went on.',
      idle: 'The others went on, since no guess came.',
      late: 'This word has begun, so you play from the next one.',
      abandoned: 'Everyone has left.',
    },
    outOfTossUp: (why: string) => `You are out of this toss-up: ${why}.`,
    outReasons: {
      'wrong-solve': 'the answer was wrong',
      'time-up': 'time ran out',
      'gave-up': 'you gave up',
      skipped: 'the host skipped your try',
    },
    reconnecting: 'The connection dropped. Trying again…',
    reconnected: 'Connected again.',
    paused: 'The host has paused the game.',
    goesOn: 'The game goes on.',
    locked: 'The room is locked: nobody new can join.',
    unlocked: 'The room is open again.',
    nobody: 'Nobody has joined yet.',
    noSuchGuest: 'No guest has that name. /guests lists them.',
    alreadyPlaying: 'A game is already on.',
    howToStart: 'Type /start when everyone is in. /help lists the commands.',
    howToPlayAgain: '/start plays again, and /quit closes the room.',
    hostCommands:
      'As the host: /menu, /start, /pause, /skip, /bot (a bot plays this turn), /lock, /unlock, /guests, /remove <name>, /back <name> (lets them in again, on any device), /allow <name>, /rename <name> = <new name>.',
    otherAddresses: (addresses: string) => `If that does not open, try: ${addresses}`,
    reach: {
      machine: 'Only this computer can reach the room.',
      network: 'Anyone on your network who has the code can join. The traffic is not encrypted.',
      tunnel: 'Anyone who has this address can join. The room itself does not encrypt its traffic.',
      wsl: 'Phones cannot reach a room inside WSL. Host from Windows itself, or set networkingMode=mirrored in .wslconfig and restart WSL.',
    },
    nobodyCame:
      "Nobody yet? A firewall on this computer may be blocking Node.js, or the Wi-Fi may keep its devices apart. If so, try a phone's hotspot.",
    cannotListen: {
      port: (port: string) =>
        `Port ${port} is taken or not allowed. Choose another with --port, or give --port 0 for any.`,
      stillOpen: (port: string) =>
        `The room's port, ${port}, is in use. If the room is still open in another terminal, play there; otherwise close what uses the port.`,
      address: (address: string) =>
        `This computer has no address ${address}. Give one of its own after --bind, or leave the flag out.`,
    },
    problems: {
      'name-needed': 'Type your name, or give it with --name.',
      'name-taken': 'Somebody in the room has that name. Choose another.',
      'name-blank': 'The name is blank. Type yours.',
      'name-too-long': 'That name is too long. Keep it to 30 characters.',
      'wrong-code': "The room code is wrong. Check it on the host's screen.",
      'too-many-tries': 'Too many wrong codes. Wait a minute, then try again.',
      'other-protocol':
        'The room runs another version of hangwheel. Use the same version as the host, or join in a browser.',
      locked: 'The room is locked. Ask the host to open it.',
      full: 'The room is full. Ask the host to make space.',
      removed: 'The host removed you from the room. You can ask to come back by joining again.',
      replaced: 'You joined this room from somewhere else, so play there.',
      closed: 'The host closed the room.',
      unreachable:
        "The room does not answer: it may be closed. Check the address, and that you are on the host's network.",
    },
  },
};
