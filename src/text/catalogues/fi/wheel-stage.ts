import type { Catalogue } from '../../catalogue.ts';

export const wheelStage: Pick<Catalogue, 'seats'> = {
  seats: {
    title: 'Ketkä pelaavat?',
    player: (n) => `Pelaaja ${n}`,
    bot: (n) => `Botti ${n}`,
    botAt: (level) => `botti, ${level}`,
    kinds: { person: 'ihminen', f: 'nainen', m: 'mies' },
    rules: 'Säännöt',
    count: 'Pelaajia',
    aboutSeat: 'Kirjoita nimi. Nuolilla valitset ihmisen tai botin.',
    sharedName: (name) => `Nimi ${name} on jo käytössä. Keksi toiselle eri nimi.`,
  },
};
