import { memo, type ReactNode } from 'react';
import { PALETTE } from '../theme/palette.ts';
import { BigText, type BigTextProps } from './big-text.tsx';

const { blue, green, gold, orange, red, purple } = PALETTE;
/** HANG in one colour, and WHEEL in the colours of its wedges. */
export const WORDMARK_COLOURS = [blue, blue, blue, blue, red, orange, gold, green, purple];

export const Wordmark = memo(function Wordmark(room: Pick<BigTextProps, 'width' | 'height'>): ReactNode {
  return <BigText text="hangwheel" colour={WORDMARK_COLOURS} {...room} />;
});
