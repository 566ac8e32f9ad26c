import { Box } from 'ink';
import type { ReactNode } from 'react';
import { Caption } from '../components/caption.tsx';
import { List } from '../components/list.tsx';
import type { ListRow } from '../hooks/use-list.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { Card } from './card.tsx';
import { COLUMN_GAP, type HomeLayout } from './layout.ts';
import { Masthead } from './masthead.tsx';
import type { Way } from './use-ways.ts';

interface GridProps {
  readonly layout: HomeLayout;
  readonly ways: readonly Way[];
  readonly sideRows: readonly ListRow[];
  readonly selected: number;
  readonly about: string | undefined;
}

/** The wordmark over columns of cards, with the other rows at their side. */
export function Grid({ layout, ways, sideRows, selected, about }: GridProps): ReactNode {
  const { width } = useStageSize();
  const { card, cardWidth, columns, cardsPerColumn, rowGap, sideWidth, wordmarkRows, gap } = layout;
  const height = Math.max(cardsPerColumn * (card.rows + rowGap) - rowGap, sideRows.length);
  const isToldOnCard = card.isFramed && selected < ways.length;
  return (
    <>
      <Masthead width={width} height={wordmarkRows} />
      <Box marginTop={Math.max(1, gap)} marginBottom={gap} height={height} columnGap={COLUMN_GAP} flexShrink={0}>
        {Array.from({ length: columns }, (_, column) => (
          <Box key={ways[column * cardsPerColumn]?.name} flexDirection="column" rowGap={rowGap}>
            {ways.slice(column * cardsPerColumn, (column + 1) * cardsPerColumn).map(({ onEnter, ...way }) => (
              <Card
                key={way.name}
                {...way}
                isSelected={way.name === ways[selected]?.name}
                size={card}
                width={cardWidth}
              />
            ))}
          </Box>
        ))}
        <Box paddingTop={card.isFramed ? 1 : 0}>
          <List rows={sideRows} selected={selected - ways.length} width={sideWidth} height={height} />
        </Box>
      </Box>
      <Caption text={isToldOnCard ? '' : about} width={width} height={1} />
    </>
  );
}

/** For a window too small for cards: one list, beneath the wordmark if that leaves it room. */
export function Column({
  rows,
  selected,
}: {
  readonly rows: readonly ListRow[];
  readonly selected: number;
}): ReactNode {
  const { width, height } = useStageSize();
  const mastheadRows = height >= 15 ? 4 : 0;
  return (
    <>
      <Box height={mastheadRows} flexShrink={0}>
        {mastheadRows > 0 && <Masthead width={width} height={mastheadRows - 1} />}
      </Box>
      <List rows={rows} selected={selected} width={Math.min(width, 48)} height={height - mastheadRows - 2} />
      <Caption text={rows[selected]?.about} width={width} height={2} />
    </>
  );
}
