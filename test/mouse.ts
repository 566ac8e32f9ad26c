/** The reports of a mouse, for a column and a row that are counted from 0. */
export const pressAt = ([x, y], button = 0) => `\x1b[<${button};${x + 1};${y + 1}M`;
export const releaseAt = ([x, y]) => `\x1b[<0;${x + 1};${y + 1}m`;
export const clickAt = (place) => pressAt(place) + releaseAt(place);
export const [SCROLL_UP, SCROLL_DOWN] = [pressAt([5, 5], 64), pressAt([5, 5], 65)];

/** The column and row of the last place on a screen that shows a text or a pattern. */
export function placeOf(wanted, screen) {
  const columns = screen
    .split('\n')
    .map((line) => (wanted instanceof RegExp ? line.search(wanted) : line.lastIndexOf(wanted)));
  const row = columns.findLastIndex((column) => column >= 0);
  if (row < 0) throw new Error(`${wanted} is not on the screen:\n${screen}`);
  return [columns[row], row];
}

/** A drawn key: its capital, with only spaces, brackets or a frame beside it. */
export const keycap = (key) => new RegExp(`(?<=[ \\][│])[${key.toUpperCase()}](?=[ \\][│]|$)`);
