import type { ComponentChildren, VNode } from 'preact';
import type { HangmanStatus } from '../../games/hangman/rules/types.ts';

/** The first six are the seats' colours on the big screen. */
const HUES = ['red', 'gold', 'blue', 'teal', 'purple', 'pink', 'orange'];

/** The style that gives an element the nth bright colour, as `--hue`. */
export function hue(n: number): { '--hue': string } {
  return { '--hue': `var(--${HUES[n % HUES.length]})` };
}

const PIECES = Array.from({ length: 48 }, () => ({ left: `${Math.random() * 100}%`, '--i': Math.random() }));

/** It falls once, as it appears. */
export function Confetti(): VNode {
  return (
    <div class="confetti">
      {PIECES.map((style, i) => (
        <i key={i} class="bright" style={{ ...style, ...hue(i) }} />
      ))}
    </div>
  );
}

export function Wordmark(): VNode {
  return (
    <h1 class="wordmark line" aria-label="hangwheel" dir="ltr">
      {[...'HANGWHEEL'].map((letter, i) => (
        <span key={i} class="bright" style={{ ...hue(i), '--i': i }} aria-hidden="true">
          {letter}
        </span>
      ))}
    </h1>
  );
}

interface SceneProps {
  readonly lives: number;
  /** The lives that there were at the start. */
  readonly most: number;
  readonly status: HangmanStatus;
  /** The bear enjoys its swim. */
  readonly isGentle?: boolean | undefined;
  readonly children?: ComponentChildren;
}

/** From the bear's head, in the order in which they burst. */
// biome-ignore format: one line reads better
const BUNCH = [[-66, -26], [66, -26], [-47, -43], [47, -43], [-24, -53], [24, -53], [0, -57]] as const;

const WAVES = `M-400 0${'q10-6 20 0t20 0'.repeat(22)}v60h-880z`;

/** Balloons burst and the bear sinks, to end up in the sea in a rubber ring. A win lands on an island. */
export function Scene({ lives, most, status, isGentle, children }: SceneProps): VNode {
  const bunch = BUNCH.slice(-most);
  const share = status === 'won' ? 1 : lives / most;
  const burst = bunch.length - Math.ceil(share * bunch.length);
  const height = { playing: 104 - 22 * share, won: 94, lost: 116 }[status];
  const playing = share > 0.5 || isGentle ? 'calm' : 'worried';
  const mood = { playing, won: 'glad', lost: isGentle ? 'glad' : 'sad' } as const;
  return (
    <div class="scene rounded" data-status={status}>
      <svg viewBox="-100 0 200 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <circle cx="128" cy="52" r="25" fill="#fff4" />
        <circle cx="128" cy="52" r="18" fill="#ffdf5e" />
        <path d="M-140 104a9 9 0 0 1 3-17 14 14 0 0 1 26-5 11 11 0 1 1 6 22z" fill="#fff" />
        <path d="M88 118a6 6 0 0 1 2-12 10 10 0 0 1 19-3 8 8 0 1 1 4 15z" fill="#fff" />
        <path d={WAVES} transform="translate(10 139)" fill="#3d8bfd" />
        {status === 'won' && (
          <g fill="none" stroke-linecap="round">
            <path d="M72 144q10-24 6-50" stroke="#9f6028" stroke-width="6" />
            <path d="M54 98q12-16 24-5 12-12 24 4M62 109q4-14 16-16 13 2 17 16" stroke="#1f8f45" stroke-width="6" />
            <ellipse cx="18" cy="152" rx="84" ry="20" fill="#f5d98a" />
          </g>
        )}
        <g class="flyer" style={{ transform: `translateY(${height}px)` }}>
          <g>
            {bunch.map(([x, y], i) => (
              <g key={i} class={i < burst ? 'balloon burst' : 'balloon'} style={hue(i)}>
                <path d={`M${x > 0 ? 24 : -24} 6L${x} ${y + 14}`} stroke="#fffb" />
                <g>
                  <path d={`M${x} ${y + 15}c-22-12-14-31 0-31s22 19 0 31l3 4h-6z`} fill="var(--hue)" stroke="#fff7" />
                  <ellipse cx={x - 5} cy={y - 7} rx="2.5" ry="4" fill="#fff8" />
                </g>
              </g>
            ))}
            <Bear mood={mood[status]} />
            {status === 'lost' && (
              <g fill="none" stroke-width="10">
                <path d="M-22 24q22 12 44 0" stroke="#e5484d" stroke-linecap="round" />
                <path d="M-22 24q22 12 44 0" stroke="#fff" stroke-dasharray="0 7 9 14 9 9" />
              </g>
            )}
          </g>
        </g>
        <path d={WAVES} transform="translate(0 150)" fill="#1668c4" />
      </svg>
      {children}
    </div>
  );
}

const FUR = '#e3a755';
const LIMB = '#cb8a3c';
const CREAM = '#fbe3b8';
const NIGHT = '#161a2b';
const EYES = 'M-7-4v1M7-4v1';

const FACES = {
  calm: { eyes: EYES, lines: 'M-3.5 7.5q3.5 3 7 0' },
  worried: { eyes: EYES, lines: 'M-2.5 9h5M-10-8l5-2M10-8l-5-2' },
  glad: { eyes: '', lines: 'M-4.5 7q4.5 6 9 0zM-10-3q3-5 6 0M10-3q-3-5-6 0' },
  sad: { eyes: EYES, lines: 'M-3.5 10q3.5-4 7 0M-10-7l5-3M10-7l-5-3' },
};

/** The teddy bear of the terminal's pictures, with its head at the origin. */
function Bear({ mood }: { readonly mood: keyof typeof FACES }): VNode {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path d="M-9 20-23 7M9 20 23 7M-7 34l-3 9M7 34l3 9" stroke={LIMB} stroke-width="9" />
      <ellipse cy="25" rx="13" ry="14" fill={FUR} />
      <ellipse cy="28" rx="7" ry="8" fill={CREAM} />
      <path d="M-13-13h0M13-13h0" stroke={LIMB} stroke-width="14" />
      <path d="M-13-13h0M13-13h0" stroke={CREAM} stroke-width="7" />
      <ellipse rx="18" ry="16" fill={FUR} />
      <ellipse cy="6" rx="8.5" ry="7" fill={CREAM} />
      <path d="M-9 13v9l18-9v9z" fill="#e5484d" />
      <path d="M-12.5 4h0M12.5 4h0" stroke="#f4777f" stroke-width="5" />
      <path d={`${FACES[mood].eyes}M-1 3h2`} stroke={NIGHT} stroke-width="3.6" />
      <path d={FACES[mood].lines} stroke={NIGHT} stroke-width="1.4" fill="none" />
    </g>
  );
}
