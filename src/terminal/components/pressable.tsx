import { Box, type BoxProps, type DOMElement, measureElement, Text } from 'ink';
import { type ReactNode, useContext, useLayoutEffect, useRef } from 'react';
import { widthOf } from '../../text/layout.ts';
import { KeyQueueContext } from '../hooks/use-keypress.ts';
import type { Region } from '../mouse.ts';

interface PressableProps extends BoxProps {
  /** For a click anywhere in the box. */
  readonly press?: Region['press'];
  /** Its parts, placed from its top left corner. It is called only when a click comes. */
  regions?(): readonly Region[];
  readonly children: ReactNode;
}

/** A box that takes clicks while its screen is the visible one. */
export function Pressable({ press, regions, ...box }: PressableProps): ReactNode {
  const { targets } = useContext(KeyQueueContext).mouse;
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
  const textUpTo = (end: number): string =>
    spans
      .slice(0, end)
      .map(([text]) => text)
      .join('');
  const regions = (): Region[] =>
    spans.map(([text, press], i) => ({ x: widthOf(textUpTo(i)), y: 0, width: widthOf(text), height: 1, press }));
  return (
    <Pressable regions={regions} flexShrink={0}>
      <Text>{textUpTo(spans.length)}</Text>
    </Pressable>
  );
}
