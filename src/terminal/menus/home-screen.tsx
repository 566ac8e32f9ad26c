import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { helpMenu } from '../../player/menus/home.ts';
import type { RowsPage } from '../../player/menus/page.ts';
import { DEFAULT_PROFILE } from '../../player/profile.ts';
import { clipped, wrapped } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { fitHeadline } from '../art/lettering.ts';
import {
  type Go,
  List,
  ListLine,
  type ListLineProps,
  type ListState,
  TitledList,
  type TitledListProps,
  useList,
} from '../components/list.tsx';
import { PageStage, Pressable } from '../components/stage.tsx';
import { BigText, Caption, Heading, headingHeight } from '../components/text.tsx';
import { GAME_NAME, type Size, useKeypress, useScreen, useStageSize } from '../hooks.ts';
import { PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { drawIcon } from './icons.ts';

export function HomeScreen({ page, go }: { readonly page: RowsPage; readonly go: Go }): ReactNode {
  const { text, theme, size, player, leave } = useScreen();
  const { keys, menu } = text;
  const { name } = player.profile;
  const { title, rows } = page;
  const list = useList(page, go);
  const cards = rows.filter(({ icon }) => icon).length;
  const layout = layOutHome(size, cards, rows.length - cards, theme.isAscii);

  useKeypress((key) => {
    if (isCharacter(key, 'q')) leave();
    else if (isCharacter(key, '?')) go({ open: helpMenu });
    else if (layout && (key.name === 'left' || key.name === 'right')) {
      list.select(beside(list.selected, key.name === 'left' ? -1 : 1, layout.cardsPerColumn, cards, rows.length));
    }
  });

  return (
    <PageStage
      title={title}
      labels={[name !== DEFAULT_PROFILE && name]}
      hints={[
        ['?', menu.help.toLowerCase(), menu.helpShort],
        ['q', keys.leave],
        ['enter', keys.choose],
        [layout ? '↑↓←→' : '↑↓', keys.move],
      ]}
    >
      {layout ? <Grid layout={layout} cards={cards} {...list} /> : <PlainHome {...list} {...size} />}
    </PageStage>
  );
}

/** The row at the same height in the next column. The last column is the side rows. */
function beside(selected: number, direction: 1 | -1, perColumn: number, cards: number, total: number): number {
  const starts = [...Array.from({ length: Math.ceil(cards / perColumn) }, (_, i) => i * perColumn), cards];
  const column = starts.findLastIndex((start) => start <= selected);
  const next = (column + direction + starts.length) % starts.length;
  return Math.min((starts[next] ?? 0) + selected - (starts[column] ?? 0), (starts[next + 1] ?? total) - 1);
}

/** The wordmark over columns of cards, with the other rows at their side. */
function Grid({ layout, cards, rows, selected }: ListState & { layout: HomeLayout; cards: number }): ReactNode {
  const { width } = useStageSize();
  const { card, cardWidth, columns, cardsPerColumn, rowGap, sideWidth, wordmarkRows, gap } = layout;
  const height = cardsPerColumn * (card.rows + rowGap) - rowGap;
  const isToldOnCard = card.isFramed && selected < cards;
  return (
    <>
      <Masthead width={width} height={wordmarkRows} />
      <Box marginTop={Math.max(1, gap)} marginBottom={gap} height={height} columnGap={COLUMN_GAP} flexShrink={0}>
        {Array.from({ length: columns }, (_, column) => (
          <Box key={column} flexDirection="column" rowGap={rowGap}>
            {rows.slice(column * cardsPerColumn, Math.min(cards, (column + 1) * cardsPerColumn)).map((row) => (
              <Card key={row.icon} row={row} isSelected={row === rows[selected]} size={card} width={cardWidth} />
            ))}
          </Box>
        ))}
        <Box paddingTop={card.isFramed ? 1 : 0}>
          <List rows={rows.slice(cards)} selected={selected - cards} width={sideWidth} height={height} />
        </Box>
      </Box>
      <Caption text={isToldOnCard ? '' : rows[selected]?.about} width={width} height={1} />
    </>
  );
}

/** For a window too small for cards: one list, beneath the wordmark if that leaves it room. */
function PlainHome(list: ListState & Size): ReactNode {
  const { width, height } = list;
  const mastheadRows = height >= 15 ? 4 : 0;
  return (
    <>
      <Box height={mastheadRows} flexShrink={0}>
        {mastheadRows > 0 && <Masthead width={width} height={mastheadRows - 1} />}
      </Box>
      <TitledList {...list} height={height - mastheadRows} />
    </>
  );
}

interface CardSize {
  readonly rows: number;
  readonly leastWidth: number;
  readonly mostWidth: number;
  /** Pixels to a unit of the icon, or 0 for none. */
  readonly iconScale: number;
  /** A card in a frame has room to say what it is. */
  readonly isFramed?: boolean;
}

interface HomeLayout {
  readonly card: CardSize;
  readonly cardWidth: number;
  readonly columns: number;
  readonly cardsPerColumn: number;
  readonly rowGap: number;
  readonly sideWidth: number;
  readonly wordmarkRows: number;
  /** Rows between the wordmark, the cards and the caption. */
  readonly gap: number;
}

const COLUMN_GAP = 1;
const MOST_WORDMARK_ROWS = 10;

const CARD_SIZES: readonly CardSize[] = [
  { rows: 10, leastWidth: 56, mostWidth: 64, iconScale: 3, isFramed: true },
  { rows: 7, leastWidth: 42, mostWidth: 54, iconScale: 2, isFramed: true },
  { rows: 3, leastWidth: 28, mostWidth: 34, iconScale: 1 },
  { rows: 2, leastWidth: 24, mostWidth: 34, iconScale: 0 },
];

/** The largest cards that fit beside the other rows and beneath a wordmark. With none, it is all one list. */
export function layOutHome(room: Size, cards: number, sideRows: number, isAscii = false): HomeLayout | undefined {
  const { width, height } = room;
  const sideWidth = width > 110 ? 26 : 19;
  // Without half cells the smallest icons are only blots.
  for (const card of CARD_SIZES.filter(({ iconScale }) => !isAscii || iconScale !== 1)) {
    const wordmarkRows = Math.min(card.rows + 1, MOST_WORDMARK_ROWS);
    const across = width - sideWidth;
    const mostColumns = Math.min(3, Math.floor(across / (card.leastWidth + COLUMN_GAP)));
    if (mostColumns === 0) continue;
    const cardsPerColumn = Math.ceil(cards / mostColumns);
    const columns = Math.ceil(cards / cardsPerColumn);
    let spare = height - wordmarkRows - Math.max(cardsPerColumn * card.rows, sideRows) - 2;
    if (spare < (card.isFramed ? 2 : 0)) continue;
    const rowGap = !card.isFramed && spare > cardsPerColumn + 1 ? 1 : 0;
    spare -= rowGap * (cardsPerColumn - 1);
    const gap = spare > 5 ? 2 : Math.min(spare, 1);
    // The first row of the gap above the cards was counted from the start.
    spare -= Math.max(0, 2 * gap - 1);
    return {
      card,
      cardWidth: Math.min(card.mostWidth, Math.floor(across / columns) - COLUMN_GAP),
      columns,
      cardsPerColumn,
      rowGap,
      sideWidth,
      wordmarkRows: Math.min(wordmarkRows + spare, MOST_WORDMARK_ROWS),
      gap,
    };
  }
  return undefined;
}

type CardProps = Pick<ListLineProps, 'row' | 'isSelected' | 'width'> & { readonly size: CardSize };

/** A row as a card: its icon, its name and how things stand, and on a large card what it is. */
function Card({ row, isSelected, size, width }: CardProps): ReactNode {
  const { icon: name = '', label, value: status = '', about = '' } = row;
  const { ink, glyphs, border } = useTheme();
  const { isFramed, iconScale: scale } = size;
  const icon = useMemo(() => (scale > 0 ? drawIcon(name, scale) : undefined), [name, scale]);
  const textWidth = width - (icon ? icon.width + 1 : 0) - (isFramed ? 4 : 0);
  const aboutLines = isFramed ? wrapped(about, textWidth - 3).slice(0, 3) : [];
  const frame = isFramed && { borderStyle: border, borderColor: isSelected ? ink.accent : ink.surface, paddingX: 1 };
  const mark = isSelected ? glyphs.pointer : ' ';
  return (
    <Pressable press={row.onClick} width={width} height={size.rows} columnGap={1} flexShrink={0} {...frame}>
      {icon && <Picture canvas={icon} />}
      <Box flexDirection="column" width={textWidth} paddingTop={scale > 2 ? 1 : 0}>
        <ListLine row={{ label }} mark={mark} isSelected={isSelected} width={textWidth} isBold />
        <Box flexDirection="column" paddingLeft={3}>
          {status && <Text color={isFramed ? ink.accent : ink.quiet}>{clipped(status, textWidth - 3)}</Text>}
          <Text color={ink.quiet}>{aboutLines.join('\n')}</Text>
        </Box>
      </Box>
    </Pressable>
  );
}

/** A few cards, one over another, or a plain list where they do not fit. */
export function Cards(list: TitledListProps): ReactNode {
  const { title = '', rows, selected, ...room } = list;
  const size = CARD_SIZES.find(
    (card) => card.isFramed && card.leastWidth <= room.width && card.rows * rows.length <= room.height,
  );
  if (!size) return <TitledList {...list} />;
  const width = Math.min(room.width, size.mostWidth + 8);
  return (
    <>
      <Heading text={title} height={headingHeight(room.height - size.rows * rows.length - 1)} />
      {rows.map((row, i) => (
        <Card key={row.label} row={row} isSelected={i === selected} size={size} width={width} />
      ))}
    </>
  );
}

const { blue, green, gold, orange, red, purple } = PALETTE;
/** HANG in one colour, and WHEEL in the colours of its wedges. */
const WORDMARK_COLOURS = [blue, blue, blue, blue, red, orange, gold, green, purple];

/** Each digit is a square of one row and two columns, and says which letter it belongs to. */
const SQUARES = [
  '0 0  1  2  2 333 4   4 5 5 666 777 8',
  '0 0 1 1 22 2 3   4   4 5 5 6   7   8',
  '000 111 2 22 3 3 4 4 4 555 66  77  8',
  '0 0 1 1 2  2 3 3 4 4 4 5 5 6   7   8',
  '0 0 1 1 2  2 333  4 4  5 5 666 777 888',
];
const COLUMNS = 2 * Math.max(...SQUARES.map((row) => row.length));

function drawSquares(): Canvas {
  const canvas = new Canvas(COLUMNS, SQUARES.length);
  const letterAt = (x: number, y: number): number => Number.parseInt(SQUARES[y >> 1]?.[x >> 1] ?? '', 10);
  canvas.rect(0, 0, COLUMNS, canvas.height, (x, y) => WORDMARK_COLOURS[letterAt(x, y)]);
  return canvas;
}

/** The wordmark. ASCII has no half cells, so its lettering needs a very wide window, and a narrower one gets squares. */
const Masthead = memo(function Masthead({ width, height }: Size): ReactNode {
  const { isAscii } = useTheme();
  const hasSquares = isAscii && width >= COLUMNS && height >= SQUARES.length;
  if (hasSquares && !fitHeadline(GAME_NAME, width, height, isAscii)) return <Picture canvas={drawSquares()} />;
  return <BigText text={GAME_NAME} colour={WORDMARK_COLOURS} width={width} height={height} />;
});
