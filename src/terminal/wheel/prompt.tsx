import type { ReactNode } from 'react';
import { turnPrompt } from '../../games/wheel/narration.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { clipped } from '../../text/layout.ts';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import type { KeyHint } from '../components/key-hints.tsx';
import { useText } from '../hooks/use-text.ts';
import { keyName } from './cards.ts';
import { titleOf } from './signs.ts';
import { type Button, TurnLine } from './turn-line.tsx';
import type { Controls } from './use-controls.ts';
import { isClueKeyFree, wayOut } from './use-moves.ts';

const NAME_WIDTH = 14;

/** The keys that do something now, apart from the way out. */
export function hintsFor(controls: Controls, text: Catalogue): KeyHint[] {
  const { input, scene, moves, buzzers } = controls;
  const { keys, studio } = text;
  const { view } = scene;
  const clue: KeyHint[] = view.moves.includes('clue') && isClueKeyFree(view) ? [['?', keys.clue]] : [];
  switch (input) {
    case 'none':
    case 'ending':
      return [];
    case 'skip':
      return [[keys.anyKey, keys.skip]];
    case 'standings':
      return [['enter', keys.next]];
    case 'buzz':
      return [[[...buzzers.values()].map(keyName).join(' '), studio.buzz], ...clue];
    case 'choice':
      return [['enter', keys.choose], ['←→', keys.move], ...clue];
    case 'move':
      if (!moves.typing) return [...moveHints(controls, text), ...clue];
      return [['enter', enterLabel(controls, text)], ...clue];
  }
}

function enterLabel({ moves: { typing, draft }, scene }: Controls, { keys, studio }: Catalogue): string {
  const exit = draft === '' && wayOut(scene.view);
  if (exit) return exit === 'pass' ? keys.pass : studio.giveUp;
  return keys[typing === 'buy' || typing === 'solve' ? typing : 'call'];
}

function moveHints({ scene }: Controls, { keys, wheel }: Catalogue): KeyHint[] {
  return scene.view.moves.flatMap((type): KeyHint[] => {
    if (type === 'spin') return [['enter', keys.spin]];
    if (type === 'buy') return [[wheel.shortcuts.buy, keys.buy, keys.buyShort]];
    return type === 'solve' || type === 'pass' ? [[wheel.shortcuts[type], keys[type]]] : [];
  });
}

/** The one row that says who is to do what, and takes their typing. */
export function Prompt({ controls, width }: { readonly controls: Controls; readonly width: number }): ReactNode {
  const text = useText();
  const { studio, keys, number } = text;
  const { prompts } = text.wheel;
  const { input, scene, moves, selected } = controls;
  const { view, upcoming } = scene;
  const name = clipped(view.seats[view.current]?.name ?? '', NAME_WIDTH);
  const line = (label: string, buttons: readonly Button[] = []): ReactNode => (
    <TurnLine label={label} buttons={buttons} width={width} />
  );

  if (upcoming) return line(studio.upNext(titleOf(upcoming, text)), [{ key: 'enter', label: keys.next }]);
  if (view.phase === 'toss-up' && !scene.moment)
    return line(input === 'buzz' || controls.buzzers.size === 0 ? turnPrompt(view, name, text) : '');
  if (input === 'skip' || input === 'none')
    return line(scene.moment || !view.tiles.includes(null) ? '' : prompts.playing(name));
  if (view.mystery) {
    const labels = [studio.keep(number(view.mystery.offer)), studio.turnOver];
    return line(
      '',
      labels.map((label, i) => ({ key: String(i + 1), label, isSelected: i === selected })),
    );
  }
  if (!moves.typing) {
    return line(
      turnPrompt(view, name, text),
      moveHints(controls, text).map(([key, label]) => ({ key, label })),
    );
  }
  const chosen = moves.typing === 'buy' ? prompts.vowel(name) : prompts.solve(name);
  const label = moves.isOptional ? chosen : turnPrompt(view, name, text);
  if (moves.solving)
    return <GuessPrompt labels={[label, prompts.solve(name), name]} draft={moves.draft} width={width} />;
  const brief = view.phase === 'final-call' ? studio.callLetter(name) : label.replace(`${name}, `, '');
  return (
    <GuessPrompt
      labels={[label, brief, name]}
      draft={moves.draft}
      width={width}
      roomToType={moves.typing === 'pick' ? 8 : 5}
    />
  );
}
