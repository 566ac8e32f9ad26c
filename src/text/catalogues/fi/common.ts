import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const common: Pick<Catalogue, 'levels' | 'keys' | 'notices' | 'farewell'> = {
  levels: { easy: 'helppo', normal: 'tavallinen', hard: 'vaikea' },
  keys: {
    guess: 'arvaa',
    wholeWord: 'koko sana',
    clue: 'vihje',
    hint: 'apu',
    menu: 'valikko',
    playAgain: 'uusi peli',
    review: 'analyysi',
    leave: 'lopeta',
    erase: 'pyyhi',
    back: 'takaisin',
    choose: 'valitse',
    change: 'vaihda',
    move: 'siirry',
    scroll: 'vieritä',
    copy: 'kopioi',
    next: 'jatka',
    start: 'aloita',
    spin: 'pyöritä',
    call: 'arvaa',
    buy: 'osta vokaali',
    buyShort: 'osta',
    solve: 'ratkaise',
    pass: 'passaa',
    anyKey: 'mikä tahansa näppäin',
    skip: 'ohittaa',
  },

  notices: {
    skipped: (n) => `${count(n, 'rivi', 'riviä')} ohitettiin; syyn kertoo "hangwheel words <tiedosto>".`,
    cannotSave: (path) =>
      `Tallennus ei onnistu, mutta voit jatkaa peliä. Vapauta tilaa tai aseta HANGWHEEL_HOME-muuttujaan muu kansio kuin ${path}.`,
    damaged: (place) => `Vioittunut tallennus ohitettiin, mutta se on yhä tallessa: ${place}`,
    takenOver: 'Tätä peliä jatkettiin toisessa päätteessä, joten pelaa siellä. Täällä tehtyjä siirtoja ei lasketa.',
    newer: (place) =>
      `Tallennus on tehty uudemmalla versiolla ja pysyy ennallaan. Se aukeaa, kun päivität pelin: ${place}`,
    tooSmall: (columns, rows) =>
      `Ikkuna on liian pieni. Suurenna se vähintään kokoon ${columns}x${rows}. Peli pysyy tallessa.`,
    nothingToResume: 'Sinulla ei ole peliä kesken.',
    nothingToPractise: 'Ei harjoiteltavaa: tänään ei ole kerrattavia sanoja.',
    resumed: 'Jatketaan siitä, mihin jäit.',
    copied: 'Kopioitu, jos päätteesi sallii sen.',
    howToSelect: 'Valitse tekstiä vetämällä Shift pohjassa (Macissa Optio tai Fn).',
  },

  farewell: {
    thanks: 'Kiitos pelistä!',
    hangman: (won, played) => `Voittoja ${won}/${played}.`,
    wheel: (played) => `Onnenpyöräpelejä: ${played}.`,
    saved: 'Pääset jatkamaan komennolla: hangwheel resume',
  },
};
