import { Box, Text } from 'ink';
import { Activity, type ReactNode, useContext, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { ROLES } from '../../lists/reader/choices.ts';
import { helpMenu, homeMenu } from '../../player/menus/home.ts';
import {
  BACK,
  type Exit,
  type Menu,
  type Page as MenuPage,
  type Row,
  type SampleRow,
  type Step,
  type TextPage,
} from '../../player/menus/page.ts';
import { MenuStack } from '../../player/menus/stack.ts';
import { capitalised } from '../../text/grammar.ts';
import { clipped, padEnd, widthOf } from '../../text/layout.ts';
import { type Aside, ListPage, type ListRow, type ListState, TitledList } from '../components/list.tsx';
import { Page, Question } from '../components/page.tsx';
import { CalendarScreen } from '../hangman/calendar-screen.tsx';
import {
  KeyQueueContext,
  NavigationContext,
  type Size,
  useKeypress,
  useNavigation,
  useNotices,
  usePlayer,
  useTerminal,
  useText,
} from '../hooks.ts';
import { openingRoute } from '../navigator.tsx';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { useCopy } from '../use-presenter.ts';
import { Wheel } from '../wheel/centrepiece.tsx';
import { Cards, HomeScreen } from './home-screen.tsx';
import { StatisticsScreen } from './statistics-screen.tsx';

/** Takes a step, and gives the sentence that refuses it, if any. */
type Take = (step: Step | Promise<Step>) => Promise<string | undefined>;

interface MenuScreenProps {
  readonly first?: Menu;
  /** What the pages tell of, if it changes by itself, as a room does. */
  readonly subject?: object;
}

const WHEEL_ROWS = { least: 14, liked: 22, most: 36 } as const;

/** Draws the menus, from the home page or from `first`. Pages beneath the top one keep their state. */
export function MenuScreen({ first, subject }: MenuScreenProps): ReactNode {
  const queue = useContext(KeyQueueContext);
  const navigation = useNavigation();
  const { player, show } = usePlayer();
  const { leave } = useTerminal();
  const { notify } = useNotices();
  const text = useText();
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
  const go = (step: Step | Promise<Step>): void => queue.waitFor(take(step).then((fault) => fault && notify(fault)));
  const refresh = useEffectEvent(() => void take(undefined));
  useEffect(() => subject && refresh(), [subject]);
  useKeypress((key) => {
    const row = stack.page.type === 'rows' && stack.page.rows.find((row) => row.key && isCharacter(key, row.key));
    if (row) go(row.onEnter?.());
  });

  return open.map(({ id, page }, i) => (
    <Activity key={id} mode={i === open.length - 1 ? 'visible' : 'hidden'}>
      <NavigationContext
        value={{ ...navigation, back: () => go(page.type === 'rows' && page.onBack ? page.onBack() : BACK) }}
      >
        <DrawnPage page={page} take={take} go={go} />
      </NavigationContext>
    </Activity>
  ));
}

interface DrawnPageProps {
  readonly page: MenuPage;
  readonly take: Take;
  /** Takes a step while the keys wait. A refusal becomes a notice. */
  go(step: Step | Promise<Step>): void;
}

function DrawnPage({ page, take, go }: DrawnPageProps): ReactNode {
  const { title, drawing } = page;
  if (drawing?.name === 'calendar') return <CalendarScreen />;
  if (drawing?.name === 'statistics') return <StatisticsScreen />;
  if (page.type === 'text') return <TextScreen page={page} />;
  if (page.type === 'question') return <Question {...page} onAnswer={(typed) => take(page.onAnswer(typed))} />;

  const rows = page.rows.map((row) => listRow(row, go));
  if (drawing?.name === 'home') return <HomeScreen title={title} rows={rows} onHelp={() => go({ open: helpMenu })} />;
  return (
    <ListPage title={title} rows={rows} initial={page.initial}>
      {(list, room) => {
        if (drawing?.name === 'cards') return <Cards title={title} list={list} room={room} />;
        if (drawing?.name === 'sample') return <SampleOverList sample={drawing.sample} list={list} room={room} />;
        const aside = drawing?.name === 'wheel' ? wheelAside(drawing.wedges) : undefined;
        return <TitledList title={title} list={list} room={room} aside={aside} />;
      }}
    </ListPage>
  );
}

function listRow({ onEnter, onStep, field, key: _, ...row }: Row, go: DrawnPageProps['go']): ListRow {
  return {
    ...row,
    onEnter: onEnter && (() => go(onEnter())),
    onStep: onStep && ((direction) => go(onStep(direction))),
    field: field && { ...field, onChange: (typed) => go(void field.onChange(typed)) },
  };
}

function wheelAside(wedges: readonly Wedge[]): Aside {
  return {
    height: WHEEL_ROWS.liked,
    draw({ width, height }) {
      const rows = Math.min(WHEEL_ROWS.most, height, (width >> 1) + 1);
      if (rows < WHEEL_ROWS.least) return null;
      return (
        <Wheel wedges={wedges} restsAt={0} spinsTo={undefined} isLanded={false} width={2 * rows - 2} height={rows} />
      );
    },
  };
}

function TextScreen({ page: { title, lines, code } }: { readonly page: TextPage }): ReactNode {
  const { keys, challenge } = useText();
  const { paint } = useTheme();
  const { keep } = useTerminal();
  const copy = useCopy();
  useLayoutEffect(() => {
    if (code) keep(code);
  }, [code, keep]);
  const share = code ? () => copy(code) : undefined;
  useKeypress((key) => isCharacter(key, 'c') && share?.());
  const content = (): string[] => [
    ...(lines?.() ?? []).map((line) => (typeof line === 'string' ? line : paint.strong(paint.accent(line.heading)))),
    ...(code ? ['', paint.strong(code), '', paint.quiet(challenge.staysOnScreen)] : []),
  ];
  return <Page title={title} content={content} press={share} hints={code ? [['c', keys.copy]] : []} />;
}

const GAP = 2;
const MOST_WIDTH = 120;

/** A list's first entries beside the file's own lines, over a page's rows. Nothing moves as the entries change. */
export function SampleOverList({
  sample,
  list,
  room,
}: {
  sample: readonly SampleRow[];
  list: ListState;
  room: Size;
}): ReactNode {
  const { preview: say } = useText();
  const { paint, glyphs, ink, border } = useTheme();
  const isRoomy = room.height >= 16;
  const width = Math.min(room.width, MOST_WIDTH);
  const height = isRoomy ? Math.max(7, Math.min(room.height - 12, 18)) : 4;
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
  const below = { width: room.width, height: room.height - height };
  return (
    <>
      <Box
        width={width}
        height={height}
        justifyContent="center"
        flexShrink={0}
        {...(isRoomy && { borderStyle: border, borderColor: ink.surface })}
      >
        <Text>{lines.join('\n')}</Text>
      </Box>
      <Box height={below.height} flexDirection="column" alignItems="center">
        <TitledList list={list} room={below} />
      </Box>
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
