import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { SPIN_MS, type WheelFrame } from '../../games/wheel/timeline.ts';
import { hue } from '../components/decorations.tsx';
import { text } from '../text.ts';

const RADIUS = 94;
const TURNS = 3;
/** Of the wedges that are not in a bright hue with dark lettering. */
const FILLS: Partial<Record<Wedge, string>> = { bankrupt: '#0b0d16', 'lose-turn': '#fafaf5', mystery: '#12286e' };
const INKS: Partial<Record<Wedge, string>> = { bankrupt: '#fafaf5', mystery: '#ffc940' };

/** The wheel, with the wedge that it stopped on under the pointer. */
export function Wheel({ frame }: { readonly frame: WheelFrame }): VNode {
  const { view, spinsTo, pace = 1 } = frame;
  const { wedges } = view;
  const last = wedges.length - 1;
  const step = 360 / wedges.length;
  const spins = useRef({ latest: frame, count: 0 }).current;
  if (spinsTo !== undefined && frame !== spins.latest) Object.assign(spins, { latest: frame, count: spins.count + 1 });
  const wedgeIndex = spinsTo ?? view.wedgeIndex ?? 0;
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  const outline = `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`;
  return (
    <div class="wheel" aria-hidden="true">
      <div>
        <svg
          viewBox="-100 -100 200 200"
          aria-hidden="true"
          style={{
            transform: `rotate(${360 * TURNS * spins.count - step * wedgeIndex}deg)`,
            transitionDuration: `${spinsTo === undefined ? 0 : pace * SPIN_MS}ms`,
          }}
        >
          <circle r="99" fill="#c9a85c" />
          {wedges.map((wedge, i) => (
            <g key={i} transform={`rotate(${step * i})`} style={hue(i === last ? 6 : i % 6)} data-wedge={wedge}>
              <path d={outline} fill={FILLS[wedge] ?? 'var(--hue)'} stroke="#0004" stroke-width="0.4" />
              <Label wedge={wedge} />
              <circle cx={x * 1.025} cy={y * 1.025} r="1.6" fill="#fff" />
            </g>
          ))}
          <circle r="20" fill="#12286e" stroke="#c9a85c" stroke-width="3" />
        </svg>
      </div>
    </div>
  );
}

/** Written along the wedge, from the rim inwards. */
function Label({ wedge }: { readonly wedge: Wedge }): VNode {
  const isNumber = typeof wedge === 'number';
  const ink = INKS[wedge] ?? '#161a2b';
  return (
    <text x={7 - RADIUS} transform="rotate(90)" font-size={isNumber ? 13 : 7.5} fill={ink} dominant-baseline="central">
      {isNumber ? wedge : text.wheel.wedges[wedge].toUpperCase()}
    </text>
  );
}
