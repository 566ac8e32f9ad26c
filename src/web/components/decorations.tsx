import type { VNode } from 'preact';

/** The first six are the seats' colours on the big screen. */
const HUES = ['red', 'gold', 'blue', 'teal', 'purple', 'pink', 'orange'];

/** The style that gives an element the nth bright colour, as `--hue`. */
export function hue(n: number): { '--hue': string } {
  return { '--hue': `var(--${HUES[n % HUES.length]})` };
}

const PIECES = Array.from({ length: 48 }, (_, i) => ({
  ...hue(i),
  left: `${Math.random() * 100}%`,
  '--i': Math.random(),
}));

/** It falls once, as it appears. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {PIECES.map((style, i) => (
        <i key={i} style={style} />
      ))}
    </div>
  );
}

export function Wordmark(): VNode {
  return (
    <h1 class="wordmark" aria-label="hangwheel" dir="ltr">
      {[...'HANGWHEEL'].map((letter, i) => (
        <span key={i} style={{ ...hue(i), '--i': i }} aria-hidden="true">
          {letter}
        </span>
      ))}
    </h1>
  );
}
