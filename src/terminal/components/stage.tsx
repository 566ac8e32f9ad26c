import { Box, type BoxProps, type DOMElement, measureElement, Text } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { offered, type PlayerAction } from '../../core/presenter.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import {
  GAME_NAME,
  useIsClicking,
  useKeypress,
  useNoticeLines,
  useScreen,
  useStageSize,
  useTerminal,
} from '../hooks.ts';
import type { Press, Region } from '../mouse.ts';
import { useTheme } from '../theme/theme.ts';
import { keystrokeFor } from '../tty/keys.ts';
import { Column } from './text.tsx';

interface StageProps {
  readonly title?: string | undefined;
  /** For the right of the header, the most important first. Those that do not fit are left out. */
  readonly labels?: readonly (string | false | undefined)[];
  /** The last should be the way out. */
  readonly hints: readonly (KeyHint | false | undefined)[];
  /** A column, centred both ways in the room that `useStageSize` gives. */
  readonly children: ReactNode;
}

/** The frame of every screen: a header or the notices, the body, and a line of keys. */
export function Stage({ hints, children, ...header }: StageProps): ReactNode {
  const { width, height } = useStageSize();
  return (
    <Box flexDirection="column" width={width} flexShrink={0}>
      <Header {...header} />
      <Column height={height} justifyContent="center">
        {children}
      </Column>
      <KeyHints hints={offered(...hints)} width={width} />
    </Box>
  );
}

/** A stage that Esc goes back from. */
export function PageStage({ hints, ...stage }: StageProps): ReactNode {
  const { text, back } = useScreen();
  useKeypress((key) => key.name === 'escape' && back());
  return <Stage {...stage} hints={[...hints, ['esc', text.keys.back]]} />;
}

function Header({ title = '', labels = [] }: Pick<StageProps, 'title' | 'labels'>): ReactNode {
  const { ink, paint, glyphs } = useTheme();
  const { width } = useStageSize();
  const notice = useNoticeLines();
  const hasNotice = notice.lines.length > 0;

  const given = labels.filter(Boolean);
  const choices = given.map((_, dropped) => given.slice(0, given.length - dropped).join(` ${glyphs.separator} `));
  // In a narrow window the game's own name is the first to go.
  const hasName = hasNotice
    ? notice.isBesideName
    : widthOf(`${GAME_NAME}  ${title}  ${choices.at(-1) ?? ''}`.trimEnd()) <= width;
  const room = width - (hasName ? GAME_NAME.length + 2 : 0);
  const label = choices.find((choice) => widthOf(`${title}  ${choice}`) <= room) ?? '';
  return (
    <Box columnGap={2}>
      {hasName && <Text>{paint.strong(paint.accent(GAME_NAME))}</Text>}
      {hasNotice ? (
        <Text color={ink.warning}>{notice.lines.join('\n')}</Text>
      ) : (
        <Box flexGrow={1} justifyContent="space-between" height={1}>
          <Text bold>{clipped(title, room)}</Text>
          <Text color={ink.quiet}>{label}</Text>
        </Box>
      )}
    </Box>
  );
}

/** A key, what it does, perhaps a shorter way to say so, and what a click does if not press that key. */
export type KeyHint = readonly [key: string, label: string, short?: string, press?: Press];

/** What is sent by the keys that hints name. */
const SENT: Readonly<Record<string, string>> = {
  enter: '\r',
  esc: '\x1b',
  space: ' ',
  tab: '\t',
  '↑': '\x1b[A',
  '↓': '\x1b[B',
  '→': '\x1b[C',
  '←': '\x1b[D',
};

interface Fitted {
  readonly hints: readonly KeyHint[];
  readonly gap: string;
}

/** As many hints as fit. The last, which is the way out, loses its label first but always stays. */
function fit(hints: readonly KeyHint[], width: number, separator: string, isClicking: boolean): Fitted {
  const short = hints.map(([key, label, short, press]): KeyHint => [key, short ?? label, short, press]);
  const terse = short.map(([key, label, ...rest], i): KeyHint => [key, i < short.length - 1 ? label : '', ...rest]);
  // Someone who clicks can do without the keys' names, but not without the buttons.
  const keyless = short.map(([key, label, short, press]): KeyHint => [press ? '' : key, label, short, press]);
  const fitted = [
    { hints, gap: ` ${separator} ` },
    { hints: short, gap: ` ${separator} ` },
    { hints: short, gap: '  ' },
    { hints: isClicking ? keyless : terse, gap: '  ' },
    { hints: terse, gap: '  ' },
  ].find(({ hints, gap }) => widthOf(hints.map(([key, label]) => `${key} ${label}`.trim()).join(gap)) <= width);
  return (
    fitted ?? (hints.length > 1 ? fit(hints.toSpliced(-2, 1), width, separator, isClicking) : { hints: terse, gap: '' })
  );
}

/** Each hint is a button. An action that has no key is shown only to someone who clicks. */
function KeyHints({ hints, width }: { readonly hints: readonly KeyHint[]; readonly width: number }): ReactNode {
  const { paint, glyphs } = useTheme();
  const isClicking = useIsClicking();
  const shown = hints.filter(([key]) => key || isClicking);
  const fitted = fit(shown, width, glyphs.separator, isClicking);
  const spansOf = ([key, label, , press]: KeyHint): Span[] => {
    const said = key ? paint.strong(key) + (label && ` ${paint.quiet(label)}`) : paint.strong(label);
    const pressOf = (name: string): Press => keystrokeFor(SENT[name] ?? name);
    if (press || SENT[key] || key.length === 1) return [[said, press ?? pressOf(key)]];
    // Of several keys, such as the arrows, each is a button, and the words go with the last.
    const words = (i: number): string => (i === key.length - 1 ? ` ${paint.quiet(label)}` : '');
    return [...key].map((name, i) => [paint.strong(name) + words(i), pressOf(name)]);
  };
  const gap: Span = [paint.quiet(fitted.gap)];
  return <PressableLine spans={fitted.hints.flatMap((hint) => [gap, ...spansOf(hint)]).slice(1)} />;
}

/** The hints of some actions, with `more` before the way out. Alternatives are drawn elsewhere. */
export function hintsOf(actions: readonly PlayerAction[], more: readonly (KeyHint | false)[] = []): KeyHint[] {
  const hints = actions.flatMap(({ id, key = '', label, short, isSelected }): KeyHint[] =>
    isSelected === undefined ? [[key, label, short, { type: 'action', id }]] : [],
  );
  return hints.toSpliced(-1, 0, ...offered(...more));
}

interface PressableProps extends BoxProps {
  /** For a click anywhere in the box. */
  readonly press?: Region['press'];
  /** Its parts, placed from its top left corner. It is called only when a click comes. */
  regions?(): readonly Region[];
  readonly children: ReactNode;
}

/** A box that takes clicks while its screen is the visible one. */
export function Pressable({ press, regions, ...box }: PressableProps): ReactNode {
  const { targets } = useTerminal().queue.mouse;
  const element = useRef<DOMElement>(null);
  const latest = useRef({ press, regions });
  latest.current = { press, regions };
  useLayoutEffect(() => {
    const target = (): Region[] => {
      const whole = measureElement(element.current as DOMElement);
      const parts = latest.current.regions?.() ?? [];
      const placed = parts.map((part) => ({ ...part, x: whole.x + part.x, y: whole.y + part.y }));
      return [...placed, { ...whole, press: latest.current.press }];
    };
    targets.add(target);
    return () => void targets.delete(target);
  }, [targets]);
  return <Box ref={element} {...box} />;
}

export type Span = readonly [text: string, press?: Region['press']];

/** One line of text, in parts that can each be pressed. */
export function PressableLine({ spans }: { readonly spans: readonly Span[] }): ReactNode {
  const texts = spans.map(([text]) => text);
  const startOf = (i: number): number => widthOf(texts.slice(0, i).join(''));
  const regions = (): Region[] =>
    spans.map(([text, press], i) => ({ x: startOf(i), y: 0, width: widthOf(text), height: 1, press }));
  return (
    <Pressable regions={regions} flexShrink={0}>
      <Text>{texts.join('')}</Text>
    </Pressable>
  );
}
