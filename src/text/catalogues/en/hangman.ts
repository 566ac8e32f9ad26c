import { CLEAN_MISTAKES, LIVES, LIVES_BACK, MAX_MULTIPLIER } from '../../../games/climb/rules.ts';
import { datesOf } from '../../grammar.ts';
import { count, listed, number } from './grammar.ts';

const mistakes = (n: number): string => count(n, 'mistake', 'mistakes');

export const arts = { gallows: 'gallows', snowman: 'snowman', flower: 'flower', balloons: 'balloons' };

export const hangman = {
  status: (board: string, made: number, limit: number, missing: number) =>
    `Word: ${board} (${made}/${limit} mistakes, ${missing} missing)`,
  welcome: 'Guess a letter or the whole word, one a line. Type ? for help with the word.',
  category: (name: string) => `Category: ${name}.`,
  mistakes: (made: number) => `Mistakes ${made}`,
  lives: (left: number) => (left === 0 ? 'no lives' : left === 1 ? 'last life' : `${left} lives`),
  lastChance: 'One more mistake and you lose.',
  missed: 'Missed',
  prompt: 'Guess a letter or the word',
  promptShort: 'Guess',
  promptInstant: 'Press a letter to guess it',
  promptWord: 'Whole word',
  hit: (letter: string, n: number) =>
    n === 1 ? `Yes, one ${letter}.` : `Yes, ${letter} is there ${n === 2 ? 'twice' : `${n} times`}.`,
  miss: (letter: string) => `No ${letter}.`,
  wrongWord: (word: string) => `It is not "${word}".`,
  repeat: (guess: string) => `${guess} was already guessed, so that costs a life.`,
  repeatIgnored: (letter: string) => `${letter} was already guessed. No harm done.`,
  warnRepeat: 'Already guessed: sending it again costs a life.',
  warnLength: (typed: number, needed: number) =>
    `That is ${count(typed, 'letter', 'letters')}, but the answer has ${needed}.`,
  held: (warning: string) => `${warning} Enter sends it anyway.`,
  slips: {
    empty: 'Type a letter or the word, then Enter.',
    'no-letter': 'Only letters count. No harm done.',
    accent: 'That accent needs a letter. No harm done.',
    'other-script': "That's another alphabet, so check your keyboard layout. No harm done.",
    repeat: 'You have tried that one already. No harm done.',
  },
  noCommands: 'There are no commands here: use the keys below. No harm done.',
  turnsNothing: "Those letters aren't side by side in the word. No harm done.",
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
  noHint: 'There is no hint for this word.',
  won: (made: number) => (made === 0 ? 'You won without a mistake!' : `You won with ${mistakes(made)}!`),
  headlines: { won: 'YOU WON!', lost: 'OH NO!' },
  lost: 'You lost.',
  answer: (answer: string) => `The answer was "${answer}".`,
  wasHelped: 'You used a hint in this one.',
  more: 'menu: daily word, wheel game and more',
  moreShort: 'more',
  evilNotice: 'Evil mode is on: the host swaps words to dodge you.',
  tally: (won: number, played: number) => `won ${won} of ${played}`,
  tags: { evil: 'Evil mode', daily: 'Daily word', practice: 'Practice', challenge: 'Challenge', helped: 'helped' },
};

export const kids = {
  headlines: { won: 'HOORAY!', lost: 'GOOD TRY!' },
  won: 'You found the word. Well done!',
  lost: 'Good try! That was a tricky one.',
  encouragement: 'Now you know it for next time.',
  nextWord: 'next word',
  found: (n: number) => `${count(n, 'word', 'words')} found`,
  garden: (flowers: number) => `Your garden has ${count(flowers, 'flower', 'flowers')}.`,
};

export const daily = {
  streak: (days: number) => `Daily streak: ${count(days, 'day', 'days')}.`,
  share: 'To share with friends:',
  par: (par: number) => `par ${par}`,
  aboutPar: (par: number) => `Par ${par}: the solver made ${count(par, 'mistake', 'mistakes')} on this word.`,
  helpCounts: 'The clue and each hint count against par, like a mistake.',
  again: 'play an ordinary word',
  againShort: 'new word',
  againOrReview: 'Enter plays an ordinary word, r reviews the game, /menu offers other games, q leaves.',
  solverLost: (par: number) => `Par ${par}: the solver lost this word.`,
  won: 'You won!',
  underPar: (by: number) => `${by} under par!`,
  onPar: 'Right on par!',
  overPar: (by: number) => `${by} over par.`,
  early: "This day hasn't come yet, so the game won't count.",
  earlyTag: 'does not count',
  next: (time: string) => `Next word in ${time}.`,
  waiting: "Today's word is waiting.",
  time: (hours: number, minutes: number) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
  spokenTime: (hours: number, minutes: number) =>
    listed([hours && count(hours, 'hour', 'hours'), minutes && count(minutes, 'minute', 'minutes')]),
  clue: 'clue',
  spokenResult: (mistakes: number, isWon: boolean) =>
    isWon ? `won with ${count(mistakes, 'mistake', 'mistakes')}` : 'lost',
  guesses: { hit: 'hit', miss: 'miss' },
};

export const calendar = {
  ...datesOf('en-GB'),
  key: 'calendar',
  /** From Sunday, in three letters at most. */
  weekdays: ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'],
  firstWeekday: 1,
  marks: { par: 'par or better', won: 'won', lost: 'lost' },
  parShort: 'par',
  today: 'Today',
  unplayed: 'Not played yet.',
  begun: 'Started, but not finished.',
  playedIn: (language: string) => `Played in ${language}.`,
  keys: { play: 'play', show: 'show', day: 'day', month: 'month' },
  spokenDays: (mark: string, days: string[], total: number) =>
    `${mark}: ${total === 1 ? 'day' : 'days'} ${listed(days)}.`,
  spokenRun: (first: number, last: number) => `${first} to ${last}`,
  notPlayed: 'not played',
  toPlayMissed: 'To play a missed day: hangwheel --daily YYYY-MM-DD',
  ask: 'Press Enter for today, or type a day of this month or a date as YYYY-MM-DD. Type - or + for another month.',
};

export const climb = {
  intro: (height: number) => `${LIVES} lives for ${count(height, 'word', 'words')}, each harder than the last.`,
  introMore: 'Clean words multiply your points and win lives back. Call a word early for a bonus.',
  rulesLabel: 'rules',
  summary: 'summary',
  rules: [
    {
      title: 'Lives',
      body: `You have ${LIVES} lives for the whole climb. A solved word wins ${LIVES_BACK.solved} back, and a clean one ${LIVES_BACK.clean}. The climb ends when they run out, or at the top.`,
    },
    { title: 'Points', body: `The harder a word is to find, the more it is worth.` },
    {
      title: 'Clean words',
      body: `A word with at most ${CLEAN_MISTAKES} mistake and no hint is clean. Each one in a row raises the multiplier, up to ×${MAX_MULTIPLIER}. Any other word resets it.`,
    },
    {
      title: 'Calling early',
      body: `Type the whole word with two or more letters hidden for a bonus: the more are hidden, the larger it is. A wrong call costs a life.`,
    },
    {
      title: 'Help',
      body: `? buys the clue for a quarter of what the word is worth, then hints for half each. They are paid when the word ends, won or lost.`,
    },
  ],
  standing: (score: number, lives: number) =>
    `You have ${count(score, 'point', 'points')} and ${count(lives, 'life', 'lives')}.`,
  toBeat: (score: number) => `To beat: ${number(score)}.`,
  worth: (points: number, times: number) => `This word is worth ${number(points)} (×${times}).`,
  prices: (clue: number, hint: number) => `? buys the clue for ${number(clue)}, then hints for ${number(hint)} each.`,
  hintPrice: (hint: number) => `A hint costs ${number(hint)}.`,
  callNow: (bonus: number) => `Calling the word now adds ${number(bonus)}.`,
  helpCost: (points: number) => `That help cost ${count(points, 'point', 'points')}.`,
  banner: {
    score: 'Score',
    worth: 'word',
    call: 'call now',
    toBeat: 'to beat',
    beaten: 'ahead of',
    best: 'best',
  },
  parts: {
    word: (n: number) => `${number(n)} for the word`,
    call: (n: number) => `${number(n)} for calling early`,
    help: (n: number) => `less ${number(n)} for help`,
  },
  clean: (times: number) => `Clean! The next word counts ×${times}.`,
  multiplierLost: 'Back to ×1.',
  livesBack: (n: number) => `${count(n, 'life', 'lives')} back.`,
  top: (score: number) => `You reached the top with ${count(score, 'point', 'points')}!`,
  fell: (word: number, height: number, score: number) =>
    `You fell at word ${word} of ${height} with ${count(score, 'point', 'points')}.`,
  ahead: (n: number) => `You beat your friend by ${number(n)}!`,
  behind: (n: number) => `Your friend leads by ${number(n)}.`,
  level: 'You and your friend are tied.',
  newBest: (score: number) => `A new personal best: ${number(score)}!`,
  best: (score: number) => `Personal best: ${number(score)}.`,
  you: 'You',
  friend: 'Friend',
  figures: {
    score: 'Score',
    solved: 'Words',
    clean: 'Clean',
    mistakes: 'Mistakes',
  },
  send: 'A friend can climb the same words with:',
  codeKey: 'code for a friend',
  codeKeyShort: 'code',
};
