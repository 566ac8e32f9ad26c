import type { VNode } from 'preact';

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
export function Bear({ mood }: { readonly mood: keyof typeof FACES }): VNode {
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
