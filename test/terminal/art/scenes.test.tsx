import { renderToString } from 'ink';
import { describe, expect, test } from 'vitest';
import { SCENES } from '../../../src/terminal/art/scenes.ts';
import { Scene } from '../../../src/terminal/components/scene.tsx';
import { createTheme, ThemeContext } from '../../../src/terminal/theme/theme.ts';
import { widthOf } from '../../../src/text/layout.ts';

const SIZES = { small: [7, 4], large: [13, 9], pixels: [34, 10] };

function drawn(name, [width, height], progress, status = 'playing', colourLevel = 1) {
  const scene = <Scene {...{ name, width, height, progress, status }} />;
  return renderToString(<ThemeContext value={createTheme({ colourLevel })}>{scene}</ThemeContext>);
}

describe.each(Object.keys(SCENES))('%s', (name) => {
  const end = name === 'garden' ? 'playing' : 'lost';

  test.each(Object.entries(SIZES))('each of seven steps and the win look different: %s', (_, size) => {
    const steps = [0, 1, 2, 3, 4, 5, 6].map((step) => drawn(name, size, step / 7));
    const pictures = [...steps, drawn(name, size, 1, end), drawn(name, size, name === 'garden' ? 1 : 3 / 7, 'won')];
    expect(new Set(pictures).size).toBe(9);
    expect(pictures.flatMap((picture) => picture.split('\n')).filter((row) => widthOf(row) > size[0])).toEqual([]);
  });

  test.each(Object.entries(SIZES))('with 100 steps, only the last completes it: %s', (_, size) => {
    expect(drawn(name, size, 0.99)).not.toBe(drawn(name, size, 1, end));
  });
});

test.each(['gallows', 'snowman', 'flower', 'balloons'])('a win on the last life leaves the %s unharmed', (name) => {
  for (const size of Object.values(SIZES)) expect(drawn(name, size, 6 / 7, 'won')).toBe(drawn(name, size, 0, 'won'));
});

test('the bear hangs only at a loss, and swings after a win', () => {
  const [lost, won] = ['lost', 'won'].map((status) => drawn('gallows', [40, 14], 1, status, 0));
  expect(`${lost}\n\n${won}`).toMatchSnapshot();
});
