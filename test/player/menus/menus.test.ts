import { describe, expect, test } from 'vitest';
import { today } from '../../../src/core/days.ts';
import { challengeCommand } from '../../../src/games/hangman/challenge.ts';
import { helpMenu } from '../../../src/player/menus/home.ts';
import { SETTING_ROWS } from '../../../src/player/settings.ts';
import { guessAll, lose, playerWith, resumed, viewOf } from '../../player.ts';
import { scratchFile, scratchFolder } from '../../scratch.ts';
import { walk } from './walk.ts';

const playing =
  (...guesses) =>
  (player) =>
    guessAll(player.games.start('hangman'), ...guesses);

describe('home', () => {
  test('has 11 entries at most', async () => {
    expect((await walk({ match: playing() })).labels().length).toBeLessThanOrEqual(11);
  });

  test('each mode tells how things stand', async () => {
    const home = scratchFolder();
    lose(playerWith({ home }).games.start('daily'));
    guessAll(playerWith({ home, words: 'otter' }).games.start('hangman'), 'otter');
    const { row } = await walk({ home });
    expect(['Hangman', 'Daily', 'Learn'].map((label) => row(label).value)).toEqual([
      '1 of 2 won',
      'missed today',
      '1 word due',
    ]);
  });

  test('a lesson with nothing due is refused', async () => {
    expect(await (await walk()).choose('Learn')).toEqual({ refuse: expect.stringMatching(/^Nothing to practise/) });
  });

  test('Continue offers a saved game while the board is untouched', async () => {
    const home = scratchFolder();
    playing('n')(playerWith({ home, words: 'penguin' }));
    const menus = await walk({ home, match: playing() });
    expect(menus.row('Continue').value).toBe('_ _ n _ _ _ n');
    expect(viewOf((await menus.choose('Continue')).play).turns).toHaveLength(1);
  });

  test('a game that was finished in another terminal is not offered', async () => {
    const home = scratchFolder();
    function match(player) {
      const begun = playing('t')(player);
      guessAll(resumed(playerWith({ home })), 'otter');
      return begun;
    }
    expect((await walk({ home, words: 'otter', match })).row('Continue').value).toBe('back to the board');
  });

  test.each([
    ['as usual', () => ({}), true],
    ['with saving off', () => ({ save: false }), false],
    ['in a folder that cannot be made', () => ({ home: `${scratchFile('')}/home` }), false],
  ])('moves are said to be saved only when they are: %s', async (_name, options, isSaved) => {
    const help = helpMenu((await walk(options())).stack.context)
      .lines()
      .join();
    expect([help.includes('Every move is'), help.includes('Nothing is being saved')]).toEqual([isSaved, !isSaved]);
  });

  test('the calendar opens today, or a day of another month', async () => {
    const menus = await walk();
    await menus.choose('Daily word');
    expect((await menus.answer('')).play.about.day).toBe(today());
    await menus.answer('-');
    expect(await menus.answer('32')).toBeUndefined();
    expect((await menus.answer('7')).play.about.day).toSatisfy(
      (day) => day.endsWith('-07') && day < today().slice(0, 8),
    );
  });
});

describe('settings', () => {
  test('every setting with a menu has a row, and so have the profiles', async () => {
    const menus = await walk();
    await menus.choose('Settings');
    const { settings } = menus.stack.context.text;
    const labels = SETTING_ROWS.flatMap(([name, row]) => (row.menu ? settings[name].label : []));
    expect(menus.labels()).toEqual([...labels, 'Profile']);
  });

  test.each([
    ['at once, before any guess', []],
    ['from the next word, after one', ['t']],
  ])('lives are remembered as a limit, and apply %s', async (_name, guesses) => {
    const home = scratchFolder();
    const menus = await walk({ home, words: 'otter', match: playing(...guesses) });
    await menus.choose('Settings');
    expect(menus.row('Lives').value).toBe('7');
    await menus.choose('Lives', '4');
    expect(menus.row('Lives').about.includes('From the next word on.')).toBe(guesses.length > 0);
    expect(playerWith({ home }).profile.settings.limit).toBe(3);
    await menus.back();
    const exit = await menus.back();
    expect(exit.close ?? viewOf(exit.play).limit).toBe(guesses.length > 0 ? 'menus' : 3);
  });

  test('Words switches between a list of your own and the packs', async () => {
    const menus = await walk({ words: 'otter' });
    await menus.choose('Settings', 'Words', 'expert');
    expect(menus.player.supply.words.entries.length).toBeGreaterThan(100);
    await menus.choose('Words', 'your list');
    expect(menus.player.supply.words.entries).toHaveLength(1);
  });

  test('another profile brings its own language', async () => {
    const home = scratchFolder();
    playerWith({ home, name: 'Aino' }).profile.choose({ lang: 'fi' });
    const menus = await walk({ home });
    await menus.choose('Settings', 'Profile', 'New profile');
    expect(await menus.answer(' ')).toEqual({ refuse: expect.stringContaining('Type a name') });
    expect((await menus.answer('aino')).become.profile.name).toBe('Aino');
    expect(menus.stack.context.text.menu.title).toBe('Valikko');
  });
});

describe('with friends', () => {
  test('a secret word becomes a code that the one box plays', async () => {
    const menus = await walk();
    await menus.choose('With friends', 'Secret word');
    expect(await menus.answer('123')).toEqual({ refuse: expect.stringContaining('will not work') });
    await menus.answer('walrus');
    await menus.answer('Tusks');
    await menus.choose('Make a code');
    const { code } = menus.stack.page;
    expect(code).toBe(challengeCommand({ answer: 'walrus', clue: 'Tusks', lang: 'en', limit: 6 }));
    await menus.back();
    await menus.back();
    await menus.choose('Enter a code');
    expect(viewOf(guessAll((await menus.answer(`npx ${code}`)).play, 'walrus')).status).toBe('won');
  });

  test.each([
    ['ABCDE-FGHJK', 'mistyped'],
    ['BCDFGH', 'Give all of the address'],
    ['127.0.0.1:7272', 'Give all of the address'],
  ])('the box says what is wrong with %s', async (typed, complaint) => {
    const menus = await walk();
    await menus.choose('With friends', 'Enter a code');
    expect((await menus.answer(typed)).refuse).toContain(complaint);
  });

  test("a race from the menu can be gentle and have a report, which is checked first and is the player's", async () => {
    const menus = await walk({ lineManner: 'drawn' });
    await menus.choose('With friends', 'Open a room', 'For children');
    await menus.fill('Report', 'class.xlsx');
    expect((await menus.choose('Open the room')).refuse).toContain('ends in .csv');
    const report = `${scratchFolder()}/class.csv`;
    await menus.fill('Report', `"${report}"`);
    const { host } = (await menus.choose('Open the room')).room;
    await host.close();
    expect(host.options).toMatchObject({ report, bind: '127.0.0.1', settings: { kids: true } });
    expect(host.reports).toBe(menus.player.reports);
  });

  test("a room's rows follow its game, and change nothing of the player's", async () => {
    const menus = await walk({ lineManner: 'drawn' });
    await menus.choose('With friends', 'Open a room', 'Time', '45');
    expect([menus.row('Time').value, menus.row('Open to').value]).toEqual(['45 s', 'this computer only']);
    await menus.choose('Game', 'Rules', 'show');
    expect(menus.labels().slice(0, 4)).toEqual(['Game', 'Rules', 'Rounds', 'Category']);
    expect(menus.player.profile.settings).toMatchObject({ seconds: 90, rules: 'classic' });
  });
});

describe("the wheel's set-up", () => {
  test('opens on the rule sets, at classic', async () => {
    const menus = await walk();
    await menus.choose('Wheel');
    expect([menus.labels(), menus.stack.page.initial]).toEqual([['Classic', 'Show', 'Primetime'], 0]);
    expect(menus.row('Show').value).toMatch(/^about \d+ minutes$/);
  });

  test.each([
    ['Classic', undefined, []],
    ['Show', undefined, ['Rounds']],
    ['Primetime', undefined, ['Rounds', 'Timer']],
    ['Primetime', 'drawn', ['Rounds']],
  ])('%s (line mode: %s) offers %j', async (rules, lineManner, offered) => {
    const menus = await walk({ lineManner });
    await menus.choose('Wheel', rules);
    expect(menus.labels().filter((label) => ['Rounds', 'Timer'].includes(label))).toEqual(offered);
  });

  test('the choices shape the game, and are remembered', async () => {
    const options = { home: scratchFolder(), phrases: 'Red panda\tShy\tAnimals\nApple pie\tSweet\tFood' };
    const menus = await walk(options);
    await menus.choose('Wheel', 'Primetime', 'Timer', 'Category', 'Food');
    await menus.step('Seats', -1);
    await menus.step('Seats', -1);
    await menus.fill('1.', 'Eva');
    await menus.step('Pronoun');
    await menus.step('2.');
    const seats = [{ name: 'Eva', gender: 'f' }, { bot: 'hard' }];
    expect(viewOf((await menus.choose('Start')).play)).toMatchObject({ rules: 'primetime', seats, category: 'Food' });
    expect(playerWith(options).profile.settings).toMatchObject({ rules: 'primetime', timer: false, seats });
  });

  test('the seats can be given in one line, and no two may share a name', async () => {
    const menus = await walk();
    await menus.choose('Wheel', 'Classic', 'Seats');
    expect((await menus.answer('Ana')).refuse).toContain('2 to 6');
    await menus.answer('Ana:f,Rui');
    await menus.fill('2.', 'ana');
    expect((await menus.choose('Start')).refuse).toContain('Two players are called ana.');
  });
});
