import type { ButtonHTMLAttributes, VNode } from 'preact';
import type { Intent, PlayerAction, Presentation } from '../../core/presenter.ts';
import { capitalised } from '../../text/grammar.ts';

interface Props extends Pick<ButtonHTMLAttributes, 'class' | 'style'> {
  readonly action: PlayerAction | undefined;
  /** Whether it takes the focus as its panel appears. */
  readonly isFirst?: boolean;
  press(intent: Intent): void;
}

export function actionNamed({ actions }: Presentation, ...ids: readonly string[]): PlayerAction | undefined {
  return actions.find(({ id }) => ids.includes(id));
}

/** An action as a button, if it is on offer. Its key shows on a device that has a keyboard. */
export function ActionButton({ action, isFirst, press, ...looks }: Props): VNode | null {
  if (!action) return null;
  const { id, key, label, detail, isSent } = action;
  return (
    <button
      {...looks}
      type="button"
      data-first={isFirst || undefined}
      aria-busy={isSent}
      onClick={() => press({ type: 'action', id })}
    >
      {capitalised(label)}
      {detail && <small> {detail}</small>}
      {key && <span class="shortcut" aria-hidden="true" data-key={key} />}
    </button>
  );
}
