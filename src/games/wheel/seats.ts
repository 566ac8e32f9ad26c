import { type BotManner, LEVELS, MANNERS, type Seat } from '../../core/game.ts';
import { graphemes } from '../../core/letters/tiles.ts';
import { tidyText } from '../../lists/reader/tidy.ts';
import { DEFAULT_SEAT_COUNT, MAX_SEATS, MIN_SEATS } from './rules/rule-sets.ts';

export const MAX_NAME_LENGTH = 30;

/** They read the same in every language, and there is one for each seat. */
const BOT_NAMES: Readonly<Record<BotManner, string>> = {
  bold: 'Turbo',
  dreamy: 'Luna',
  exact: 'Pixel',
  cheery: 'Bingo',
  gruff: 'Bruto',
  calm: 'Zen',
};

/** Reads `Ana:f,Rui:m,bot:hard`. Bots come back without a name. Throws a RangeError that says how to mend it. */
export function parseSeats(list: string): Seat[] {
  const seats = list.split(',').map(parseSeat);
  if (seats.length < MIN_SEATS || seats.length > MAX_SEATS) {
    throw new RangeError(
      `Give ${MIN_SEATS} to ${MAX_SEATS} players with commas between them, such as "Ana:f,Rui:m,Sam".`,
    );
  }
  const shared = sharedName(seats);
  if (shared) throw new RangeError(`Two players are called ${shared}. Give each a name of their own.`);
  return seats;
}

function parseSeat(text: string): Seat {
  const [name = '', ...rest] = text.split(':').map(tidyText);
  const kind = rest.join(':').toLowerCase();
  if (name === '') throw new RangeError('A name is empty. Remove the extra comma, or give the name.');
  checkedName(name);
  if (name.toLowerCase() === 'bot') {
    const bot = LEVELS.find((level) => level === (kind || 'normal'));
    if (!bot) throw new RangeError('A bot is bot, bot:easy, bot:normal or bot:hard.');
    return { name: '', bot };
  }
  if (/^f(emale)?$/.test(kind)) return { name, gender: 'f' };
  if (/^m(ale)?$/.test(kind)) return { name, gender: 'm' };
  if (/^(n(eutral)?)?$/.test(kind)) return { name };
  throw new RangeError(`Write ${name}:f, ${name}:m or just ${name}.`);
}

/** A person's name, tidied. Throws a RangeError that says what is wrong with it. */
export function checkedName(text: string): string {
  const name = tidyText(text);
  if (name === '') throw new RangeError('Give a name.');
  if (graphemes(name).length > MAX_NAME_LENGTH)
    throw new RangeError(`Keep each name to ${MAX_NAME_LENGTH} characters.`);
  return name;
}

/** A name that two seats have. Scores and statistics go by name, so there must be none. */
export function sharedName(seats: readonly Seat[]): string | undefined {
  const names = seats.map((seat) => seat.name.toLowerCase());
  return seats.find(({ name }, i) => name !== '' && names.indexOf(name.toLowerCase()) < i)?.name;
}

/** Gives each nameless person a name in the player's language, and each bot a name and manner that no other seat has. */
export function nameSeats(seats: readonly Seat[], names: { player(number: number): string }): Seat[] {
  const people = seats.flatMap(({ name, bot }) => (bot ? [] : name.toLowerCase()));
  const free = MANNERS.filter((manner) => !people.includes(BOT_NAMES[manner].toLowerCase()));
  return seats.map(({ name, gender, bot }, i) => {
    if (!bot) return { name: name || names.player(i + 1), ...(gender && { gender }) };
    const manner = free.shift() ?? 'calm';
    return { name: BOT_NAMES[manner], bot, manner };
  });
}

export const BOT: Seat = { name: '', bot: 'normal' };

/** One person and bots, until other seats are chosen. */
export const FIRST_SEATS: readonly Seat[] = [{ name: '' }, ...Array<Seat>(DEFAULT_SEAT_COUNT - 1).fill(BOT)];
