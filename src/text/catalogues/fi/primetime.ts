import type { Catalogue } from '../../catalogue.ts';
import { count, number } from './grammar.ts';

export const primetime: Pick<Catalogue, 'primetime'> = {
  primetime: {
    tossUp: 'Nopeuskisa',
    mysteryRound: 'Yllätyskierros',
    finalRound: 'Loppupyöräytys',
    choice: (category, words) => `${category || 'Tehtävä'}, ${count(words, 'sana', 'sanaa')}`,
    prompts: {
      buzz: 'Paina summeria, kun tiedät',
      solveOrPass: (name) => `${name}, ratkaise tai passaa`,
      mystery: (name, offer, prize) => `${name}, pidä ${number(offer)} tai käännä sektori (${number(prize)} tai Rosvo)`,
      finalSpin: (name) => `${name}, pyöritä viimeisen kerran`,
      letter: (name, value) => `${name}, arvaa kirjain (konsonantti ${number(value)}, vokaalit ilmaisia)`,
      category: (name) => `${name}, valitse aihe`,
    },
    events: {
      tossUp: (prize) => `Nopeuskisa! Jaossa on ${number(prize)} pistettä.`,
      buzzed: (name) => `${name} painaa summeria!`,
      timeUp: 'Aika loppui.',
      lockedOut: (name) => `${name} putoaa tästä kisasta.`,
      tossUpWon: (name, phrase, points) =>
        `${name} tietää ratkaisun "${phrase}", saa ${number(points)} pistettä ja aloittaa kierroksen.`,
      tossUpUnsolved: (phrase) => `Nopeuskisa jäi ratkaisematta. Vastaus oli "${phrase}".`,
      stakes: (least) => `Voittaja saa vähintään ${number(least)} pistettä.`,
      mysteryRound: (prize) => `Yllätyssektorin alla on ${number(prize)} pistettä tai Rosvo.`,
      finalRound: 'Viimeinen pyöräytys määrää arvon. Sitten arvataan vuorotellen kirjain kerrallaan.',
      kept: (name, points) => `${name} pitää ${number(points)} pistettä.`,
      flipped: (name, outcome) => `${name} kääntää sektorin: ${outcome}!`,
      finalValue: (value) => `Jokaisesta konsonantista saa ${number(value)} pistettä, ja vokaalit ovat ilmaisia.`,
      bonusStarted: (name) => `${name} pääsee bonuskierrokselle. Palkinto on suljetussa kuoressa.`,
      chosen: (name, choice) => `${name} valitsee: ${choice}.`,
      bonusSolved: (name, phrase) => `${name} tietää ratkaisun "${phrase}"!`,
      envelopeWon: (name, prize) => `Kuori avataan: ${name} voittaa ${number(prize)} pistettä!`,
      envelopeLost: (prize) => `Kuori avataan: siellä olisi ollut ${number(prize)} pistettä.`,
      clocksDropped: 'Loput pelataan ilman kelloa.',
    },
  },
};
