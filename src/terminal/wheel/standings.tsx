import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Seat } from '../../core/game.ts';
import { ranking, seatLabel } from '../../games/wheel/narration.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawNumerals, fitNumerals, numeralsWidth } from '../art/lettering.ts';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { useElapsed } from '../hooks/use-elapsed.ts';
import { seatColour } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

interface StandingsProps extends Size {
  readonly view: WheelView;
  readonly heading?: string;
}

const GROWING_MS = 700;
const WIDEST = 150;

/** Everybody's bank as a bar, the leader first. Each needs a row, and the heading gives way to them. */
export const Standings = memo(function Standings({ view, heading, ...room }: StandingsProps): ReactNode {
  const { isAscii, glyphs, colourLevel, colours } = useTheme();
  const text = useText();
  const grown = 1 - (1 - useElapsed(view, GROWING_MS) / GROWING_MS) ** 2;
  const width = Math.min(room.width, WIDEST);
  const ranked = ranking(view);
  const hasHeading = heading !== undefined && room.height > ranked.length;
  const pitch = Math.max(1, Math.min(6, Math.floor((room.height - 2) / ranked.length)));
  const rows = pitch > 3 ? pitch - 1 : 1;
  const step = rows > 1 ? pitch : Math.min(pitch, 2);

  const best = Math.max(1, ...view.scores);
  const size = fitNumerals(String(best).length, width / 4, rows, isAscii);
  const labels = ranked.map(({ seat, place }) =>
    clipped(`${place}. ${seatLabel(view.seats[seat] as Seat, text)}`, width >> 1),
  );
  const left = Math.max(...labels.map((label) => widthOf(label))) + 1;
  const longest = width - left - 2 - (size ? numeralsWidth(String(best).length, size) : widthOf(text.number(best)));

  const canvas = new Canvas(width, (ranked.length - 1) * step + rows);
  for (const [i, { seat, score }] of ranked.entries()) {
    const row = i * step;
    const length = Math.max(1, Math.round((longest * grown * score) / best));
    canvas.label(0, row + (rows >> 1), labels[i] ?? '');
    if (step === 1 || colourLevel === 0)
      canvas.label(
        left,
        row + (rows >> 1),
        glyphs.square.repeat(length).padEnd(longest, glyphs.separator),
        seatColour(seat),
      );
    else canvas.rect(left, 2 * row, longest, 2 * rows, (x) => (x < left + length ? seatColour(seat) : colours.surface));
    const top = 2 * row + (size ? (2 * rows - size.height) >> 1 : 0);
    if (size) drawNumerals(canvas, Math.round(grown * score), size, [left + longest + 2, top], seatColour(seat));
    else canvas.label(left + longest + 2, row + (rows >> 1), text.number(score));
  }
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-evenly" height={room.height} flexShrink={0}>
      {hasHeading && <Text bold>{heading}</Text>}
      <Picture canvas={canvas} />
    </Box>
  );
});
