import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { alphabetical } from '../../core/letters/languages.ts';
import { type LetterOptions, lettersFor } from '../../core/letters/letters.ts';
import { directionOf } from '../../core/letters/tiles.ts';
import type { Intent, KeyState } from '../../core/presenter.ts';
import { type Size, useSize } from '../hooks/elements.ts';
import { text } from '../text.ts';

interface Props {
  readonly keys: readonly string[];
  readonly rules: LetterOptions;
  stateOf?(key: string): KeyState | undefined;
  /** Also called for a key that cannot be pressed, so that the reason can be given. */
  press(intent: Intent): void;
}

/** Pixels from one key to the next. With more keys than fit at the least, they scroll. */
const PITCH = { least: 30, most: 76 };

/** Letter buttons in alphabetical order, as large as the room allows. */
export function Keyboard({ keys, rules, stateOf, press }: Props): VNode {
  const [box, size] = useSize<HTMLFieldSetElement>();
  const { upper, isLetter } = lettersFor(rules);
  const all = keys.join('');
  const ordered = useMemo(() => (keys.every(isLetter) ? alphabetical(keys, rules.lang) : keys), [all, rules.lang]);
  const { width, height } = fitKeys(keys.length, size);
  return (
    <fieldset
      class="keyboard"
      ref={box}
      aria-label={text.page.letters}
      dir={directionOf(all)}
      lang={rules.lang}
      style={{ '--width': `${width}px`, '--height': `${height}px` }}
    >
      {ordered.map((key) => {
        const state = stateOf?.(key);
        return (
          <button
            key={key}
            type="button"
            class={state}
            // A button that is really disabled would drop the keyboard's focus.
            aria-disabled={state !== undefined}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => press({ type: 'letter', text: key })}
          >
            {key === ' ' ? '␣' : upper(key)}
          </button>
        );
      })}
    </fieldset>
  );
}

function fitKeys(count: number, { width, height }: Size): Size {
  const sizes = Array.from({ length: count }, (_, i): Size => {
    const columns = Math.ceil(count / (i + 1));
    return { width: width / columns, height: height / Math.ceil(count / columns) };
  });
  const side = (size: Size): number => Math.min(size.width, size.height, PITCH.most);
  // Another row must be worth its while.
  const best = sizes.reduce((best, size) => (side(size) > 1.1 * side(best) ? size : best), { width: 0, height: 0 });
  const pitch = Math.max(side(best), PITCH.least);
  const fitted = (length: number): number => Math.floor(Math.max(pitch, Math.min(length, 1.25 * pitch)));
  return { width: fitted(best.width), height: fitted(best.height) };
}
