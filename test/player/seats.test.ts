import { expect, test } from 'vitest';
import { nameSeats, parseSeats } from '../../src/games/wheel/seats.ts';
import { catalogue } from '../../src/text/catalogues/en/index.ts';

test('seats have names, genders and levels', () => {
  expect(nameSeats(parseSeats(' Ana:f, Rui : M,Sam\x1b[31m,BOT,bot:hard'), catalogue.seats)).toEqual([
    { name: 'Ana', gender: 'f' },
    { name: 'Rui', gender: 'm' },
    { name: 'Sam' },
    { name: 'Turbo', bot: 'normal', manner: 'bold' },
    { name: 'Luna', bot: 'hard', manner: 'dreamy' },
  ]);
});

test('a bot leaves a name to the person who has it', () => {
  const seats = nameSeats(parseSeats('bot,turbo,bot,bot,bot,bot'), catalogue.seats);
  expect(seats.map(({ name }) => name)).toEqual(['Luna', 'turbo', 'Pixel', 'Bingo', 'Bruto', 'Zen']);
});

test.each([
  ['Ana', /2 to 6/],
  ['a,b,c,d,e,f,g', /2 to 6/],
  ['Ana,,Rui', /empty/],
  ['Ana,ana', /Two players/],
  ['Ana:x,Rui', /Ana:f/],
  ['Ana,bot:evil', /bot:easy/],
])('%s is refused', (list, mend) => {
  expect(() => parseSeats(list)).toThrow(mend);
});
