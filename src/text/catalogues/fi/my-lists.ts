import type { myLists as en } from '../en/my-lists.ts';

export const myLists: typeof en = {
  myLists: {
    title: 'Omat listat',
    tagline: 'omilla sanoilla',
    about: 'Avaa tiedosto tai kirjoita lista ja pelaa miten haluat.',
    untitled: 'Oma lista',
    inPlay: 'käytössä',
    openFile: 'Avaa tiedosto',
    askFile: 'Vedä tiedosto tähän tai kirjoita sen nimi. Pelkkä Enter näyttää kansion.',
    typeName: 'Kirjoita nimi…',
    up: 'Ylempään kansioon',
    newList: 'Uusi lista',
    aboutNewList: 'Kirjoita tai liitä sanat. Ne säilyvät seuraavaan kertaan.',
    askTitle: 'Mikä on listan nimi?',
    titleTaken: 'Sinulla on jo samanniminen lista. Valitse toinen nimi.',
    askLines: 'Sana riville tai "sana - vihje". Tyhjä rivi päättää listan.',
    noLines: 'Kirjoita ainakin yksi sana.',
    builtIn: 'Takaisin pelin omiin sanoihin',
    aboutBuiltIn: 'Uudet pelit eivät enää käytä listaasi.',
  },
};
