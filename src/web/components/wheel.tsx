import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { SPIN_MS, type WheelFrame } from '../../games/wheel/timeline.ts';
import { text } from '../text.ts';
import { hue } from './decorations.tsx';

/** The bonus round's prize, which is null while it is sealed. */
export function Envelope({ prize }: { readonly prize: number | null }): VNode {
  const isSealed = prize === null;
  const label = isSealed ? '?' : text.number(prize);
  return (
    <svg class="envelope" viewBox="0 0 160 110" role="img" aria-label={label} font-size="22" font-weight="800">
      {!isSealed && <path d="M10 44 80 2l70 42z" fill="#c9961c" />}
      <rect x="10" y={isSealed ? 20 : 40} width="140" height={isSealed ? 86 : 66} rx="6" fill="#e8b02c" />
      {!isSealed && <rect x="22" y="18" width="116" height="60" rx="4" fill="#fafaf5" />}
      <path d={isSealed ? 'M12 22h136L80 72z' : 'M10 46l70 34 70-34v54q0 6-6 6H16q-6 0-6-6z'} fill="#ffc940" />
      {isSealed && <circle cx="80" cy="68" r="15" fill="#e5484d" />}
      <text x="80" y={isSealed ? 77 : 49} text-anchor="middle" fill={isSealed ? '#fff' : '#161a2b'}>
        {label}
      </text>
    </svg>
  );
}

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
