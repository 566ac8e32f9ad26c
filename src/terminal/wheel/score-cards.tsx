import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { seatLabel } from '../../games/wheel/narration.ts';
import type { WheelFrame } from '../../games/wheel/timeline.ts';
import type { RoomView } from '../../room/protocol.ts';
import { ownGuest, seatStatus } from '../../room/room-client.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { centred, clipped, padEnd, widthOf } from '../../text/layout.ts';
import { distinctName } from '../../text/names.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { drawNumerals, fitNumerals, type NumeralSize, numeralsWidth } from '../art/lettering.ts';
import { Pressable } from '../components/stage.tsx';
import { Column } from '../components/text.tsx';
import { type Size, useText } from '../hooks.ts';
import { asPaper, type Colour, seatColour, writingOn } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

const WIDTHS = { leastLine: 18, leastCard: 11, fourDigits: 15, roomyCard: 19, most: 44, besideName: 10 } as const;

/** The rows that cards need as single lines. */
export function leastCardRows(count: number, width: number): number {
  return Math.ceil(count / Math.max(1, Math.floor((width + 1) / (WIDTHS.leastLine + 1))));
}

/** In one row if they can be read so, or else in two, or else as lines. */
function arrange(count: number, { width, height }: Size): { readonly rows: number; readonly cardRows: number } {
  const widthIn = (rows: number): number => Math.floor((width + 1) / Math.ceil(count / rows)) - 1;
  const hasTwoRows = widthIn(1) < WIDTHS.leastCard || (widthIn(1) < WIDTHS.roomyCard && count > 3 && height >= 8);
  const rows = hasTwoRows ? 2 : 1;
  const cardRows = Math.floor(height / rows);
  return cardRows >= 2 ? { rows, cardRows } : { rows: leastCardRows(count, width), cardRows: 1 };
}

/** Every seat's card. With too few rows for all, the row of the player whose turn it is stays. */
export const ScoreCards = memo(function ScoreCards({ cards, ...room }: Size & { cards: readonly Card[] }): ReactNode {
  const { rows, cardRows } = arrange(cards.length, room);
  const across = Math.ceil(cards.length / rows);
  const gap = room.width >= 30 * across ? 2 : 1;
  const width = Math.min(WIDTHS.most, Math.floor((room.width + gap) / across) - gap);
  const lines = Array.from({ length: rows }, (_, row) => cards.slice(row * across, (row + 1) * across));
  const current = lines.findIndex((line) => line.some(({ isCurrent }) => isCurrent));
  const first = Math.max(0, Math.min(current, rows - room.height));
  // Room is kept for four digits where there is any, so that the first thousand does not shrink them.
  const digits = Math.max(width < WIDTHS.fourDigits ? 3 : 4, ...cards.map(({ score }) => String(score).length));
  const nameOf = ({ name }: Card): string => distinctName(name, cards, width - WIDTHS.besideName);
  return (
    <Column justifyContent="space-between" flexShrink={0}>
      {lines.slice(first, first + room.height).map((line, row) => (
        <Box key={row} columnGap={gap}>
          {line.map((card) => (
            <Pressable key={card.seat} press={card.isBuzzer && { type: 'action', id: `buzz ${card.seat}` }}>
              <ScoreCard {...card} name={nameOf(card)} digits={digits} width={width} height={cardRows} />
            </Pressable>
          ))}
        </Box>
      ))}
    </Column>
  );
});

/** Each seat's card. In a toss-up, its foot has the seat's buzzer. */
export function cardsOf(
  { view, isTurning }: WheelFrame,
  buzzers: ReadonlyMap<number, string>,
  text: Catalogue,
  room: RoomView | undefined,
): Card[] {
  const { studio, number } = text;
  const isRoundOn = isTurning || view.tiles.includes(null);
  const hasPurse = view.traits.hasRoundPurses && !view.tossUp && !view.bonus && isRoundOn;
  return view.seats.map((player, seat) => {
    const { name } = player;
    const bank = view.scores[seat] ?? 0;
    const isOut = view.tossUp?.lockedOut.includes(seat) ?? false;
    const key = view.tossUp && view.isTimed ? buzzers.get(seat) : undefined;
    const footers = (): [string, string] => {
      if (isOut) return [studio.lockedOut, ''];
      const status = seatStatus(room, seat, text);
      if (status) return [status, status.replace(/:.*/, '')];
      if (key) return [studio.buzzWith(key), `[${key}]`];
      // A blank foot keeps a bot's score level with the others.
      if (view.tossUp) return [' ', ''];
      return hasPurse ? [`${text.wheel.banked} ${number(bank)}`, `(${number(bank)})`] : ['', ''];
    };
    const [footer, shortFooter] = footers();
    const isOwn = seat === ownGuest(room)?.seat;
    const mark = isOwn ? `(${text.roomStage.you})` : seatLabel(player, text).slice(name.length).trim();
    const score = hasPurse ? (view.roundScores[seat] ?? 0) : bank;
    const isCurrent = seat === view.current && view.phase !== 'toss-up' && !isOut;
    const isBuzzer = key !== undefined && view.phase === 'toss-up' && !isOut;
    return { seat, name, mark, score, footer, shortFooter, isCurrent, isOut, isBuzzer };
  });
}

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
    const start = room > 16 ? `${lead} ` : lead;
    return padEnd(start + clipped(name, room - widthOf(start + tail)) + tail, room);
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
        <Picture canvas={drawScore(score, size, body, { width: columns, height: scoreRows }, isAscii)} />
      ) : (
        <Text>{plainRows.map((line) => on(body, centred(line, columns))).join('\n')}</Text>
      )}
      {footer && <Text>{on(body, centred(footer, columns), false)}</Text>}
    </Box>
  );
});

function drawScore(value: number, size: NumeralSize, fill: Colour, { width, height }: Size, isAscii: boolean): Canvas {
  const canvas = new Canvas(width, height);
  canvas.rect(0, 0, width, canvas.height, asPaper(fill));
  const top = (canvas.height - size.height + 1) >> 1;
  const left = (width - numeralsWidth(String(value).length, size)) >> 1;
  drawNumerals(canvas, value, size, [left, isAscii ? top - (top % 2) : top], writingOn(fill));
  return canvas;
}
