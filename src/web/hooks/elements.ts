import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Moves the focus to an element as it appears, since the one that had it is gone. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room inside an element whose size does not depend on what it holds. */
export function useSize<Box extends HTMLElement = HTMLDivElement>(): [RefObject<Box | null>, Size] {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = ref.current as Box;
    // These are rounded, and half a pixel too much would wrap a row.
    const measure = (): void =>
      setSize({ width: Math.max(0, box.clientWidth - 1), height: Math.max(0, box.clientHeight - 1) });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
