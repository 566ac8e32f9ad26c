/** Each mark, and what stands for it in ASCII. All are one column wide. */
const MARKS = {
  pointer: ['▸', '>'],
  prompt: ['›', '>'],
  cursor: ['▌', '_'],
  separator: ['·', '-'],
  ellipsis: ['…', '~'],
  heart: ['♥', '*'],
  lostHeart: ['♡', '.'],
  tick: ['✓', '+'],
  cross: ['✗', 'x'],
  star: ['★', '*'],
  bullet: ['●', '*'],
  ring: ['○', 'o'],
  square: ['■', '#'],
  rule: ['─', '-'],
  wall: ['│', '|'],
  left: ['‹', '<'],
  right: ['›', '>'],
  up: ['↑', '^'],
  down: ['↓', 'v'],
} as const;

export type Glyphs = Readonly<Record<keyof typeof MARKS, string>>;

export function glyphsFor(isAscii: boolean): Glyphs {
  return Object.fromEntries(Object.entries(MARKS).map(([name, forms]) => [name, forms[isAscii ? 1 : 0]])) as Glyphs;
}
