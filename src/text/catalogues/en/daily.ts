import { datesOf } from '../../grammar.ts';
import { count, listed } from './grammar.ts';

export const daily = {
  daily: {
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
    early: 'This date has not come yet, so the game counts for nothing.',
    earlyTag: 'does not count',
    next: (time: string) => `Next word in ${time}.`,
    waiting: "Today's word is waiting.",
    time: (hours: number, minutes: number) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
    spokenTime: (hours: number, minutes: number) =>
      listed([hours && count(hours, 'hour', 'hours'), minutes && count(minutes, 'minute', 'minutes')]),
    clue: 'clue',
    hints: (n: number) => count(n, 'hint', 'hints'),
    spokenResult: (mistakes: number, isWon: boolean) =>
      isWon ? `won with ${count(mistakes, 'mistake', 'mistakes')}` : 'lost',
    guesses: { hit: 'hit', miss: 'miss' },
  },

  calendar: {
    ...datesOf('en-GB'),
    key: 'calendar',
    /** From Sunday, in three letters at most. */
    weekdays: ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'],
    firstWeekday: 1,
    marks: { par: 'par or better', won: 'won', lost: 'lost' },
    parShort: 'par',
    today: 'Today',
    unplayed: 'Not played yet.',
    begun: 'Begun, but not finished.',
    playedIn: (language: string) => `Played in ${language}.`,
    keys: { play: 'play', show: 'show', day: 'day', month: 'month' },
    spokenDays: (mark: string, days: string[], total: number) =>
      `${mark}: ${total === 1 ? 'day' : 'days'} ${listed(days)}.`,
    spokenRun: (first: number, last: number) => `${first} to ${last}`,
    notPlayed: 'not played',
    toPlayMissed: 'To play a missed day: hangwheel --daily YYYY-MM-DD',
    ask: 'Press Enter for today, or type a day of this month or a date as YYYY-MM-DD. Type - or + for another month.',
  },
};
