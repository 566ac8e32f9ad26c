import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lettersFor } from '../../core/letters/letters.ts';
import { isTurnedBy } from '../../games/wheel/rules/board.ts';
import { moveRefusal } from '../../games/wheel/rules/legal.ts';
import type { WheelMove, WheelView } from '../../games/wheel/rules/types.ts';
import { Keyboard, type KeyState } from '../components/keyboard.tsx';
import { Panel } from '../components/panel.tsx';
import { isCharacter, useKeypress } from '../hooks/use-keypress.ts';
import { text } from '../text.ts';

interface Props {
  readonly view: WheelView;
  readonly type: 'call' | 'buy';
  play(move: WheelMove): void;
  readonly children: ComponentChildren;
}

/** No alphabet lists the digits and marks of ASCII. */
const MARKS = [...'.,!?\'-:;"()0123456789&%/+=*#@$_<>[]{}\\|^~`'];

/** The buttons for a call, a bonus pick or a vowel. */
export function LetterPicker({ view, type, play, children }: Props): VNode {
  const { isLetter, isVowel } = lettersFor(view);
  const [isOnMarks, setOnMarks] = useState(false);
  const letters = view.alphabet.filter(type === 'buy' ? isVowel : isLetter);
  const marks = [...MARKS, ...view.alphabet.filter((key) => !isLetter(key))];
  const press = (key: string): void => play({ type, text: key });

  function stateOf(key: string): KeyState | undefined {
    if (view.called.includes(key))
      return view.tiles.some((tile) => tile && isTurnedBy(tile, [key], view)) ? 'hit' : 'miss';
    if (view.bonus?.picks.includes(key)) return 'sent';
    return moveRefusal(view, { type, text: key }) && 'off';
  }

  useKeypress((key) => {
    if (isCharacter(key)) press(key);
    return isCharacter(key);
  });

  return (
    <Panel>
      <Keyboard keys={isOnMarks ? marks : letters} rules={view} stateOf={stateOf} onPress={press} />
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
