import { Text } from 'ink';
import { useState } from 'react';
import { expect, test, vi } from 'vitest';
import { editDraft } from '../../src/core/draft.ts';
import { TextField } from '../../src/terminal/components/guess-prompt.tsx';
import { Stage } from '../../src/terminal/components/stage.tsx';
import { useElapsed, useKeypress, useNavigation, useNotices } from '../../src/terminal/hooks.ts';
import { ON_DARK } from '../../src/terminal/theme/theme.ts';
import { showApp } from './app.tsx';
import { ESC } from './screen.tsx';

const showScreen = (first, options) => showApp({ first, ...options });

/** Lists the lines sent to it. n gives a notice, and > opens another that loads late. */
function Lines({ title = 'First' }) {
  const [value, setValue] = useState('');
  useKeypress((key) => setValue(editDraft(value, key)));
  const [lines, setLines] = useState([]);
  const navigation = useNavigation();
  const { notify } = useNotices();
  useKeypress((key) => {
    if (key.name === 'escape') navigation.back();
    if (key.name !== 'enter') return;
    if (value === '>') navigation.push(new Promise(setImmediate).then(() => <Lines title="Second" />));
    if (value === 'n') notify('Take note.');
    setLines([...lines, value]);
    setValue('');
  });
  return (
    <Stage title={title} labels={['one label', 'and another label']} hints={[['esc', 'back… or not', 'back']]}>
      <Text>[{lines.join()}]</Text>
      <TextField value={value} width={20} />
    </Stage>
  );
}

test('each key of one read sees the state that the one before left', async () => {
  const app = await showScreen(<Lines />);
  expect(await app.send('a\rb\rc')).toMatch(/\[a,b\]\s+› c/);
});

test('keys wait for a screen that is loading, and the one beneath keeps its state and takes none', async () => {
  const app = await showScreen(<Lines />);
  expect(await app.send('>\rb\r')).toMatch(/Second.*\[b\]/s);
  expect(app.screen()).not.toContain('First');
  expect(await app.type(ESC)).toMatch(/First.*\[>\]/s);
  expect(await app.type(ESC)).toContain('Settings');
});

test('a window too small takes no keys and keeps the state', async () => {
  const app = await showScreen(<Lines />);
  const before = await app.type('a\r', 'b');
  expect(await app.resize(30, 8)).toContain('too small');
  await app.type('c\r');
  expect(await app.resize(80, 24)).toBe(before);
});

test('a window that is too small from the start shows the screen once it grows', async () => {
  const app = await showScreen(<Lines />, { columns: 20, rows: 10 });
  expect(app.screen()).toContain('40x12');
  await app.resize(40, 12);
  expect(await app.type('a\r')).toContain('[a]');
});

test('the stage fills the window, and gives up labels when narrow', async () => {
  const app = await showScreen(<Lines />, { colourLevel: 3 });
  const edges = (screen) => [0, -1].map((row) => screen.split('\n').at(row).replace(/ {3,}/, ' | '));
  expect(edges(app.screen())).toEqual([' hangwheel  First | one label · and another label', ' esc back… or not']);
  expect(app.styleOf('hangwheel')).toEqual({ colour: ON_DARK.accent.rgb, background: undefined, isBold: true });
  expect(edges(await app.resize(40, 12))).toEqual([' hangwheel  First | one label', ' esc back… or not']);
});

test('a notice lasts until the next key', async () => {
  const app = await showScreen(<Lines />);
  expect(await app.type('n\r')).toContain('hangwheel  Take note.');
  expect(await app.type('n')).not.toContain('Take note.');
});

test('in ASCII only the words themselves are not', async () => {
  const app = await showScreen(<Lines />, { isAscii: true });
  expect((await app.type('“ä”\r')).replace(/[ -~\n]/g, '')).toBe('ä');
});

function Stopwatch() {
  const [cue, setCue] = useState();
  const { openHome } = useNavigation();
  useKeypress((key) => (key.name === 'escape' ? openHome() : setCue(key.at)));
  return <Text>{useElapsed(cue, 1000, 100)} ms</Text>;
}

test('an animation runs from its cue, stands still when hidden, and leaves no timer behind', async () => {
  const app = await showScreen(<Stopwatch />, { isAnimated: true });
  expect([app.screen().trim(), vi.getTimerCount()]).toEqual(['1000 ms', 0]);
  expect((await app.send('a')).trim()).toBe('0 ms');
  expect((await app.wait(300)).trim()).toBe('300 ms');
  await app.type(ESC);
  await app.wait(2000);
  expect((await app.type(ESC)).trim()).toBe('500 ms');
  expect([(await app.wait(2000)).trim(), vi.getTimerCount()]).toEqual(['1000 ms', 0]);
});

test('with animation off it is over at once', async () => {
  const app = await showScreen(<Stopwatch />);
  expect([(await app.send('a')).trim(), vi.getTimerCount()]).toEqual(['1000 ms', 0]);
});
