import { BONUS, ROUND_MINIMUM, VOWEL_PRICE } from '../../engine/wheel/constants.ts';
import type { WheelRefusal } from '../../engine/wheel/types.ts';
import type { Seat } from '../../store/records.ts';
import { MAX_ANSWER_LENGTH } from '../../words/reader/limits.ts';
import { describeProblem } from '../../words/reader/word-file-error.ts';
import { count, listed } from '../grammar.ts';

const mistakes = (n: number): string => count(n, 'mistake', 'mistakes');
const their = ({ gender }: Seat): string => (gender === 'f' ? 'her' : gender === 'm' ? 'his' : 'their');
const tiles = (n: number): string => count(n, 'tile turns', 'tiles turn');

/** Every other catalogue has the type of this one. */
export const en = {
  languageName: 'English',
  levels: { easy: 'easy', normal: 'normal', hard: 'hard' },
  arts: { gallows: 'gallows', snowman: 'snowman', flower: 'flower' },
  speech: {
    hidden: 'blank',
    marks: {
      ' ': 'space',
      ',': 'comma',
      '.': 'full stop',
      "'": 'apostrophe',
      '-': 'hyphen',
      '!': 'exclamation mark',
      '?': 'question mark',
    },
  },

  keys: {
    guess: 'guess',
    wholeWord: 'whole word',
    clue: 'clue',
    hint: 'hint',
    menu: 'menu',
    playAgain: 'play again',
    review: 'review',
    leave: 'leave',
    back: 'back',
    choose: 'choose',
    change: 'change',
    move: 'move',
    scroll: 'scroll',
    next: 'next',
    start: 'start',
    spin: 'spin',
    call: 'call',
    buy: 'buy a vowel',
    buyShort: 'vowel',
    solve: 'solve',
    pass: 'pass',
    anyKey: 'any key',
    skip: 'skips',
  },

  notices: {
    skipped: (n: number) => `${count(n, 'entry was', 'entries were')} skipped; "hangwheel words <file>" says why.`,
    cannotSave: (path: string) =>
      `Cannot save, but you can play on. Free some space, or set HANGWHEEL_HOME to a folder other than ${path}.`,
    damaged: (place: string) => `A damaged record was skipped and kept: ${place}`,
    newer: (place: string) => `A record from a newer hangwheel was left untouched; update to open it: ${place}`,
    tooSmall: (columns: number, rows: number) =>
      `The window is too small. Make it at least ${columns}x${rows}; your game is kept.`,
    nothingToResume: 'There is nothing to resume: no game is unfinished.',
    nothingToPractise: 'Nothing to practise: no word is waiting to be won unaided.',
    howToLeave: 'Ctrl-D leaves.',
    resumed: 'Continuing your saved game.',
  },

  farewell: {
    thanks: 'Thanks for playing!',
    hangman: (won: number, played: number) => `You won ${won} of ${count(played, 'game', 'games')}.`,
    wheel: (played: number) => `Wheel games: ${played}.`,
    saved: 'To continue: hangwheel resume',
  },

  hangman: {
    status: (board: string, made: number, limit: number, missing: number) =>
      `Word: ${board} (${made}/${limit} mistakes, ${missing} missing)`,
    welcome: 'Guess a letter or the whole word, one a line. Type ? for help with the word.',
    category: (name: string) => `Category: ${name}.`,
    mistakes: (made: number, limit: number) => `Mistakes ${made}/${limit}`,
    lastChance: 'The next mistake loses.',
    missed: 'Missed',
    prompt: 'Guess a letter or the word',
    promptShort: 'Guess',
    promptInstant: 'Press a letter',
    promptWord: 'Whole word',
    hit: (letter: string, n: number) => (n === 1 ? `Yes, one ${letter}.` : `Yes, ${letter} is there ${n} times.`),
    miss: (letter: string) => `No ${letter}.`,
    wrongWord: (word: string) => `It is not "${word}".`,
    repeat: (guess: string) => `${guess} was already guessed, so that is a mistake.`,
    repeatIgnored: (letter: string) => `${letter} was already guessed. No harm done.`,
    warnRepeat: 'Already guessed: sending it again costs a mistake.',
    warnLength: (typed: number, needed: number) =>
      `That is ${count(typed, 'letter', 'letters')}, but the answer has ${needed}.`,
    slips: { empty: 'Type a letter or the word, then Enter.', 'no-letter': 'Only letters count. That cost nothing.' },
    clue: (clue: string) => `Clue: ${clue}`,
    thinking: 'Thinking…',
    hint: (letter: string, fit: number, holding: number) =>
      `Try ${letter}: ${count(fit, 'word fits', 'words fit')}; ${letter} is in ${holding}.`,
    hintUnlisted: (letter: string) => `Try ${letter}: no known word fits, but ${letter} is likely here.`,
    noHint: 'There is no hint for this board.',
    won: (made: number) => (made === 0 ? 'You won without a mistake!' : `You won with ${mistakes(made)}!`),
    lost: 'You lost.',
    answer: (answer: string) => `The answer was "${answer}".`,
    wasHelped: 'This game is marked as helped.',
    again: 'Enter plays again, r reviews the game, q leaves.',
    evilNotice: 'Evil mode is on: the host swaps words to dodge you.',
    tally: (won: number, played: number) => `won ${won} of ${played}`,
    tags: { evil: 'Evil mode', daily: 'Daily word', practice: 'Practice', challenge: 'Challenge', helped: 'helped' },
  },

  daily: {
    streak: (days: number) => `Daily streak: ${count(days, 'day', 'days')}.`,
    share: 'To share with friends:',
  },

  review: {
    title: 'Review',
    columns: { guess: 'Guess', fitted: 'Words', chance: 'Chance', best: 'Solver' },
    legend:
      'Words: how many still fitted. Chance: the odds that your guess would hit. Solver: its own choice, made to win rather than to hit.',
    luck: (hits: number, expected: number) =>
      `You hit ${hits === 1 ? 'once' : `${hits} times`}; the odds gave you ${expected.toFixed(1)}.`,
    skill: (agreed: number, guesses: number) =>
      `You chose as the solver would in ${agreed} of ${count(guesses, 'guess', 'guesses')}.`,
  },

  challenge: {
    title: 'Challenge a friend',
    set: 'Set a word',
    enter: "Enter a friend's code",
    askSecret: 'Type a word or phrase. It stays hidden.',
    askClue: 'Add a clue, or just press Enter.',
    askCode: 'Type or paste the code.',
    askWay: 'Press Enter to hand over the keyboard, or type c for a code.',
    unplayable: `That cannot be played: use at least one letter, no _, and at most ${MAX_ANSWER_LENGTH} characters.`,
    mistyped: 'That code is mistyped. Check every character, or ask for it again.',
    handOver: 'Hand over the keyboard',
    makeCode: 'Make a code to send',
    send: 'Your friend can play it with:',
    staysOnScreen: 'It is printed again when you leave.',
  },

  menu: {
    title: 'Menu',
    continue: 'Continue',
    saved: (board: string) => `saved: ${board}`,
    newGame: 'New game',
    category: 'Category',
    level: 'Level',
    language: 'Language',
    drawing: 'Drawing',
    evil: 'Evil mode',
    limit: 'Mistakes allowed',
    instant: 'Instant keys',
    daily: 'Daily word',
    challenge: 'Challenge a friend',
    wheel: 'Wheel',
    practice: 'Practice',
    statistics: 'Statistics',
    help: 'How to play',
    leave: 'Leave',
    any: 'any',
    on: 'on',
    off: 'off',
    about: {
      continue: 'Go on with the latest unfinished game.',
      newGame: 'A new hangman word, with the choices below.',
      choice: 'Remembered, and used from the next word on.',
      drawing: 'The picture that mistakes complete.',
      evil: 'The host swaps words to dodge your guesses.',
      instant: 'A letter key guesses at once, without Enter.',
      daily: 'The same word for everyone today.',
      challenge: 'Set a secret word, or play a code.',
      wheel: 'Spin for points with family or bots.',
      practice: 'Replay the words you lost or needed hints for.',
    },
  },

  help: [
    {
      title: 'Hangman',
      body: 'Type a letter, or the whole word, and press Enter. A wrong or repeated guess is a mistake. You lose when the mistakes go past the limit. Digits, symbols and stray keys cost nothing.',
    },
    {
      title: 'Stuck?',
      body: 'Press ? for the clue. Press it again for a hint, which marks the game as helped. After a game, r reviews your guesses.',
    },
    {
      title: 'Wheel, classic rules',
      body: 'Spin, then call one character: a letter, digit or punctuation mark. A hit scores the wheel once and you spin again. A miss or a repeat passes the turn, and Bankrupt takes your score. When the sentence is uncovered, the highest score wins.',
    },
    {
      title: 'Wheel, show rules',
      body: `Spin and call a consonant, which pays for each tile. Or buy a vowel for ${VOWEL_PRICE}, or solve. Only the solver banks the round, at least ${ROUND_MINIMUM}. The leader then plays a bonus round for ${BONUS.prize}; in a tie, the one who last won a round.`,
    },
    {
      title: 'Coming back',
      body: 'Every move is saved. Leave with Ctrl-D or from the menu, and choose Continue next time.',
    },
    { title: 'Your own words', body: 'Start with: hangwheel --words list.txt' },
  ],

  stats: {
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
    wheelPlayed: (n: number) => `${count(n, 'wheel game', 'wheel games')} played`,
    best: 'Best',
  },

  seats: {
    title: 'Who is playing?',
    player: (n: number) => `Player ${n}`,
    bot: (n: number) => `Bot ${n}`,
    botAt: (level: string) => `bot, ${level}`,
    kinds: { person: 'person', f: 'she', m: 'he' },
    rules: 'Rules',
    count: 'Seats',
    aboutSeat: 'Type a name. The arrows choose a person or a bot.',
    sharedName: (name: string) => `Two players are called ${name}. Change one name.`,
  },

  wheel: {
    rules: { classic: 'classic', show: 'show' },
    aboutRules: {
      classic: 'Spin, call any character, uncover the whole sentence.',
      show: 'Call consonants, buy vowels, solve. With a bonus round.',
    },
    wedges: { bankrupt: 'Bankrupt', 'lose-turn': 'Lose a Turn' },
    wedgesShort: { bankrupt: 'BANK\nRUPT', 'lose-turn': 'LOSE\nTURN' },
    round: (n: number, of: number) => `Round ${n} of ${of}`,
    bonusRound: 'Bonus round',
    called: 'Called',
    banked: 'bank',
    board: (board: string) => `Board: ${board}`,
    scores: (scores: string) => `Scores: ${scores}`,
    ranking: 'Final ranking',
    again: 'Enter plays again, q leaves.',
    /** Line mode takes these beside the English ones. */
    commands: { spin: 'spin', buy: 'buy', solve: 'solve', pass: 'pass' },
    shortcuts: { buy: 'b', solve: 's', pass: 'p' },
    howTo: {
      spin: 'spin (or an empty line)',
      buy: `buy <vowel> (${VOWEL_PRICE})`,
      solve: 'solve <sentence>',
      pass: 'pass',
    },
    prompts: {
      spin: (name: string) => `${name}, spin the wheel`,
      choose: (name: string) => `${name}, your move`,
      character: (name: string, points: number) => `${name}, call a character for ${points}`,
      consonant: (name: string, points: number) => `${name}, call a consonant for ${points}`,
      vowel: (name: string) => `${name}, buy a vowel for ${VOWEL_PRICE}`,
      solve: (name: string) => `${name}, solve it`,
      pick: (name: string, consonants: number, vowels: number) =>
        `${name}, pick ${listed([consonants && count(consonants, 'consonant', 'consonants'), vowels && 'a vowel'], 'and')}`,
      tries: (n: number) => `${count(n, 'try', 'tries')} left.`,
      playing: (name: string) => `${name} is playing…`,
    },
    remaining: { vowels: 'Only vowels remain.', consonants: 'Only consonants remain.' },
    warnRepeat: 'Already called: sending it again ends your turn.',
    events: {
      spun: (seat: Seat, wedge: string) => `${seat.name} spins: ${wedge}.`,
      bankrupt: (seat: Seat, lost: number) =>
        lost > 0
          ? `${seat.name} loses ${their(seat)} ${count(lost, 'point', 'points')}.`
          : `${seat.name} had nothing to lose.`,
      called: (seat: Seat, key: string) => `${seat.name} calls ${key}`,
      bought: (seat: Seat, key: string) => `${seat.name} buys ${key}`,
      found: tiles,
      absent: 'not there',
      repeated: 'already called',
      wrongSolve: (seat: Seat, text: string) => `${seat.name} tries "${text}": wrong.`,
      passed: (seat: Seat) => `${seat.name} passes.`,
      hostTurned: (key: string) => `Nobody can buy, so the host turns ${key}.`,
      roundWon: (seat: Seat, phrase: string, points: number) => `${seat.name} solves "${phrase}" and banks ${points}.`,
      roundUnsolved: (phrase: string) => `Nobody banks this round. It was "${phrase}".`,
      bonusStarted: (seat: Seat) => `${seat.name} plays the bonus round for ${BONUS.prize}.`,
      tieBreak: 'The lead is tied, so the latest round winner plays.',
      picked: (seat: Seat, key: string) => `${seat.name} picks ${key}.`,
      bonusTurned: (keys: string, n: number) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat: Seat, phrase: string, points: number) => `${seat.name} solves "${phrase}" and wins ${points}!`,
      bonusLost: (phrase: string) => `No tries left. It was "${phrase}".`,
      winner: (seat: Seat, score: number) => `${seat.name} wins with ${count(score, 'point', 'points')}!`,
      tie: (seats: readonly Seat[], score: number) =>
        `${listed(
          seats.map((seat) => seat.name),
          'and',
        )} share the win with ${count(score, 'point', 'points')}!`,
    },
    refusals: {
      'game-over': 'The game is over.',
      'classic-rules': 'Classic rules have no buying, solving or passing.',
      'spin-first': 'Spin the wheel first.',
      'call-first': 'The wheel has stopped: make your call first.',
      'pick-first': 'Pick your bonus letters first.',
      'solve-only': 'Your letters are in: now solve it.',
      'only-vowels': 'Only vowels remain, so there is nothing to spin for.',
      'only-consonants': 'No vowels remain to buy.',
      'no-money': `A vowel costs ${VOWEL_PRICE} of this round's points.`,
      'cannot-pass': 'You can pass only when you cannot spin or buy.',
      'one-character': 'Call exactly one character.',
      'not-callable': 'That is never hidden, so it needs no call.',
      'consonant-needed': 'This call must be a consonant.',
      'vowel-needed': 'This call must be a vowel.',
      'already-chosen': 'That letter is already in.',
      'empty-solve': 'Type the whole sentence.',
    } satisfies Record<WheelRefusal, string>,
  },

  files: {
    problem: describeProblem,
    skipReasons: {
      'no-letter': 'no letter',
      underscore: 'has an underscore',
      control: 'has a control character',
      'too-long': `longer than ${MAX_ANSWER_LENGTH} characters`,
    },
    labels: {
      file: 'File',
      format: 'Format',
      encoding: 'Encoding',
      header: 'Header',
      entries: 'Entries',
      duplicates: 'Duplicates',
      clues: 'With a clue',
      categories: 'Categories',
      skipped: 'Skipped',
    },
    none: 'none',
    plainText: 'plain text',
    line: (n: number) => `line ${n}`,
    more: (n: number) => `and ${n} more`,
    answers: (n: number) => count(n, 'hangman answer', 'hangman answers'),
    phrases: (n: number) => count(n, 'wheel phrase', 'wheel phrases'),
  },

  solve: {
    fit: (n: number) => count(n, 'word fits', 'words fit'),
    letter: 'Letter',
    order: 'The first letter is the best for winning, not always the likeliest to hit.',
    phrase: 'The counts are over all the unfinished words.',
    complete: 'Nothing is hidden on this board. Write _ for each hidden letter.',
  },
};
