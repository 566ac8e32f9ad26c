import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { viewOf } from '../../player.ts';
import { scratchFile, scratchFolder } from '../../scratch.ts';
import { walk } from './walk.ts';

const OPPOSITES = 'front - edessä\nback - takana\nleft - vasen\nright - oikea\n';

async function opening(typed, options) {
  const menus = await walk(options);
  await menus.choose('My lists');
  await menus.fill('Open a file', typed);
  const exit = await menus.choose('Open a file');
  const played = (part = 'answer') => menus.stack.page.drawing.sample.flatMap(({ entry }) => entry?.[part] ?? []);
  return { ...menus, exit, played, isPreview: () => menus.labels()[0] === 'Use it like this' };
}

describe('My lists', () => {
  test.each([
    ['as it is', (path) => path],
    ['in quotes', (path) => `"${path}" `],
    ['as a shell quotes it', (path) => `'${path.replace("'", "'\\''")}'`],
    ['with backslashes', (path) => path.replace(/[ ']/g, '\\$&')],
    ['as an address', (path) => pathToFileURL(path).href],
  ])('takes a file that is dragged in %s', async (_name, dragged) => {
    const menus = await opening(dragged(scratchFile('owl\nbat\n', "night's life.txt")));
    expect(menus.played()).toEqual(['owl', 'bat']);
  });

  test('says what is wrong with a file', async () => {
    expect((await opening('nothing.txt')).exit.refuse).toMatch(/^nothing.txt does not exist/);
  });

  test('walks folders, and narrows them to what is typed', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'school'));
    for (const name of ['week 10.txt', 'week 2.txt', '.hidden']) writeFileSync(join(folder, 'school', name), 'owl');
    const menus = await opening(folder);
    await menus.choose('school');
    expect(menus.labels().slice(1)).toEqual(['Up one folder', 'week 2.txt', 'week 10.txt']);
    await menus.fill('Type a name', '10');
    expect(menus.labels().slice(1)).toEqual(['week 10.txt']);
    await menus.choose('week 10');
    expect(menus.stack.page.title).toBe('week 10: 1 entry');
  });

  test.each(['Hangman', 'The climb', 'For children', 'Quiz'])('%s plays the list, and keeps it', async (mode) => {
    const menus = await opening(scratchFile('owl\n'));
    const { play } = await menus.choose(mode);
    expect((viewOf(play).word ?? viewOf(play)).tiles).toHaveLength(3);
    expect(menus.player.supply.words.entries).toMatchObject([{ answer: 'owl' }]);
  });

  test('the wheel plays the list until the built-in words are chosen', async () => {
    const menus = await opening(scratchFile('owl\n'));
    expect(viewOf((await menus.choose('Wheel', 'Classic', 'Start')).play).tiles).toHaveLength(3);
    for (let i = 0; i < 3; i++) await menus.back();
    await menus.choose('Back to the built-in words');
    expect(menus.player.supply.phrases.entries.length).toBeGreaterThan(100);
  });

  test('a mode that refuses leaves the words in play as they were', async () => {
    const menus = await opening(scratchFile('owl\n'));
    expect((await menus.choose('Practice')).refuse).toContain('Nothing to practise');
    expect(menus.player.supply.own.words).toBeUndefined();
  });

  test('a typed list is kept as a file, overwrites none, and is there next time', async () => {
    const home = scratchFolder();
    for (const lines of ['owl\tHoots\nbat\tFlies', 'cat']) {
      const menus = await walk({ home });
      await menus.choose('My lists', 'New list');
      await menus.answer('../Week: 1');
      expect((await menus.answer('123')).refuse).toContain('at least one word');
      await menus.answer(lines);
    }
    expect(readFileSync(join(home, 'lists', 'Week 1.txt'), 'utf8')).toBe('owl\tHoots\nbat\tFlies\n');
    const menus = await walk({ home });
    await menus.choose('My lists');
    expect(menus.labels().slice(0, 2)).toEqual(['Week 1 2', 'Week 1']);
    await menus.choose('Week 1 2', 'Remove');
    expect(menus.labels().slice(0, 2)).toEqual(['Week 1', 'Open a file']);
  });
});

describe('the preview', () => {
  test('a doubt opens it, and the entries follow each choice', async () => {
    const menus = await opening(scratchFile(OPPOSITES));
    expect(menus.row('Use it').about).toBe('Check line 1: this may be a header or a title.');
    await menus.choose('First row');
    expect(menus.stack.page.drawing.sample.slice(0, 2)).toMatchObject([
      { source: 'front - edessä' },
      { source: 'back - takana', entry: { answer: 'back', clue: 'takana' } },
    ]);
    expect(menus.played()).toEqual(['back', 'left', 'right']);
    await menus.step('Column 1');
    expect([menus.played()[0], menus.played('clue')[0]]).toEqual(['takana', 'back']);
    await menus.choose('Lines split at', 'nothing');
    expect(menus.played()[0]).toBe('back - takana');
    await menus.choose('Split at something else');
    await menus.answer('k');
    expect(menus.played()[0]).toBe('bac');
  });

  test('it cannot be accepted with no column of answers', async () => {
    const menus = await opening(scratchFile(OPPOSITES));
    await menus.choose('Column 1', 'not used');
    expect((await menus.choose('Use it')).refuse).toContain('Nothing can be played yet');
    await menus.choose('Column 2', 'answer');
    expect(menus.played()).toEqual(['edessä', 'takana', 'vasen', 'oikea']);
  });

  test('the choices are remembered while words are added, and asked again when the file changes its shape', async () => {
    const [home, file] = [scratchFolder(), scratchFile(OPPOSITES)];
    await (await opening(file, { home })).choose('First row', 'Use it');
    appendFileSync(file, 'up - ylhäällä\n');
    const again = await opening(file, { home });
    expect([again.isPreview(), again.played()]).toEqual([false, ['back', 'left', 'right', 'up']]);
    writeFileSync(file, 'cat\tpurrs\ndog\tbarks\n');
    const changed = await opening(file, { home });
    expect([changed.isPreview(), changed.played()]).toEqual([true, ['cat', 'dog']]);
  });

  test('it opens once for letters that the language lacks, and the chosen language sets the rules', async () => {
    const [home, file] = [scratchFolder(), scratchFile('häst\nbjörn\nmås\n')];
    const menus = await opening(file, { home });
    expect(menus.row('Use it').about).toMatch(/^English has no [äöå] [äöå] [äöå]\./);
    await menus.choose('Language', 'svenska', 'Use it');
    const again = await opening(file, { home });
    expect(viewOf((await again.choose('Hangman')).play).lang).toBe('sv');
  });

  test('a few words in an old encoding can be put right', async () => {
    const menus = await opening(scratchFile(Buffer.from('b3f3649f0a', 'hex')));
    const seen = new Set();
    for (let i = 0; i < 30; i++) {
      await menus.step('Encoding');
      seen.add(menus.played()[0]);
    }
    expect(seen).toContain('łódź');
  });

  test('sections can be left out, and a list in play follows', async () => {
    const menus = await opening(scratchFile('# Birds\n\n- owl\n- wren\n\n# Fish\n\n- cod\n- eel\n', 'list.md'));
    await menus.choose('Hangman', 'Change how', 'Parts', 'Birds');
    await menus.back();
    await menus.choose('Use it');
    expect(menus.player.supply.words.entries.map(({ answer }) => answer)).toEqual(['cod', 'eel']);
  });
});
