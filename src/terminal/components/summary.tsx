import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { clipped, padEnd, padStart, widthOf, wrapped } from '../../text/layout.ts';
import { type Size, useScroll, useStageSize, useText } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { hintsOf, Pressable, Stage } from './stage.tsx';
import { CentredLines, Column } from './text.tsx';

interface SummaryProps extends SeriesSummary {
  /** Fills the room at the top. It gets `leastHeadRows` however small the window. */
  head(room: Size): ReactNode;
  readonly leastHeadRows?: number;
  /** Lines for the foot, which a click copies. They are left out when they do not fit whole. */
  readonly foot?: readonly string[];
}

const HEAD_ROWS = { usual: 6, most: 14 } as const;
const MOST_COLUMNS = 3;
const GAP = 4;
const TONES = { star: 'warning', tick: 'good', cross: 'bad', heart: 'accent' } as const;

/** The end of a run of words: a large figure, the verdict, and the words in columns that scroll. */
export function Summary(props: SummaryProps): ReactNode {
  const { words, leastHeadRows = 0 } = props;
  const { keys } = useText();
  const { paint, glyphs } = useTheme();
  const { width, height } = useStageSize();

  const detailWidth = Math.min(width >> 1, Math.max(...words.map(({ detail }) => widthOf(detail))));
  const answerWidth = Math.min(width - detailWidth - 4, Math.max(...words.map(({ answer }) => widthOf(answer))));
  const cells = words.map(({ answer, mark, detail }) => {
    const word = padEnd(clipped(answer, answerWidth), answerWidth);
    return `${paint[TONES[mark]](glyphs[mark])} ${word}  ${paint.quiet(padStart(clipped(detail, detailWidth), detailWidth))}`;
  });
  const fitting = Math.floor((width + GAP) / (answerWidth + detailWidth + 4 + GAP));
  const rowCount = Math.ceil(cells.length / Math.min(fitting, MOST_COLUMNS, Math.ceil(cells.length / 4)));
  const rows = Array.from({ length: rowCount }, (_, row) =>
    cells.filter((_, i) => i % rowCount === row).join(' '.repeat(GAP)),
  );

  const gap = height >= 18 ? 1 : 0;
  const verdicts = props.verdicts.flatMap(({ text, tone }) => wrapped(text, width).map(paint[tone]));
  const leastHead = Math.max(leastHeadRows, gap * HEAD_ROWS.usual);
  const free = height - verdicts.length - leastHead - 3 * gap;
  const wholeFoot = (props.foot ?? []).flatMap((line) => wrapped(line, width));
  const foot = wholeFoot.length + gap + rowCount <= free ? wholeFoot : [];
  const shownRows = Math.max(0, Math.min(rowCount, free));
  const spare = free - shownRows - (foot.length > 0 ? foot.length + gap : 0);
  const headRows = gap ? Math.min(HEAD_ROWS.most, leastHead + spare) : leastHead;
  const top = useScroll(rowCount, shownRows);
  const scrolling = shownRows < rowCount && (['↑↓', keys.scroll] as const);
  return (
    <Stage title={props.title} hints={[scrolling, ...hintsOf(props.actions)]}>
      <Column rowGap={gap}>
        {headRows > 0 && props.head({ width, height: headRows })}
        <CentredLines lines={verdicts} />
        {shownRows > 0 && <Text>{rows.slice(top, top + shownRows).join('\n')}</Text>}
        {foot.length > 0 && (
          <Pressable press={{ type: 'action', id: 'copy' }}>
            <Text>{foot.map(paint.quiet).join('\n')}</Text>
          </Pressable>
        )}
      </Column>
    </Stage>
  );
}
