import type { Seat } from '../../../core/game.ts';
import { BONUS, VOWEL_PRICE } from '../../../games/wheel/rules/rule-sets.ts';
import type { WheelRefusal } from '../../../games/wheel/rules/types.ts';
import { count, listed, number } from './grammar.ts';

const their = ({ gender }: Seat): string => (gender === 'f' ? 'her' : gender === 'm' ? 'his' : 'their');
const tiles = (n: number): string => count(n, 'tile turns', 'tiles turn');

export const wheel = {
  wheel: {
    rules: { classic: 'classic', show: 'show', primetime: 'primetime' },
    aboutRules: {
      classic: 'Spin, call any character, uncover the whole sentence.',
      show: 'Call consonants, buy vowels, solve. With a bonus round.',
      primetime: 'A whole episode: toss-ups, a mystery wedge, a final spin.',
    },
    wedges: { bankrupt: 'Bankrupt', 'lose-turn': 'Lose a Turn', mystery: 'Mystery' },
    wedgesShort: { bankrupt: 'BANK\nRUPT', 'lose-turn': 'LOSE\nTURN', mystery: 'MYS\nTERY' },
    round: (n: number, of: number) => `Round ${n} of ${of}`,
    bonusRound: 'Bonus round',
    called: 'Called',
    banked: 'bank',
    board: (board: string) => `Board: ${board}`,
    scores: (scores: string) => `Scores: ${scores}`,
    ranking: 'Final ranking',
    /** Line mode takes these beside the English ones. */
    commands: {
      spin: 'spin',
      buy: 'buy',
      solve: 'solve',
      pass: 'pass',
      buzz: 'buzz',
      keep: 'keep',
      gamble: 'flip',
      'give-up': 'concede',
    },
    shortcuts: { buy: 'b', solve: 's', pass: 'p' },
    howTo: {
      spin: 'spin (or an empty line)',
      buy: `buy <vowel> (${VOWEL_PRICE})`,
      solve: 'solve <sentence>',
      pass: 'pass',
      wait: 'pass (or an empty line)',
      buzz: 'buzz (or an empty line)',
      keep: 'keep',
      gamble: 'flip',
      choose: 'type its number',
      'give-up': 'concede',
    },
    prompts: {
      spin: (name: string) => `${name}, spin the wheel`,
      choose: (name: string) => `${name}, your move`,
      character: (name: string, points: number) => `${name}, call a character for ${number(points)}`,
      consonant: (name: string, points: number) => `${name}, call a consonant for ${number(points)}`,
      vowel: (name: string) => `${name}, buy a vowel for ${VOWEL_PRICE}`,
      solve: (name: string) => `${name}, solve it`,
      pick: (name: string, consonants: number, vowels: number) =>
        `${name}, pick ${listed([consonants && count(consonants, 'consonant', 'consonants'), vowels && 'a vowel'])}`,
      tries: (n: number) => `${count(n, 'try', 'tries')} left.`,
      playing: (name: string) => `${name} is playing…`,
    },
    remaining: { vowels: 'Only vowels remain.', consonants: 'Only consonants remain.' },
    noSolving: 'Nobody solves aloud in classic. Show and primetime allow it.',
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
      gaveUp: (seat: Seat) => `${seat.name} does not know.`,
      skipped: (seat: Seat) => `${seat.name}'s turn is skipped.`,
      hostTurned: (key: string) => `Nobody can buy, so the host turns ${key}.`,
      roundWon: (seat: Seat, phrase: string, points: number) =>
        `${seat.name} solves "${phrase}" and banks ${number(points)}.`,
      roundUnsolved: (phrase: string) => `Nobody banks this round. It was "${phrase}".`,
      bonusStarted: (seat: Seat) => `${seat.name} plays the bonus round for ${BONUS.prize}.`,
      tieBreak: 'The lead is tied, so the latest round winner plays.',
      picked: (seat: Seat, key: string) => `${seat.name} picks ${key}.`,
      bonusTurned: (keys: string, n: number) => `${keys}: ${tiles(n)}.`,
      bonusWon: (seat: Seat, phrase: string, points: number) =>
        `${seat.name} solves "${phrase}" and wins ${number(points)}!`,
      bonusLost: (phrase: string) => `No tries left. It was "${phrase}".`,
      itWas: (phrase: string) => `It was "${phrase}".`,
      winner: (seat: Seat, score: number) => `${seat.name} wins with ${count(score, 'point', 'points')}!`,
      tie: (seats: readonly Seat[], score: number) =>
        `${listed(seats.map((seat) => seat.name))} share the win with ${count(score, 'point', 'points')}!`,
    },
    refusals: {
      'not-your-turn': 'It is not your turn.',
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
      'buzz-first': 'Buzz first.',
      'no-clue': 'There is no clue for this one.',
      'not-now': 'That is not a move just now.',
      'no-such-choice': 'Choose one of those on offer.',
      'one-character': 'Call exactly one character.',
      'not-callable': 'That is never hidden, so it needs no call.',
      'other-script': 'The phrases do not use that alphabet: check your keyboard layout.',
      'consonant-needed': 'This call must be a consonant.',
      'vowel-needed': 'This call must be a vowel.',
      'already-chosen': 'That letter is already in.',
      'empty-solve': 'Type the whole sentence.',
    } satisfies Record<WheelRefusal, string>,
  },
};
