import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { hue } from '../components/hues.ts';
import { text } from '../text.ts';
import type { Moment } from './use-playback.ts';

const RADIUS = 94;
const TURNS = 3;

/** The wheel, with the wedge that it stopped on under the pointer. */
export function Wheel({ moment: { view, spin, isSpinning } }: { readonly moment: Moment }): VNode {
  const { wedges } = view;
  const step = 360 / wedges.length;
  const spins = useRef({ latest: spin, count: 0 }).current;
  if (spin !== spins.latest) Object.assign(spins, { latest: spin, count: spins.count + 1 });
  const wedgeIndex = (isSpinning ? spin?.wedgeIndex : view.wedgeIndex) ?? 0;
  const half = Math.PI / wedges.length;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  return (
    <div class="wheel" aria-hidden="true">
      <div>
        <svg
          viewBox="-100 -100 200 200"
          aria-hidden="true"
          style={{
            transform: `rotate(${360 * TURNS * spins.count - step * wedgeIndex}deg)`,
            transitionDuration: `${isSpinning ? spin?.ms : 0}ms`,
          }}
        >
          <circle r="99" fill="#c9a85c" />
          {wedges.map((wedge, i) => (
            <g
              key={i}
              transform={`rotate(${step * i})`}
              style={hue(i === wedges.length - 1 ? 6 : i % 6)}
              data-wedge={wedge}
            >
              <path d={`M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}z`} />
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
  return (
    <text x={7 - RADIUS} transform="rotate(90)" font-size={isNumber ? 13 : 7.5}>
      {isNumber ? wedge : text.wheel.wedges[wedge].toUpperCase()}
    </text>
  );
}
