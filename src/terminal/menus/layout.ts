import type { Size } from '../hooks/contexts.ts';

export interface CardSize {
  readonly rows: number;
  readonly leastWidth: number;
  readonly mostWidth: number;
  /** Pixels to a unit of the icon, or 0 for none. */
  readonly iconScale: number;
  /** A card in a frame has room to say what it is. */
  readonly isFramed?: boolean;
}

export interface HomeLayout {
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

export const COLUMN_GAP = 1;
const MOST_WORDMARK_ROWS = 10;

export const CARD_SIZES: readonly CardSize[] = [
  { rows: 10, leastWidth: 56, mostWidth: 64, iconScale: 3, isFramed: true },
  { rows: 7, leastWidth: 42, mostWidth: 54, iconScale: 2, isFramed: true },
  { rows: 3, leastWidth: 28, mostWidth: 34, iconScale: 1 },
  { rows: 2, leastWidth: 24, mostWidth: 34, iconScale: 0 },
];

/** The largest cards that fit beside the other rows and beneath a wordmark. With none, it is all one list. */
export function layOutHome(
  { width, height }: Size,
  cards: number,
  sideRows: number,
  isAscii = false,
): HomeLayout | undefined {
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
    const take = (rows: number): boolean => {
      const isRoom = spare >= rows;
      if (isRoom) spare -= rows;
      return isRoom;
    };
    if (spare < (card.isFramed ? 2 : 0)) continue;
    const isSpaced = !card.isFramed && spare > cardsPerColumn + 1 && take(cardsPerColumn - 1);
    const gap = take(1) ? (spare > 4 && take(2) ? 2 : 1) : 0;
    return {
      card,
      cardWidth: Math.min(card.mostWidth, Math.floor(across / columns) - COLUMN_GAP),
      columns,
      cardsPerColumn,
      rowGap: isSpaced ? 1 : 0,
      sideWidth,
      wordmarkRows: Math.min(wordmarkRows + spare, MOST_WORDMARK_ROWS),
      gap,
    };
  }
  return undefined;
}
