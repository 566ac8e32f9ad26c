import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { centred, clipped, padEnd, widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawNumerals, fitNumerals, type NumeralSize, numeralsWidth } from '../art/lettering.ts';
import type { Size } from '../hooks/contexts.ts';
import { useText } from '../hooks/contexts.ts';
import { asPaper, type Colour, seatColour, writingOn } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

export interface Card {
  readonly seat: number;
  readonly name: string;
  /** What stays beside a name that is cut short, such as the mark of a bot. */
  readonly mark: string;
  readonly score: number;
  /** The small print, in full and in short. */
  readonly footer: string;
  readonly shortFooter: string;
  readonly isCurrent: boolean;
  /** Locked out of a toss-up. */
  readonly isOut: boolean;
  readonly isBuzzer: boolean;
}

interface ScoreCardProps extends Card, Size {
  /** The most that any card shows, so that all are in one size. */
  readonly digits: number;
}

/** One seat: its name, its score as large as there is room for, and a line of small print. */
export const ScoreCard = memo(function ScoreCard(props: ScoreCardProps): ReactNode {
  const { seat, name, mark, score, isCurrent, isOut, digits, width, height } = props;
  const { style, colours, glyphs, colourLevel, isAscii, border } = useTheme();
  const { number } = useText();
  const on = (fill: Colour, text: string, isBold = true): string =>
    style(text, { background: fill, colour: writingOn(fill), isBold });
  const band = isOut ? colours.surface : seatColour(seat);
  const body = isCurrent ? band : colours.surface;
  const lead = isCurrent ? glyphs.pointer : isOut ? glyphs.cross : ' ';
  const title = (room: number): string => {
    const tail = mark && room - widthOf(mark) > 5 ? ` ${mark}` : '';
    return padEnd(
      `${lead}${room > 16 ? ' ' : ''}${clipped(name, room - widthOf(tail) - (room > 16 ? 2 : 1))}${tail}`,
      room,
    );
  };
  const figures = `${number(score)} ${props.shortFooter}`.trimEnd();

  if (height === 1) {
    const tail = ` ${widthOf(figures) + 6 <= width ? figures : number(score)} `;
    return <Text>{on(body, title(width - widthOf(tail)) + tail, isCurrent)}</Text>;
  }
  const isFramed = colourLevel === 0 && height >= 7 && width > 20;
  const [columns, rows] = isFramed ? [width - 2, height - 2] : [width, height];
  // In four rows the digits need three, and the small print moves up beside the name.
  const isCompact = rows === 4 && columns > 20 && !isAscii;
  const footer = rows > 2 && !isCompact && [props.footer, props.shortFooter].find((text) => widthOf(text) <= columns);
  const scoreRows = rows - (footer ? 2 : 1);
  const size = fitNumerals(digits, columns - (columns > 20 ? 2 : 0), scoreRows - (scoreRows > 4 ? 1 : 0), isAscii);
  const aside = isCompact ? `${props.shortFooter} ` : '';
  const heading = title(columns - widthOf(aside)) + aside;
  const plain = rows > 2 || widthOf(figures) > columns ? number(score) : figures;
  const ruled = heading.replace(/(?<= ) +$/, (blank) => glyphs.rule.repeat(blank.length));
  const plainRows = Array.from({ length: scoreRows }, (_, row) => (row === (scoreRows - 1) >> 1 ? plain : ''));
  return (
    <Box flexDirection="column" width={width} flexShrink={0} borderStyle={isFramed ? border : undefined}>
      <Text>{on(band, colourLevel === 0 && !isFramed ? ruled : heading)}</Text>
      {size ? (
        <Numerals value={score} size={size} fill={body} width={columns} height={scoreRows} />
      ) : (
        <Text>{plainRows.map((line) => on(body, centred(line, columns))).join('\n')}</Text>
      )}
      {footer && <Text>{on(body, centred(footer, columns), false)}</Text>}
    </Box>
  );
});

interface NumeralsProps extends Size {
  readonly value: number;
  readonly size: NumeralSize;
  readonly fill: Colour;
}

function Numerals({ value, size, fill, width, height }: NumeralsProps): ReactNode {
  const { isAscii } = useTheme();
  const canvas = new Canvas(width, height);
  canvas.rect(0, 0, width, canvas.height, asPaper(fill));
  const top = (canvas.height - size.height + 1) >> 1;
  const left = (width - numeralsWidth(String(value).length, size)) >> 1;
  drawNumerals(canvas, value, size, [left, isAscii ? top - (top % 2) : top], writingOn(fill));
  return <Picture canvas={canvas} />;
}
