import type { ButtonHTMLAttributes, RenderableProps, VNode } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { alphabetical } from '../../core/letters/languages.ts';
import { type LetterOptions, lettersFor } from '../../core/letters/letters.ts';
import { directionOf, isCluster } from '../../core/letters/tiles.ts';
import type { Intent, KeyState, PlayerAction, Presentation, Prompt } from '../../core/presenter.ts';
import { capitalised } from '../../text/grammar.ts';
import { Paused, type Size, useSize } from '../hooks.ts';
import { text } from '../text.ts';

/**
 * The controls of one step. As it appears it takes the focus, and for a moment it ignores taps, so that the second
 * half of a double tap presses nothing in it.
 */
export function Panel({ children }: RenderableProps<object>): VNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone, a field in focus would cover the letter buttons with another keyboard.
    const wanted = matchMedia('(pointer: fine)').matches ? 'input, [data-first]' : '[data-first]';
    (ref.current?.querySelector<HTMLElement>(wanted) ?? ref.current)?.focus({ preventScroll: true });
  }, []);
  return (
    <section class="panel column" ref={ref} tabIndex={-1} aria-labelledby="notes">
      {children}
    </section>
  );
}

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({ label, children, ...rest }: ButtonProps & { readonly label: string }): VNode {
  return (
    <button type="button" {...rest}>
      {capitalised(label)}
      {children}
    </button>
  );
}

interface ActionProps extends Pick<ButtonProps, 'class' | 'style' | 'onClick' | 'onPointerDown'> {
  readonly action: PlayerAction | undefined;
  /** Whether it takes the focus as its panel appears. */
  readonly isFirst?: boolean;
  press(intent: Intent): void;
}

export function actionNamed({ actions }: Presentation, ...ids: readonly string[]): PlayerAction | undefined {
  return actions.find(({ id }) => ids.includes(id));
}

/** An action as a button, if it is on offer. Its key shows on a device that has a keyboard. */
export function ActionButton({ action, isFirst, press, ...rest }: ActionProps): VNode | null {
  if (!action) return null;
  const { id, key, label, detail, isSent } = action;
  const onClick = (): void => press({ type: 'action', id });
  return (
    <Button label={label} data-first={isFirst || undefined} aria-busy={isSent} onClick={onClick} {...rest}>
      {detail && <small> {detail}</small>}
      {key && <span class="shortcut" aria-hidden="true" data-key={key} />}
    </Button>
  );
}

interface KeyboardProps {
  readonly keys: readonly string[];
  readonly rules: LetterOptions;
  stateOf?(key: string): KeyState | undefined;
  /** Also called for a key that cannot be pressed, so that the reason can be given. */
  press(intent: Intent): void;
}

/** If the field lost the focus, a phone would put its keyboard away and move the button from under the finger. */
const keepFocus = (event: Event): void => event.preventDefault();

/** Pixels from one key to the next. With more keys than fit at the least, they scroll. */
const PITCH = { least: 30, most: 76 };

/** Letter buttons in alphabetical order, as large as the room allows. */
export function Keyboard({ keys, rules, stateOf, press }: KeyboardProps): VNode {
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
      {ordered.map((key) => (
        <button
          key={key}
          type="button"
          class={stateOf?.(key)}
          // A button that is really disabled would drop the keyboard's focus.
          aria-disabled={stateOf?.(key) !== undefined}
          onMouseDown={keepFocus}
          onClick={() => press({ type: 'letter', text: key })}
        >
          {key === ' ' ? '␣' : upper(key)}
        </button>
      ))}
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

interface SolverProps extends Omit<KeyboardProps, 'stateOf'> {
  readonly prompt: Prompt;
  readonly label: string;
  /** What the empty field and the button that sends it say, if not the usual. */
  readonly wording?: { readonly howToSolve: string; readonly send: string };
}

/** Longer than any answer, and shorter than the longest message that a host takes. */
const MOST_CHARACTERS = 400;

/** A field for a whole word or phrase, with letter buttons that type into it. Its children leave without sending. */
export function Solver({ prompt, press, keys, rules, label, wording, children }: RenderableProps<SolverProps>): VNode {
  const { draft, isHeld } = prompt;
  const isPaused = useContext(Paused);
  const look = isHeld ? 'risky' : 'primary';
  const say = { ...text.page, ...wording };
  const send = isHeld ? say.sendAnyway : say.send;
  const eraseLabel = capitalised(text.keys.erase);
  const erase = (): void => press({ type: 'action', id: 'erase' });

  function onSubmit(event: Event): void {
    event.preventDefault();
    press({ type: 'action', id: 'send' });
  }

  return (
    <Panel>
      <form class="solver column" onSubmit={onSubmit}>
        <div class="row">
          <input
            value={draft}
            readOnly={isPaused}
            onInput={({ currentTarget: { value } }) => press({ type: 'field', text: value })}
            aria-label={label}
            placeholder={say.howToSolve}
            maxLength={MOST_CHARACTERS}
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            enterkeyhint="send"
          />
          <Button label="⌫" class="narrow" aria-label={eraseLabel} onMouseDown={keepFocus} onClick={erase} />
        </div>
        {/* A cluster needs its vowel signs, which have no buttons. */}
        <Keyboard keys={keys.some(isCluster) ? [] : keys} rules={rules} press={press} />
        <div class="row">
          {children}
          <Button label={send} type="submit" class={look} disabled={draft.trim() === ''} onMouseDown={keepFocus} />
        </div>
      </form>
    </Panel>
  );
}
