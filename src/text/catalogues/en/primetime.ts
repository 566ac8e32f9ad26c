import { count, number } from './grammar.ts';

export const primetime = {
  primetime: {
    tossUp: 'Toss-up',
    mysteryRound: 'Mystery round',
    finalRound: 'Final spin',
    /** A bonus choice whose category does not tell it from the others. */
    choice: (category: string, words: number) => `${category || 'Puzzle'}, ${count(words, 'word', 'words')}`,
    prompts: {
      buzz: 'Buzz when you know it',
      solveOrPass: (name: string) => `${name}, solve it or pass`,
      mystery: (name: string, offer: number, prize: number) =>
        `${name}, keep ${number(offer)}, or flip the wedge for ${number(prize)} or Bankrupt`,
      finalSpin: (name: string) => `${name}, give the wheel its final spin`,
      letter: (name: string, value: number) => `${name}, call a letter (${number(value)} a consonant, vowels free)`,
      category: (name: string) => `${name}, choose a category`,
    },
    events: {
      tossUp: (prize: number) => `A toss-up for ${number(prize)}!`,
      buzzed: (name: string) => `${name} buzzes!`,
      timeUp: 'Time is up.',
      lockedOut: (name: string) => `${name} is out of this toss-up.`,
      tossUpWon: (name: string, phrase: string, points: number) =>
        `${name} solves "${phrase}", banks ${number(points)} and starts the round.`,
      tossUpUnsolved: (phrase: string) => `Nobody wins the toss-up. It was "${phrase}".`,
      stakes: (least: number) => `The winner banks at least ${number(least)}.`,
      mysteryRound: (prize: number) => `The mystery wedge hides ${number(prize)} or Bankrupt.`,
      finalRound: 'One last spin fixes the value, and then it is one letter each.',
      kept: (name: string, points: number) => `${name} keeps ${number(points)}.`,
      flipped: (name: string, outcome: string) => `${name} flips the wedge: ${outcome}!`,
      finalValue: (value: number) => `Every consonant is worth ${number(value)}, and vowels are free.`,
      bonusStarted: (name: string) => `${name} plays the bonus round for a sealed envelope.`,
      chosen: (name: string, choice: string) => `${name} chooses ${choice}.`,
      bonusSolved: (name: string, phrase: string) => `${name} solves "${phrase}"!`,
      envelopeWon: (name: string, prize: number) => `The envelope is opened: ${name} wins ${number(prize)}!`,
      envelopeLost: (prize: number) => `The envelope is opened: it held ${number(prize)}.`,
      clocksDropped: 'The rest is played without clocks.',
    },
  },
};
