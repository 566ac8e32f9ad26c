import { BONUS, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import type { Catalogue } from '../../catalogue.ts';
import { count, listed, number } from './grammar.ts';

// Names stay in the nominative: their other cases cannot be formed reliably.

const tiles = (n: number): string => `${count(n, 'ruutu', 'ruutua')} kääntyy`;

export const wheel: Pick<Catalogue, 'wheel'> = {
  wheel: {
    rules: { classic: 'perus', show: 'tv', primetime: 'suuri show' },
    aboutRules: {
      classic: 'Pyöritä, arvaa mikä tahansa merkki ja paljasta koko lause.',
      show: 'Arvaa konsonantteja, osta vokaaleja ja pääse bonuskierrokselle.',
      primetime: 'Kokonainen jakso: nopeuskisat, yllätyssektori ja loppupyöräytys.',
    },
    wedges: { bankrupt: 'Rosvo', 'lose-turn': 'Ohi', mystery: 'Yllätys' },
    wedgesShort: { bankrupt: 'ROSVO', 'lose-turn': 'OHI', mystery: 'YLLÄ\nTYS' },
    round: (n, of) => `Kierros ${n}/${of}`,
    bonusRound: 'Bonuskierros',
    called: 'Arvatut',
    banked: 'potti',
    board: (board) => `Taulu: ${board}`,
    scores: (scores) => `Pisteet: ${scores}`,
    ranking: 'Lopputulokset',
    commands: {
      spin: 'pyöritä',
      buy: 'osta',
      solve: 'ratkaise',
      pass: 'passaa',
      buzz: 'summeri',
      keep: 'pidä',
      gamble: 'käännä',
      'give-up': 'luovuta',
    },
    shortcuts: { buy: 'o', solve: 'r', pass: 'p' },
    howTo: {
      spin: 'pyöritä (tai tyhjä rivi)',
      buy: `osta <vokaali> (${VOWEL_PRICE})`,
      solve: 'ratkaise <lause>',
      pass: 'passaa',
      wait: 'passaa (tai tyhjä rivi)',
      buzz: 'summeri (tai tyhjä rivi)',
      keep: 'pidä',
      gamble: 'käännä',
      choose: 'kirjoita numero',
      'give-up': 'luovuta',
    },
    prompts: {
      spin: (name) => `${name}, pyöritä pyörää`,
      choose: (name) => `${name}, sinun vuorosi`,
      character: (name, points) => `${name}, arvaa merkki (${number(points)})`,
      consonant: (name, points) => `${name}, arvaa konsonantti (${number(points)})`,
      vowel: (name) => `${name}, osta vokaali (${VOWEL_PRICE})`,
      solve: (name) => `${name}, mikä on ratkaisu?`,
      pick: (name, consonants, vowels) =>
        `${name}, valitse ${listed([consonants && count(consonants, 'konsonantti', 'konsonanttia'), vowels && 'vokaali'])}`,
      tries: (n) => `${count(n, 'yritys', 'yritystä')} jäljellä.`,
      playing: (name) => `${name} pelaa…`,
    },
    remaining: { vowels: 'Jäljellä on vain vokaaleja.', consonants: 'Jäljellä on vain konsonantteja.' },
    noSolving: 'Perussäännöillä ei ratkaista. Tv-säännöt ja suuri show sallivat sen.',
    warnRepeat: 'Jo arvattu: samasta arvauksesta menetät vuoron.',
    events: {
      spun: (seat, wedge) => `${seat.name} pyörittää: ${wedge}.`,
      bankrupt: (seat, lost) =>
        lost > 0
          ? `${seat.name} menettää ${count(lost, 'pisteen', 'pistettä')}.`
          : `Rosvo jää ilman saalista: ${seat.name} oli jo nollilla.`,
      called: (seat, key) => `${seat.name} veikkaa merkkiä ${key}`,
      bought: (seat, key) => `${seat.name} ostaa vokaalin ${key}`,
      found: tiles,
      absent: 'ei löydy',
      repeated: 'jo arvattu',
      wrongSolve: (seat, text) => `${seat.name} ehdottaa "${text}": väärin.`,
      passed: (seat) => `${seat.name} passaa.`,
      gaveUp: (seat) => `${seat.name} ei tiedä.`,
      skipped: (seat) => `${seat.name} ohitetaan.`,
      hostTurned: (key) => `Kukaan ei voi ostaa, joten juontaja kääntää kirjaimen ${key}.`,
      roundWon: (seat, phrase, points) =>
        `${seat.name} tietää ratkaisun "${phrase}" ja saa ${number(points)} pistettä.`,
      roundUnsolved: (phrase) => `Kierros jäi ratkaisematta. Vastaus oli "${phrase}".`,
      bonusStarted: (seat) => `${seat.name} pääsee bonuskierrokselle. Jaossa on ${BONUS.prize} pistettä.`,
      tieBreak: 'Kärki on tasoissa, joten viimeisin kierrosvoitto ratkaisee.',
      picked: (seat, key) => `${seat.name} valitsee kirjaimen ${key}.`,
      bonusTurned: (keys, n) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat, phrase, points) =>
        `${seat.name} tietää ratkaisun "${phrase}" ja voittaa ${number(points)} pistettä!`,
      bonusLost: (phrase) => `Yritykset loppuivat. Vastaus oli "${phrase}".`,
      itWas: (phrase) => `Vastaus oli "${phrase}".`,
      winner: (seat, score) => `${seat.name} voittaa ${number(score)} pisteellä!`,
      tie: (seats, score) => `${listed(seats.map((seat) => seat.name))} jakavat voiton ${number(score)} pisteellä!`,
    },
    refusals: {
      'not-your-turn': 'Nyt ei ole sinun vuorosi.',
      'game-over': 'Peli on päättynyt.',
      'classic-rules': 'Perussäännöillä ei voi ostaa, ratkaista eikä passata.',
      'spin-first': 'Pyöritä ensin pyörää.',
      'call-first': 'Pyöritit jo. Nyt on arvauksen vuoro.',
      'pick-first': 'Valitse ensin bonuskirjaimet.',
      'solve-only': 'Kirjaimet on valittu. Mikä on ratkaisu?',
      'only-vowels': 'Jäljellä on vain vokaaleja, joten pyörää ei pyöritetä.',
      'only-consonants': 'Ostettavia vokaaleja ei ole jäljellä.',
      'no-money': `Vokaaliin tarvitset ${VOWEL_PRICE} pistettä tältä kierrokselta.`,
      'cannot-pass': 'Passata voi vain, jos ei voi pyörittää eikä ostaa.',
      'buzz-first': 'Paina ensin summeria.',
      'no-clue': 'Tähän ei ole vihjettä.',
      'not-now': 'Se ei käy juuri nyt.',
      'no-such-choice': 'Valitse jokin tarjolla olevista.',
      'one-character': 'Arvaa yksi merkki kerrallaan.',
      'not-callable': 'Tuota merkkiä ei tarvitse arvata: se näkyy aina.',
      'other-script': 'Lauseissa ei käytetä noita aakkosia: tarkista näppäimistön kieli.',
      'consonant-needed': 'Nyt tarvitaan konsonantti.',
      'vowel-needed': 'Nyt tarvitaan vokaali.',
      'already-chosen': 'Tuo kirjain on jo mukana.',
      'empty-solve': 'Kirjoita koko lause.',
    },
  },
};
