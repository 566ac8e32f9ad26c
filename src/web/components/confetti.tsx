import type { VNode } from 'preact';
import { hue } from './hues.ts';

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
