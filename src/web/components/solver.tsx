import type { ComponentChildren, VNode } from 'preact';
import { isCluster } from '../../core/letters/clusters.ts';
import { graphemes } from '../../core/letters/graphemes.ts';
import type { LetterOptions } from '../../core/letters/letters.ts';
import { isCharacter, useKeypress } from '../hooks/use-keypress.ts';
import type { Solution } from '../hooks/use-solution.ts';
import { text } from '../text.ts';
import { Keyboard } from './keyboard.tsx';
import { Panel } from './panel.tsx';

interface Props {
  readonly solution: Solution;
  readonly keys: readonly string[];
  readonly rules: LetterOptions;
  readonly label: string;
  /** The buttons that leave without sending. */
  readonly children: ComponentChildren;
}

/** Longer than any answer, and shorter than the longest message that a host takes. */
const MOST_CHARACTERS = 400;

/** If the field lost the focus, a phone would put its keyboard away and move the button from under the finger. */
const keepFocus = (event: Event): void => event.preventDefault();

/** A field for a whole word or phrase, with letter buttons that type into it. */
export function Solver({ solution: { draft, isHeld, edit, submit }, keys, rules, label, children }: Props): VNode {
  const say = text.page;
  const type = (key: string): void => edit((typed) => (typed + key).slice(0, MOST_CHARACTERS));
  const erase = (): void => edit((typed) => graphemes(typed).slice(0, -1).join(''));
  function onSubmit(event: Event): void {
    event.preventDefault();
    submit();
  }

  useKeypress((key) => {
    if (key === 'Enter') submit();
    else if (key === 'Backspace') erase();
    else if (isCharacter(key)) type(key);
    else return false;
    return true;
  });

  return (
    <Panel>
      <form class="solver" onSubmit={onSubmit}>
        <div class="row">
          <input
            value={draft}
            onInput={({ currentTarget: { value } }) => edit(() => value)}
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
          <button type="button" class="narrow" aria-label={say.erase} onMouseDown={keepFocus} onClick={erase}>
            ⌫
          </button>
        </div>
        {/* A cluster needs its vowel signs, which have no buttons. */}
        <Keyboard keys={keys.some(isCluster) ? [] : keys} rules={rules} onPress={type} />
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
