import { Activity, type ReactNode, useContext, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Wedge } from '../../games/wheel/rules/types.ts';
import { helpMenu, homeMenu } from '../../player/menus/home.ts';
import {
  BACK,
  type Exit,
  type Menu,
  type Page as MenuPage,
  type Row,
  type Step,
  type TextPage,
} from '../../player/menus/page.ts';
import { MenuStack } from '../../player/menus/stack.ts';
import { type Aside, ListPage, TitledList } from '../components/list-page.tsx';
import { Page } from '../components/page.tsx';
import { Question } from '../components/question.tsx';
import { CalendarScreen } from '../hangman/calendar-screen.tsx';
import { NavigationContext, useNavigation, useNotices, usePlayer, useTerminal, useText } from '../hooks/contexts.ts';
import { KeyQueueContext, useKeypress } from '../hooks/use-keypress.ts';
import type { ListRow } from '../hooks/use-list.ts';
import { useCopy } from '../hooks/use-presenter.ts';
import { openingRoute } from '../routes.tsx';
import { useTheme } from '../theme/theme.ts';
import { isCharacter } from '../tty/keys.ts';
import { Wheel } from '../wheel/wheel.tsx';
import { Cards } from './card.tsx';
import { HomeScreen } from './home-screen.tsx';
import { SampleOverList } from './sample.tsx';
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
