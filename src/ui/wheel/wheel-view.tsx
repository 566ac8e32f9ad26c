import type { ReactNode } from 'react';
import type { WheelSession } from '../../session/wheel-session.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { clipped } from '../../text/layout.ts';
import { roundName, turnPrompt } from '../../text/wheel.ts';
import { Columns } from '../components/columns.tsx';
import { Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { drawPrompt, type KeyHint } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Note, Size } from '../screen.ts';
import type { Scene } from './animation.ts';
import { layOut } from './layout.ts';

export type Typing = 'call' | 'buy' | 'solve';

export interface WheelViewProps {
  readonly session: WheelSession;
  readonly scene: Scene;
  readonly text: Catalogue;
  readonly size: Size;
  readonly isBusy: boolean;
  readonly typing: Typing | undefined;
  readonly draft: string;
  readonly notes: readonly (Note | undefined)[];
}

const NAME_WIDTH = 14;

export function WheelView(props: WheelViewProps): ReactNode {
  const { session, scene, text, size } = props;
  const { view } = scene;
  const prompt = promptLines(props);
  const { blocks, notes, spareRows } = layOut(props, size.height - prompt.length);
  const labels = [session.categoryOf(view.round), roundName(view, text)];
  return (
    <Frame size={size} labels={labels} spareRows={spareRows} footer={[...notes, ...prompt]} hints={keyHints(props)}>
      {blocks.map((block, i) => ('left' in block ? <Columns key={i} {...block} /> : <Lines key={i} lines={block} />))}
    </Frame>
  );
}

function promptLines({ session, scene: { view }, text, size, isBusy, typing, draft }: WheelViewProps): string[] {
  if (view.phase === 'over') return [];
  const { prompts } = text.wheel;
  const name = clipped(session.seat(view.current).name, NAME_WIDTH);
  if (isBusy) return [clipped(prompts.playing(name), size.width)];
  const label =
    typing === 'buy' ? prompts.vowel(name) : typing === 'solve' ? prompts.solve(name) : turnPrompt(view, name, text);
  return typing ? drawPrompt(label, draft, size.width) : [paint.strong(clipped(label, size.width))];
}

function keyHints({ scene: { view }, text, size, isBusy, typing }: WheelViewProps): KeyHint[] {
  const { keys } = text;
  const menu: KeyHint = ['esc', keys.menu];
  if (isBusy) return [[keys.anyKey, keys.skip]];
  if (view.phase === 'over') return [['enter', keys.playAgain], ['q', keys.leave], menu];
  if (typing)
    return [['enter', typing === 'buy' ? keys.buy : keys[typing]], view.phase === 'spin' ? ['esc', keys.back] : menu];

  const isNarrow = size.width < 58;
  const moves = view.actions.flatMap((action): KeyHint[] => {
    if (action === 'spin' || action === 'call') return [['enter', keys[action]]];
    return [[text.wheel.shortcuts[action], action === 'buy' && isNarrow ? keys.buyShort : keys[action]]];
  });
  return [...moves, menu];
}
