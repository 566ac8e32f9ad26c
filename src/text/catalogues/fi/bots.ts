import type { Catalogue } from '../../catalogue.ts';

export const bots: Pick<Catalogue, 'bots'> = {
  bots: {
    marked: (name) => `${name} (botti)`,
    says: (name, remark) => `${name}: "${remark}"`,
    remarks: {
      bold: {
        solved: 'Näin se tehdään!',
        bankrupt: 'Pelkkä varikkopysähdys.',
        wrong: 'Äh, liikaa vauhtia.',
        gamble: 'Kaikki tai ei mitään!',
        bigHit: 'Pois alta!',
      },
      dreamy: {
        solved: 'Se luki tähdissä.',
        bankrupt: 'Mikä laulaen tulee…',
        wrong: 'Se kuulosti niin kauniilta.',
        gamble: 'Minulla on aavistus.',
        bigHit: 'Oho, minäkö sen tein?',
      },
      exact: {
        solved: 'Juuri kuten laskin.',
        bankrupt: 'Epätodennäköistä, ei mahdotonta.',
        wrong: 'Tarkistan laskelmani.',
        gamble: 'Riski on hyväksyttävä.',
        bigHit: 'Tyydyttävä tulos.',
      },
      cheery: {
        solved: 'Jippii!',
        bankrupt: 'No, kerätään uudet!',
        wrong: 'Hups! Kannatti yrittää!',
        gamble: 'Rakastan yllätyksiä!',
        bigHit: 'Katsokaa, miten monta!',
      },
      gruff: {
        solved: 'Oli jo aikakin.',
        bankrupt: 'Tätä pyörää on peukaloitu.',
        wrong: 'Kuka näitä keksii?',
        gamble: 'Antaa mennä sitten.',
        bigHit: 'Kelpaa.',
      },
      calm: {
        solved: 'Kaikki aikanaan.',
        bankrupt: 'Pisteitä tulee ja menee.',
        wrong: 'Oppia ikä kaikki.',
        gamble: 'Käy miten käy.',
        bigHit: 'Hiljaa hyvä tulee.',
      },
    },
  },
};
