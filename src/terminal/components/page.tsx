import { Box, Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { editDraft } from '../../core/draft.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import type { KeyFigure } from '../../games/module.ts';
import type { QuestionPage } from '../../player/menus/page.ts';
import { clipped, padEnd, padStart, widthOf, wrapped } from '../../text/layout.ts';
import { rowsOfHeadline } from '../art/lettering.ts';
import { type Size, useKeypress, useScreen } from '../hooks.ts';
import type { Press } from '../mouse.ts';
import { PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter, isEnter, type Key } from '../tty/keys.ts';
import { TextField } from './guess-prompt.tsx';
import { hintsOf, type KeyHint, PageStage, Pressable, Stage } from './stage.tsx';
import { BigText, Caption, CentredLines, Column, Heading, headingHeight } from './text.tsx';

type Figure = Omit<KeyFigure, 'rank'>;

interface PageProps {
  readonly title: string;
  /** The paragraphs for a width. They may be painted, and longer ones are wrapped. */
  readonly content: (width: number) => readonly string[];
  /** For keys that the owner handles. */
  readonly hints?: readonly KeyHint[];
  /** For a click on the text. */
  readonly press?: Press | undefined;
  /** They stand in place of the large title, and do not scroll. */
  readonly figures?: readonly Figure[] | undefined;
}

/** A whole screen of text to read, which scrolls when it is long. */
export function Page({ title, content, hints = [], press, figures }: PageProps): ReactNode {
  const { text, size, back } = useScreen();
  const width = Math.min(size.width, size.width > 120 ? 96 : 72);
  const lines = useMemo(() => content(width).flatMap((line) => (line ? wrapped(line, width) : '')), [content, width]);
  const figureRows = figures ? rowsOfFigures(size.height) : 0;
  const room = size.height - figureRows - (size.height > 14 ? 2 : 0);
  const scrolls = lines.length > room;
  const top = useScroll(lines.length, room);
  useKeypress((key) => (isEnter(key) || isCharacter(key, 'q')) && back());

  const shown = lines.slice(top, top + room);
  const place = `${top + shown.length}/${lines.length}`;
  return (
    <PageStage title={title} hints={[...hints, scrolls && ['↑↓', `${text.keys.scroll} ${place}`]]}>
      {figures ? (
        <Box marginBottom={size.height > 14 ? 1 : 0}>
          <Figures figures={figures} width={Math.min(size.width, 8 * figureRows + 16)} height={figureRows} />
        </Box>
      ) : (
        <Heading text={title} height={headingHeight(room - lines.length)} />
      )}
      <Pressable press={press} width={scrolls ? width : undefined} height={shown.length}>
        <Text>{shown.join('\n')}</Text>
      </Pressable>
    </PageStage>
  );
}

/** The first line to show of a text that scrolls, by the keys or the mouse's wheel. */
function useScroll(lines: number, room: number): number {
  const [wanted, setTop] = useState(0);
  const within = (top: number): number => Math.max(0, Math.min(top, lines - room));
  const notch = Math.min(3, room);
  const steps: Partial<Record<Key['name'], number>> = {
    up: -1,
    down: 1,
    'scroll-up': -notch,
    'scroll-down': notch,
    'page-up': -room,
    'page-down': room,
    home: -lines,
    end: lines,
  };
  useKeypress((key) => setTop(within(within(wanted) + (isCharacter(key, ' ') ? room : (steps[key.name] ?? 0)))));
  return within(wanted);
}

const FIGURE_GAP = 2;
const LEAST_DIGIT_WIDTH = 5;

/** Equal shares, unless a long number needs more than its own and the others can spare it. */
function shareOut(figures: readonly Figure[], width: number): number[] {
  const equal = Math.floor(width / figures.length);
  const needs = figures.map(({ value, label }) =>
    Math.max(value.length * LEAST_DIGIT_WIDTH + FIGURE_GAP, widthOf(label) + 1),
  );
  const spare = width - needs.reduce((sum, need) => sum + need, 0);
  const isUneven = spare >= 0 && needs.some((need) => need > equal);
  return needs.map((need) => (isUneven ? need + Math.floor(spare / figures.length) : equal));
}

/** Their share of a screen's height. */
export const rowsOfFigures = (height: number): number => (height < 16 ? 2 : Math.min(12, Math.round(height * 0.27)));

/** Numbers side by side, all of one size and as large as the room allows, each over its name. */
export function Figures({ figures, width, height }: Size & { readonly figures: readonly Figure[] }): ReactNode {
  const { colours, isAscii, ink } = useTheme();
  const tones = [colours.accent, colours.good, colours.warning, PALETTE.purple];
  const widths = shareOut(figures, width);
  const sizes = figures.map(({ value }, i) =>
    rowsOfHeadline(value, (widths[i] ?? 0) - FIGURE_GAP, height - 1, isAscii),
  );
  const rows = Math.max(1, Math.min(...sizes));
  return (
    <Box width={width} height={height} alignItems="center" justifyContent="space-around" flexShrink={0}>
      {figures.map(({ value, label }, i) => {
        const each = widths[i] ?? 0;
        return (
          <Column key={label} width={rows > 1 ? each : undefined}>
            <Box height={rows} alignItems="flex-end">
              <BigText text={value} width={each - FIGURE_GAP} height={rows} colour={tones[i] ?? colours.accent} />
            </Box>
            <Text color={ink.quiet}>{clipped(label, rows > 1 ? each - 1 : each + 3)}</Text>
          </Column>
        );
      })}
    </Box>
  );
}

interface QuestionProps extends Pick<QuestionPage, 'title' | 'question' | 'kind' | 'maxLength'> {
  /** What was wrong with an earlier answer, which took time to judge. */
  readonly firstComplaint?: string | undefined;
  /** Returns what is wrong with the answer, if anything. */
  onAnswer(answer: string): string | undefined | Promise<string | undefined>;
}

const COMPLAINT_ROWS = 3;
const ROWS = 10;
const MOST_LINES = 16;

/** A whole screen with one thing to type. */
export function Question({ title, question, kind, maxLength, firstComplaint, onAnswer }: QuestionProps): ReactNode {
  const isHidden = kind === 'hidden';
  const { text, theme, size, queue } = useScreen();
  const isLong = kind === 'lines';
  const [value, setValue] = useState('');
  const [complaint, setComplaint] = useState(firstComplaint);

  useKeypress((key) => {
    setValue(isLong ? editLines(value, key) : editDraft(value, key, maxLength));
    if (key.isRepeat) return;
    const isDone = key.name === 'enter' && (!isLong || /(^|\n)$/.test(value));
    const fault = isDone ? onAnswer(isLong ? value.trimEnd() : value) : undefined;
    if (fault instanceof Promise) queue.waitFor(fault.then(complain));
    else complain(fault);
  });

  function complain(fault: string | undefined): void {
    setComplaint(fault);
    // What cannot be seen cannot be mended, only typed again.
    if (fault && isHidden) setValue('');
  }

  const width = Math.min(size.width, size.width > 120 ? 80 : 60);
  const lineCount = isLong ? Math.max(1, Math.min(size.height - ROWS + 2, MOST_LINES)) : 1;
  const lines = value.replaceAll('\t', '  ').split('\n').slice(-lineCount);
  const earlier = lines.slice(0, -1).map((line) => `  ${clipped(line, width - 6)}`);
  const frame = theme.ink[complaint ? 'warning' : 'quiet'];
  return (
    <PageStage title={title} hints={[['enter', text.keys.next]]}>
      <Heading text={title} height={headingHeight(size.height - ROWS - lineCount + 1)} />
      <Box flexDirection="column" width={width}>
        <Text bold>{question}</Text>
        <Box borderStyle={theme.border} borderColor={frame} paddingX={1} flexDirection="column" height={lineCount + 2}>
          {earlier.length > 0 && <Text>{earlier.join('\n')}</Text>}
          <TextField value={lines.at(-1) ?? ''} width={width - 4} isHidden={isHidden} />
        </Box>
      </Box>
      <Caption text={complaint} tone="warning" width={width} height={COMPLAINT_ROWS} />
    </PageStage>
  );
}

/** Tabs are kept, since they part the cells that are pasted from a spreadsheet. */
function editLines(typed: string, key: Key): string {
  const start = typed.lastIndexOf('\n') + 1;
  if (key.name === 'paste') return typed + key.text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');
  if (key.name === 'enter') return start < typed.length ? `${typed}\n` : typed;
  if (key.name === 'backspace' && start === typed.length) return typed.slice(0, -1);
  return typed.slice(0, start) + editDraft(typed.slice(start), key, Infinity);
}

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
  const { text, theme, size } = useScreen();
  const { paint, glyphs } = theme;
  const { width, height } = size;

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
  const scrolling = shownRows < rowCount && (['↑↓', text.keys.scroll] as const);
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
