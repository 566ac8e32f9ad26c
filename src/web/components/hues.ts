/** The first six are the seats' colours on the big screen. */
const HUES = ['red', 'gold', 'blue', 'teal', 'purple', 'pink', 'orange'];

/** The style that gives an element the nth bright colour, as `--hue`. */
export function hue(n: number): { '--hue': string } {
  return { '--hue': `var(--${HUES[n % HUES.length]})` };
}
