import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import { MAX_ANSWER_LENGTH } from '../../../lists/reader/limits.ts';
import { count, listed, number } from './grammar.ts';

export const menu = {
  title: 'Menu',
  continue: 'Continue',
  backToBoard: 'back to the board',
  category: 'Category',
  level: 'Level',
  daily: 'Daily word',
  code: 'Enter a code or address',
  friends: 'With friends',
  settings: 'Settings',
  statistics: 'Statistics',
  help: 'How to play',
  helpShort: 'help',
  minutes: (n: number) => `about ${n} minutes`,
  lineCommands: '/help explains the games, and /quit leaves.',
  lineBack: '0 goes back.',
  about: {
    continue: 'Go on with the latest unfinished game.',
    code: 'Play the game that a friend has sent you, or join their room.',
    friends: 'Open a room, join one, or set a secret word.',
    settings: 'Language, words, pictures, lives and profiles.',
    profile: 'Everyone can have their own games and statistics.',
    statistics: 'Your wins, streaks and best scores.',
    unsaved: 'Nothing is being saved, so a game ends when you leave.',
  },
};

/** One for each way to play. The tagline, at most 20 columns, shows until there is a status. */
export const modes = {
  hangman: { label: 'Hangman', tagline: 'a new word', about: 'One word after another, for as long as you like.' },
  daily: { label: 'Daily word', tagline: 'one a day', about: 'The same word for everyone today.' },
  wheel: { label: 'Wheel', tagline: 'spin and solve', about: 'Spin for points with family or bots.' },
  kids: {
    label: 'For children',
    tagline: 'grow a garden',
    about: 'Easy words, the clue on show, and a garden that grows.',
  },
  climb: {
    label: 'The climb',
    tagline: 'beat your best',
    about: 'Harder and harder words on one set of lives. Beat your score.',
  },
  quiz: { label: 'Quiz', tagline: 'a list of your own', about: 'Homework: each word of a list once, with its clue.' },
  learn: {
    label: 'Learn',
    tagline: 'a list of your own',
    about: 'A short lesson: the words that are due, then a few new ones.',
  },
  practice: { label: 'Practice', about: 'Only the words that are due.' },
  reverse: { label: 'Learn the other way round', about: 'See the word, and give its clue.' },
  spelling: { label: 'Spelling test', about: 'Type each whole word, with no letters to help.' },
  challenge: {
    label: 'Secret word',
    tagline: 'challenge a friend',
    about: 'Set a word, then hand over the keyboard or send a code.',
  },
  race: {
    label: 'Race',
    tagline: 'phones join in',
    about: 'Everyone gets the same word, each on a board of their own.',
  },
};

export const modeStatus = {
  won: (won: number, played: number) => `${number(won)} of ${number(played)} won`,
  played: (n: number) => `${count(n, 'game', 'games')} played`,
  best: (score: number) => `best ${number(score)}`,
  today: { new: 'new today', won: 'solved today', lost: 'missed today' },
  streak: (days: number) => `streak ${number(days)}`,
};

/** One for each row of the settings page. `values` names those that are not plain numbers or on and off. */
export const settings = {
  pack: {
    label: 'Words',
    about: 'Easy words for children, everyday words, or rare ones.',
    values: { kids: 'kids', standard: 'standard', expert: 'expert' },
  },
  category: { label: 'Category', about: 'Play words from one category only.' },
  level: { label: 'Level', about: 'How hard the words are to guess.' },
  lang: { label: 'Language', about: 'The language of the words and of this text.' },
  art: { label: 'Picture', about: 'What is drawn as you guess.' },
  limit: { label: 'Lives', about: 'Each wrong guess costs one. With none left, the word is lost.' },
  evil: { label: 'Evil mode', about: 'The host swaps words to dodge your guesses.' },
  timer: { label: 'Clocks in primetime', about: 'Off: toss-ups go by turns, and the bonus round has three tries.' },
  instant: { label: 'Instant keys', about: 'A letter key guesses at once, without Enter.' },
  mouse: { label: 'Mouse', about: 'Click keys, cards and rows. To select text, hold Shift.' },
};

export const settingValues = {
  any: 'any',
  on: 'on',
  off: 'off',
  ownList: 'your list',
  fromNextWord: 'From the next word on.',
};

export const profiles = {
  title: 'Profile',
  default: 'Main',
  current: 'playing',
  add: 'New profile',
  askName: 'What is your name?',
  noName: 'Type a name, or press Esc to go back.',
};

export const help = [
  {
    title: 'Hangman',
    body: 'Press or click a letter to guess it, or press Enter to type the whole word. A wrong guess costs a life. Repeats, digits and symbols are free, and a word of the wrong length gets a warning first. With Instant keys off, press Enter after each guess.',
  },
  {
    title: 'Stuck?',
    body: 'Press ? for the clue. Press it again for a hint: a letter that is in the word. After a game, r reviews your guesses.',
  },
  {
    title: 'Wheel, classic rules',
    body: 'Spin, then call one character: a letter, digit or punctuation mark. A hit scores the wheel once and you spin again. A miss or a repeat passes the turn, and Bankrupt takes your score. When the sentence is uncovered, the highest score wins.',
  },
  {
    title: 'Wheel, show rules',
    body: `Spin and call a consonant, which pays for each tile. Or buy a vowel for ${VOWEL_PRICE}, or solve. Only the solver banks the round, at least ${number(ROUND_MINIMUM)}. The leader then plays a bonus round for ${number(BONUS.prize)}; in a tie, the one who last won a round.`,
  },
  {
    title: 'Wheel, primetime',
    body: 'The show rules as a whole episode. Before each round comes a toss-up: buzz when you know it, but a wrong try locks you out. The stakes rise, a mystery wedge hides a jackpot or Bankrupt, and in the last round it is one letter each. The leader picks a category and plays against the clock for a sealed envelope.',
  },
  {
    title: 'Coming back',
    body: 'Every move is saved. Leave with Ctrl-D or from the menu, and choose Continue next time.',
    needsSaving: true,
  },
  { title: 'Your own words', body: 'Choose My lists in the menu, or start with: hangwheel --words list.txt' },
];

export const challenge = {
  askSecret: 'Type a word or phrase. It stays hidden.',
  askClue: 'Add a clue, or just press Enter.',
  askCode: "Type or paste a code, or a room's address.",
  askWay: 'Press Enter to hand over the keyboard, or type c for a code.',
  unplayable: `That will not work: use at least one letter, no _, and at most ${MAX_ANSWER_LENGTH} characters.`,
  otherVersion: 'That code is from another version of hangwheel. Both of you need the latest.',
  mistyped: 'That code is mistyped. Check every character, or ask for it again.',
  handOver: 'Hand over the keyboard',
  makeCode: 'Make a code to send',
  send: 'Your friend can play it with:',
  staysOnScreen: 'It is printed again when you leave.',
};

export const review = {
  title: 'Review',
  columns: { guess: 'Guess', fitted: 'Words', chance: 'Chance', best: 'Solver' },
  legend:
    'Words: how many still fitted. Chance: the odds that your guess would hit. Solver: its own choice, made to win rather than to hit.',
  skill: 'Skill',
  luck: 'Luck',
  score: (name: string, score: number) => `${name}: ${score} out of 100.`,
  aboutScores: 'Skill compares your guesses with the solver’s. Luck compares your hits with the odds: 50 is usual.',
  noLuck: 'The evil host leaves nothing to luck.',
  best: (guess: string) => `Best guess: ${guess}.`,
  bestCut: (guess: string, from: number, to: number) =>
    `Best guess: ${guess}, which cut ${number(from)} words down to ${number(to)}.`,
  worst: (guess: string, better: string) => `Worst guess: ${guess}, where ${better} was better.`,
  worstOdds: (guess: string, chance: string, better: string, its: string) =>
    `Worst guess: ${guess}, with a chance of ${chance} where ${better} had ${its}.`,
  noWorst: 'No guess was worse than the others.',
  wordsLeft: (guess: string, words: readonly string[]) => `Left after ${guess}: ${listed(words)}.`,
  spokenGuess: (guess: string, isHit: boolean, fitted: number, chance: string) =>
    `${guess} ${isHit ? 'hit' : 'missed'}, with ${count(fitted, 'word', 'words')} left and a chance of ${chance}.`,
  spokenBest: (letter: string) => `The solver would have tried ${letter}.`,
};

export const stats = {
  title: 'Statistics',
  none: 'No finished games yet. Play one!',
  hangman: 'Hangman',
  played: 'Played',
  won: 'Won',
  all: 'All games',
  unaided: 'Unaided',
  helped: 'With hints',
  streak: (now: number, best: number) => `Winning streak: ${now} (best ${best})`,
  dailyStreak: (now: number, best: number) => `Daily streak: ${now} (best ${best})`,
  byMistakes: 'Wins by mistakes',
  wheel: 'Wheel',
  figures: {
    played: 'games',
    won: 'won',
    wonInHangman: 'won in hangman',
    streak: 'wins in a row',
    daily: 'daily streak',
    climb: 'best climb',
  },
  details: 'details',
  mostLost: 'Lost most often',
  times: (n: number) => (n === 1 ? 'once' : `${number(n)} times`),
  climb: (played: number, best: number) => `Climbs: ${number(played)} (best score ${number(best)})`,
  quiz: (played: number, won: number, words: number) =>
    `Quizzes: ${number(played)} (${number(won)} of ${count(words, 'word', 'words')} right)`,
  race: (played: number) => `Races: ${number(played)}`,
  spokenTally: (name: string, played: number, won: number) => `${name}: won ${number(won)} of ${number(played)}.`,
  spokenWins: (wins: number, mistakes: number) =>
    `${count(wins, 'win', 'wins')} with ${count(mistakes, 'mistake', 'mistakes')}.`,
  wheelPlayed: (n: number) => `${count(n, 'wheel game', 'wheel games')} played`,
  best: 'Best',
};

export const solve = {
  fit: (n: number) => count(n, 'word fits', 'words fit'),
  letter: 'Letter',
  order: 'The first letter is the best for winning, not always the likeliest to hit.',
  phrase: 'The counts are over all the unfinished words.',
  complete: 'Nothing is hidden on this board. Write _ for each hidden letter.',
};
