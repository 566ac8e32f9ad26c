import type { Catalogue } from '../../catalogue.ts';
import { count } from './grammar.ts';

export const common: Pick<Catalogue, 'languageName' | 'levels' | 'keys' | 'notices' | 'farewell'> = {
  languageName: 'suomi',
  levels: { easy: 'helppo', normal: 'tavallinen', hard: 'vaikea' },
  keys: {
    guess: 'arvaa',
    wholeWord: 'koko sana',
    clue: 'vihje',
    hint: 'apu',
    menu: 'valikko',
    playAgain: 'uusi peli',
    review: 'kertaus',
    leave: 'lopeta',
    back: 'takaisin',
    choose: 'valitse',
    change: 'vaihda',
    move: 'siirry',
    scroll: 'vieritä',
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
      `Tallennus ei onnistu, mutta voit pelata. Vapauta tilaa tai aseta HANGWHEEL_HOME-muuttujaan muu kansio kuin ${path}.`,
    damaged: (place) => `Vioittunut tallenne ohitettiin ja säilytettiin: ${place}`,
    newer: (place) => `Uudemman version tallenteeseen ei koskettu; avaa se päivittämällä hangwheel: ${place}`,
    tooSmall: (columns, rows) =>
      `Ikkuna on liian pieni. Suurenna se vähintään kokoon ${columns}x${rows}; pelisi säilyy.`,
    nothingToResume: 'Ei jatkettavaa: yksikään peli ei ole kesken.',
    nothingToPractise: 'Ei harjoiteltavaa: ei hävittyjä eikä avun kanssa voitettuja sanoja.',
    howToLeave: 'Ctrl-D lopettaa.',
    resumed: 'Tallennettu pelisi jatkuu.',
  },

  farewell: {
    thanks: 'Kiitos pelistä!',
    hangman: (won, played) => `Voittoja ${won}/${played}.`,
    wheel: (played) => `Onnenpyöräpelejä: ${played}.`,
    saved: 'Jatka komennolla: hangwheel resume',
  },
};
