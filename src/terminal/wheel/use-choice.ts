import { useState } from 'react';
import type { Key } from '../tty/keys.ts';

const STEPS: Partial<Record<Key['name'], number>> = { left: -1, up: -1, right: 1, down: 1 };

/** One of a few options, taken by its number, or by the arrows and Enter. With no options it starts over. */
export function useChoice(count: number, take: (index: number) => void): [selected: number, onKey: (key: Key) => void] {
  const [selected, select] = useState(0);
  if (count === 0 && selected > 0) select(0);
  function onKey(key: Key): void {
    const step = STEPS[key.name];
    const numbered = key.name === 'character' ? Number(key.text) - 1 : -1;
    if (step) select((selected + step + count) % count);
    else if (numbered >= 0 && numbered < count) take(numbered);
    else if (key.name === 'enter' && !key.isRepeat) take(selected);
  }
  return [selected, onKey];
}
