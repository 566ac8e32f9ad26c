import { Box } from 'ink';
import type { ReactNode } from 'react';
import { DEFAULT_PROFILE } from '../../player/profile.ts';
import { List } from '../components/list.tsx';
import { type ListPageProps, TitledList } from '../components/list-page.tsx';
import { Caption } from '../components/notes.tsx';
import { Stage } from '../components/stage.tsx';
import { useNavigation, usePlayer, useStageSize, useTerminal, useText } from '../hooks/contexts.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { type ListState, useList } from '../hooks/use-list.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { Card } from './card.tsx';
import { COLUMN_GAP, type HomeLayout, layOutHome } from './layout.ts';
import { Masthead } from './masthead.tsx';

export function HomeScreen({ title, rows, onHelp }: ListPageProps & { onHelp(): void }): ReactNode {
  const { keys, menu } = useText();
  const { name } = usePlayer().player.profile;
  const { leave } = useTerminal();
  const { back } = useNavigation();
  const list = useList(rows);
  const cards = rows.filter(({ icon }) => icon).length;
  const layout = layOutHome(useStageSize(), cards, rows.length - cards, useTheme().isAscii);

  useKeypress((key) => {
    if (key.name === 'escape') back();
    else if (isCharacter(key, 'q')) leave();
    else if (isCharacter(key, '?')) onHelp();
    else if (layout && (key.name === 'left' || key.name === 'right')) {
      list.select(beside(list.selected, key.name === 'left' ? -1 : 1, layout.cardsPerColumn, cards, rows.length));
    }
  });

  return (
    <Stage
      title={title}
      labels={[name !== DEFAULT_PROFILE && name]}
      hints={[
        ['?', menu.help.toLowerCase(), menu.helpShort],
        ['q', keys.leave],
        ['enter', keys.choose],
        [layout ? '↑↓←→' : '↑↓', keys.move],
        ['esc', keys.back],
      ]}
    >
      {layout ? <Grid layout={layout} list={list} cards={cards} /> : <Column list={list} />}
    </Stage>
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
function Grid({ layout, list, cards }: { layout: HomeLayout; list: ListState; cards: number }): ReactNode {
  const { width } = useStageSize();
  const { rows, selected } = list;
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
function Column({ list }: { readonly list: ListState }): ReactNode {
  const { width, height } = useStageSize();
  const mastheadRows = height >= 15 ? 4 : 0;
  return (
    <>
      <Box height={mastheadRows} flexShrink={0}>
        {mastheadRows > 0 && <Masthead width={width} height={mastheadRows - 1} />}
      </Box>
      <TitledList list={list} room={{ width, height: height - mastheadRows }} />
    </>
  );
}
