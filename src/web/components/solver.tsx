import type { ComponentChildren, VNode } from 'preact';
import type { LetterOptions } from '../../core/letters/letters.ts';
import { isCluster } from '../../core/letters/tiles.ts';
import type { Intent, Prompt } from '../../core/presenter.ts';
import { capitalised } from '../../text/grammar.ts';
import { text } from '../text.ts';
import { Panel } from './frames.tsx';
import { Keyboard } from './keyboard.tsx';

interface Props {
  readonly prompt: Prompt;
  press(intent: Intent): void;
  readonly keys: readonly string[];
  readonly rules: LetterOptions;
  readonly label: string;
  /** What the empty field and the button that sends it say, if not the usual. */
  readonly wording?: { readonly howToSolve: string; readonly send: string };
  /** The buttons that leave without sending. */
  readonly children: ComponentChildren;
}

/** Longer than any answer, and shorter than the longest message that a host takes. */
const MOST_CHARACTERS = 400;

/** If the field lost the focus, a phone would put its keyboard away and move the button from under the finger. */
const keepFocus = (event: Event): void => event.preventDefault();

/** A field for a whole word or phrase, with letter buttons that type into it. */
export function Solver({ prompt: { draft, isHeld }, press, keys, rules, label, wording, children }: Props): VNode {
  const say = { ...text.page, ...wording };
  const erase = (): void => press({ type: 'action', id: 'erase' });

  function onSubmit(event: Event): void {
    event.preventDefault();
    press({ type: 'action', id: 'send' });
  }

  return (
    <Panel>
      <form class="solver" onSubmit={onSubmit}>
        <div class="row">
          <input
            value={draft}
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
          <button
            type="button"
            class="narrow"
            aria-label={capitalised(text.keys.erase)}
            onMouseDown={keepFocus}
            onClick={erase}
          >
            ⌫
          </button>
        </div>
        {/* A cluster needs its vowel signs, which have no buttons. */}
        <Keyboard keys={keys.some(isCluster) ? [] : keys} rules={rules} press={press} />
        <div class="row">
          {children}
          <button
            type="submit"
            onMouseDown={keepFocus}
            class={isHeld ? 'risky' : 'primary'}
            disabled={draft.trim() === ''}
          >
            {isHeld ? say.sendAnyway : say.send}
          </button>
        </div>
      </form>
    </Panel>
  );
}
