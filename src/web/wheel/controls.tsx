import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lettersFor } from '../../core/letters/letters.ts';
import { marksOf } from '../../games/wheel/moves.ts';
import type { WheelPresentation } from '../../games/wheel/presenter.ts';
import { capitalised } from '../../text/grammar.ts';
import { ActionButton, actionNamed, Keyboard, Solver } from '../components/controls.tsx';
import { hue } from '../components/decorations.tsx';
import { Panel } from '../components/frames.tsx';
import type { Presented } from '../hooks.ts';
import { text } from '../text.ts';

type Props = Presented<WheelPresentation>;

/** The moves that are legal now, and no others. */
export function Controls({ shown, press }: Props): VNode | null {
  const { input, typed, prompt, actions } = shown;
  const { view } = shown.frame;
  const clue = <ActionButton action={actionNamed(shown, 'clue')} class="narrow" press={press} />;
  const exit = actionNamed(shown, 'back', 'pass', 'give-up');
  const isGivingUp = prompt?.isHeld && prompt.draft === '';
  const others = (
    <>
      <ActionButton action={exit} class={isGivingUp ? 'risky' : undefined} press={press} />
      {exit?.id !== 'back' && clue}
    </>
  );
  if (prompt && typed === 'solve') {
    const keys = view.alphabet.filter(lettersFor(view).isLetter);
    return (
      <Solver prompt={prompt} keys={keys} rules={view} label={capitalised(text.keys.solve)} press={press}>
        {others}
      </Solver>
    );
  }
  if (typed)
    return (
      <LetterPicker key={typed} shown={shown} press={press}>
        {others}
      </LetterPicker>
    );
  const [first] = actions;
  if (input === 'buzz' && first) {
    const buzz = (): void => press({ type: 'action', id: first.id });
    return (
      <Panel key="buzzer">
        {/* The first to touch wins, not the first to let go. */}
        <button
          type="button"
          class="buzzer"
          data-first
          aria-busy={first.isSent}
          onPointerDown={buzz}
          onClick={({ detail }) => detail === 0 && buzz()}
        >
          {capitalised(first.label)}
          <span class="shortcut" aria-hidden="true" data-key={first.key} />
        </button>
      </Panel>
    );
  }
  if (input !== 'choice' && input !== 'move') return null;
  const buttons = actions.filter(({ id, isSelected }) =>
    input === 'choice' ? isSelected !== undefined : id !== 'clue' && id !== 'menu',
  );
  if (view.phase === 'bonus-choice') {
    return (
      <Panel key={view.phase}>
        {buttons.map((action, i) => (
          <ActionButton key={action.id} action={action} class="choice bright" style={hue(i)} press={press} />
        ))}
      </Panel>
    );
  }
  return (
    <Panel key={view.phase}>
      <div class="row moves">
        {buttons.map((action, i) => (
          <ActionButton
            key={action.id}
            action={action}
            class={i === 0 ? 'primary' : view.mystery ? 'risky' : undefined}
            isFirst={i === 0}
            press={press}
          />
        ))}
        {clue}
      </div>
    </Panel>
  );
}

/** The buttons for a call, a bonus pick or a vowel. */
function LetterPicker({ shown, press, children }: Props & { readonly children: ComponentChildren }): VNode {
  const { view } = shown.frame;
  const { isLetter, isVowel } = lettersFor(view);
  const [isOnMarks, setOnMarks] = useState(false);
  const letters = view.alphabet.filter(shown.typed === 'buy' ? isVowel : isLetter);
  const marks = marksOf(view);
  return (
    <Panel>
      <Keyboard keys={isOnMarks ? marks : letters} rules={view} stateOf={shown.keyState} press={press} />
      <div class="row">
        {children}
        {view.traits.hidesMarks && (
          <button type="button" onClick={() => setOnMarks(!isOnMarks)}>
            {isOnMarks ? text.page.letters : text.page.marks}
          </button>
        )}
      </div>
    </Panel>
  );
}
