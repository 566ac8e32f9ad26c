import type { VNode } from 'preact';
import { text } from '../text.ts';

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
