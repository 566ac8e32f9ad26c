import type { Catalogue } from '../../catalogue.ts';
import { datesOf } from '../../grammar.ts';
import { count, listed } from './grammar.ts';

export const daily: Pick<Catalogue, 'daily' | 'calendar'> = {
  daily: {
    streak: (days) => `${count(days, 'päivä', 'päivää')} putkeen.`,
    share: 'Jaa kavereille:',
    par: (par) => `par ${par}`,
    aboutPar: (par) => `Par ${par}: kone teki tässä sanassa ${count(par, 'virheen', 'virhettä')}.`,
    helpCounts: 'Vihje ja jokainen apu lasketaan paria vastaan kuin virhe.',
    again: 'pelaa tavallinen sana',
    againShort: 'uusi sana',
    againOrReview: 'Enter aloittaa tavallisen sanan, r näyttää analyysin, /valikko näyttää muut pelit, q lopettaa.',
    solverLost: (par) => `Par ${par}: kone ei ratkaissut tätä sanaa.`,
    won: 'Voitit!',
    underPar: (by) => `${by} alle parin!`,
    onPar: 'Tasan par!',
    overPar: (by) => `${by} yli parin.`,
    early: 'Tämä päivä on vasta tulossa, joten peliä ei lasketa.',
    earlyTag: 'ei lasketa',
    next: (time) => `Seuraavaan sanaan on ${time}.`,
    waiting: 'Tämän päivän sana odottaa.',
    time: (hours, minutes) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
    spokenTime: (hours, minutes) =>
      listed([hours && count(hours, 'tunti', 'tuntia'), minutes && count(minutes, 'minuutti', 'minuuttia')]),
    clue: 'vihje',
    hints: (n) => count(n, 'apu', 'apua'),
    spokenResult: (mistakes, isWon) => (isWon ? `voitto, ${count(mistakes, 'virhe', 'virhettä')}` : 'tappio'),
    guesses: { hit: 'osuma', miss: 'huti' },
  },

  calendar: {
    ...datesOf('fi'),
    key: 'kalenteri',
    weekdays: ['su', 'ma', 'ti', 'ke', 'to', 'pe', 'la'],
    firstWeekday: 1,
    marks: { par: 'par tai alle', won: 'voitto', lost: 'tappio' },
    parShort: 'par',
    today: 'Tänään',
    unplayed: 'Vielä pelaamatta.',
    begun: 'Peli on kesken.',
    playedIn: (language) => `Pelattu toisella kielellä (${language}).`,
    keys: { play: 'pelaa', show: 'näytä', day: 'päivä', month: 'kuukausi' },
    spokenDays: (mark, days, total) => `${mark}: ${total === 1 ? 'päivä' : 'päivät'} ${listed(days)}.`,
    spokenRun: (first, last) => `${first}–${last}`,
    notPlayed: 'pelaamatta',
    toPlayMissed: 'Pelaa väliin jäänyt päivä: hangwheel --daily VVVV-KK-PP',
    ask: 'Enter avaa tämän päivän sanan. Voit myös kirjoittaa päivän numeron tai päivämäärän (VVVV-KK-PP). Kuukausi vaihtuu merkeillä - ja +.',
  },
};
