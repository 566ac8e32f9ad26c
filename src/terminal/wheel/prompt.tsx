import type { ReactNode } from 'react';
import type { PlayerAction } from '../../core/presenter.ts';
import type { WheelPresentation } from '../../games/wheel/presenter.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import { PressableLine, type Span } from '../components/pressable.tsx';
import { PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';

/** The one row that says who is to do what, and takes their typing. */
export function PromptRow({ shown, width }: { readonly shown: WheelPresentation; readonly width: number }): ReactNode {
  const { prompt, typed, question, actions, input, frame } = shown;
  if (prompt) {
    const roomToType = typed === 'solve' ? undefined : typed === 'pick' ? 8 : 5;
    return <GuessPrompt {...prompt} width={width} roomToType={roomToType} />;
  }
  if (input === 'choice' && frame.view.mystery) {
    return <TurnLine label="" buttons={actions.filter(({ isSelected }) => isSelected !== undefined)} width={width} />;
  }
  const hasButtons = input === 'move' || input === 'standings';
  return (
    <TurnLine
      label={question}
      buttons={hasButtons ? actions.filter(({ id }) => id !== 'clue' && id !== 'menu') : []}
      width={width}
    />
  );
}

interface TurnLineProps {
  readonly label: string;
  readonly buttons: readonly PlayerAction[];
  readonly width: number;
}

/** Whose turn it is, and their moves as buttons. Where both do not fit, a selection is kept, and otherwise the label. */
function TurnLine({ label, buttons, width }: TurnLineProps): ReactNode {
  const { paint, style, colours, glyphs, colourLevel } = useTheme();
  const isSelection = buttons.some(({ isSelected }) => isSelected);
  const most = isSelection ? Math.floor((width + 1) / buttons.length) - 1 : width;
  const face = ({ key, label, isSelected }: PlayerAction): string => {
    const caption = clipped(key ? `${key} ${label}` : label, most - 2);
    if (isSelected)
      return style(`${glyphs.pointer}${caption} `, { background: PALETTE.gold, colour: PALETTE.night, isBold: true });
    return colourLevel === 0
      ? `[${caption}]`
      : style(` ${caption} `, { background: colours.surface, colour: colours.onSurface });
  };
  const shown = buttons.flatMap((button): Span[] => [[' '], [face(button), { type: 'action', id: button.id }]]);
  const both: Span[] = [[paint.strong(`${label} `)], ...shown];
  if (shown.length > 0 && widthOf(both.map(([text]) => text).join('')) <= width) return <PressableLine spans={both} />;
  return <PressableLine spans={isSelection ? shown.slice(1) : [[paint.strong(clipped(label, width)) || ' ']]} />;
}
