import { expect, test } from 'vitest';
import { PACK_LANGUAGES } from '../../src/core/packs.ts';
import { challengeCommand } from '../../src/games/hangman/challenge.ts';
import { MODES } from '../../src/games/index.ts';
import { layOutHome } from '../../src/terminal/menus/home-screen.tsx';
import { PALETTE } from '../../src/terminal/theme/colour.ts';
import { ON_DARK, ON_LIGHT } from '../../src/terminal/theme/theme.ts';
import { loadCatalogue } from '../../src/text/catalogue.ts';
import { run } from '../command.ts';
import { guessAll, playerWith } from '../player.ts';
import { scratchFile, scratchFolder } from '../scratch.ts';
import { showApp } from './app.tsx';
import { DOWN, ESC, LEFT, RIGHT } from './screen.tsx';

const words = 'otter\tSwims\tMammals\npenguin\tWears a suit\tBirds';
const OTTER = { words, flags: { index: 0n } };
const SIZES = [
  [40, 12],
  [60, 18],
  [80, 24],
  [120, 30],
  [160, 45],
  [240, 65],
];

async function atHome(options, ...guesses) {
  const app = await showApp(options);
  await app.type(...guesses, ESC);
  return app;
}

test.each(
  PACK_LANGUAGES.flatMap((lang) => (lang === 'en' ? SIZES : [SIZES[0], SIZES[2]]).map((size) => [lang, ...size])),
)('in %s at %ix%i every row can be reached, whole, between the header and the keys', async (lang, columns, rows) => {
  const { menu, modes, myLists } = await loadCatalogue(lang);
  const app = await atHome({ words, flags: { lang }, columns, rows });
  const cards = MODES.filter((mode) => mode.homePlace).map(({ name }) => modes[name].label);
  const others = [myLists.title, menu.friends, menu.statistics, menu.settings];
  for (const label of [menu.continue, ...cards, ...others]) {
    const lines = (await app.moveTo(label)).split('\n');
    expect([lines[0].trim(), lines.at(-1)]).toEqual([`hangwheel  ${menu.title}`, expect.stringContaining('esc')]);
    if (columns >= 80) expect(lines.join('\n')).not.toContain('…');
  }
});

test.each(PACK_LANGUAGES)('in %s at 160x45 each card says all that it is', async (lang) => {
  const { modes, menu, myLists } = await loadCatalogue(lang);
  const screen = (await atHome({ words, flags: { lang }, columns: 160, rows: 45 })).screen();
  const cards = MODES.filter((mode) => mode.homePlace).map(({ name }) => modes[name].about);
  expect(
    [...cards, myLists.about, menu.about.friends].filter((about) => !screen.includes(about.split(' ').at(-1))),
  ).toEqual([]);
});

test('however many cards there are, the cards fit the room', () => {
  for (let cards = 5; cards <= 12; cards++) {
    for (let width = 38; width <= 238; width += 5) {
      for (let height = 10; height <= 63; height++) {
        const layout = layOutHome({ width, height }, cards, 2);
        if (!layout) continue;
        const { card, cardWidth, columns, cardsPerColumn, rowGap, sideWidth, wordmarkRows, gap } = layout;
        const grid = cardsPerColumn * (card.rows + rowGap) - rowGap;
        const fits =
          columns * (cardWidth + 1) + sideWidth <= width && wordmarkRows + Math.max(1, gap) + grid + gap + 1 <= height;
        if (!fits) expect.fail(JSON.stringify({ cards, width, height, layout }));
      }
    }
    expect(layOutHome({ width: 78, height: 22 }, cards, 2)).toBeDefined();
  }
});

test.each([
  [false, ON_DARK],
  [true, ON_LIGHT],
])(
  'the selected row has a pointer and a background, and the wordmark its colours (light: %s)',
  async (isLight, tones) => {
    const app = await atHome({ ...OTTER, colourLevel: 3, isLight });
    expect(app.styleOf('▸ Continue').background).toBe(tones.surface.rgb);
    expect(app.styleOf('Hangman')).toEqual({ colour: undefined, background: undefined, isBold: true });
    expect(app.styleOf('a new word').colour).toBe(tones.quiet.rgb);
    expect(Object.values(app.styleOf('▀'))).toContain(PALETTE.blue.rgb);
  },
);

test.each(SIZES)('in ASCII at %ix%i nothing else is drawn', async (columns, rows) => {
  const app = await atHome({ ...OTTER, isAscii: true, columns, rows });
  const screens = [app.screen(), await app.type('\x1b[F', '\x1b[A', '\r'), await app.type(ESC, '\x1b[5~', '\r')];
  expect(screens.join('\n')).toMatch(/^[ -~\n]+$/);
});

test('Esc returns to the game as it was, with what was half typed', async () => {
  const app = await atHome({ words, flags: { index: 0n, instant: false } }, 't\r', 'e');
  expect(app.screen()).toContain('_ t t _ _');
  expect(await app.type(ESC)).toMatch(/_ T T _ _.*› e/s);
});

test('the side arrows move between columns', async () => {
  const app = await atHome(OTTER);
  expect(await app.type(DOWN, LEFT)).toContain('▸ Settings');
  expect(await app.type(RIGHT)).toContain('▸ Hangman');
});

test('Continue takes up the settings and the list of a saved game, as resume does', async () => {
  const [home, file] = [scratchFolder(), scratchFile('saukko\nilves')];
  run(['-w', file, '--index', '0', '--lang', 'fi', '--instant', '--art', 'snowman'], { home, input: 'k\n' });
  const app = await atHome({ home });
  expect(await app.type('\r')).toContain('Virheet 0');
  expect(await app.type('s')).toContain('S _ _ K K _');
  expect(app.player.saves.latestUnfinished().settings).toMatchObject({ lang: 'fi', art: 'snowman' });
  expect(app.player.supply.words.entries.map(({ answer }) => answer)).toEqual(['saukko', 'ilves']);
});

test('a flag or a choice of this run outlasts Continue', async () => {
  const home = scratchFolder();
  guessAll(playerWith({ home, art: 'snowman', instant: true, limit: 3 }).games.start('hangman'), 'e');
  const player = playerWith({ home, art: 'flower' });
  player.profile.choose({ instant: false });
  await player.games.takeUp(player.saves.latestUnfinished());
  expect(player.profile.settings).toMatchObject({ art: 'flower', instant: false, limit: 3 });
});

test('a category does not read as the name of a screen', async () => {
  const app = await showApp({ words: 'kettle\tIt boils\tHome' });
  expect(app.screen()).toContain('hangwheel  Category: Home');
});

test('at 80x24 a blank row parts each icon from the next', async () => {
  const lines = (await atHome(OTTER)).screen().split('\n');
  const above = ['Hangman', 'Daily word', 'The climb', 'Wheel'].map(
    (label) => lines[lines.findIndex((line) => line.includes(label)) - 1],
  );
  expect(above.join('')).not.toMatch(/[▀▄█]/);
});

test('a lesson with nothing due says so, and stays', async () => {
  const app = await atHome({});
  expect(await app.choose('Learn')).toMatch(/Nothing to practise.*▸ Learn/s);
});

test('the language changes at once, and the keys typed ahead wait for it', async () => {
  const app = await atHome({});
  await app.choose('Settings');
  await app.choose('Language');
  await app.moveTo('suomi');
  expect(await app.send(`\r${DOWN}`)).toMatch(/Asetukset.*▸ Kuva/s);
  expect(await app.type(ESC, ESC)).toContain('Virheet 0');
});

test('a new profile starts with nothing, and the first is as it was left', async () => {
  const app = await atHome({ words: 'otter' }, 't');
  await app.choose('Settings');
  await app.choose('Profile');
  await app.choose('New profile');
  expect(await app.type('\r')).toContain('Type a name');
  const asAna = await app.type('Ana\r');
  expect([asAna.split('\n')[0], asAna.includes('Continue')]).toEqual([expect.stringContaining('Ana'), false]);
  await app.choose('Settings');
  await app.choose('Profile');
  expect(await app.choose('Main')).toContain('_ t t _ _');
});

test('a secret word stays hidden, and its code can be copied', async () => {
  const setter = await atHome(OTTER);
  await setter.choose('With friends');
  await setter.choose('Secret word');
  expect(await setter.type('123\r')).toMatch(/› ▌.*will not work/s);
  expect(await setter.type('walrus')).toContain('› ●●●●●●▌');
  await setter.type('\r', 'Tusks\r');
  await setter.choose('Make a code');
  await setter.type('c');
  const command = challengeCommand({ answer: 'walrus', clue: 'Tusks', lang: 'en', limit: 6 });
  expect([setter.kept, setter.copied]).toEqual([[command], [command]]);
});

test('a long page scrolls to its end', async () => {
  const app = await atHome({ ...OTTER, columns: 40, rows: 12 });
  expect(await app.type('?')).toMatch(/Hangman.*scroll 10\//s);
  expect(await app.type('\x1b[F', DOWN)).toMatch(/scroll (\d+)\/\1/);
  expect(await app.type(ESC)).toContain('▸ Continue');
});

test('a move that cannot be saved is told at once', async () => {
  const app = await showApp({ ...OTTER, home: `${scratchFile('')}/home` });
  expect(await app.type('t')).toContain('Cannot save');
});

test('q leaves', async () => {
  const app = await atHome(OTTER);
  await app.type('q');
  expect(app.hasLeft).toBe(true);
});
