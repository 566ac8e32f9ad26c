import type { Catalogue } from '../../catalogue.ts';

export const wheelStage: Pick<Catalogue, 'seats'> = {
  seats: {
    title: '¿Quién juega?',
    player: (n) => `Jugador ${n}`,
    bot: (n) => `Robot ${n}`,
    botAt: (level) => `robot, ${level}`,
    kinds: { person: 'persona', f: 'ella', m: 'él' },
    rules: 'Reglas',
    count: 'Jugadores',
    aboutSeat: 'Escribe un nombre. Con las flechas eliges persona o robot.',
    sharedName: (name) => `Dos jugadores se llaman ${name}. Cambia uno de los nombres.`,
  },
};
