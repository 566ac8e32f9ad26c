import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const room: Pick<Catalogue, 'room'> = {
  room: {
    team: (n) => `Equipo ${n}`,
    word: (n, of) => `Palabra ${n} de ${of}`,
    secondsLeft: (n) => `Tiempo: ${count(n, 'segundo', 'segundos')}.`,
    standings: 'Clasificación',
    ownEnding: { won: '¡La adivinaste!', lost: 'Te quedaste sin vidas.', gentle: '¡Buen intento!' },
    together: (percent) => `Entre todos ya salió el ${percent} % de las letras.`,
    done: (name, done, total) => `${name} terminó (${done} de ${total}).`,
    waiting: 'Esperando a los demás.',
    waitingForHost: 'Esperando a que el anfitrión empiece otra partida.',
    watching: 'La partida ya empezó, así que te toca mirar. Juegas en la siguiente.',
    notNow: 'Ahora no hay nada que jugar, pero no te cuesta nada. /ayuda muestra los comandos.',
    youAreIn: 'Ya estás en la sala.',
    joined: (name) => `Entró ${name}.`,
    isAway: (name) => `${name} está ausente.`,
    isBack: (name) => `Volvió ${name}.`,
    removed: (name) => `${name} ya no está en la sala.`,
    asksBack: (name) => `${name} pide volver.`,
    guest: (n) => `Invitado ${n}`,
    renamed: (old, name) => `${old} ahora se llama ${name}.`,
    botPlays: (name) => `Un bot juega por ${name}.`,
    idle: (name, seconds) => `${name}, juega antes de ${seconds} segundos o la partida seguirá sin ti.`,
    nameHeld: (name, asked) =>
      `${name} pidió el nombre «${asked}». /allow ${name} lo permite y /rename ${name} = <nombre> le pone otro.`,
    yourNameHeld: (name) => `Juegas como ${name} hasta que el anfitrión permita o cambie tu nombre.`,
    mayComeBack: (name) => `${name} ya puede entrar con ese nombre desde cualquier dispositivo, y conserva su puesto.`,
    noTurnForBot: 'Ahora no hay ningún turno que pueda jugar un bot.',
    noNameHeld: 'Esa persona no tiene ningún nombre pendiente.',
    stopReasons: {
      'time-up': 'Se acabó el tiempo.',
      skipped: 'El anfitrión saltó esta palabra.',
      away: 'No estabas, así que los demás siguieron.',
      idle: 'Los demás siguieron porque no jugabas.',
      late: 'Esta palabra ya empezó, así que juegas desde la siguiente.',
      abandoned: 'Ya no queda nadie.',
    },
    outOfTossUp: (why) => `Quedas fuera de esta prueba: ${why}.`,
    outReasons: {
      'wrong-solve': 'la respuesta no era esa',
      'time-up': 'se acabó el tiempo',
      'gave-up': 'te rendiste',
      skipped: 'el anfitrión saltó tu intento',
    },
    reconnecting: 'Se cortó la conexión. Reintentando…',
    reconnected: 'Volvió la conexión.',
    paused: 'El anfitrión puso la partida en pausa.',
    goesOn: 'La partida continúa.',
    locked: 'La sala está bloqueada: no entra nadie más.',
    unlocked: 'La sala vuelve a estar abierta.',
    nobody: 'Todavía no ha entrado nadie.',
    noSuchGuest: 'No hay nadie con ese nombre. /guests muestra quién está.',
    alreadyPlaying: 'Ya hay una partida en marcha.',
    howToStart: 'Escribe /start cuando estén todos. /ayuda muestra los comandos.',
    howToPlayAgain: '/start empieza otra partida y /salir cierra la sala.',
    hostCommands:
      'Comandos del anfitrión: /menu, /start, /pause, /skip, /bot (un bot juega este turno), /lock, /unlock, /guests, /remove <nombre>, /back <nombre> (le deja volver, desde cualquier dispositivo), /allow <nombre>, /rename <nombre> = <nombre nuevo>.',
    otherAddresses: (addresses) => `Si no abre, prueba con: ${addresses}`,
    reach: {
      machine: 'Solo se puede entrar en la sala desde esta máquina.',
      network: 'Puede entrar cualquiera que esté en tu red y tenga el código. El tráfico no va cifrado.',
      tunnel: 'Puede entrar cualquiera que tenga esta dirección. La sala no cifra el tráfico por sí misma.',
      wsl: 'Los móviles no llegan a una sala dentro de WSL. Ábrela desde Windows, o pon networkingMode=mirrored en .wslconfig y reinicia WSL.',
    },
    nobodyCame:
      '¿No entra nadie? Puede que un cortafuegos de esta máquina bloquee Node.js, o que la wifi aísle los dispositivos. Prueba con la wifi de un móvil.',
    cannotListen: {
      port: (port) =>
        `El puerto ${port} está ocupado o no se permite. Elige otro con --port, o usa --port 0 para cualquiera.`,
      stillOpen: (port) =>
        `El puerto de la sala, ${port}, está ocupado. Si la sala sigue abierta en otra terminal, juega allí; si no, cierra el programa que lo usa.`,
      address: (address) =>
        `Esta máquina no tiene la dirección ${address}. Indica una de las suyas en --bind, o quita la opción.`,
    },
    problems: {
      'name-needed': 'Escribe tu nombre, o indícalo con --name.',
      'name-taken': 'Ya hay alguien con ese nombre en la sala. Elige otro.',
      'name-blank': 'El nombre no puede quedar en blanco. Escribe el tuyo.',
      'name-too-long': 'Ese nombre es demasiado largo. Usa 30 caracteres como máximo.',
      'wrong-code': 'El código de la sala no es correcto. Míralo en la pantalla del anfitrión.',
      'too-many-tries': 'Demasiados códigos incorrectos. Espera un minuto y vuelve a probar.',
      'other-protocol':
        'La sala usa otra versión de hangwheel. Usa la misma que el anfitrión, o entra con un navegador.',
      locked: 'La sala está bloqueada. Pide al anfitrión que la abra.',
      full: 'La sala está llena. Pide al anfitrión que libere un lugar.',
      removed: 'El anfitrión te sacó de la sala. Si vuelves a entrar, le pides que te readmita.',
      replaced: 'Entraste en esta sala desde otro lugar, así que sigue allí.',
      closed: 'El anfitrión cerró la sala.',
      unreachable:
        'La sala no responde: puede que esté cerrada. Revisa la dirección y que estés en la red del anfitrión.',
    },
  },
};
