import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const climb: Pick<Catalogue, 'climb'> = {
  climb: {
    intro: (height) => `${LIVES} elämää ja ${count(height, 'sana', 'sanaa')}, jotka vaikeutuvat koko ajan.`,
    introMore: 'Puhtaat sanat kasvattavat kerrointa ja tuovat elämiä takaisin. Varhainen arvaus tuo bonuksen.',
    rulesLabel: 'säännöt',
    summary: 'yhteenveto',
    rules: [
      {
        title: 'Elämät',
        body: `Sinulla on ${LIVES} elämää koko nousulle. Ratkaistu sana palauttaa niitä ${LIVES_BACK.solved} ja puhdas sana ${LIVES_BACK.clean}. Nousu päättyy huipulle tai siihen, kun elämät loppuvat.`,
      },
      { title: 'Pisteet', body: `Mitä vaikeampi sana, sitä enemmän siitä saa pisteitä.` },
      {
        title: 'Puhtaat sanat',
        body: `Sana on puhdas, jos teet enintään ${CLEAN_MISTAKES} virheen etkä pyydä apua. Jokainen peräkkäinen puhdas sana nostaa kerrointa, joka on enintään ×${MAX_MULTIPLIER}. Muu sana palauttaa sen alkuun.`,
      },
      {
        title: 'Varhainen arvaus',
        body: `Saat bonuksen, jos arvaat koko sanan, kun vähintään kaksi kirjainta on piilossa. Mitä useampi on piilossa, sitä suurempi bonus. Väärä arvaus vie elämän.`,
      },
      {
        title: 'Apu',
        body: `Kysymysmerkillä ostat ensin vihjeen neljäsosalla sanan arvosta ja sitten apuja puolella sen arvosta. Ne maksetaan sanan päättyessä, ratkesi se tai ei.`,
      },
    ],
    standing: (score, lives) =>
      `Sinulla on ${count(score, 'piste', 'pistettä')} ja ${count(lives, 'elämä', 'elämää')}.`,
    toBeat: (score) => `Kaverin tulos: ${number(score)}.`,
    worth: (points, times) => `Sanan arvo on ${number(points)} (×${times}).`,
    prices: (clue, hint) => `Vihje (?) maksaa ${number(clue)} ja sen jälkeen jokainen apu ${number(hint)}.`,
    hintPrice: (hint) => `Apu maksaa ${number(hint)}.`,
    callNow: (bonus) => `Koko sanan arvaus toisi nyt ${number(bonus)} lisää.`,
    helpCost: (points) => `Apuun meni ${count(points, 'piste', 'pistettä')}.`,
    banner: {
      score: 'Pisteet',
      worth: 'sana',
      call: 'arvaa nyt',
      toBeat: 'kaveri',
      beaten: 'ohitettu',
      best: 'ennätys',
    },
    points: (n) => `${count(n, 'piste', 'pistettä')}`,
    parts: {
      word: (n) => `sanasta ${number(n)}`,
      call: (n) => `varhaisesta arvauksesta ${number(n)}`,
      help: (n) => `apuun meni ${number(n)}`,
    },
    clean: (times) => `Puhdas sana! Kerroin on nyt ×${times}.`,
    multiplierLost: 'Kerroin on taas ×1.',
    livesBack: (n) => `${count(n, 'elämä', 'elämää')} takaisin.`,
    top: (score) => `Pääsit huipulle! Tulos: ${count(score, 'piste', 'pistettä')}.`,
    fell: (word, height, score) =>
      `Nousu päättyi sanaan ${word}/${height}. Tulos: ${count(score, 'piste', 'pistettä')}.`,
    ahead: (n) => `Voitit kaverisi ${number(n)} pisteellä!`,
    behind: (n) => `Kaverisi johtaa ${number(n)} pisteellä.`,
    level: 'Olette kaverisi kanssa tasoissa.',
    newBest: (score) => `Uusi oma ennätys: ${number(score)}!`,
    best: (score) => `Oma ennätys: ${number(score)}.`,
    you: 'Sinä',
    friend: 'Kaveri',
    figures: {
      score: 'Pisteet',
      solved: 'Sanat',
      clean: 'Puhtaat',
      mistakes: 'Virheet',
    },
    send: 'Kaverisi saa samat sanat tällä komennolla:',
    codeKey: 'koodi kaverille',
    codeKeyShort: 'koodi',
  },
};
