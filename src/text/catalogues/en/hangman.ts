import { count } from './grammar.ts';

const mistakes = (n: number): string => count(n, 'mistake', 'mistakes');

export const hangman = {
  arts: { gallows: 'gallows', snowman: 'snowman', flower: 'flower', balloons: 'balloons' },
  hangman: {
    status: (board: string, made: number, limit: number, missing: number) =>
      `Word: ${board} (${made}/${limit} mistakes, ${missing} missing)`,
    welcome: 'Guess a letter or the whole word, one a line. Type ? for help with the word.',
    category: (name: string) => `Category: ${name}.`,
    mistakes: (made: number) => `Mistakes ${made}`,
    lives: (left: number) => (left === 0 ? 'no lives' : left === 1 ? 'last life' : `${left} lives`),
    lastChance: 'The next mistake loses.',
    missed: 'Missed',
    prompt: 'Guess a letter or the word',
    promptShort: 'Guess',
    promptInstant: 'Press a letter to guess it',
    promptWord: 'Whole word',
    hit: (letter: string, n: number) => (n === 1 ? `Yes, one ${letter}.` : `Yes, ${letter} is there ${n} times.`),
    miss: (letter: string) => `No ${letter}.`,
    wrongWord: (word: string) => `It is not "${word}".`,
    repeat: (guess: string) => `${guess} was already guessed, so that is a mistake.`,
    repeatIgnored: (letter: string) => `${letter} was already guessed. No harm done.`,
    warnRepeat: 'Already guessed: sending it again costs a mistake.',
    warnLength: (typed: number, needed: number) =>
      `That is ${count(typed, 'letter', 'letters')}, but the answer has ${needed}.`,
    held: (warning: string) => `${warning} Enter sends it anyway.`,
    slips: {
      empty: 'Type a letter or the word, then Enter.',
      'no-letter': 'Only letters count. That cost nothing.',
      accent: 'That is an accent without its letter. It cost nothing.',
      'other-script': 'These words do not use that alphabet: check your keyboard layout. That cost nothing.',
      repeat: 'You have tried that one already. No harm done.',
    },
    noCommands: 'Commands are for line mode. Here, the keys are listed below. That cost nothing.',
    turnsNothing: 'Those letters together turn no tile. That cost nothing.',
    clue: (clue: string) => `Clue: ${clue}`,
    thinking: 'Thinking…',
    hintInWord: (letter: string) => `Try ${letter}: it's in the word.`,
    hintReminder: (letter: string) => `Try ${letter}. You've had all the missing letters.`,
    hint: (letter: string, fit: number, holding: number) =>
      `Try ${letter}: ${count(fit, 'word fits', 'words fit')}; ${letter} is in ${holding}.`,
    hintUnlisted: (letter: string) => `Try ${letter}: no known word fits, but ${letter} is likely here.`,
    hintForced: (letter: string) => `Try ${letter}: the host cannot afford to dodge it.`,
    hintDodged: (letter: string, fit: number, holding: number) =>
      `Try ${letter}: expect a miss, but dodging costs the host ${holding} of ${fit} words.`,
    hintDodgeable: (letter: string) => `Try ${letter}, but the host may dodge it.`,
    noHint: 'There is no hint for this board.',
    won: (made: number) => (made === 0 ? 'You won without a mistake!' : `You won with ${mistakes(made)}!`),
    headlines: { won: 'YOU WON!', lost: 'OH NO!' },
    lost: 'You lost.',
    answer: (answer: string) => `The answer was "${answer}".`,
    wasHelped: 'This game is marked as helped.',
    more: 'menu: daily word, wheel game and more',
    moreShort: 'more',
    evilNotice: 'Evil mode is on: the host swaps words to dodge you.',
    tally: (won: number, played: number) => `won ${won} of ${played}`,
    tags: { evil: 'Evil mode', daily: 'Daily word', practice: 'Practice', challenge: 'Challenge', helped: 'helped' },
  },
};
