import type { VNode } from 'preact';
import { hue } from './hues.ts';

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
