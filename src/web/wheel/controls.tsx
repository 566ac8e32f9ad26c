import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBounce } from '../../core/held-move.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { bonusChoices } from '../../games/wheel/narration.ts';
import { VOWEL_PRICE } from '../../games/wheel/rules/constants.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { hue } from '../components/hues.ts';
import { Panel } from '../components/panel.tsx';
import { Solver } from '../components/solver.tsx';
import { useKeypress } from '../hooks/use-keypress.ts';
import { text } from '../text.ts';
import { LetterPicker } from './letter-picker.tsx';
import type { Moves } from './use-moves.ts';

interface Props {
  readonly view: WheelView;
  readonly moves: Moves;
}

const BUTTONS = ['spin', 'buy', 'solve', 'pass', 'keep', 'gamble'] as const;

/** The moves that are legal now, and no others. */
export function Controls({ view, moves }: Props): VNode {
  const say = text.page;
  const { opened, canGoBack, open, play } = moves;
  const offered = BUTTONS.filter((type) => view.moves.includes(type));
  const choose = (type: (typeof BUTTONS)[number]): void =>
    type === 'buy' || type === 'solve' ? open(type) : play({ type });
  const buzz = (): void => play({ type: 'buzz' });

  useKeypress((key) => {
    const shortcuts: Partial<Record<string, string>> = text.wheel.shortcuts;
    const type = offered.find((move) => shortcuts[move] === key.toLowerCase());
    if (key === 'Escape' && canGoBack) open(undefined);
    else if (opened) return false;
    else if (type) choose(type);
    else if (key === '?') play({ type: 'clue' });
    else return false;
    return true;
  });

  const back = canGoBack && (
    <button type="button" onClick={() => open(undefined)}>
      {say.back}
    </button>
  );
  const clue = view.moves.includes('clue') && view.clue === null && (
    <button type="button" class="narrow" onClick={() => play({ type: 'clue' })}>
      {say.clue}
    </button>
  );

  if (opened === 'solve') {
    const keys = view.alphabet.filter(lettersFor(view).isLetter);
    return (
      <Solver solution={moves.solution} keys={keys} rules={view} label={say.moves.solve}>
        {back || <GiveUp onGiveUp={() => play({ type: 'give-up' })} />}
        {!canGoBack && clue}
      </Solver>
    );
  }
  if (opened) {
    return (
      <LetterPicker key={opened} view={view} type={opened} play={play}>
        {back || clue}
      </LetterPicker>
    );
  }
  if (view.moves.includes('buzz')) {
    return (
      <Panel key="buzzer">
        {/* The first to touch wins, not the first to let go. */}
        <button
          type="button"
          class="buzzer"
          data-first
          onPointerDown={buzz}
          onClick={({ detail }) => detail === 0 && buzz()}
        >
          {say.moves.buzz}
        </button>
      </Panel>
    );
  }
  const details: Partial<Record<string, string>> = {
    buy: text.number(VOWEL_PRICE),
    keep: text.number(view.mystery?.offer ?? 0),
    gamble: say.gamble(view.mystery?.prize ?? 0),
  };
  return (
    <Panel key={view.phase}>
      {view.moves.includes('choose') ? (
        bonusChoices(view, text).map((label, choice) => (
          <button
            key={choice}
            type="button"
            class="choice"
            style={hue(choice)}
            onClick={() => play({ type: 'choose', choice })}
          >
            {label}
          </button>
        ))
      ) : (
        <div class="row moves">
          {offered.map((type, i) => (
            <button
              key={type}
              type="button"
              class={type === 'gamble' ? 'risky' : i === 0 ? 'primary' : undefined}
              data-first={i === 0 || undefined}
              onClick={() => choose(type)}
            >
              {say.moves[type]}
              {details[type] && <small> {details[type]}</small>}
            </button>
          ))}
          {clue}
        </div>
      )}
    </Panel>
  );
}

/** It cannot be undone, so it takes a second press that is no bounce of the first. */
function GiveUp({ onGiveUp }: { onGiveUp(): void }): VNode {
  const [askedAt, setAskedAt] = useState<number>();
  const press = (): void => (askedAt && !isBounce(askedAt, Date.now()) ? onGiveUp() : setAskedAt(Date.now()));
  return (
    <button type="button" class={askedAt ? 'risky' : undefined} onClick={press}>
      {askedAt ? text.page.reallyGiveUp : text.page.moves['give-up']}
    </button>
  );
}
