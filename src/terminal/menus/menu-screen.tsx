import { Box, Text } from 'ink';
import { Activity, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { ROLES } from '../../lists/reader/choices.ts';
import { homeMenu } from '../../player/menus/home.ts';
import {
  BACK,
  type Exit,
  type Menu,
  type Page as MenuPage,
  type RowsPage,
  type SampleRow,
  type Step,
  type TextPage,
} from '../../player/menus/page.ts';
import { MenuStack } from '../../player/menus/stack.ts';
import { capitalised } from '../../text/grammar.ts';
import { clipped, padEnd, widthOf } from '../../text/layout.ts';
import { openingRoute } from '../app.tsx';
import { type Go, TitledList, type TitledListProps, useList } from '../components/list.tsx';
import { Page, Question } from '../components/page.tsx';
import { PageStage } from '../components/stage.tsx';
import { Column } from '../components/text.tsx';
import { CalendarScreen } from '../hangman/calendar-screen.tsx';
import {
  NavigationContext,
  type Size,
  useKept,
  useKeypress,
  useNavigation,
  useScreen,
  useStageSize,
  useText,
} from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { Wheel } from '../wheel/centrepiece.tsx';
import { Cards, HomeScreen } from './home-screen.tsx';
import { StatisticsScreen } from './statistics-screen.tsx';

/** Takes a step, and gives the sentence that refuses it, if any. */
type Take = (step: Step | Promise<Step>) => Promise<string | undefined>;

interface MenuScreenProps {
  readonly first?: Menu | undefined;
  /** What the pages tell of, if it changes by itself, as a room does. */
  readonly subject?: object;
}

const WHEEL_ROWS = { least: 14, liked: 22, most: 36 } as const;

/** Draws the menus, from the home page or from `first`. Pages beneath the top one keep their state. */
export function MenuScreen({ first, subject }: MenuScreenProps): ReactNode {
  const navigation = useNavigation();
  const { queue, player, text, show, leave, notify } = useScreen();
  const [stack] = useState(() => {
    const context = { player, text, match: navigation.match };
    return new MenuStack(context, first ?? homeMenu(context));
  });
  const [open, setOpen] = useState(stack.open);

  function finish(exit: Exit): string | undefined {
    if ('refuse' in exit) return exit.refuse;
    if ('play' in exit) navigation.play(exit.play);
    else if ('room' in exit) navigation.reset(openingRoute(exit.room, true));
    else if ('become' in exit) navigation.resetToHome();
    else if (exit.close === 'menus') navigation.back();
    else leave();
    return undefined;
  }

  const take: Take = async (step) => {
    const exit = await stack.take(step);
    show({ ...stack.context });
    setOpen(stack.open);
    return exit && finish(exit);
  };
  const go: Go = (step) => queue.waitFor(take(step).then((fault) => fault && notify(fault)));
  const refresh = useEffectEvent(() => void take(undefined));
  useEffect(() => subject && refresh(), [subject]);
  useKeypress((key) => {
    const row = stack.page.type === 'rows' && stack.page.rows.find((row) => row.key && isCharacter(key, row.key));
    if (row) go(row.onEnter?.());
  });

  return open.map(({ id, page }, i) => (
    <Activity key={id} mode={i === open.length - 1 ? 'visible' : 'hidden'}>
      <NavigationContext value={{ ...navigation, back: () => go(stepBack(page)) }}>
        <DrawnPage page={page} take={take} go={go} />
      </NavigationContext>
    </Activity>
  ));
}

const stepBack = (page: MenuPage): Step | Promise<Step> => (page.type === 'rows' && page.onBack ? page.onBack() : BACK);

function DrawnPage({ page, take, go }: { page: MenuPage; take: Take; go: Go }): ReactNode {
  const { drawing } = page;
  if (drawing?.name === 'calendar') return <CalendarScreen />;
  if (drawing?.name === 'statistics') return <StatisticsScreen />;
  if (page.type === 'text') return <TextScreen page={page} />;
  if (page.type === 'question') return <Question {...page} onAnswer={(typed) => take(page.onAnswer(typed))} />;
  return drawing?.name === 'home' ? <HomeScreen page={page} go={go} /> : <RowsScreen page={page} go={go} />;
}

/** A whole screen of rows to choose from, drawn as its page asks. */
function RowsScreen({ page, go }: { readonly page: RowsPage; readonly go: Go }): ReactNode {
  const { keys } = useText();
  const { title, drawing } = page;
  const list = { ...useList(page, go), ...useStageSize() };
  const row = page.rows[list.selected];
  const wheel = drawing?.name === 'wheel' && ((room: Size) => wheelIn(room, drawing.wedges));
  const enter = row?.onEnter ? keys.choose : keys.next;
  return (
    <PageStage title={title} hints={[['enter', enter], row?.onStep && ['←→', keys.change], ['↑↓', keys.move]]}>
      {drawing?.name === 'cards' ? (
        <Cards title={title} {...list} />
      ) : drawing?.name === 'sample' ? (
        <SampleOverList sample={drawing.sample} {...list} />
      ) : (
        <TitledList title={title} aside={wheel ? { height: WHEEL_ROWS.liked, draw: wheel } : undefined} {...list} />
      )}
    </PageStage>
  );
}

function wheelIn({ width, height }: Size, wedges: readonly Wedge[]): ReactNode {
  const rows = Math.min(WHEEL_ROWS.most, height, (width >> 1) + 1);
  return rows >= WHEEL_ROWS.least && <Wheel wedges={wedges} width={2 * rows - 2} height={rows} />;
}

function TextScreen({ page: { title, lines, code } }: { readonly page: TextPage }): ReactNode {
  const { text, theme, copy } = useScreen();
  const { paint } = theme;
  useKept(code);
  const share = code ? () => copy(code) : undefined;
  useKeypress((key) => isCharacter(key, 'c') && share?.());
  const content = (): string[] => [
    ...(lines?.() ?? []).map((line) => (typeof line === 'string' ? line : paint.strong(paint.accent(line.heading)))),
    ...(code ? ['', paint.strong(code), '', paint.quiet(text.challenge.staysOnScreen)] : []),
  ];
  return <Page title={title} content={content} press={share} hints={code ? [['c', text.keys.copy]] : []} />;
}

const GAP = 2;
const MOST_WIDTH = 120;

/** A list's first entries beside the file's own lines, over a page's rows. Nothing moves as the entries change. */
function SampleOverList({ sample, ...list }: TitledListProps & { sample: readonly SampleRow[] }): ReactNode {
  const { preview: say } = useText();
  const { paint, glyphs, ink, border } = useTheme();
  const isRoomy = list.height >= 16;
  const width = Math.min(list.width, MOST_WIDTH);
  const height = isRoomy ? Math.max(7, Math.min(list.height - 12, 18)) : 4;
  // A frame and the columns' names take three rows.
  const shown = sample.slice(0, isRoomy ? height - 3 : height);
  const roles = ROLES.filter((role) => role === 'answer' || shown.some(({ entry }) => entry?.[role]));
  const table = [
    ...(isRoomy ? [[say.inFile, ...roles.map((role) => capitalised(say.roles[role]))]] : []),
    ...shown.map(({ source, entry }) => [source, ...roles.map((role) => entry?.[role] ?? '')]),
  ];
  const widths = sharedWidths(table, width - (isRoomy ? 4 : 0) - GAP * (roles.length + 1));
  const inks = { answer: paint.strong, clue: String, category: paint.accent };
  const lines = table.map((cells, y) => {
    const [source = '', ...played] = cells.map((cell, x) => padEnd(clipped(cell, widths[x] ?? 0), widths[x] ?? 0));
    if (isRoomy && y === 0) return paint.accent([`${source}  `, ...played].join(' '.repeat(GAP)));
    const painted = roles.map((role, x) => inks[role](played[x] ?? '')).join(' '.repeat(GAP));
    return `${paint.quiet(`${source}  ${cells[1] ? glyphs.right : ' '}`)} ${painted}`;
  });
  const frame = isRoomy && { borderStyle: border, borderColor: ink.surface };
  return (
    <>
      <Box width={width} height={height} justifyContent="center" flexShrink={0} {...frame}>
        <Text>{lines.join('\n')}</Text>
      </Box>
      <Column height={list.height - height}>
        <TitledList {...list} height={list.height - height} />
      </Column>
    </>
  );
}

/** Each column takes what it needs, and the widest give way until all fit. The answers may be twice as wide. */
function sharedWidths(table: readonly (readonly string[])[], room: number): number[] {
  const needs = (table[0] ?? []).map((_, x) => Math.max(...table.map((cells) => widthOf(cells[x] ?? ''))));
  const cutTo = (most: number): number[] => needs.map((need, x) => Math.min(need, x === 1 ? 2 * most : most));
  let most = room;
  while (cutTo(most).reduce((sum, width) => sum + width, 0) > room) most--;
  return cutTo(most);
}
